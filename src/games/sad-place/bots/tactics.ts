import type { Die } from "../../../dice/die.ts";
import { oneOf } from "../../../engine/chance.ts";
import type { PickContext } from "../actions/picks.ts";
import type { PickId } from "../catalogue/picks.ts";
import { PICKS_DUE } from "../checks.ts";
import { hauntingCount, houseTotals } from "../state/house.ts";
import type { View } from "../view/view.ts";

/** Which Repercussion or Development a temperament picks. Whom it falls on is the story's affair. */
export type Tactic = (view: View, context: PickContext, die: Die) => PickId;

/**
 * Only the house's totals decide a game, and influence is never better than the point that it might give. That leaves
 * a game small enough to solve, and its solution is close to one line: both sides fight over Fear, until Joy is this
 * near to winning. Ghosts get more picks than the GM, so they can afford to make the house safe first.
 */
function joyIsNear(joyWanted: number, fearWanted: number): boolean {
  return joyWanted <= 2 + fearWanted / 4;
}

export const careful: Tactic = ({ residents }, { result, number }) => {
  const { joy, fear, outOf } = houseTotals(residents);
  if (joy === outOf) return fear > 0 ? "courage" : "good-luck";
  const picksAfter = PICKS_DUE[result].developments - number;
  return fear === 0 || joyIsNear(outOf - joy - picksAfter, outOf - fear) ? "joy" : "courage";
};

export const cunning: Tactic = ({ residents, options }, { result, number }) => {
  const { joy, fear, outOf } = houseTotals(residents);
  const { repercussions, developments } = PICKS_DUE[result];
  const picksAfter = repercussions - number;
  if (fear === outOf) return joy > 0 && outOf - joy <= developments ? "sadness" : "bad-luck";
  const unanswered = developments === 0 || options.endings === "pick";
  if (joy === 0 || (unanswered && outOf - fear <= picksAfter + 1)) return "fear";
  return joyIsNear(outOf - joy + picksAfter - developments + 1, outOf - fear) ? "sadness" : "fear";
};

function deck(shares: Partial<Record<PickId, number>>): PickId[] {
  return Object.entries(shares).flatMap(([effect, share]) => Array<PickId>(share).fill(effect as PickId));
}

const MISHAPS = deck({
  fear: 6,
  sadness: 4,
  "spread-fear": 3,
  "spread-sadness": 3,
  "bad-luck": 2,
  "positive-harder": 1,
  "negative-easier": 1,
});

const LATE_MISHAPS = deck({ fear: 2, "spread-fear": 2, "bad-luck": 2, "positive-harder": 1, "negative-easier": 1 });

/** A story has run its course after about this many hauntings for each Resident. */
const LONG_STORY = 5;

function isLate(view: View): boolean {
  return hauntingCount(view) > LONG_STORY * view.residents.length;
}

/** Late in a story it stops undoing Joy, so that one ending or the other comes. */
export const gentle: Tactic = (view, _context, die) => oneOf(die, isLate(view) ? LATE_MISHAPS : MISHAPS);

const KINDNESSES = deck({
  joy: 18,
  "spread-joy": 4,
  courage: 3,
  "spread-courage": 2,
  "good-luck": 1,
  "negative-harder": 1,
  "positive-easier": 1,
});

/** It tries everything, but is no fool near either ending, late in a story, or in a house that has nothing to fear. */
export const playful: Tactic = (view, _context, die) => {
  const { residents } = view;
  const { joy, fear, outOf } = houseTotals(residents);
  if (outOf - joy <= 2 || fear <= residents.length) return joy < outOf ? "joy" : "courage";
  if (outOf - fear <= 2) return "courage";
  return isLate(view) ? "joy" : oneOf(die, KINDNESSES);
};
