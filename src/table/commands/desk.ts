import * as z from "zod";
import { Refusal } from "../../dice/refusal.ts";
import { GM, type SeatId } from "../../engine/seat.ts";
import { listed } from "../../engine/words.ts";
import { type Context, command, notice } from "../command.ts";
import { type Audience, DESK_LIMITS, mayDropNote, mayHang, mayReadNote, type Note, withDesk } from "../desk/desk.ts";
import { pictureId } from "../desk/pictures.ts";
import type { Line } from "../entry.ts";
import { nameOf, type Room, TABLE_LIMITS } from "../room.ts";

const id = z.string().min(1).max(80);
const title = z.string().trim().min(1).max(TABLE_LIMITS.title);
const text = z.string().max(DESK_LIMITS.noteText);
const audience = z.union([z.literal("all"), z.array(id).max(TABLE_LIMITS.players + TABLE_LIMITS.spectators)]);

/** A note that this seat may not read is refused like one that is not there. */
function noteOf({ table, actor }: Context, wanted: string): Note {
  const note = table.room.desk.notes.find((one) => one.id === wanted && mayReadNote(one, actor.seat));
  if (!note) throw new Refusal("That note is no longer on your desk.", "late");
  return note;
}

function withNote(room: Room, note: Note): Room {
  return withDesk(room, { notes: room.desk.notes.map((one) => (one.id === note.id ? note : one)) });
}

/** Leave to write is given to readers, and goes when they do. */
function sharing(room: Room, by: SeatId, wanted: Audience, open?: boolean): Pick<Note, "to" | "open"> {
  const to =
    wanted === "all"
      ? wanted
      : [...new Set(wanted)].filter((seat) => seat !== by && room.seats.some((one) => one.id === seat));
  return { to, open: (open && to.length > 0) || undefined };
}

/** A line for each reader, so that none learns who the others are. */
function told({ by, to }: Note, words: string): Line[] {
  return to === "all" ? [notice(words)] : [by, ...to].map((seat) => notice(words, { to: [seat] }));
}

function shown(room: Room, { id, by, title, to }: Note, before: Audience): Line[] {
  if (before === "all") return [];
  const who = nameOf(room, by);
  if (to === "all") return [notice(`${who} shows “${title}”.`, { note: id })];
  const fresh = to.filter((seat) => !before.includes(seat));
  if (fresh.length === 0) return [];
  const names = listed(fresh.map((seat) => nameOf(room, seat)));
  return [
    notice(`${who} shows “${title}” to ${names}.`, { note: id, to: [by] }),
    ...fresh.map((seat) => notice(`${who} shows you “${title}”.`, { note: id, to: [seat] })),
  ];
}

export const addNote = command({
  from: "playing",
  schema: z.object({
    title,
    text,
    picture: pictureId.optional(),
    to: audience.optional(),
    open: z.boolean().optional(),
  }),
  decide({ table: { room }, actor: { seat: by }, seq }, { title, text, picture, to = [], open }) {
    const { notes } = room.desk;
    const most = by === GM ? DESK_LIMITS.gmNotes : DESK_LIMITS.playerNotes;
    if (notes.filter((note) => note.by === by).length >= most) {
      throw new Refusal(`The desk is full: it holds ${most} of your notes.`, "limit");
    }
    // Nobody can throw away the private notes of players who have left, so the GM's room is set aside.
    const shared = DESK_LIMITS.notes - DESK_LIMITS.gmNotes;
    if (by !== GM && notes.filter((note) => note.by !== GM).length >= shared) {
      throw new Refusal(`The desk is full: it holds ${shared} of the players' notes.`, "limit");
    }
    const note = { id: `n${seq}`, by, title, revision: seq, picture, ...sharing(room, by, to, open) };
    return { text, room: withDesk(room, { notes: [...notes, note] }), lines: shown(room, note, []) };
  },
});

/** Replaces the words of the revision that the writer saw. After a clash, the page merges and sends again. */
export const writeNote = command({
  from: "playing",
  schema: z.object({ note: id, revision: z.int(), text, title: title.optional() }),
  decide(context, { note: wanted, revision, text, title }) {
    const { table, actor, seq } = context;
    const note = noteOf(context, wanted);
    if (note.by !== actor.seat && !note.open) throw new Refusal("Only its author can write in that note.", "forbidden");
    if (note.by !== actor.seat && title !== undefined)
      throw new Refusal("Only its author can change that.", "forbidden");
    if (note.revision !== revision) throw new Refusal("Somebody else wrote in that note meanwhile.", "clash");
    const lines = note.open ? told(note, `${nameOf(table.room, actor.seat)} writes in “${note.title}”.`) : [];
    return { text, room: withNote(table.room, { ...note, revision: seq, title: title ?? note.title }), lines };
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
    open: z.boolean().optional(),
  }),
  decide(context, input) {
    const { room } = context.table;
    const was = noteOf(context, input.note);
    if (was.by !== context.actor.seat) throw new Refusal("Only its author can change that.", "forbidden");
    const { title = was.title, picture = was.picture, to = was.to, open = was.open } = input;
    const note = { ...was, title, picture: picture ?? undefined, ...sharing(room, was.by, to, open) };
    return { room: withNote(room, note), lines: shown(room, note, was.to) };
  },
});

export const dropNote = command({
  from: "playing",
  schema: z.object({ note: id }),
  decide(context, input) {
    const { room } = context.table;
    const { seat } = context.actor;
    const note = noteOf(context, input.note);
    if (!mayDropNote(note, seat)) throw new Refusal("Only its author can throw that note away.", "forbidden");
    return {
      room: withDesk(room, { notes: room.desk.notes.filter((one) => one !== note) }),
      lines: told(note, `${nameOf(room, seat)} throws away “${note.title}”.`),
    };
  },
});

/** Hangs a portrait of a seat or a character or, with no picture, takes it down. */
export const portrait = command({
  from: "playing",
  schema: z.object({ of: id, picture: pictureId.optional() }),
  decide({ table: { room }, actor }, { of, picture }) {
    const others = room.desk.portraits.filter((one) => one.id !== of);
    if (!mayHang(room.seats, room.desk.portraits, actor, of))
      throw new Refusal("That portrait is not yours to change.", "forbidden");
    if (others.length >= DESK_LIMITS.portraits) {
      throw new Refusal(`This table has all of its ${DESK_LIMITS.portraits} portraits.`, "limit");
    }
    return { room: withDesk(room, { portraits: picture ? [...others, { id: of, by: actor.seat, picture }] : others }) };
  },
});
