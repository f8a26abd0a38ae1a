import { certain, type Distribution, fromWeights, repeat, type Weighted } from "./distribution.ts";
import { addInto, multiplier, zeros } from "./polynomial.ts";

/**
 * The total of the best `kept` of `count` dice. `ranked` has the score and weight of each face, the best first.
 *
 * It goes through the faces that the worst kept die can show. Given that face, some of the kept dice are better and
 * otherwise free, the other kept dice show it, and the dropped dice show it or worse.
 */
export function best(ranked: readonly Weighted[], count: number, kept: number): Distribution {
  if (count === 0) return certain(0);
  const one = fromWeights(ranked);
  if (kept === count) return repeat(one, count);
  const outOf = one.outOf ** BigInt(count);
  if (kept === 0) return { lowest: 0, weights: [outOf], outOf };
  const dropped = count - kept;
  const exponent = BigInt(dropped);
  // With `kept − 1 − i` dice better: the ways to place those, and the ways to place `dropped` among the others but one.
  const placings = binomials(count, kept).reverse();
  const amongOthers = [1n];
  for (let i = 1; i < kept; i++) amongOthers.push(((amongOthers[i - 1] as bigint) * BigInt(dropped + i)) / BigInt(i));

  const weights = zeros((one.weights.length - 1) * kept + 1);
  const better = zeros(one.weights.length);
  let [low, high] = [Infinity, -Infinity];
  let noBetter = one.outOf;
  let allNoBetter = noBetter ** exponent;
  for (const [score, weight] of ranked) {
    const at = score - one.lowest;
    low = Math.min(low, at);
    high = Math.max(high, at);
    const worse = noBetter - weight;
    const allWorse = worse ** exponent;
    const addBetterDie = kept > 1 ? multiplier(better.slice(low, high + 1)) : undefined;
    // The weight with which the dice that are no better have at most `dropped` worse ones among them.
    let enough = allNoBetter;
    let oneTooMany = allWorse * worse;
    let totals = [0n];
    for (let i = 0; i < kept; i++) {
      enough = enough * noBetter - (amongOthers[i] as bigint) * oneTooMany;
      oneTooMany *= weight;
      if (i > 0 && addBetterDie) totals = addBetterDie(totals);
      totals[i * (at - low)] = (totals[i * (at - low)] as bigint) + (placings[i] as bigint) * enough;
    }
    addInto(weights, totals, at + (kept - 1) * low);
    better[at] = (better[at] as bigint) + weight;
    noBetter = worse;
    allNoBetter = allWorse;
  }
  return { lowest: one.lowest * kept, weights, outOf };
}

/** The ways to choose 0, 1, 2… of `count` things: the first `length` of them. */
export function binomials(count: number, length: number): bigint[] {
  const ways = [1n];
  for (let i = 1; i < length; i++) ways.push(((ways[i - 1] as bigint) * BigInt(count - i + 1)) / BigInt(i));
  return ways;
}
