import { Refusal } from "../refusal.ts";
import { planDice } from "./dice-odds.ts";
import { add, type Distribution } from "./distribution.ts";
import { type Chance, chancesIn, primesOf, probabilityOf } from "./fraction.ts";
import { MOST_TOTALS, rangeAfter } from "./limits.ts";
import { parse } from "./parse.ts";
import { type Plan, stepCost } from "./plan.ts";
import { zeros } from "./polynomial.ts";
import { readingOf } from "./reading.ts";
import { type Operator, operate, type Range, type Tree, within } from "./tree.ts";

export interface Odds {
  reading: string;
  /** Every possible total, in ascending order. */
  outcomes: Chance[];
  /** The chance that was cut off the tail of an endless roll: under 1e-12. */
  remainder: number;
}

const TAIL = 0.99e-12;
const MOST_COST = 3e9;

/** The exact odds of dice notation. Throws a `Refusal`, before any work, if they would take more than a few seconds. */
export function odds(text: string): Odds {
  const parsed = parse(text);
  const { tree, terms, goal, repeats } = parsed;
  const endless = terms.filter(({ explode }) => explode).length;
  const ofTotal = planOf(tree, TAIL / endless);
  const plan = goal ? planGoal(ofTotal, goal) : ofTotal;
  const printing = plan.size * (1500 + 4 * plan.bits + plan.bits ** 2 / (endless ? 150 : 1000));
  if (!(plan.cost + printing <= MOST_COST && plan.size <= MOST_TOTALS)) {
    const message = "These odds are too costly to work out exactly. Try fewer dice, or dice with fewer sides.";
    throw new Refusal(message, "too-costly");
  }
  const { totals, weights, outOf } = plan.run();
  const chanceOf = chancesIn(outOf, primesOf(plan.bases));
  const outcomes: Chance[] = [];
  for (let i = 0; i < totals.length; i++) {
    const [outcome, weight, opposite] = [String(totals[i]), weights[i] as bigint, totals.length - 1 - i];
    // Most rolls are symmetrical, and writing a fraction out costs more than finding it.
    const twin = opposite < i && weights[opposite] === weight ? outcomes[opposite] : undefined;
    outcomes.push(
      twin ? { outcome, probability: twin.probability, fraction: twin.fraction } : chanceOf(outcome, weight),
    );
  }
  const cut = endless ? weights.reduce((left, weight) => left - weight, outOf) : 0n;
  const reading = `${repeats > 1 ? "each of " : ""}${readingOf(parsed)}`;
  return { reading, outcomes, remainder: probabilityOf(cut, outOf) };
}

/** A distribution that lists only its possible totals, in ascending order: those of `d6*1000` lie far apart. */
interface Totals {
  totals: number[];
  weights: bigint[];
  outOf: bigint;
}

function planGoal(plan: Plan<Totals>, goal: Range): Plan<Totals> {
  const run = (): Totals => {
    const { totals, weights, outOf } = plan.run();
    const met = weights.reduce((all, weight, i) => (within(goal, totals[i] as number) ? all + weight : all), 0n);
    const missed = weights.reduce((all, weight) => all + weight, -met);
    return listTotals({ lowest: 0, weights: [missed, met], outOf });
  };
  return { ...plan, low: 0, high: 1, size: 2, run };
}

function planOf(tree: Tree, tail: number): Plan<Totals> {
  if (tree.kind === "idiom") return planOf(tree.means, tail);
  if (tree.kind === "number") {
    const run = (): Totals => ({ totals: [tree.value], weights: [1n], outOf: 1n });
    return { low: tree.value, high: tree.value, size: 1, bits: 0, cost: 0, bases: [], run };
  }
  if (tree.kind === "dice") {
    const { low, high, size, bits, cost, bases, run } = planDice(tree, tail);
    return { low, high, size, bits, cost, bases, run: () => listTotals(run()) };
  }
  const { kind } = tree;
  const [left, right] = [planOf(tree.left, tail), planOf(tree.right, tail)];
  // A divisor is never 0, though a plan's bounds may be loose enough to hold it.
  const divisor = right.high > 0 ? { low: Math.max(1, right.low), high: right.high } : { low: right.low, high: -1 };
  const { low, high } = rangeAfter(kind, left, kind === "/" ? divisor : right);
  const step = stepCost(left.bits, right.bits);
  const pairs = left.size * right.size;
  const size = Math.min(pairs, high - low + 1);
  const byPairs = pairs * (step + 100) + size * 500;
  const inRows = kind === "+" || kind === "-" ? spanOf(left) * spanOf(right) * step : Infinity;
  return {
    low,
    high,
    size,
    bits: left.bits + right.bits,
    cost: left.cost + right.cost + Math.min(byPairs, inRows),
    bases: [...left.bases, ...right.bases],
    run() {
      if (byPairs < inRows) return combinePairs(kind, left.run(), right.run());
      return listTotals(add(inRow(left.run(), 1), inRow(right.run(), kind === "-" ? -1 : 1)));
    },
  };
}

function spanOf({ low, high }: Plan<Totals>): number {
  return high - low + 1;
}

function listTotals({ lowest, weights, outOf }: Distribution): Totals {
  const list: Totals = { totals: [], weights: [], outOf };
  for (let i = 0; i < weights.length; i++) {
    if (weights[i] === 0n) continue;
    list.totals.push(lowest + i);
    list.weights.push(weights[i] as bigint);
  }
  return list;
}

function inRow({ totals, weights, outOf }: Totals, sign: 1 | -1): Distribution {
  const [first, last] = [totals[0] as number, totals.at(-1) as number];
  const lowest = sign > 0 ? first : 0 - last;
  const row = zeros(last - first + 1);
  totals.forEach((total, i) => {
    row[sign * total - lowest] = weights[i] as bigint;
  });
  return { lowest, weights: row, outOf };
}

function combinePairs(operator: Operator, left: Totals, right: Totals): Totals {
  const found = new Map<number, bigint>();
  left.totals.forEach((a, i) => {
    right.totals.forEach((b, j) => {
      const total = operate(operator, a, b);
      found.set(total, (found.get(total) ?? 0n) + (left.weights[i] as bigint) * (right.weights[j] as bigint));
    });
  });
  const totals = [...found.keys()].sort((a, b) => a - b);
  return { totals, weights: totals.map((total) => found.get(total) as bigint), outOf: left.outOf * right.outOf };
}
