import { multiplier, series } from "./polynomial.ts";

/**
 * Exact chances of whole numbers: `lowest + i` comes up `weights[i]` times in `outOf`.
 * The weights of an endless roll fall short of `outOf` by its cut tail.
 */
export interface Distribution {
  lowest: number;
  weights: bigint[];
  outOf: bigint;
}

export type Weighted = readonly [value: number, weight: bigint];

export function certain(value: number): Distribution {
  return { lowest: value, weights: [1n], outOf: 1n };
}

export function fromWeights(pairs: readonly Weighted[]): Distribution {
  let lowest = Infinity;
  for (const [value, weight] of pairs) if (weight !== 0n && value < lowest) lowest = value;
  const weights: bigint[] = [];
  let outOf = 0n;
  for (const [value, weight] of pairs) {
    if (weight === 0n) continue;
    while (weights.length <= value - lowest) weights.push(0n);
    weights[value - lowest] = (weights[value - lowest] as bigint) + weight;
    outOf += weight;
  }
  return { lowest, weights, outOf };
}

export function add(a: Distribution, b: Distribution): Distribution {
  const [short, long] = a.weights.length < b.weights.length ? [a, b] : [b, a];
  return { lowest: a.lowest + b.lowest, weights: multiplier(short.weights)(long.weights), outOf: a.outOf * b.outOf };
}

/** The sum of `count` separate rolls of `one`, whose lowest value must be possible. */
export function repeat(one: Distribution, count: number): Distribution {
  if (count <= 0) return certain(0);
  if (count === 1) return one;
  const length = (one.weights.length - 1) * count + 1;
  const mirrored = one.weights.every((weight, i, all) => weight === all[all.length - 1 - i]);
  const first = (one.weights[0] as bigint) ** BigInt(count);
  const weights = series(one.weights, [1n], count, first, mirrored ? Math.ceil(length / 2) : length);
  while (weights.length < length) weights.push(weights[length - 1 - weights.length] as bigint);
  return { lowest: one.lowest * count, weights, outOf: one.outOf ** BigInt(count) };
}
