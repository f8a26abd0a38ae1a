import { seededDie } from "../dice/die.ts";
import { clone, equal } from "../engine/json.ts";
import { sum } from "../engine/lists.ts";
import { playOut } from "../engine/play-out.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { type Scenario, stagerOf } from "./scenario.ts";

/** The runs numbered from `from` up to `to`. Each has its own stream of the seed, so it is the same wherever it runs. */
export interface Batch {
  scenario: Scenario;
  seed: number;
  from: number;
  to: number;
}

/** Whole counts only, so that tallies add up to the same in any order. */
export interface Tally {
  outcomes: Map<string, number>;
  /** Of the games that ended: how many had each value. */
  length: Map<number, number>;
  harm: Map<number, number>;
  unfinished: number;
  steps: number;
}

/** How the tallies of some kind of batch are added up. */
export interface Tallying<T> {
  empty(): T;
  add(into: T, more: T): void;
  runsIn(tally: T): number;
}

function emptyTally(): Tally {
  return { outcomes: new Map(), length: new Map(), harm: new Map(), unfinished: 0, steps: 0 };
}

export function gamesIn({ outcomes, unfinished }: Tally): number {
  return sum([...outcomes.values()]) + unfinished;
}

export function count<K>(counts: Map<K, number>, key: K, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}

export function addCounts<K>(into: Map<K, number>, more: ReadonlyMap<K, number>): void {
  for (const [key, times] of more) count(into, key, times);
}

const lastStaged = new WeakMap<LabGame, { scenario: Scenario; stage: ReturnType<typeof stagerOf> }>();

/** Staging anew for each batch would give its objects new shapes, and throw away the code compiled for the old. */
function cachedStager(game: LabGame, scenario: Scenario): ReturnType<typeof stagerOf> {
  const last = lastStaged.get(game);
  if (last && equal(last.scenario, scenario)) return last.stage;
  const stage = stagerOf(game, scenario);
  lastStaged.set(game, { scenario: clone(scenario), stage });
  return stage;
}

export function playBatch(game: LabGame, { scenario, seed, from, to }: Batch): Tally {
  const stage = cachedStager(game, scenario);
  const tally = emptyTally();
  for (let run = from; run < to; run++) {
    const die = seededDie(seed, run);
    const staged = stage(die);
    const { outcome, steps } = playOut(game, staged, die);
    tally.steps += steps;
    if (outcome === undefined) {
      tally.unfinished++;
      continue;
    }
    const { length, harm } = game.encounter.measure(staged.state);
    count(tally.outcomes, outcome);
    count(tally.length, length);
    count(tally.harm, harm);
  }
  return tally;
}

function addTally(into: Tally, more: Tally): void {
  addCounts(into.outcomes, more.outcomes);
  addCounts(into.length, more.length);
  addCounts(into.harm, more.harm);
  into.unfinished += more.unfinished;
  into.steps += more.steps;
}

export const LAB_TALLYING: Tallying<Tally> = { empty: emptyTally, add: addTally, runsIn: gamesIn };
