import * as z from "zod";
import { parse } from "../../dice/parse.ts";
import { findById } from "../../engine/lists.ts";
import { GM } from "../../engine/seat.ts";
import { listed } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { withDesk } from "../desk/desk.ts";
import { isAuthor } from "../desk/reader.ts";
import { rollTitle } from "../free-roll.ts";
import { type Asked, type Call, PROP_LIMITS } from "../improv/prop.ts";
import { propId } from "../improv/schemas.ts";
import { ROLL_AUDIENCES } from "../roll-audience.ts";
import { findSeat, nameOf, type Room, TABLE_LIMITS } from "../room.ts";
import { readerOf } from "./desk.ts";
import { senderOf } from "./people.ts";
import { roll } from "./roll.ts";

function withCalls(room: Room, calls: Call[]): Room {
  return withDesk(room, { calls: calls.length > 0 ? calls : undefined });
}

function withAnswer(room: Room, call: Call, answer: Asked): Room {
  const answered = { ...call, asked: call.asked.map((one) => (one.id === answer.id ? answer : one)) };
  return withCalls(room, room.desk.calls?.map((one) => (one === call ? answered : one)) ?? []);
}

/** Asks these players for a roll. Calls that all have answered, and an earlier GM's, make way for it. */
export const callRoll = command({
  from: "gm",
  plays: true,
  schema: z.object({
    notation: z.string(),
    audience: z.enum(ROLL_AUDIENCES).optional(),
    of: z.array(propId).min(1).max(TABLE_LIMITS.players),
  }),
  decide(context, { notation, audience = "all", of }) {
    const { room } = context.table;
    const title = rollTitle(parse(notation));
    const seats = [...new Set(of)];
    const isPlayer = (id: string): boolean => {
      const seat = findSeat(room, id);
      return seat?.role === "player" && !!seat.person && !seat.bot;
    };
    if (!seats.every(isPlayer)) throw new Refusal("Only a person who is playing can be asked for a roll.", "late");
    const open = (room.desk.calls ?? []).filter(
      (call) => isAuthor(call, readerOf(context)) && call.asked.some(({ answer }) => !answer),
    );
    if (open.length >= PROP_LIMITS.calls)
      throw new Refusal(`You are waiting for ${PROP_LIMITS.calls} rolls already. Call one off first.`, "limit");
    const asked = seats.map((id) => ({ id }));
    const call = { id: `k${context.seq}`, by: senderOf(context), notation, audience, asked };
    const gm = nameOf(room, GM);
    return {
      room: withCalls(room, [...open, call]),
      lines: [
        notice([GM], `${gm} asks ${listed(seats.map((seat) => nameOf(room, seat)))} to roll ${title}.`),
        ...seats.map((seat) => notice([seat], `${gm} asks you to roll ${title}.`)),
      ],
    };
  },
});

/** Makes the roll that was asked for, or reads it from the `faces` of real dice, or passes. */
export const answerCall = command({
  from: "playing",
  plays: true,
  schema: z.object({ call: propId, faces: z.array(z.number()).max(10_000).optional(), pass: z.boolean().optional() }),
  decide(context, { call: wanted, faces, pass }) {
    const { room } = context.table;
    const { seat } = context.actor;
    const call = findById(room.desk.calls ?? [], wanted);
    const asked = findById(call?.asked ?? [], seat);
    if (!call || !asked || asked.answer) throw new Refusal("That roll is no longer asked of you.", "late");
    if (pass) return { room: withAnswer(room, call, { id: seat, answer: "passed" }) };
    const { lines } = roll.decide(context, { notation: call.notation, audience: call.audience, faces });
    return { room: withAnswer(room, call, { id: seat, answer: "rolled", total: lines?.[0]?.freeRoll?.total }), lines };
  },
});

export const dropCall = command({
  from: "playing",
  schema: z.object({ call: propId }),
  decide(context, { call: wanted }) {
    const { room } = context.table;
    const { calls = [] } = room.desk;
    const call = findById(calls, wanted);
    if (!call || !isAuthor(call, readerOf(context))) throw new Refusal("That call is over already.", "late");
    return {
      room: withCalls(
        room,
        calls.filter((one) => one !== call),
      ),
    };
  },
});
