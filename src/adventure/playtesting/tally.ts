import { sum } from "../../engine/lists.ts";
import { keysOf } from "../../engine/records.ts";
import { addCounts, count, type Tallying } from "../../lab/tally.ts";
import type { AdventureGame } from "../library.ts";
import { type PlayedStory, playSitting, type Sitting } from "../playtest.ts";
import { WITHDREW } from "../schema.ts";

/** The runs numbered from `from` up to `to`. Each has its own stream of the seed, so it is the same wherever it runs. */
export interface PlaytestBatch {
  game: string;
  sitting: Sitting;
  seed: number;
  from: number;
  to: number;
}

/** Of one adventure, or of a season from its start to its end. */
export interface Counts {
  runs: number;
  stuck: number;
  withdrew: number;
  /** The rest are of the runs that ended. These are by `keyOf(ending's name, outcome)`. */
  endings: Map<string, number>;
  length: Map<number, number>;
  harm: Map<number, number>;
}

export interface AdventureCounts extends Counts {
  /** By `keyOf(kind, name)`, `keyOf("offered", id)` and `keyOf("taken", id)`. */
  reached: Map<string, number>;
}

/** Whole counts only, so that tallies add up to the same in any order. */
export interface PlaytestTally {
  whole: Counts;
  adventures: Map<string, AdventureCounts>;
}

export function keyOf(first: string, second: string): string {
  return `${first}\n${second}`;
}

function noCounts(): Counts {
  return { runs: 0, stuck: 0, withdrew: 0, endings: new Map(), length: new Map(), harm: new Map() };
}

export function countsFor({ adventures }: PlaytestTally, name: string): AdventureCounts {
  const counts = adventures.get(name) ?? { ...noCounts(), reached: new Map() };
  adventures.set(name, counts);
  return counts;
}

/** Several stories count as one run, which ends as the last of them does. */
function countRun(counts: Counts, stories: readonly PlayedStory[]): void {
  const ending = stories.at(-1)?.ending;
  counts.runs++;
  if (stories.some((story) => story.ending?.outcome === WITHDREW)) counts.withdrew++;
  if (!ending) {
    counts.stuck++;
    return;
  }
  count(counts.endings, keyOf(ending.name, ending.outcome));
  count(counts.length, sum(stories.map(({ moves }) => moves)));
  count(counts.harm, sum(stories.map(({ harm }) => harm)));
}

function addRuns(into: Counts, more: Counts): void {
  for (const key of ["runs", "stuck", "withdrew"] as const) into[key] += more[key];
  addCounts(into.endings, more.endings);
  addCounts(into.length, more.length);
  addCounts(into.harm, more.harm);
}

export const PLAYTEST_TALLYING: Tallying<PlaytestTally> = {
  empty: () => ({ whole: noCounts(), adventures: new Map() }),
  runsIn: ({ whole }) => whole.runs,
  add(into, more) {
    addRuns(into.whole, more.whole);
    for (const [name, counts] of more.adventures) {
      addRuns(countsFor(into, name), counts);
      addCounts(countsFor(into, name).reached, counts.reached);
    }
  },
};

/** What a worker does. */
export function playtestBatch(game: AdventureGame, { sitting, seed, from, to }: PlaytestBatch): PlaytestTally {
  const tally = PLAYTEST_TALLYING.empty();
  for (let run = from; run < to; run++) {
    const stories = playSitting(game, sitting, seed, run);
    countRun(tally.whole, stories);
    for (const story of stories) {
      const counts = countsFor(tally, story.title);
      countRun(counts, [story]);
      const lists = { ...story.reached, ...story.choices };
      for (const list of keysOf(lists)) for (const one of lists[list]) count(counts.reached, keyOf(list, one));
    }
  }
  return tally;
}
