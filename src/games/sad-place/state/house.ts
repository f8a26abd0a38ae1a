import { newStoryState, type StoryState } from "../../../adventure/state.ts";
import { clamp, idsOf } from "../../../engine/lists.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { MOST_RESIDENTS, PAIR } from "./bounds.ts";
import { type Scores, scoreIn } from "./feelings.ts";
import type { Options } from "./options.ts";
import type { Ghost, Person, Resident, State } from "./schema.ts";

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

/** One more point of Joy, or of Fear, would end the story. */
export function isOnTheBrink(residents: readonly Scores[]): boolean {
  const { joy, fear, outOf } = houseTotals(residents);
  return outOf - Math.max(joy, fear) <= 1;
}

export function emptyHouse(
  options: Options,
  { story, progress, script, season, casebook, memory }: StoryState = newStoryState(),
): State {
  return {
    options,
    phase: "empty",
    cast: [],
    residents: [],
    ghosts: [],
    pending: 0,
    scene: { text: "", began: 0 },
    epilogue: "",
    shuffle: "",
    tally: {},
    story,
    progress,
    script,
    season,
    casebook,
    memory,
  };
}

export function newGhost(seat: SeatId, name: string): Ghost {
  return { id: seat, name, present: true, acted: 0, memory: "" };
}

/** Somebody of the cast or, with a `part`, of the adventure. */
export type Newcomer = Person & Partial<Pick<Resident, "part" | "things">>;

export function newResident(person: Newcomer): Resident {
  const { joy, part = "", things = [] } = person;
  const told = { firstJoy: joy, toldJoy: joy, toldCourage: scoreIn(person, "courage") };
  return { ...person, part, things: [...things], positive: 0, negative: 0, ...told };
}

export function shuffleOf({ ghosts, residents }: Pick<State, "ghosts" | "residents">): string {
  return [ghosts[0]?.name, ...idsOf(residents.slice(0, 3))].join();
}

export function addToTally({ tally }: State, topic: string): void {
  tally[topic] = (tally[topic] ?? 0) + 1;
}

/** Whether feelings can still change. A house that has got to an ending stays there. */
export function isUndecided({ phase, residents }: Pick<State, "phase" | "residents">): boolean {
  return phase === "haunted" && residents.length > 0 && !endingOf(residents);
}

export function presentGhosts({ ghosts }: Pick<State, "ghosts">): Ghost[] {
  return ghosts.filter(({ present }) => present);
}

export function residentsWanted(house: Pick<State, "ghosts">): number {
  return presentGhosts(house).length + 1;
}

/** An adventure may begin before any ghost has sat down. */
export function householdWanted(house: Pick<State, "ghosts">): number {
  return clamp(residentsWanted(house), 2, MOST_RESIDENTS);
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

/** A table's first house, left to tell itself, before anybody has haunted it. Only Joy matters yet. */
export function isFirstSight(house: Pick<State, "ghosts" | "story" | "casebook">): boolean {
  return house.story?.automatic === true && house.casebook.length === 0 && hauntingCount(house) === 0;
}
