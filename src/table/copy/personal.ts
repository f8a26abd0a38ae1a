import * as z from "zod";
import { isObject, type JsonObject } from "../../engine/json.ts";
import { Refusal } from "../../refusal.ts";
import { chronicleOf } from "../chronicle/chronicle.ts";
import { DESK_LIMITS } from "../desk/desk.ts";
import { SHELF_KINDS } from "../desk/note.ts";
import { PROP_LIMITS } from "../improv/prop.ts";
import { newProp } from "../improv/schemas.ts";
import type { ShownLine } from "../log.ts";
import { TABLE_LIMITS } from "../room.ts";
import type { SeatSight } from "../sight.ts";

// What an export leaves out, as one person saves it for themselves.

export const PERSONAL_FORMAT = "seance-personal";
export const PERSONAL_BYTES = 300_000_000;

const note = z.object({
  title: z.string().min(1).max(TABLE_LIMITS.title),
  text: z.string().max(DESK_LIMITS.noteText),
  markdown: z.boolean().optional(),
  /** In base64. */
  picture: z.base64().optional(),
});
const shelved = z.object({
  kind: z.enum(SHELF_KINDS),
  title: z.string(),
  fields: z.custom<JsonObject>(isObject),
  /** In base64, by the ids that its fields give them. */
  pictures: z.record(z.string(), z.base64()),
});
/** Its picture is in base64, beside its fields. */
const prop = z.object({ fields: newProp, picture: z.base64().optional() });
const said = z.object({ at: z.int().min(0).max(8.64e15), speaker: z.string().max(200), text: z.string() });
const schema = z.object({
  format: z.literal(PERSONAL_FORMAT),
  version: z.literal(1),
  notes: z.array(note).max(DESK_LIMITS.notes),
  whispers: z.array(said),
  shelf: z.array(shelved).max(DESK_LIMITS.shelves).default([]),
  props: z.array(prop).max(PROP_LIMITS.props).default([]),
});

export type PersonalFile = z.infer<typeof schema>;
export type SavedNote = z.infer<typeof note>;
export type SavedItem = z.infer<typeof shelved>;
export type SavedProp = z.infer<typeof prop>;
type Said = z.infer<typeof said>;

export function readPersonal(text: string): PersonalFile {
  if (!text.includes(PERSONAL_FORMAT)) {
    throw new Refusal("That is not a file of somebody's own notes and whispers. Save one from the desk.", "foreign");
  }
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Refusal("That file is cut short, damaged or from a newer Seance. Save it again.", "damaged");
  }
}

/** The whispers and hidden free rolls among a reader's lines. */
export function whispersIn(lines: readonly ShownLine[], seats: readonly SeatSight[]): Said[] {
  const own = lines.filter(({ personal, kind, erases }) => personal && (kind !== "notice" || erases));
  const passages = chronicleOf(own, seats).flatMap(({ scenes }) => scenes.flatMap((scene) => scene.passages));
  return passages.map(({ at, speaker = "", text }) => ({ at, speaker, text }));
}

/** Anybody can edit a file, so its whispers come back as notes, and not as lines in another person's name. */
export function transcriptOf(whispers: readonly Said[]): SavedNote[] {
  const pages: string[] = [];
  for (const { at, speaker, text } of whispers) {
    const words = `${new Date(at).toISOString().slice(0, 10)}, ${speaker}: ${text}`;
    const last = pages.at(-1);
    if (last !== undefined && last.length + words.length + 2 <= DESK_LIMITS.noteText)
      pages[pages.length - 1] += `\n\n${words}`;
    else
      for (let from = 0; from < words.length; from += DESK_LIMITS.noteText)
        pages.push(words.slice(from, from + DESK_LIMITS.noteText));
  }
  return pages.map((text, i) => ({
    title: pages.length > 1 ? `Earlier whispers, ${i + 1}` : "Earlier whispers",
    text,
  }));
}
