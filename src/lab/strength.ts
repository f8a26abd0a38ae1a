import type { NumberField } from "../engine/fields.ts";
import { best } from "../engine/lists.ts";
import { difference } from "./intervals.ts";
import type { Trial } from "./trial.ts";

/** The strength of opposition that comes nearest to a chosen chance of winning. */
export interface Suggestion {
  key: string;
  label: string;
  chance: number;
  value: number;
  /** False when `value` is the strength as it was set, since the trials show no gain from any other. */
  change: boolean;
  /** False when no strength that was tried brings the chance that far. */
  reachable: boolean;
  /** The one at `value`. */
  trial: Trial;
  /** Every strength that was tried, weakest first. */
  trials: Trial[];
}

/** Where the chance is out of reach, a strength is worth advising only if it surely comes this much nearer. */
const WORTHWHILE = 0.05;

export function mostTries({ min, max }: NumberField): number {
  return Math.ceil(Math.log2(max - min + 2));
}

/** Halves the range of strengths, on the ground that stronger opposition is never easier. The advice rests only on the trials. */
export async function suggestStrength(
  key: string,
  { label, min, max }: NumberField,
  chance: number,
  asSet: Trial,
  tryAt: (strength: number) => Promise<Trial>,
): Promise<Suggestion> {
  const strengthOf = ({ keys }: Trial): number => keys[key] as number;
  const tried = new Map([[strengthOf(asSet), asSet]]);
  let [tooWeak, tooStrong] = [min - 1, max + 1];
  while (tooStrong - tooWeak > 1) {
    const strength = Math.floor((tooWeak + tooStrong) / 2);
    const trial = await tryAt(strength);
    tried.set(strength, trial);
    if (trial.wins.share >= chance) tooWeak = strength;
    else tooStrong = strength;
  }
  const trials = [...tried.values()].sort((a, b) => strengthOf(a) - strengthOf(b));
  const off = ({ wins }: Trial): number => Math.abs(wins.share - chance);
  const reachable = trials.some(({ wins }) => wins.low <= chance) && trials.some(({ wins }) => wins.high >= chance);
  const gains = (one: Trial): boolean => {
    const { low, high } = difference(asSet.wins, one.wins);
    return off(one) < off(asSet) && Math.max(low, -high) > (reachable ? 0 : WORTHWHILE);
  };
  // Out of reach, the end of the range is the mark: the best of many like trials is only the luckiest.
  const mark = (reachable ? best(trials, (one) => -off(one)) : tried.get(tooStrong > max ? max : min)) ?? asSet;
  const asGood = reachable ? [mark] : trials.filter((one) => gains(one) && off(one) < off(mark) + WORTHWHILE);
  const mildest = best(asGood, (one) => -Math.abs(strengthOf(one) - strengthOf(asSet)));
  const trial = (gains(mark) && mildest) || asSet;
  return { key, label, chance, value: strengthOf(trial), change: trial !== asSet, reachable, trial, trials };
}
