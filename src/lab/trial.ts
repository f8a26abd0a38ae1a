import type { LineUp } from "../engine/encounter.ts";
import type { Answers } from "../engine/fields.ts";
import { sum } from "../engine/lists.ts";
import type { Tone } from "../engine/odds.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { type Estimate, estimate, type Spread, spreadOf } from "./intervals.ts";
import { lineUpOf, type Scenario } from "./scenario.ts";
import { gamesIn, type Tally } from "./tally.ts";

interface OutcomeShare extends Estimate {
  outcome: string;
  label: string;
  tone: Tone;
  count: number;
}

/** What came of playing one scenario many times. */
export interface Trial extends LineUp {
  keys: Answers;
  runs: number;
  /** Every outcome that the game has, in its order, and then `unfinished` if any game did not end. */
  outcomes: OutcomeShare[];
  /** The outcomes in which the players win, together. */
  wins: Estimate;
  unfinished: number;
  /** Moves and answers, over all the runs. */
  steps: number;
  /** Absent when no game ended. */
  length?: Spread;
  harm?: Spread;
}

export const UNFINISHED = "unfinished";

export function trialOf(game: LabGame, scenario: Scenario, tally: Tally): Trial {
  const { encounter } = game;
  const { unfinished, steps } = tally;
  const runs = gamesIn(tally);
  const countOf = (outcome: string): number => tally.outcomes.get(outcome) ?? 0;
  const counted = Object.entries(encounter.outcomes).map(([outcome, { label, tone }]) => {
    return { outcome, label, tone, count: countOf(outcome) };
  });
  if (unfinished > 0) counted.push({ outcome: UNFINISHED, label: "Did not end", tone: "even", count: unfinished });
  return {
    keys: scenario.keys,
    ...lineUpOf(game, scenario),
    runs,
    outcomes: counted.map((one) => ({ ...one, ...estimate(one.count, runs) })),
    wins: estimate(sum(encounter.wins.map(countOf)), runs),
    unfinished,
    steps,
    length: spreadOf(tally.length, encounter.units.length),
    harm: spreadOf(tally.harm, encounter.units.harm),
  };
}
