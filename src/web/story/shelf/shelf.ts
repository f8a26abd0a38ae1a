import type { JsonObject } from "../../../engine/json.ts";
import type { Refusal } from "../../../refusal.ts";
import { commandId } from "../../../table/command-id.ts";
import type { Command } from "../../../table/commands/index.ts";
import type { ShelfKind } from "../../../table/desk/note.ts";
import type { BuiltIn, Done, NoteText, Verdict } from "../../../table/protocol.ts";
import { api } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";

/** A table, and the seat of the person whose shelf it is. A `TableHandle` is one. */
export interface ShelfAt {
  id: string;
  actor: { seat: string };
}

/** One saved version of something on the shelf. */
export interface Revision {
  item: string;
  revision: number;
}

const RETRIES_MS = [500, 1_500, 4_000];

function ask<T>({ id, actor }: ShelfAt, path: string, body?: unknown): Promise<T> {
  return api(`tables/${id}/${path}?seat=${actor.seat}`, known(id).keys, body);
}

/** Sends a command by a request, and again under the same id while it is not known whether it arrived. */
export async function postCommand(at: ShelfAt, command: Command): Promise<Done> {
  const sent = { id: commandId(Date.now()), command };
  for (const pause of RETRIES_MS) {
    try {
      return await ask(at, "commands", sent);
    } catch (error) {
      if (!["offline", "unsaved", "failed"].includes((error as Refusal).code)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return ask(at, "commands", sent);
}

/**
 * Saves an adventure or a season, with or without errors: as a new item, or `over` the revision that it was made from.
 * That is refused as a `clash` if it has been saved since. Its `picture`s are ids from `uploadPicture`. Every save is
 * kept whole in the log and counts against the seat's rate, so this is not for each keystroke.
 */
export async function saveToShelf(
  at: ShelfAt,
  kind: ShelfKind,
  fields: JsonObject,
  over?: Revision,
): Promise<Revision> {
  const { seq } = await postCommand(at, { type: "shelve", kind, fields, over });
  return { item: over?.item ?? `n${seq}`, revision: seq };
}

/** An item's fields as they were saved, without `game` and `kind`. */
export async function readFromShelf(at: ShelfAt, item: string): Promise<Revision & { fields: JsonObject }> {
  const { revision, text } = await ask<NoteText>(at, `notes/${item}`);
  return { item, revision, fields: JSON.parse(text) };
}

/** What the server finds wrong with an item, by the whole game's rules. */
export function verdictOf(at: ShelfAt, item: string): Promise<Verdict> {
  return ask(at, `shelf/${item}`);
}

/** The editor's address: for an item on this shelf or, with none, for a new one. */
export function editorLink({ id, actor }: ShelfAt, game: string, item?: string): string {
  return `/write?${new URLSearchParams({ game, table: id, seat: actor.seat, ...(item && { item }) })}`;
}

export function builtInOf(at: ShelfAt): Promise<BuiltIn> {
  return ask(at, "built-in");
}
