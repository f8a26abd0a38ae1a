import { GM, type SeatId } from "../engine/seat.ts";
import type { Note } from "./desk/note.ts";
import { isPersonId, type Person, type PersonId } from "./person.ts";
import type { Room, Seat } from "./room.ts";
import { freeName } from "./seating.ts";

// In format 1 a seat stood for whoever had it. Its rooms are still in old logs, and are read through this.

export interface Format1Seat extends Seat {
  /** No person had it before its bot. */
  unheld?: boolean;
  realDice?: boolean;
}

export function isFormat1(room: Room): boolean {
  return !("people" in room);
}

/** The database's own upgrade gives a seat's keys to this person. */
function personOf(seat: SeatId): PersonId {
  return `u.${seat}`;
}

export function upgradeNote(note: Note): Note {
  const { by, to } = note;
  if (isPersonId(by)) return note;
  return { ...note, by: personOf(by), to: to === "all" || by === GM ? to : to.map(personOf) };
}

/** What was private to a seat goes to whoever has it now or, if it came in a campaign file, to its first taker. */
export function upgradeRoom(old: Room, seq: number): Room {
  if (!isFormat1(old)) return old;
  const desk = { ...old.desk, notes: old.desk.notes.map(upgradeNote) };
  const room: Room = { ...old, desk, seats: [], people: [], knocks: [] };
  for (const { unheld, realDice, ...seat } of old.seats as Format1Seat[]) {
    const { id, name, issued, vacant, removed } = seat;
    const person: Person = { id: personOf(id), since: issued, hears: issued, realDice };
    const open = vacant || unheld;
    if (open && !removed && issued < (old.copied ?? 0)) person.bequest = { seat: id };
    const holder = open || removed ? { earlier: [{ person: person.id, name, until: seq }] } : { person: person.id };
    room.people.push(person);
    room.seats.push({ ...seat, ...holder, name: removed ? name : freeName(room, name) });
  }
  return room;
}
