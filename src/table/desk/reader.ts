import type { SeatId } from "../../engine/seat.ts";
import { sitterIn } from "../people.ts";
import type { PersonId } from "../person.ts";
import type { Room } from "../room.ts";

/** Somebody at the desk: their seat, and who they are and have been. */
export interface Reader {
  seat: SeatId;
  selves: readonly PersonId[];
}

export function readerIn(room: Room, seat: SeatId): Reader {
  return { seat, selves: sitterIn(room, seat) };
}

export function isAuthor({ by }: { by: PersonId }, { selves }: Reader): boolean {
  return selves.includes(by);
}
