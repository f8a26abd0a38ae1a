import type { SeatId } from "../../engine/seat.ts";

/** The characters, with this seat's own at the top. */
export function mineFirst<T extends { seat: SeatId | null }>(characters: readonly T[], seat: SeatId): T[] {
  return characters.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
}
