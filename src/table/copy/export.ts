import * as z from "zod";
import { diff } from "../../engine/changes.ts";
import { ALL } from "../../engine/seat.ts";
import { command, notice } from "../command.ts";
import type { Entry } from "../entry.ts";
import type { Person, PersonId } from "../person.ts";
import type { Room, Seat } from "../room.ts";
import { emptySeat } from "../seating.ts";
import type { Table } from "../table.ts";

/**
 * The last entry of a campaign file, which opens every person's seat. What is private to those whom the file is from
 * waits at their seats for the copy's owner. A copy in which nobody has sat down needs no such entry.
 */
export function closingEntry(
  { room, version, seq: last }: Table,
  at: number,
  from: readonly PersonId[],
): Entry | undefined {
  const seq = last + 1;
  const opened = (seat: Seat): Seat => {
    if (seat.removed) return seat;
    return { ...(seat.person ? emptySeat(seat, seq) : seat), vacant: !seat.bot || undefined };
  };
  const seats = room.seats.map(opened);
  const leaving = (person: Person): Person => {
    const seat = from.includes(person.id) ? lastSeatOf(seats, person.id) : undefined;
    return { ...person, owner: undefined, bequest: seat ? { seat, owner: true } : person.bequest };
  };
  const copy = { ...room, seats, people: room.people.map(leaving), knocks: [], relayed: undefined, deleted: undefined };
  if (room.copied !== undefined && diff(room, copy).length === 0) return undefined;
  const text =
    "This is a copy of the campaign, without what was private to others. Its seats are open to anybody invited.";
  return { seq, at, version, type: "copy", room: diff(room, { ...copy, copied: seq }), lines: [notice(ALL, text)] };
}

function lastSeatOf(seats: readonly Seat[], id: PersonId): string | undefined {
  const left = seats.flatMap(({ id: seat, earlier = [] }) =>
    earlier.filter(({ person }) => person === id).map(({ until }) => ({ seat, until })),
  );
  return left.sort((a, b) => a.until - b.until).at(-1)?.seat;
}

/** Those whose private things came in a campaign file, and have been claimed by nobody. */
export function unclaimed({ people }: Room): PersonId[] {
  return people.filter(({ bequest }) => bequest).map(({ id }) => id);
}

export const noteExport = command({
  from: "server",
  schema: z.object({ by: z.string(), owner: z.boolean().optional() }),
  decide({ table: { room } }, { by, owner }) {
    const text = `${by} exports the campaign, with the game's secrets but without others' private notes and whispers`;
    const except = owner && unclaimed(room).length > 0 ? ", except unclaimed ones that it was imported with" : "";
    return { lines: [notice(ALL, `${text}${except}.`)] };
  },
});
