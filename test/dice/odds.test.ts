import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cumulative, meanAndDeviation } from "../../src/dice/cumulative.ts";
import { seededDie } from "../../src/dice/die.ts";
import { add, certain, fromWeights, repeat } from "../../src/dice/distribution.ts";
import { chance, lowestTerms } from "../../src/dice/fraction.ts";
import { odds } from "../../src/dice/odds.ts";
import { parse } from "../../src/dice/parse.ts";
import { rollWith } from "../../src/dice/roll.ts";
import { diceIn, refusalOf, someDice, someRoll } from "./rolls.ts";

const fractions = (text: string) => Object.fromEntries(odds(text).outcomes.map((one) => [one.outcome, one.fraction]));
const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** Rolls every sequence of faces, but for those rarer than one in `rarest`. */
function everyRoll(text: string, rarest = Infinity) {
  const parsed = parse(text);
  const found: { total: number; oneIn: number }[] = [];
  const path: { face: number; sides: number }[] = [];
  const tooRare = {};
  do {
    let [depth, oneIn] = [0, 1];
    try {
      const { total } = rollWith(parsed, (sides) => {
        oneIn *= sides;
        if (oneIn > rarest) throw tooRare;
        path[depth] ??= { face: 1, sides };
        return path[depth++].face;
      });
      found.push({ total, oneIn });
    } catch (error) {
      if (error !== tooRare) throw error;
    }
    while (path.length > 0 && ++path.at(-1)!.face > path.at(-1)!.sides) path.pop();
  } while (path.length > 0);
  return found;
}

describe("known odds", () => {
  test.each([
    ["2d6", "7", "1/6"],
    ["4d6kh3", "18", "7/432"],
    ["2d20kh", "20", "39/400"],
    ["2d20kl", "20", "1/400"],
    ["0d6", "0", "1/1"],
    ["d6!", "7", "1/36"],
    ["d6!!", "19", "1/1296"],
    ["d6>=8!!", "1", "5/36"],
    ["d6>=4!", "1", "5/12"],
    ["d6ro1", "1", "1/36"],
    ["d6rr<=2", "3", "1/4"],
    ["(d6-4)/2", "-2", "1/6"],
    ["d6*1000000000", "3000000000", "1/6"],
  ])("%s comes to %s with a chance of %s", (text, outcome, fraction) => {
    expect(fractions(text)[outcome]).toBe(fraction);
  });

  test("an impossible total is left out", () => {
    expect(fractions("d6!")).not.toHaveProperty("6");
  });

  test("compounding dice against a target have no tail to cut", () => {
    expect(odds("12d6>=8!!").remainder).toBe(0);
  });

  test.each([
    ["1000d6", 3500],
    ["100d6!", 420],
    ["10d10!!", 550 / 9],
    ["d6!-d8!", 4.2 - 36 / 7],
    ["200d6dl1", 699],
  ])("the mean of %s is %d", (text, mean) => {
    expect(meanAndDeviation(odds(text).outcomes).mean).toBeCloseTo(mean, 7);
  });

  test("100d20kh10 comes to 200 when ten or more dice show 20", () => {
    const twenties = cumulative(odds("100d20=20").outcomes)[10];
    expect(odds("100d20kh10").outcomes.at(-1)!.probability).toBeCloseTo(twenties.atLeast, 14);
  });

  test.each(["1000d1000", "1000d100kh500", "100d100*100d100*100d100", "d2>=1000000000!!", "500d100!kh250"])(
    "%s is refused as too costly",
    (text) => expect(refusalOf(() => odds(text))?.code).toBe("too-costly"),
  );
});

describe("on random rolls", () => {
  test("the odds equal brute force, fraction for fraction", () => {
    const small = someRoll(someDice(4, 5, false)).filter(
      (text) => parse(text).terms.reduce((all, one) => all * one.sides ** (one.count * (one.reroll ? 2 : 1)), 1) < 5000,
    );
    fc.assert(
      fc.property(small, (text) => {
        const rolls = everyRoll(text);
        const outOf = rolls.reduce((all, { oneIn }) => (all * BigInt(oneIn)) / gcd(all, BigInt(oneIn)), 1n);
        const weights = new Map<number, bigint>();
        for (const { total, oneIn } of rolls) weights.set(total, (weights.get(total) ?? 0n) + outOf / BigInt(oneIn));
        const expected = [...weights]
          .sort(([a], [b]) => a - b)
          .map(([total, weight]) => [String(total), `${weight / gcd(weight, outOf)}/${outOf / gcd(weight, outOf)}`]);
        expect(odds(text).outcomes.map(({ outcome, fraction }) => [outcome, fraction])).toEqual(expected);
      }),
      { numRuns: 600 },
    );
  });

  test("endless odds lie within what brute force can reach, and report their tail", () => {
    const small = someRoll(someDice(3, 4, true)).filter((text) => diceIn(parse(text)) <= 3);
    fc.assert(
      fc.property(small, (text) => {
        fc.pre(!refusalOf(() => odds(text)));
        const { outcomes, remainder } = odds(text);
        const reached = new Map<string, number>();
        for (const { total, oneIn } of everyRoll(text, 8000)) {
          reached.set(String(total), (reached.get(String(total)) ?? 0) + 1 / oneIn);
        }
        // With the sum at 1, these lower bounds pin every chance to within what brute force left unrolled.
        const exact = new Map(outcomes.map(({ outcome, probability }) => [outcome, probability]));
        for (const [total, least] of reached) expect(exact.get(total)).toBeGreaterThan(least - 2e-12);
        expect(remainder).toBeLessThan(1e-12);
        expect(outcomes.reduce((all, { probability }) => all + probability, remainder)).toBeCloseTo(1, 12);
      }),
      { numRuns: 250 },
    );
  });

  test("sampling agrees with the odds", () => {
    const rolls = 3000;
    fc.assert(
      fc.property(someRoll(someDice(6, 8, true)), fc.nat(), (text, seed) => {
        fc.pre(!/(!|on|rr)[<>]/.test(text) || diceIn(parse(text)) <= 2);
        fc.pre(!refusalOf(() => odds(text)));
        const [parsed, die] = [parse(text), seededDie(seed)];
        const totals = Array.from({ length: rolls }, () => rollWith(parsed, die).total).sort((a, b) => a - b);
        let [below, furthest] = [0, 0];
        for (const { outcome, atMost } of cumulative(odds(text).outcomes)) {
          while (below < rolls && totals[below] <= Number(outcome)) below++;
          furthest = Math.max(furthest, Math.abs(below / rolls - atMost));
        }
        // Fair dice stray this far less than once in a million tries (Dvoretzky, Kiefer and Wolfowitz).
        expect(furthest).toBeLessThan(0.05);
      }),
      { numRuns: 80 },
    );
  });
});

describe("weights", () => {
  test("repeating equals adding one at a time, whatever the weights", () => {
    const pairs = fc.array(fc.tuple(fc.integer({ min: -3, max: 9 }), fc.bigInt(1n, 3n)), { minLength: 1 });
    fc.assert(
      fc.property(pairs, fc.nat(7), (list, count) => {
        const one = fromWeights(list);
        expect(repeat(one, count)).toEqual(new Array(count).fill(one).reduce(add, certain(0)));
      }),
    );
  });

  test("a fraction is brought to its lowest terms", () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 10n ** 9n), fc.bigInt(1n, 10n ** 9n), fc.bigInt(0n, 90n), (a, b, power) => {
        const shared = 42n ** power;
        expect(lowestTerms({ weight: a * shared, outOf: b * shared })).toEqual({
          weight: a / gcd(a, b),
          outOf: b / gcd(a, b),
        });
      }),
    );
  });

  test("a tiny chance keeps its precision, over a denominator of any size", () => {
    expect(chance("", { weight: 1n, outOf: 10n ** 300n }).probability / 1e-300).toBeCloseTo(1, 14);
    expect(chance("", { weight: 7n * 10n ** 700n, outOf: 10n ** 1000n }).probability / 7e-300).toBeCloseTo(1, 14);
    expect(chance("", { weight: 6n ** 999n, outOf: 6n ** 1000n })).toMatchObject({
      probability: 1 / 6,
      fraction: "1/6",
    });
  });

  test("running totals never call a doubtful thing certain", () => {
    const [first, second] = cumulative(odds("1000d6").outcomes);
    expect(first.atLeast).toBe(1);
    expect(first.probability).toBeGreaterThan(0);
    expect(second.atLeast).toBeLessThan(1);
  });
});
