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

/** Where the chance is out of reach, a strength is worth advising only if it comes this much nearer. */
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
  const nearest = best(trials, ({ wins }) => -Math.abs(wins.share - chance)) as Trial;
  const reachable = trials.some(({ wins }) => wins.low <= chance) && trials.some(({ wins }) => wins.high >= chance);
  const alike = (a: Trial, b: Trial): boolean => {
    const { share, low, high } = difference(a.wins, b.wins);
    return (low <= 0 && high >= 0) || (!reachable && Math.abs(share) < WORTHWHILE);
  };
  // Where more strength stops telling, the smallest change that does as well is the one to make.
  const asGood = reachable ? [nearest] : trials.filter((one) => alike(one, nearest) && !alike(one, asSet));
  const mildest = best(asGood, (one) => -Math.abs(strengthOf(one) - strengthOf(asSet))) as Trial;
  const trial = alike(asSet, nearest) ? asSet : mildest;
  return { key, label, chance, value: strengthOf(trial), change: trial !== asSet, reachable, trial, trials };
}
