import type { SeatId } from "../../../engine/seat.ts";
import { PAIR } from "./bounds.ts";
import { type Scores, scoreIn } from "./feelings.ts";
import type { Ghost, Options, Person, Resident, State } from "./schema.ts";

export type Ending = "passed-on" | "exorcised";

export function isOver({ phase }: Pick<State, "phase">): boolean {
  return phase === "passed-on" || phase === "exorcised";
}

/** The ending that these Residents call for, if any. */
export function endingOf(residents: readonly Scores[]): Ending | undefined {
  if (residents.length === 0) return undefined;
  if (residents.every(({ joy }) => joy === PAIR)) return "passed-on";
  return residents.every(({ fear }) => fear === PAIR) ? "exorcised" : undefined;
}

/** How near the house is to each ending: the points that it has, out of those that either takes. */
export function houseTotals(residents: readonly Scores[]): { joy: number; fear: number; outOf: number } {
  const totals = { joy: 0, fear: 0, outOf: residents.length * PAIR };
  for (const { joy, fear } of residents) {
    totals.joy += joy;
    totals.fear += fear;
  }
  return totals;
}

export function emptyHouse(options: Options): State {
  return {
    options,
    phase: "empty",
    cast: [],
    residents: [],
    ghosts: [],
    pending: 0,
    scene: { text: "", began: 0 },
    epilogue: "",
    tally: {},
  };
}

export function newGhost(seat: SeatId, name: string): Ghost {
  return { id: seat, name, present: true, acted: 0, memory: "" };
}

export function newResident(person: Person): Resident {
  return { ...person, positive: 0, negative: 0, toldJoy: person.joy, toldCourage: scoreIn(person, "courage") };
}

export function presentGhosts({ ghosts }: Pick<State, "ghosts">): Ghost[] {
  return ghosts.filter(({ present }) => present);
}

export function residentsWanted(house: Pick<State, "ghosts">): number {
  return presentGhosts(house).length + 1;
}

export function hauntingCount({ ghosts }: Pick<State, "ghosts">): number {
  let latest = 0;
  for (const { acted } of ghosts) if (acted > latest) latest = acted;
  return latest;
}

/** There is no turn order. This is only who has waited longest. */
export function quietestGhost({ ghosts }: Pick<State, "ghosts">): Ghost | undefined {
  let found: Ghost | undefined;
  for (const ghost of ghosts) if (ghost.present && (!found || ghost.acted < found.acted)) found = ghost;
  return found;
}

export function everybody({ residents, cast }: Pick<State, "residents" | "cast">): Person[] {
  return [...residents, ...cast];
}
