import type { SeatId } from "../engine/seat.ts";
import type { Room, Seat } from "./room.ts";

// A seat has a character and the game's secrets. A person has a name, whispers, notes and settings, and takes them
// along when they leave the seat.

export type PersonId = string;

export interface Person {
  id: PersonId;
  /** The entry before which their keys and recovery words are void. */
  since: number;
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

type Held = Pick<Seat, "id" | "name" | "person" | "earlier">;

/** Seats' ids and people's never meet, so that one list can name both. */
export function isPersonId(id: string): boolean {
  return /^u[\d.]/.test(id);
}

export function newPersonId(seq: number): PersonId {
  return `u${seq}`;
}

export function hasSat({ seats }: Room, id: PersonId): boolean {
  return seats.some(({ person, earlier }) => person === id || earlier?.some((tenure) => tenure.person === id));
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

export function findPerson({ people }: Room, id: PersonId | undefined): Person | undefined {
  return id === undefined ? undefined : people.find((person) => person.id === id);
}

export function withPerson(room: Room, id: PersonId, changes: Partial<Person>): Room {
  return { ...room, people: room.people.map((person) => (person.id === id ? { ...person, ...changes } : person)) };
}

const NO_ONE: readonly PersonId[] = [];

export function selvesOf(person: Person | undefined): readonly PersonId[] {
  return person ? [person.id, ...(person.formerly ?? [])] : NO_ONE;
}

// Every update asks this for every seat, and rooms change rarely.
const sitters = new WeakMap<Room, Map<SeatId, readonly PersonId[]>>();

/** The person in a seat now, and then all whom they have been. */
export function sitterIn(room: Room, seat: SeatId): readonly PersonId[] {
  let bySeat = sitters.get(room);
  if (!bySeat) {
    bySeat = new Map(room.seats.map(({ id, person }) => [id, selvesOf(findPerson(room, person))]));
    sitters.set(room, bySeat);
  }
  return bySeat.get(seat) ?? NO_ONE;
}

/** The seat with this id, or the one that this person is in. */
export function seatFor(room: Room, id: SeatId | PersonId): Seat | undefined {
  return room.seats.find((seat) => !seat.removed && (seat.id === id || sitterIn(room, seat.id).includes(id)));
}

/** Makes all that was private to `former` this person's. */
export function absorbed(room: Room, id: PersonId, former: Person, seq: number): Room {
  const { formerly = [], owner } = findPerson(room, id) ?? {};
  const joined = withPerson(room, id, { formerly: [...formerly, ...selvesOf(former)], owner: owner || former.owner });
  return withPerson(joined, former.id, { since: seq, owner: undefined, formerly: undefined, bequest: undefined });
}
