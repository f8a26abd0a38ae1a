import type { SeatId } from "../engine/seat.ts";
import type { Command } from "../table/commands/index.ts";
import type { PersonId } from "../table/person.ts";

/** A command that the table has not answered. */
export interface Unsent {
  id: string;
  at: number;
  command: Command;
  person: PersonId;
  /** The seat that was being played. */
  playing: SeatId;
  /** The stored draft that it was made from. */
  draft?: string;
}

/** Keeps unanswered commands beyond the life of one client, as a page does across a reload. */
export interface Outbox {
  add(unsent: Unsent): void;
  remove(unsent: Unsent, saved: boolean): void;
  /** In the order that they were sent. */
  list(): Unsent[];
}

/** Anything but words is too old to be what its sender still wants. */
const STALE_MS = 30 * 60_000;

export function isStale({ at, command, draft }: Unsent): boolean {
  const words = "text" in command || (draft !== undefined && command.type === "act");
  return !words && Date.now() - at > STALE_MS;
}
