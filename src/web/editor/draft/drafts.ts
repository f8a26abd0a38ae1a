import { useLayoutEffect, useState } from "preact/hooks";
import type { Script } from "../../../adventure/format.ts";
import { equal } from "../../../engine/json.ts";
import { randomId } from "../../../table/command-id.ts";
import type { Revision, ShelfAt } from "../../story/shelf/shelf.ts";
import { readStored, storedNames, writeStored } from "../../ui/stored.ts";
import { useFromStorage } from "../../ui/use-stored.ts";
import type { History } from "../edits/history.ts";
import { forgetPictures } from "./pictures.ts";

/** What a draft was when it was last read from its shelf, or saved there. */
export interface Saved extends Revision {
  script: Script;
  /** The table's id for each of its pictures. */
  pictures: Record<string, string>;
}

/** An adventure that is being written on this device. Every tab reads and writes the one copy. */
export interface Draft extends History {
  id: string;
  game: string;
  changed: number;
  shelf?: ShelfAt;
  saved?: Saved;
}

const START = "writing:";

/** With its table second, it is forgotten when the table is. */
function nameOf({ id, shelf }: Pick<Draft, "id" | "shelf">): string {
  return `${START}${shelf?.id ?? ""}:${id}`;
}

/** The drafts that the browser had no room for. They last as long as the page. */
const unkept = new Map<string, Draft>();
const listeners = new Set<() => void>();

addEventListener("beforeunload", (event) => unkept.size > 0 && event.preventDefault());

export function readDraft(id: string): Draft | undefined {
  const name = storedNames(START).find((one) => one.endsWith(`:${id}`));
  return unkept.get(id) ?? (name ? readStored<Draft>(name) : undefined);
}

/** The latest first. */
export function allDrafts(): Draft[] {
  const stored = storedNames(START).flatMap((name) => readStored<Draft>(name) ?? []);
  return [...unkept.values(), ...stored.filter(({ id }) => !unkept.has(id))].sort((a, b) => b.changed - a.changed);
}

export function isOfItem({ shelf, saved }: Draft, at: ShelfAt, item: string): boolean {
  return shelf?.id === at.id && saved?.item === item;
}

/** Whether its shelf has all of it. */
export function isSaved({ script, saved }: Draft): boolean {
  return equal(script, saved?.script);
}

function writeDraft(draft: Draft): void {
  try {
    writeStored(nameOf(draft), draft);
    unkept.delete(draft.id);
  } catch {
    unkept.set(draft.id, draft);
  }
  for (const listener of listeners) listener();
}

export function newDraftId(): string {
  return randomId().slice(0, 12);
}

export function startDraft(draft: Omit<Draft, "changed" | "done" | "undone">): void {
  writeDraft({ ...draft, changed: Date.now(), done: [], undone: [] });
}

/** Changes the draft as it is now, which may be newer than what this tab has drawn. */
export function changeDraft(id: string, change: (draft: Draft) => Draft): void {
  const draft = readDraft(id);
  const next = draft && change(draft);
  if (next && next !== draft) writeDraft({ ...next, changed: Date.now() });
}

export async function forgetDraft(draft: Draft): Promise<void> {
  unkept.delete(draft.id);
  // A builder keeps its own drafts as if the adventure were a table.
  for (const name of [nameOf(draft), ...storedNames(`drafts:${draft.id}:`)]) writeStored(name, undefined);
  await forgetPictures(draft.id);
}

export function useDraftOf(id: string): { draft?: Draft; isKept: boolean } {
  const [, setWrites] = useState(0);
  useLayoutEffect(() => {
    const listener = (): void => setWrites((count) => count + 1);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  const stored = useFromStorage(START, () => readDraft(id));
  return { draft: unkept.get(id) ?? stored, isKept: !unkept.has(id) };
}

export function useDrafts(): Draft[] {
  return useFromStorage(START, allDrafts);
}
