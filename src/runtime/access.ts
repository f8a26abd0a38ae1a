import { GM, NOBODY, type SeatId } from "../engine/seat.ts";
import { findPerson } from "../table/people.ts";
import { keyedAt, type PersonId } from "../table/person.ts";
import { type Actor, findSeat, type Room } from "../table/room.ts";
import type { Grant } from "../table/store.ts";

/** What some keys open at one table now. */
export interface Access {
  host: boolean;
  owner: boolean;
  /** Their invite lets them `join`, or only `knock`. */
  invited?: "join" | "knock";
  /** Whom they prove their holder to be, seated or not. */
  people: PersonId[];
  /** Those of them who have not come back to the door since that proof was made. */
  current: PersonId[];
  /** The seats that the current ones are in. */
  seats: SeatId[];
  /** A reissued seat that they may take. */
  pass?: SeatId;
}

/** Whether what was minted for this person, or with none for the owner, at entry `seq` is still good. */
export function stillProves(room: Room, person: PersonId, seq: number): boolean {
  return seq >= (person ? (findPerson(room, person)?.since ?? Number.POSITIVE_INFINITY) : (room.owned ?? 0));
}

function isCurrent(room: Room, { subject, seq }: Grant): boolean {
  const person = findPerson(room, subject);
  return person !== undefined && seq >= keyedAt(person);
}

export function accessOf(grants: readonly Grant[], table: string, room: Room): Access {
  const here = (wanted: Grant["kind"]): Grant[] =>
    grants.filter((grant) => grant.table === table && grant.kind === wanted);
  const proofs = here("person").filter(({ subject, seq }) => stillProves(room, subject, seq));
  const subjectsOf = (some: Grant[]): PersonId[] => [...new Set(some.map(({ subject }) => subject))];
  const people = subjectsOf(proofs);
  const current = subjectsOf(proofs.filter((proof) => isCurrent(room, proof)));
  const invite = Math.max(0, ...here("invite").map(({ seq }) => seq));
  return {
    host: grants.some(({ kind }) => kind === "host"),
    owner:
      here("owner").some(({ seq }) => stillProves(room, "", seq)) || people.some((id) => findPerson(room, id)?.owner),
    invited: invite < room.invited ? undefined : invite < (room.guarded ?? 0) ? "knock" : "join",
    people,
    current,
    seats: current.flatMap((id) => room.seats.find(({ person }) => person === id)?.id ?? []),
    pass: here("pass").find(({ subject, seq }) => findSeat(room, subject)?.issued === seq)?.subject,
  };
}

export function manages({ owner, seats }: Access): boolean {
  return owner || seats.includes(GM);
}

export interface Wanted {
  seat?: SeatId;
  playing?: SeatId;
}

/** Who the holder is, as near to `wanted` as their keys allow. Nobody, when they have no seat and own nothing. */
export function actorOf({ owner, seats }: Access, room: Room, wanted: Wanted = {}): Actor | undefined {
  const seat = seats.find((id) => id === wanted.seat) ?? seats[0];
  if (seat === undefined) return owner ? { seat: NOBODY, playing: NOBODY, owner } : undefined;
  const other = seat === GM ? findSeat(room, wanted.playing ?? GM) : undefined;
  return { seat, playing: other?.role === "player" ? other.id : seat, owner };
}
