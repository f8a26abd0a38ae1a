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

/** Forgets the work in hand. What was put aside for it stays. */
export function clearDraft(key: string): void {
  updateDraft(key, { base: undefined, value: undefined, typed: undefined, sent: undefined });
}

/** The table has answered. A draft that was saved is forgotten, unless its person has gone on with it. */
export function settleDraft(key: string, saved: boolean): void {
  const { value, sent } = readStored<KeptDraft<unknown>>(key) ?? {};
  if (saved && equal(value ?? sent, sent)) clearDraft(key);
  else updateDraft(key, { sent: undefined });
}

/** Gives the key that the work is then in hand under, or nothing if other work was there and it is put aside for that. */
export function moveDraft(from: string, to: string): string | undefined {
  const { earlier = [], sent, ...work } = readStored<KeptDraft<unknown>>(from) ?? {};
  const there = readStored<KeptDraft<unknown>>(to) ?? {};
  const aside = [...earlier, ...(there.earlier ?? [])];
  const taken = there.value ?? there.sent;
  updateDraft(to, taken ? { earlier: work.typed ? [...aside, work] : aside } : { ...work, sent, earlier: aside });
  writeStored(from, undefined);
  return taken ? undefined : to;
}
