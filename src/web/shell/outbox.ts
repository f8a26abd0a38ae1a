import type { SeatId } from "../../engine/seat.ts";
import type { Command } from "../../table/commands/index.ts";
import { settleDraft } from "../ui/kept-draft.ts";
import { readStored, storedNames, writeStored } from "../ui/stored.ts";

/** A command that the table has not answered. It stays on the device, so that a reload does not lose it. */
export interface Unsent {
  id: string;
  at: number;
  command: Command;
  person: string;
  /** The seat that was being played. */
  playing: SeatId;
  /** The stored draft that it was made from. */
  draft?: string;
}

/** Anything but words is too old to be what its sender still wants. */
const STALE_MS = 30 * 60_000;

function holdsWords({ command, draft }: Unsent): boolean {
  return "text" in command || (draft !== undefined && command.type === "act");
}

export function isStale(unsent: Unsent): boolean {
  return !holdsWords(unsent) && Date.now() - unsent.at > STALE_MS;
}

// A name each, so that two tabs never write over each other. Ids start with the time, so the names are in order.

export function keepUnsent(table: string, unsent: Unsent): void {
  writeStored(`outbox:${table}:${unsent.id}`, unsent);
}

export function unsentOf(table: string, person: string): Unsent[] {
  const all = storedNames(`outbox:${table}:`).flatMap((name) => readStored<Unsent>(name) ?? []);
  return all.filter((unsent) => unsent.person === person);
}

export function dropUnsent(table: string, { id, draft }: Unsent, saved: boolean): void {
  if (draft) settleDraft(draft, saved);
  writeStored(`outbox:${table}:${id}`, undefined);
}
