import { sum } from "../engine/lists.ts";

/** The width of a 95% interval, in standard errors. */
const Z = 1.959963984540054;

/** A share of the runs, and a 95% interval for the true chance. */
export interface Estimate {
  share: number;
  low: number;
  high: number;
}

/** Wilson's score interval, which stays honest at 0% and 100%. */
export function estimate(count: number, runs: number): Estimate {
  const middle = (count + Z ** 2 / 2) / (runs + Z ** 2);
  const reach = (Z * Math.sqrt((count * (runs - count)) / runs + Z ** 2 / 4)) / (runs + Z ** 2);
  return { share: count / runs, low: count === 0 ? 0 : middle - reach, high: count === runs ? 1 : middle + reach };
}

/** How far `other` lies above `base`, by Newcombe's method. It treats the two as independent samples. */
export function difference(base: Estimate, other: Estimate): Estimate {
  const share = other.share - base.share;
  return {
    share,
    low: share - Math.hypot(other.share - other.low, base.high - base.share),
    high: share + Math.hypot(other.high - other.share, base.share - base.low),
  };
}

/** How a measure fell over the games that ended. `low` and `high` are a 95% interval for its mean. */
export interface Spread {
  unit: string;
  mean: number;
  low: number;
  high: number;
  median: number;
  /** Nine games in ten were at or under this. */
  p90: number;
  counts: { value: number; count: number }[];
}

export function spreadOf(tallied: ReadonlyMap<number, number>, unit: string): Spread | undefined {
  const counts = [...tallied].map(([value, count]) => ({ value, count })).sort((a, b) => a.value - b.value);
  const total = (of: (value: number) => number): number =>
    counts.reduce((all, { value, count }) => all + of(value) * count, 0);
  const games = total(() => 1);
  if (games === 0) return undefined;
  const mean = total((value) => value) / games;
  const reach = Z * Math.sqrt(total((value) => (value - mean) ** 2) / Math.max(1, games - 1) / games);
  const quantile = (share: number): number => {
    let seen = 0;
    for (const { value, count } of counts) {
      seen += count;
      if (seen >= share * games) return value;
    }
    return mean;
  };
  return { unit, mean, low: mean - reach, high: mean + reach, median: quantile(0.5), p90: quantile(0.9), counts };
}

/** A spread in at most `most` even bins, for a chart. The last bin takes in a long tail. */
export function toBins({ counts }: Spread, most: number): { label: string; share: number }[] {
  const games = sum(counts.map(({ count }) => count));
  let seen = 0;
  const usual = counts.filter(({ count }) => {
    seen += count;
    return seen - count < games * 0.99;
  });
  const [least, top] = [Math.floor(usual[0]?.value ?? 0), Math.floor(usual.at(-1)?.value ?? 0)];
  const binsOf = (width: number): number => Math.floor(top / width) - Math.floor(least / width) + 1;
  let width = 1;
  for (let step = 0; binsOf(width) > most; step++) width *= step % 3 === 1 ? 2.5 : 2;
  const highest = counts.at(-1)?.value ?? 0;
  return Array.from({ length: binsOf(width) }, (_, i) => {
    const from = (Math.floor(least / width) + i) * width;
    const open = i === binsOf(width) - 1 && highest >= from + width;
    const within = counts.filter(({ value }) => value >= from && (open || value < from + width));
    const label = open ? `${from}+` : width === 1 ? `${from}` : `${from}–${from + width - 1}`;
    return { label, share: sum(within.map(({ count }) => count)) / games };
  });
}
