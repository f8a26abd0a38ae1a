import { withDesk } from "../desk/desk.ts";
import type { UndoUnitPart } from "../entry.ts";
import type { Room } from "../room.ts";
import type { Asked, Call } from "./prop.ts";

export function withCalls(room: Room, calls: Call[]): Room {
  return withDesk(room, { calls: calls.length > 0 ? calls : undefined });
}

export function withAnswer(room: Room, call: Call, answer: Asked): Room {
  const answered = { ...call, asked: call.asked.map((one) => (one.id === answer.id ? answer : one)) };
  return withCalls(room, room.desk.calls?.map((one) => (one === call ? answered : one)) ?? []);
}

/** The room once this action has begun, if the GM had asked its seat for it. */
export function answeredBy(room: Room, { seat, action }: UndoUnitPart): Room | undefined {
  const call = room.desk.calls?.find(
    ({ wanted, asked }) =>
      "action" in wanted && wanted.action === action && asked.some(({ id, answer }) => id === seat && !answer),
  );
  return call && withAnswer(room, call, { id: seat, answer: "rolled" });
}
