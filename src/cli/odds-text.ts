import { cumulative, meanAndDeviation, readable, trimTails } from "../dice/cumulative.ts";
import type { Odds } from "../dice/odds.ts";
import { percent } from "../engine/words.ts";
import { bar, table } from "./text.ts";

/** A table and chart of outcomes that are numbers. */
export function totalsText({ outcomes, remainder }: Odds): string {
  const all = cumulative(outcomes);
  const rows = trimTails(all);
  const tallest = rows.reduce((most, { probability }) => Math.max(most, probability), 0);
  const exact = readable(rows);
  const lines = rows.map(({ outcome, probability, atLeast, atMost, fraction }) => [
    outcome,
    ...[probability, atLeast, atMost].map((chance) => percent(chance, 2)),
    ...(exact ? [fraction] : []),
    bar(probability / tallest),
  ]);
  const heading = ["Total", "Exactly", "At least", "At most", ...(exact ? ["Fraction"] : [])];
  const { mean, deviation } = meanAndDeviation(outcomes);
  const notes = [`Mean ${Number(mean.toFixed(2))}, standard deviation ${Number(deviation.toFixed(2))}.`];
  if (rows.length < all.length) notes.push(`${all.length - rows.length} very rare totals are listed only by --json.`);
  if (remainder > 0) notes.push(`This roll has no end: a tail of ${remainder.toExponential(1)} is cut off.`);
  return `${table(exact ? "rrrrrl" : "rrrrl", [heading, ...lines])}\n\n${notes.join("\n")}`;
}

/** A table and chart of outcomes that have names. */
export function namedText(outcomes: readonly (Odds["outcomes"][number] & { label: string })[]): string {
  const rows = outcomes.map(({ label, probability, fraction }) => [
    label,
    percent(probability, 2),
    readable(outcomes) ? fraction : "",
    bar(probability),
  ]);
  return table("lrrl", rows);
}
