import fc from "fast-check";
import { expect, test } from "vitest";
import { oddsOf } from "../../src/engine/odds.ts";
import { type Pool, throwDice } from "../../src/engine/roll.ts";
import { roll } from "../../src/engine/rule.ts";
import { ALL } from "../../src/engine/seat.ts";

const pool = fc.record({
  count: fc.integer({ min: 0, max: 2 }),
  sides: fc.integer({ min: 2, max: 4 }),
  target: fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined }),
  ones: fc.boolean(),
});

function everyThrow(sides: number[]): number[][] {
  return sides.reduce<number[][]>(
    (all, size) => all.flatMap((faces) => Array.from({ length: size }, (_, i) => [...faces, i + 1])),
    [[]],
  );
}

test("the odds of a roll equal counting every way that it can be thrown", () => {
  fc.assert(
    fc.property(fc.array(pool, { maxLength: 3 }), fc.integer({ min: -3, max: 3 }), (pools: Pool[], value) => {
      const request = { by: "", label: "", pools, modifiers: [{ label: "", value }] };
      // The 1s are looked at only sometimes, so that both kinds of branch are weighed.
      const outcome = (rolled: { total: number; ones: number }) =>
        rolled.total % 2 === 0 ? `${rolled.total}` : `odd, ${rolled.ones}`;
      const throws = everyThrow(pools.flatMap(({ count, sides }) => Array(count).fill(sides)));
      const counts = new Map<string, number>();
      for (const faces of throws) {
        const name = outcome(throwDice(request, () => faces.shift()!));
        counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      const chances = oddsOf(function* () {
        return outcome(yield* roll(request));
      });
      expect(new Map(chances.map((one) => [one.outcome, Math.round(one.probability * throws.length)]))).toEqual(counts);
    }),
  );
});

test("a die that explodes reaches targets above its top face", () => {
  const odds = (target: number) =>
    oddsOf(function* () {
      return (yield* roll({ by: "", to: ALL, label: "", pools: [{ count: 1, sides: 6, target, explode: true }] }))
        .total;
    }).find(({ outcome }) => outcome === "1")?.fraction;
  expect([6, 7, 8, 12, 13, 14].map(odds)).toEqual(["1/6", "1/6", "5/36", "1/36", "1/36", "5/216"]);
});

test("further dice are thrown wave by wave, and each adds to its own die", () => {
  const faces = [6, 2, 6, 6, 1, 3];
  const rolled = throwDice(
    { by: "", label: "", pools: [{ count: 3, sides: 6, target: 8, explode: true }] },
    () => faces.shift()!,
  );
  expect(rolled).toMatchObject({ faces: [[15, 2, 7]], total: 1 });
});
