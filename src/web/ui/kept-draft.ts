import { equal } from "../../engine/json.ts";
import { readStored, writeStored } from "./stored.ts";

export interface Version<T> {
  /** What was at the table when `value` was last changed. */
  base?: T;
  value?: T;
  /** Its person has worked on it, so it is not to be dropped without a way back. */
  typed?: boolean;
}

/** A draft as the device stores it. */
export interface KeptDraft<T> extends Version<T> {
  /** What was put aside for it, the latest last. */
  earlier?: Version<T>[];
  /** What is on its way to the table. */
  sent?: T;
}

/** Where one person's drafts at a table are stored. */
export function draftsOf(table: string, person: string): string {
  return `drafts:${table}:${person}:`;
}

export function updateDraft<T>(key: string, changes: KeptDraft<T>): void {
  const next = { ...readStored<KeptDraft<T>>(key), ...changes };
  writeStored(key, (next.value ?? next.sent ?? next.earlier?.[0]) ? next : undefined);
}

/** The table has answered. A draft that was saved is forgotten, unless its person has gone on with it. */
export function settleDraft(key: string, saved: boolean): void {
  const { value, sent } = readStored<KeptDraft<unknown>>(key) ?? {};
  if (saved && equal(value ?? sent, sent)) writeStored(key, undefined);
  else updateDraft(key, { sent: undefined });
}
