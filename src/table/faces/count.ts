import { FATE_OFFSET } from "../../dice/tree.ts";
import { type GameLine, mayRead } from "../../engine/lines.ts";
import type { SeatId } from "../../engine/seat.ts";
import type { Entry, Line } from "../entry.ts";
import { hearersOf } from "../log.ts";
import { sitterIn } from "../people.ts";
import { holderAt, type PersonId } from "../person.ts";
import type { Room } from "../room.ts";

/** How often each face has come up on the dice of one size of a person, or of a seat that had none. */
export interface FaceCount {
  by: PersonId | SeatId;
  sides: number;
  /** Typed in from real dice. */
  typed: boolean;
  /** By face. One that never came up is left out. */
  times: Record<number, number>;
}

/** Counts the faces in a log, apart for each audience, so that a seat is told only of dice that it could read. */
export class FaceCounter {
  private readonly counts = new Map<string, FaceCount & Pick<GameLine, "to" | "except"> & { hearers?: PersonId[] }>();

  /** Dropped, rerolled and undone dice count too: they fell like any others. */
  add(entry: Entry, room: Room): void {
    for (const line of entry.lines ?? []) {
      const { roll, freeRoll } = line;
      for (const { sides, faces } of roll && !roll.reused ? roll.pools : []) {
        if (faces.length === 0 || sides < 2) continue;
        const count = this.counter(entry, line, room, sides);
        for (const sum of faces) {
          // An exploded die holds its top faces and its last face as one sum.
          if (sum > sides) count(sides, Math.floor((sum - 1) / sides));
          count(((sum - 1) % sides) + 1);
        }
      }
      let count = (_face: number): void => {};
      let last = 0;
      for (const { sides, value, faces, rerolled, fate } of freeRoll?.dice ?? []) {
        if (sides < 2) continue;
        if (sides !== last) [count, last] = [this.counter(entry, line, room, sides), sides];
        for (const face of rerolled ?? []) count(face);
        for (const face of faces ?? [fate ? value + FATE_OFFSET : value]) count(face);
      }
    }
  }

  private counter(entry: Entry, line: Line, room: Room, sides: number): (face: number, times?: number) => void {
    const { by: seat = "", to, except, roll, freeRoll } = line;
    const by = holderAt(room.seats, seat, entry.seq)?.person ?? seat;
    const hearers = hearersOf(entry, line, room);
    const typed = (roll ?? freeRoll)?.typed === true;
    const key = `${by} ${sides} ${typed} ${to} ${except} ${hearers}`;
    const count = this.counts.get(key) ?? { by, sides, typed, to, except, hearers, times: {} };
    this.counts.set(key, count);
    return (face, times = 1) => {
      count.times[face] = (count.times[face] ?? 0) + times;
    };
  }

  /** A seat's dice of one size may be listed more than once. */
  seenBy(room: Room, seat: SeatId): FaceCount[] {
    const me = sitterIn(room, seat);
    const readable = [...this.counts.values()].filter(
      (count) => count.hearers?.some((id) => me.includes(id)) ?? mayRead(count, seat),
    );
    return readable.map(({ by, sides, typed, times }) => ({ by, sides, typed, times }));
  }
}
