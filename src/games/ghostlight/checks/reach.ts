import { findById } from "../../../engine/lists.ts";
import { type Forecast, forecast, type Outcomes } from "../../../engine/odds.ts";
import { isKeyOf } from "../../../engine/records.ts";
import type { Modifier } from "../../../engine/roll.ts";
import type { Rule } from "../../../engine/rule.ts";
import type { Ghost } from "../state/ghost.ts";
import { EFFECTS, type WorldEffect } from "../state/options.ts";
import type { Facts, State } from "../state/state.ts";
import { intensityOf, resonanceOf } from "../state/stats.ts";
import { corpusOf } from "../state/whereabouts.ts";
import {
  type ContestResult,
  type ContestSide,
  contest,
  corpusSide,
  type DiceOptions,
  difficultySide,
  OUTCOMES,
  oddsOf,
  withLate,
  won,
} from "./contest.ts";
import { loanOf, OBEDIENCE, type Opposition, type Push, rollObedience, rollPush } from "./push.ts";
import { afterPaying, intensitySide } from "./sides.ts";

export const REACH_OUTCOMES = {
  "shut-out": { label: "Shut out", tone: "bad" },
  ...OUTCOMES,
} as const satisfies Outcomes;

/** The two rolls: Intensity against Corpus and then, once through, the effect. */
export function* rollCrossing<T extends ContestResult>(
  intensity: ContestSide,
  corpus: number,
  options: DiceOptions,
  effect: () => Rule<T>,
): Rule<T | { outcome: "shut-out" }> {
  const through = won(yield* contest(intensity, corpusSide(corpus), options, "reach"));
  return through ? yield* effect() : { outcome: "shut-out" };
}

const BREVITY = { action: 0, seconds: 1, instant: 2 };

export interface Reach extends Push {
  /** An obstacle in the World, or an effect. */
  aim: string;
  words: string;
  length: keyof typeof BREVITY;
  touch?: "none" | "old" | "new";
  /** How much Resonance goes to the first roll. The rest goes to the second. */
  resonance?: number;
  crossingWill?: boolean;
}

type Scenery = Facts & Pick<State, "obstacles">;

export function effectOf({ obstacles }: Scenery, { aim }: Reach): WorldEffect {
  return findById(obstacles, aim)?.effect ?? (isKeyOf(EFFECTS, aim) ? aim : "faint");
}

function effectSide(facts: Scenery, reach: Reach): ContestSide {
  const effect = effectOf(facts, reach);
  const side = difficultySide("The living are slow to notice", facts.house.effects[effect]);
  if (BREVITY[reach.length] > 0) side.modifiers.push({ label: "Brief", value: -BREVITY[reach.length] });
  return side;
}

function resonanceBonus(value: number): Modifier[] {
  return value > 0 ? [{ label: "Resonance", value }] : [];
}

const COMFORTABLE_LEAD = 3;

/** What a ghost lacks of a comfortable lead over Corpus. Resonance starts out buying that. */
export function shortOfCorpus(facts: Facts, ghost: Ghost): number {
  return corpusOf(facts) + COMFORTABLE_LEAD - intensityOf(facts, ghost);
}

/** The ghost as it is once it has got through. */
export function onceThrough(ghost: Ghost, { crossingWill }: Reach): Ghost {
  return crossingWill ? afterPaying(ghost) : ghost;
}

export function rollReach(
  facts: Scenery,
  ghost: Ghost,
  reach: Reach,
  { late, obeys }: Pick<Opposition, "late" | "obeys">,
) {
  const resonance = resonanceOf(facts, ghost);
  const first = Math.min(resonance, reach.resonance ?? resonance);
  const intensity = intensitySide(facts, ghost, "reaches for the World", { ...reach, will: reach.crossingWill });
  intensity.modifiers.push(...resonanceBonus(first));
  const theirs = effectSide(facts, reach);
  const extra = resonanceBonus(resonance - first);
  const second: Opposition = { theirs, rule: "world-effects", layer: "world", extra, late, obeys };
  const effect = () => rollPush(facts, onceThrough(ghost, reach), reach, second);
  return rollCrossing(withLate(intensity, late), corpusOf(facts), facts.options, effect);
}

export function reachOdds(facts: Scenery, ghost: Ghost, reach: Reach): Forecast[] {
  const whole = oddsOf(() => rollReach(facts, ghost, reach, { obeys: true }));
  if (!loanOf(facts, ghost, reach)) return [whole];
  // Three contests in one tree would take too long on a phone.
  const obedience = forecast(() => rollObedience(facts, onceThrough(ghost, reach), reach), OBEDIENCE, "The chimera");
  return [obedience, { ...whole, title: "If it obeys" }];
}
