import * as z from "zod";
import { ALL, GM, type SeatId } from "../../engine/seat.ts";
import { listed } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, command, notice } from "../command.ts";
import { DESK_LIMITS, mayDropNote, mayHang, mayReadNote, withDesk, withNote } from "../desk/desk.ts";
import type { Note, NoteAudience } from "../desk/note.ts";
import { pictureId } from "../desk/pictures.ts";
import { isAuthor, type Reader, readerIn } from "../desk/reader.ts";
import type { Line } from "../entry.ts";
import { seatFor, sitterIn } from "../people.ts";
import { isPersonId } from "../person.ts";
import { nameOf, type Room, TABLE_LIMITS } from "../room.ts";
import { senderOf } from "./people.ts";

const id = z.string().min(1).max(80);
const title = z.string().trim().min(1).max(TABLE_LIMITS.title);
const text = z.string().max(DESK_LIMITS.noteText);
const flag = z.boolean().optional();
const audience = z.union([z.literal("all"), z.array(id).max(TABLE_LIMITS.players + TABLE_LIMITS.spectators)]);

export function readerOf({ table, actor }: CommandContext): Reader {
  return readerIn(table.room, actor.seat);
}

/** A note that its sender may not read is refused like one that is not there. */
function noteOf(context: CommandContext, wanted: string): Note {
  const note = context.table.room.desk.notes.find((one) => one.id === wanted && mayReadNote(one, readerOf(context)));
  if (!note || note.shelved) throw new Refusal("That note is no longer on your desk.", "late");
  return note;
}

/** Seats stand for the people in them, unless the GM shows it. Those who have it `already` may have left since. */
function audienceOf(
  { table: { room }, actor }: CommandContext,
  wanted: NoteAudience,
  already: NoteAudience = [],
): NoteAudience {
  if (wanted === "all") return wanted;
  const readers = wanted.flatMap((id) => {
    if (already !== "all" && already.includes(id)) return id;
    const seat = seatFor(room, id);
    return !seat || seat.id === actor.seat ? [] : ((actor.seat === GM ? seat.id : seat.person) ?? []);
  });
  return [...new Set(readers)];
}

/** Leave to write is given to readers, and goes when they do. */
function sharing(to: NoteAudience, open?: boolean): Pick<Note, "to" | "open"> {
  return { to, open: (open && to.length > 0) || undefined };
}

function seatsOf(room: Room, ids: readonly string[]): SeatId[] {
  return [...new Set(ids.flatMap((id) => seatFor(room, id)?.id ?? []))];
}

/** A line for each reader, so that none learns who the others are. */
function tellReaders(room: Room, { by, to }: Note, words: string): Line[] {
  return to === "all" ? [notice(ALL, words)] : seatsOf(room, [by, ...to]).map((seat) => notice([seat], words));
}

function tellNewReaders(
  { table: { room }, actor }: CommandContext,
  { id, title, to }: Note,
  before: NoteAudience,
): Line[] {
  if (before === "all") return [];
  const who = nameOf(room, actor.seat);
  if (to === "all") return [notice(ALL, `${who} shows “${title}”.`, { note: id })];
  const fresh = seatsOf(
    room,
    to.filter((reader) => !before.includes(reader)),
  );
  if (fresh.length === 0) return [];
  const names = listed(fresh.map((seat) => nameOf(room, seat)));
  return [
    notice([actor.seat], `${who} shows “${title}” to ${names}.`, { note: id }),
    ...fresh.map((seat) => notice([seat], `${who} shows you “${title}”.`, { note: id })),
  ];
}

/** Nobody can throw away the private notes of those who have left, so the GM's room is set aside. */
function checkRoomOnDesk(context: CommandContext): void {
  const { room } = context.table;
  const onDesk = room.desk.notes.filter(({ shelved }) => !shelved);
  const count = (seats: readonly SeatId[]): number => {
    const authors = new Set(seats.flatMap((seat) => sitterIn(room, seat)));
    return onDesk.filter(({ by }) => authors.has(by)).length;
  };
  const full = (holds: string): Refusal => new Refusal(`The desk is full: it holds ${holds}.`, "limit");
  const { gmNotes, playerNotes, playersNotes, notes } = DESK_LIMITS;
  const isGm = context.actor.seat === GM;
  const most = isGm ? gmNotes : playerNotes;
  if (count([context.actor.seat]) >= most) throw full(`${most} of your notes`);
  const players = room.seats.filter(({ role }) => role === "player").map((seat) => seat.id);
  if (!isGm && count(players) >= playersNotes) throw full(`${playersNotes} of the players' notes`);
  const reserved = isGm ? 0 : Math.max(0, gmNotes - count([GM]));
  if (onDesk.length + reserved >= notes) throw full(`${notes} notes, with those of people who have left`);
}

export const addNote = command({
  from: "playing",
  schema: z.object({
    title,
    text,
    markdown: flag,
    picture: pictureId.optional(),
    to: audience.optional(),
    open: flag,
  }),
  decide(context, { title, text, markdown, picture, to = [], open }) {
    const { table, seq } = context;
    checkRoomOnDesk(context);
    const by = senderOf(context);
    const note = {
      id: `n${seq}`,
      by,
      title,
      revision: seq,
      markdown,
      picture,
      ...sharing(audienceOf(context, to), open),
    };
    return {
      text,
      room: withDesk(table.room, { notes: [...table.room.desk.notes, note] }),
      lines: tellNewReaders(context, note, []),
    };
  },
});

/** Replaces the words of the revision that the writer saw. After a clash, the page merges and sends again. */
export const writeNote = command({
  from: "playing",
  schema: z.object({ note: id, revision: z.int(), text, title: title.optional(), markdown: flag }),
  decide(context, { note: wanted, revision, text, title, markdown }) {
    const { table, actor, seq } = context;
    const note = noteOf(context, wanted);
    const author = isAuthor(note, readerOf(context));
    if (!author && !note.open) throw new Refusal("Only its author can write in that note.", "forbidden");
    if (!author && title !== undefined) throw new Refusal("Only its author can change that.", "forbidden");
    if (note.revision !== revision) throw new Refusal("Somebody else wrote in that note meanwhile.", "clash");
    const lines = note.open
      ? tellReaders(table.room, note, `${nameOf(table.room, actor.seat)} writes in “${note.title}”.`)
      : [];
    const written = { ...note, revision: seq, title: title ?? note.title, markdown: markdown ?? note.markdown };
    return { text, room: withNote(table.room, written), lines };
  },
});

/** Changes only what is given. A `picture` of null takes the picture off. */
export const setNote = command({
  from: "playing",
  schema: z.object({
    note: id,
    title: title.optional(),
    picture: pictureId.nullish(),
    to: audience.optional(),
    open: flag,
  }),
  decide(context, input) {
    const { room } = context.table;
    const was = noteOf(context, input.note);
    if (!isAuthor(was, readerOf(context))) throw new Refusal("Only its author can change that.", "forbidden");
    const { title = was.title, picture = was.picture, to = was.to, open = was.open } = input;
    const note = { ...was, title, picture: picture ?? undefined, ...sharing(audienceOf(context, to, was.to), open) };
    return { room: withNote(room, note), lines: tellNewReaders(context, note, was.to) };
  },
});

export const dropNote = command({
  from: "playing",
  schema: z.object({ note: id }),
  decide(context, input) {
    const { room } = context.table;
    const { seat } = context.actor;
    const note = noteOf(context, input.note);
    if (!mayDropNote(note, readerOf(context)))
      throw new Refusal("Only its author can throw that note away.", "forbidden");
    return {
      room: withDesk(room, { notes: room.desk.notes.filter((one) => one !== note) }),
      lines: tellReaders(room, note, `${nameOf(room, seat)} throws away “${note.title}”.`),
    };
  },
});

/** Hangs a portrait of a seat or a character or, with no picture, takes it down. */
export const portrait = command({
  from: "playing",
  schema: z.object({ of: id, picture: pictureId.optional() }),
  decide({ table: { room }, actor }, { of, picture }) {
    const others = room.desk.portraits.filter((one) => one.id !== of);
    if (isPersonId(of) || !mayHang(room.seats, room.desk.portraits, actor, of))
      throw new Refusal("That portrait is not yours to change.", "forbidden");
    if (others.length >= DESK_LIMITS.portraits) {
      throw new Refusal(`This table has all of its ${DESK_LIMITS.portraits} portraits.`, "limit");
    }
    return { room: withDesk(room, { portraits: picture ? [...others, { id: of, by: actor.seat, picture }] : others }) };
  },
});
