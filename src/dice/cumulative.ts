import type { Chance } from "./fraction.ts";

export interface Cumulative extends Chance {
  atLeast: number;
  atMost: number;
}

/** Adds running totals to outcomes that are in order. Floating point never makes one look certain or impossible. */
export function cumulative(outcomes: readonly Chance[]): Cumulative[] {
  const unsure = (probability: number): number => Math.min(Math.max(probability, Number.MIN_VALUE), 1 - 2 ** -53);
  const last = outcomes.length - 1;
  let [below, above] = [0, 0];
  const rows = outcomes.map(({ outcome, probability, fraction }, i) => {
    below += probability;
    const atMost = i === last ? 1 : unsure(below);
    return { outcome, probability: last === 0 ? probability : unsure(probability), fraction, atLeast: 1, atMost };
  });
  for (const row of rows.slice(1).reverse()) {
    above += row.probability;
    row.atLeast = unsure(above);
  }
  return rows;
}

/** The mean and the standard deviation of outcomes that are numbers. */
export function meanAndDeviation(outcomes: readonly Chance[]): { mean: number; deviation: number } {
  const average = (of: (total: number) => number): number =>
    outcomes.reduce((sum, { outcome, probability }) => sum + of(Number(outcome)) * probability, 0);
  const mean = average((total) => total);
  return { mean, deviation: Math.sqrt(average((total) => (total - mean) ** 2)) };
}

const FEW = 40;
const FAR_TAIL = 0.00005;
const LONGEST_FRACTION = 21;

/** The rows worth showing: all of a few, or of many those that are not in the far tails. */
export function trimTails(rows: readonly Cumulative[]): readonly Cumulative[] {
  return rows.length <= FEW ? rows : rows.filter(({ atLeast, atMost }) => atLeast >= FAR_TAIL && atMost >= FAR_TAIL);
}

/** Whether their fractions are short enough to be of use to a person. */
export function readable(outcomes: readonly Chance[]): boolean {
  return outcomes.every(({ fraction }) => fraction.length <= LONGEST_FRACTION);
}
