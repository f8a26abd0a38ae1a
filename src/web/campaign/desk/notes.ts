import { listed } from "../../../engine/words.ts";
import type { Refusal } from "../../../refusal.ts";
import { DESK_LIMITS, type DeskSight } from "../../../table/desk/desk.ts";
import { mergeText } from "../../../table/desk/merge.ts";
import type { NoteText } from "../../../table/protocol.ts";
import { api } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";
import type { TableHandle } from "../../ui/table.ts";

export type SeenNote = DeskSight["notes"][number];

/** A note's words now, or as they were after entry `at`. */
export function readNote({ id, actor }: TableHandle, note: string, at?: number): Promise<NoteText> {
  return api(`tables/${id}/notes/${note}?seat=${actor.seat}${at ? `&at=${at}` : ""}`, known(id).keys);
}

/** Saves `text`, written over `base`. What others saved meanwhile is merged in. */
export async function saveWords(
  table: TableHandle,
  send: TableHandle["send"],
  written: { note: string; text: string; title?: string; markdown?: boolean },
  base: NoteText,
): Promise<void> {
  const { note, text } = written;
  if (text.length > DESK_LIMITS.noteText) {
    const most = `${DESK_LIMITS.noteText} characters`;
    throw new Error(`With what others wrote meanwhile, this note would pass ${most}. Move some to a new note.`);
  }
  try {
    await send({ type: "writeNote", ...written, revision: base.revision });
  } catch (error) {
    if ((error as Refusal).code !== "clash") throw error;
    const theirs = await readNote(table, note);
    await saveWords(table, send, { ...written, text: mergeText(base.text, text, theirs.text) }, theirs);
  }
}

export function isMine({ sight }: TableHandle, { by }: SeenNote): boolean {
  return sight.me.includes(by);
}

/** Whose a note is and who reads it, in a few words. */
export function standing(table: TableHandle, note: SeenNote): string {
  const { nameOf } = table;
  const { by, to, open } = note;
  const shared = open ? ", and open to write in" : "";
  if (!isMine(table, note)) return `From ${nameOf(by)}, for ${to === "all" ? "everybody" : "you"}${shared}`;
  if (to === "all") return `Shown to everybody${shared}`;
  return to?.length ? `Shown to ${listed(to.map((reader) => nameOf(reader)))}${shared}` : "Private";
}
