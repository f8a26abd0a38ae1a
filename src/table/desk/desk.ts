import { equal } from "../../engine/json.ts";
import { GM, type SeatId } from "../../engine/seat.ts";
import { type Improvised, isTally } from "../improv/prop.ts";
import { improvisedAsSeen } from "../improv/seen.ts";
import { isPersonId } from "../person.ts";
import { type Actor, isManager, type Room } from "../room.ts";
import type { Desk, Note, NoteAudience, Portrait, ShelfItem } from "./note.ts";
import { isAuthor, type Reader, readerIn } from "./reader.ts";

export const DESK_LIMITS = {
  noteText: 10_000,
  gmNotes: 300,
  playerNotes: 50,
  /** Of all who are players now. */
  playersNotes: 300,
  /** With those of the people who have left. */
  notes: 1_200,
  portraits: 200,
  /** The adventures and seasons of one person, and of all. They do not count as notes. */
  shelf: 60,
  shelves: 300,
  /** The JSON of one of them: a little more than a season may be, so that one can be kept while it is cut down. */
  shelvedBytes: 2_500_000,
  pictureBytes: 4_000_000,
  /** All of one table's pictures. */
  galleryBytes: 200_000_000,
  pictures: 1_000,
} as const;

export interface DeskSight extends Improvised {
  /** Only its author is told who else reads a note. */
  notes: (Omit<Note, "to"> & { to?: NoteAudience })[];
  portraits: Portrait[];
  shelf: ShelfItem[];
}

export function mayReadNote(note: Note, reader: Reader): boolean {
  const { to } = note;
  return isAuthor(note, reader) || to === "all" || to.some((id) => id === reader.seat || reader.selves.includes(id));
}

/** Its author may; so may the GM, once it is in front of the whole table. */
export function mayDropNote(note: DeskSight["notes"][number], reader: Reader): boolean {
  return isAuthor(note, reader) || (reader.seat === GM && note.to === "all");
}

/** A seat's portrait is that seat's; a character's belongs to whoever hung it. The GM and the owner may change any. */
export function mayHang(
  seats: readonly { id: SeatId }[],
  portraits: readonly Portrait[],
  actor: Actor,
  of: string,
): boolean {
  const keeper = seats.some(({ id }) => id === of) ? of : portraits.find(({ id }) => id === of)?.by;
  return isManager(actor) || (keeper ?? actor.seat) === actor.seat;
}

type Cached = { selves: Reader["selves"]; sight: DeskSight };

// An unchanged desk gives the same object, which costs nothing to compare after each command.
const sights = new WeakMap<Desk, Map<SeatId, Cached>>();

export function deskSight(room: Room, seat: SeatId): DeskSight {
  const { desk } = room;
  const reader = readerIn(room, seat);
  const bySeat = sights.get(desk) ?? new Map<SeatId, Cached>();
  const known = bySeat.get(seat);
  if (known && equal(known.selves, reader.selves)) return known.sight;
  const sight = deskAsRead(desk, reader);
  sights.set(desk, bySeat.set(seat, { selves: reader.selves, sight }));
  return sight;
}

export function deskAsRead(desk: Desk, reader: Reader): DeskSight {
  const { notes, portraits } = desk;
  return {
    ...improvisedAsSeen(desk, reader),
    notes: notes
      .filter((note) => !note.shelved && mayReadNote(note, reader))
      .map((note) => (isAuthor(note, reader) || note.to === "all" ? note : { ...note, to: undefined })),
    portraits: portraits.filter(({ id }) => !isPersonId(id)),
    shelf: notes.filter((note): note is ShelfItem => !!note.shelved && isAuthor(note, reader)),
  };
}

/** The pictures on a desk, or on the part of it that a seat sees. */
export function picturesOn({ notes = [], portraits = [], shelf = [], props = [] }: Partial<DeskSight>): string[] {
  const shelved = [...notes, ...shelf].flatMap((note) => note.shelved?.pictures ?? []);
  const pictured = [...notes, ...portraits, ...props.flatMap((prop) => (isTally(prop) ? [] : prop))];
  return [...shelved, ...pictured.flatMap(({ picture }) => picture ?? [])];
}

export function withDesk(room: Room, changes: Partial<Desk>): Room {
  return { ...room, desk: { ...room.desk, ...changes } };
}

export function withNote(room: Room, note: Note): Room {
  return withDesk(room, { notes: room.desk.notes.map((one) => (one.id === note.id ? note : one)) });
}
