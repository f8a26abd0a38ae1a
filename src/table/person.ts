import type { SeatId } from "../engine/seat.ts";

// A seat has a character and the game's secrets. A person has a name, whispers, notes and settings, and takes them
// along when they leave the seat.

export type PersonId = string;

export interface Person {
  id: PersonId;
  /** The entry before which their keys and recovery words are void. */
  since: number;
  /** The entry at which they last came back to the door. Keys and words from before it open no seat. */
  returned?: number;
  owner?: boolean;
  realDice?: boolean;
  /** Who else they have proved to have been. */
  formerly?: PersonId[];
  /** The entry before which the whispers of their seat were somebody else's. Format 1 did not record whose. */
  hears?: number;
  /** Their private things came in a campaign file, and go to whoever takes this seat or, with `owner`, only to the owner. */
  bequest?: { seat: SeatId; owner?: boolean };
}

/** Who had a seat before entry `until`. With no `person`, it was open or a bot's. */
export interface Tenure {
  person?: PersonId;
  name: string;
  until: number;
}

/** A seat, as far as who has had it. */
interface Held extends Omit<Tenure, "until"> {
  id: SeatId;
  earlier?: readonly Tenure[];
}

/** Seats' ids and people's never meet, so that one list can name both. */
export function isPersonId(id: string): boolean {
  return /^u[\d.]/.test(id);
}

export function newPersonId(seq: number): PersonId {
  return `u${seq}`;
}

/** The entry from which a key of theirs opens their seat. */
export function keyedAt({ since, returned = 0 }: Person): number {
  return Math.max(since, returned);
}

/** Who had a seat at entry `at`. */
export function holderAt(seats: readonly Held[], id: SeatId, at: number): Omit<Tenure, "until"> | undefined {
  const seat = seats.find((one) => one.id === id);
  return seat?.earlier?.find(({ until }) => at < until) ?? seat;
}

/** The name of a seat, now or at entry `at`, or the last name that a person went by. */
export function nameAmong(seats: readonly Held[], id: SeatId | PersonId, at = Number.POSITIVE_INFINITY): string {
  if (!isPersonId(id)) return holderAt(seats, id, at)?.name ?? "The owner";
  const tenures = seats.flatMap(({ earlier = [] }) => earlier).sort((a, b) => a.until - b.until);
  return [...tenures, ...seats].findLast(({ person }) => person === id)?.name ?? "Somebody";
}
