import { add, certain, type Distribution, fromWeights, repeat, type Weighted } from "./distribution.ts";
import { best, binomials } from "./keep.ts";
import { type Plan, stepCost } from "./plan.ts";
import { addInto, series, zeros } from "./polynomial.ts";
import {
  ANY_FACE,
  type Choice,
  chanceToExplode,
  type Dice,
  keepsHighest,
  keptOf,
  scoreOf,
  weightWithin,
  within,
} from "./tree.ts";

/** Plans the odds of dice of one size. If they can roll for ever, at most `tail` of the chance is cut off. */
export function planDice(dice: Dice, tail: number): Plan<Distribution> {
  const { count, explode, choose, target } = dice;
  if (count === 0) return { low: 0, high: 0, size: 1, bits: 0, cost: 0, bases: [], run: () => certain(0) };
  if (!explode || chanceToExplode(dice) === 0) return planPool(dice, plainDie(dice));
  if (explode.compound && (choose || target)) return planPool(dice, compoundingDie(dice, tail));
  const most = mostExplosions(dice, count, tail);
  return choose ? planChoiceAmongAdded(dice, choose, most) : planChains(dice, most);
}

/** One die before it is scored: the values that it can come to, in ascending order. */
interface OneDie {
  highest: number;
  bits: number;
  /** How many times the weight changes from one value to the next. */
  steps: number;
  cost: number;
  run(): { values: Weighted[]; outOf: bigint };
}

function facesOf(dice: Dice): Weighted[] {
  const faces: Weighted[] = [];
  for (let face = 1; face <= dice.sides; face++) {
    const weight = dice.reroll ? BigInt(weightWithin(dice, { low: face, high: face })) : 1n;
    if (weight !== 0n) faces.push([face, weight]);
  }
  return faces;
}

function scoreFaces(dice: Dice, values: readonly Weighted[]): readonly Weighted[] {
  return dice.target ? values.map(([value, weight]) => [scoreOf(dice, value), weight]) : values;
}

function rankFaces(dice: Dice, choice: Choice, values: readonly Weighted[]): readonly Weighted[] {
  return scoreFaces(dice, keepsHighest(choice) ? values.toReversed() : values);
}

function plainDie(dice: Dice): OneDie {
  const outOf = weightWithin(dice, ANY_FACE);
  return {
    highest: dice.sides,
    bits: Math.log2(outOf),
    steps: dice.reroll ? 4 : 2,
    cost: dice.sides * 200,
    run: () => ({ values: facesOf(dice), outOf: BigInt(outOf) }),
  };
}

/** All values past a target count alike, so a die with a target is exact, with no tail to cut. */
function compoundingDie(dice: Dice, tail: number): OneDie {
  const { sides, target, count } = dice;
  const mark = target && (target.high === Infinity ? target.low : target.high + 1);
  const highest = Math.max(sides, mark ?? sides * (mostExplosions(dice, 1, tail / count) + 1));
  const chain = planChain({ ...dice, target: undefined }, 1, highest);
  return {
    highest: highest + 1,
    bits: chain.bits,
    steps: dice.reroll || dice.explode?.on.low !== sides ? highest : (2 * highest) / sides + 2,
    cost: chain.cost,
    run() {
      const { lowest, weights, outOf } = chain.run();
      const values = weights.map((weight, i): Weighted => [lowest + i, weight]);
      if (target) values.push([highest + 1, weights.reduce((left, weight) => left - weight, outOf)]);
      return { values: values.filter(([, weight]) => weight !== 0n), outOf };
    },
  };
}

function bestCost(dice: Dice, one: OneDie, count: number, kept: number): number {
  const span = dice.target ? 2 : one.highest;
  const bits = one.bits * count;
  const step = stepCost(bits, one.bits);
  if (kept === count) return count === 1 ? 0 : span * count * (Math.min(span, 2 * one.steps) + 1) * 2 * step;
  const passes = Math.min(span, one.steps / 2 + 2);
  const each = (kept * (kept - 1) * span * passes) / 4 + (kept - 1) * span + 4 * kept;
  return one.highest * (each * step + (1 + kept) * stepCost(bits, bits / 2));
}

/** A fixed number of dice, of which some may be dropped. */
function planPool(dice: Dice, one: OneDie): Plan<Distribution> {
  const { count, choose, target } = dice;
  const kept = choose ? keptOf(choose, count) : count;
  const [low, high] = target ? [0, kept] : [kept, kept * one.highest];
  return {
    low,
    high,
    size: high - low + 1,
    bits: one.bits * count,
    cost: one.cost + bestCost(dice, one, count, kept),
    bases: [weightWithin(dice, ANY_FACE)],
    run() {
      const { values, outOf } = one.run();
      const totals = choose
        ? best(rankFaces(dice, choose, values), count, kept)
        : repeat(fromWeights(scoreFaces(dice, values)), count);
      return { ...totals, outOf: outOf ** BigInt(count) };
    },
  };
}

/** A number of explosions that `count` dice exceed with a chance under `tail`. */
function mostExplosions(dice: Dice, count: number, tail: number): number {
  const p = chanceToExplode(dice);
  let logChance = count * Math.log1p(-p);
  for (let most = 0; ; most++) {
    // The ratio of one chance to the last only falls, so a geometric series bounds all that follow.
    const ratio = (p * (count + most)) / (most + 1);
    if (ratio < 1 && logChance + Math.log(ratio / (1 - ratio)) < Math.log(tail)) return most;
    logChance += Math.log(ratio);
  }
}

/** The scores and weights of the faces that end a chain of explosions, and of those that go on. */
function split(dice: Dice): { ending: readonly Weighted[]; going: readonly Weighted[] } {
  const explodes = ([face]: Weighted): boolean => dice.explode !== undefined && within(dice.explode.on, face);
  const faces = facesOf(dice);
  const ending = faces.filter((face) => !explodes(face));
  return { ending: scoreFaces(dice, ending), going: scoreFaces(dice, faces.filter(explodes)) };
}

/** Exploding dice that are all summed or all counted. Each total that is listed is exact. */
function planChains(dice: Dice, most: number): Plan<Distribution> {
  const { ending, going } = split(dice);
  const top = (faces: readonly Weighted[]): number => Math.max(...faces.map(([score]) => score));
  return planChain(dice, dice.count, dice.count * top(ending) + most * top(going));
}

/** The totals up to `high` of `count` chains. One chain is the series `ending / (all − going)`. */
function planChain(dice: Dice, count: number, high: number): Plan<Distribution> {
  const { ending, going } = split(dice);
  const top = fromWeights(ending);
  const bottom = fromWeights([
    [0, BigInt(weightWithin(dice, ANY_FACE))],
    ...going.map(([score, weight]): Weighted => [score, -weight]),
  ]).weights;
  const base = bottom[0] as bigint;
  const low = top.lowest * count;
  const size = high - low + 1;
  const leastStep = bottom.findIndex((weight, power) => power > 0 && weight !== 0n);
  const depth = leastStep < 0 ? 0 : Math.floor((size - 1) / leastStep);
  const bits = (count + depth) * Math.log2(Number(base));
  const cost = dice.sides * 1000 + size * (dice.reroll ? 30 : 12) * stepCost(bits);
  const run = (): Distribution => {
    const first = (top.weights[0] as bigint) ** BigInt(count) * base ** BigInt(depth);
    const weights = series(top.weights, bottom, count, first, size);
    return { lowest: low, weights, outOf: base ** BigInt(count + depth) };
  };
  return { low, high, size, bits, cost, bases: [Number(base)], run };
}

/**
 * Keeping or dropping among dice that add more dice. The pool always ends as `count` dice that did not explode and
 * some that did. Those that did not are all better or all worse than those that did, face by face, so for each way
 * to share the pool among these three bands, the kept dice are taken from one band after another.
 */
function planChoiceAmongAdded(dice: Dice, choice: Choice, most: number): Plan<Distribution> {
  const { count, target, explode } = dice;
  const on = explode?.on ?? ANY_FACE;
  const faces = facesOf(dice);
  const band = (holds: (face: number) => boolean): readonly Weighted[] =>
    rankFaces(
      dice,
      choice,
      faces.filter(([face]) => holds(face)),
    );
  const [over, under, going] = [band((f) => f > on.high), band((f) => f < on.low), band((f) => within(on, f))];
  const [better, worse] = keepsHighest(choice) ? [over, under] : [under, over];
  const [fewestBetter, mostBetter] = [worse.length > 0 ? 0 : count, better.length > 0 ? count : 0];

  const one = plainDie(dice);
  const mostKept = keptOf(choice, count + most);
  const high = mostKept * (target ? 1 : dice.sides);
  const bits = one.bits * (count + most);
  const span = (faces: readonly Weighted[]): number => (target ? 1 : faces.length) * mostKept + 1;
  const bandCost = (faces: readonly Weighted[], pool: number): number =>
    bestCost(dice, { ...one, highest: faces.length }, pool + 1, Math.min(pool, mostKept));
  const joining = (span(better) * span(going) + (span(better) + span(going)) * span(worse)) / 2;
  const each =
    bandCost(better, count) + bandCost(going, most) + bandCost(worse, count) + joining * stepCost(bits / 2, bits / 4);
  const base = weightWithin(dice, ANY_FACE);

  const run = (): Distribution => {
    const weights = zeros(high + 1);
    const placings = binomials(count, count + 1);
    let chains = 1n;
    for (let added = 0; added <= most; added++) {
      const times = chains * BigInt(base) ** BigInt(most - added);
      const kept = keptOf(choice, count + added);
      for (let ahead = fewestBetter; ahead <= mostBetter; ahead++) {
        const first = Math.min(kept, ahead);
        const second = Math.min(kept - first, added);
        const front = add(best(better, ahead, first), best(going, added, second));
        const all = add(front, best(worse, count - ahead, kept - first - second));
        addInto(weights, all.weights, all.lowest, times * (placings[ahead] as bigint));
      }
      chains = (chains * BigInt(count + added)) / BigInt(added + 1);
    }
    return { lowest: 0, weights, outOf: BigInt(base) ** BigInt(count + most) };
  };
  const cost = (most + 1) * (mostBetter - fewestBetter + 1) * (each + 5000);
  return { low: 0, high, size: high + 1, bits, cost, bases: [base], run };
}
