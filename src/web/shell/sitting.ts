import type { SeatId } from "../../engine/seat.ts";
import type { PersonId } from "../../table/person.ts";
import { windowStorage } from "../ui/storage.ts";

/** Who one window is at a table. A device's keys are shared by all its windows, and one of those may be on a TV. */
export interface Sitting {
  seat?: SeatId;
  /** Whom it has shown. It shows nobody else without asking. */
  person?: PersonId;
  /** The keys of the link that it was opened with, until they have seated somebody. */
  link?: string[];
}

const nameOf = (table: string): string => `seance:sitting:${table}`;

export function sittingAt(table: string): Sitting | undefined {
  return JSON.parse(windowStorage.getItem(nameOf(table)) ?? "null") ?? undefined;
}

export function setSitting(table: string, sitting: Sitting): void {
  windowStorage.setItem(nameOf(table), JSON.stringify(sitting));
}
