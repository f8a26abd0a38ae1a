import type { SeatId } from "../engine/seat.ts";
import type { Person, PersonId } from "./person.ts";
import { findSeat, type Room, type Seat } from "./room.ts";

export function hasSat({ seats }: Room, id: PersonId): boolean {
  return seats.some(({ person, earlier }) => person === id || earlier?.some((tenure) => tenure.person === id));
}

/** Whether removing this seat shows somebody out: its person, or one who lost it at this table and has no other. */
export function showsOut(
  { seats, copied = 0 }: { seats: readonly Pick<Seat, "person">[]; copied?: number },
  { person, earlier = [] }: Pick<Seat, "person" | "earlier">,
): boolean {
  const isSeated = (id: PersonId): boolean => seats.some((seat) => seat.person === id);
  return person !== undefined || earlier.some((was) => was.person && was.until > copied && !isSeated(was.person));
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
export function mergePerson(room: Room, id: PersonId, former: Person, seq: number): Room {
  const { formerly = [], owner } = findPerson(room, id) ?? {};
  const joined = withPerson(room, id, { formerly: [...formerly, ...selvesOf(former)], owner: owner || former.owner });
  return withPerson(joined, former.id, { since: seq, owner: undefined, formerly: undefined, bequest: undefined });
}

export function usesRealDice(room: Room, id: SeatId): boolean {
  return findPerson(room, findSeat(room, id)?.person)?.realDice === true;
}
