import { type Scores, scoreIn } from "./feelings.ts";
import { type Ghost, PAIR, type Person, type Resident, type State } from "./schema.ts";

export type Ending = "passed-on" | "exorcised";

export function endingOf(residents: readonly Scores[]): Ending | undefined {
  if (residents.length === 0) return undefined;
  if (residents.every(({ joy }) => joy === PAIR)) return "passed-on";
  return residents.every(({ fear }) => fear === PAIR) ? "exorcised" : undefined;
}

/** How near the house is to each ending: the points that it has, out of those that either takes. */
export function nearness(residents: readonly Scores[]): { joy: number; fear: number; outOf: number } {
  const near = { joy: 0, fear: 0, outOf: residents.length * PAIR };
  for (const { joy, fear } of residents) {
    near.joy += joy;
    near.fear += fear;
  }
  return near;
}

export function movingIn(person: Person): Resident {
  return { ...person, positive: 0, negative: 0, toldJoy: person.joy, toldCourage: scoreIn(person, "courage") };
}

export function presentGhosts({ ghosts }: Pick<State, "ghosts">): Ghost[] {
  return ghosts.filter(({ present }) => present);
}

export function residentsWanted(house: Pick<State, "ghosts">): number {
  return presentGhosts(house).length + 1;
}

export function hauntings({ ghosts }: Pick<State, "ghosts">): number {
  let latest = 0;
  for (const { acted } of ghosts) if (acted > latest) latest = acted;
  return latest;
}

/** There is no turn order. This is only who has waited longest. */
export function quietest({ ghosts }: Pick<State, "ghosts">): Ghost | undefined {
  let found: Ghost | undefined;
  for (const ghost of ghosts) if (ghost.present && (!found || ghost.acted < found.acted)) found = ghost;
  return found;
}

export function isOver({ phase }: Pick<State, "phase">): boolean {
  return phase === "passed-on" || phase === "exorcised";
}

export function everybody({ residents, cast }: Record<"residents" | "cast", readonly Person[]>): Person[] {
  return [...residents, ...cast];
}
