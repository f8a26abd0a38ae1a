import fc from "fast-check";
import { expect, test } from "vitest";
import { byId } from "../../../src/engine/lists.ts";
import { oddsOf } from "../../../src/engine/odds.ts";
import { passes, rollSuccesses, testOf } from "../../../src/games/new-busters/checks/dice.ts";
import { CHECKS } from "../../../src/games/new-busters/checks/odds.ts";
import { withFaces } from "../../support/scene.ts";
import { dice, Firm } from "./firm.ts";

const roll = (count: number, tn: number) => rollSuccesses(testOf("gm", "", "tests", count, tn));

test("a 6 is rolled again and added: 15 and 5 are one success at TN 8, and a 6 then a 1 fails", () => {
  expect(withFaces(roll(2, 8), 6, 5, 6, 3)).toBe(1);
  expect(withFaces(roll(1, 8), 6, 1)).toBe(0);
});

test("a TN is never below 2", () => {
  expect(withFaces(roll(2, -3), 1, 2)).toBe(1);
});

test("all 1s is a mishap", () => {
  expect(new Firm().act("p1", "test", { skill: "Athletics" }, { faces: dice(3, 1) }).log()).toContain("mishap");
});

test("without the skill, its attribute is rolled at +4", () => {
  const firm = new Firm();
  firm.ann.attributes.moves = 5;
  expect(firm.act("p1", "test", { skill: "Stealth" }, { faces: dice(5, 2) }).rolled()).toMatchObject({
    dice: 5,
    tn: 8,
  });
});

test("4 dice at TN 8 succeed 756095 times in 1679616", () => {
  expect(oddsOf(() => passes(roll(4, 8))).find(({ outcome }) => outcome === "success")?.fraction).toBe(
    "756095/1679616",
  );
});

test("10 dice at TN 5 against 4 dodge dice miss 32.83%, lead 41.74% and contain 25.43%", () => {
  const chances = oddsOf(() => byId(CHECKS, "contain").run({ dice: 10, tn: 5, dodge: 4 }));
  const shown = Object.fromEntries(
    chances.map(({ outcome, probability }) => [outcome, (100 * probability).toFixed(2)]),
  );
  expect(shown).toEqual({ miss: "32.83", lead: "41.74", contained: "25.43" });
});

test("the odds of a test average its dice times one die's chance", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 12 }), fc.integer({ min: 2, max: 20 }), (count, tn) => {
      const one = (6 - ((tn - 1) % 6)) / 6 ** Math.ceil(tn / 6);
      const chances = oddsOf(() => byId(CHECKS, "test").run({ dice: count, tn }));
      expect(chances.reduce((mean, { outcome, probability }) => mean + Number(outcome) * probability, 0)).toBeCloseTo(
        count * one,
        9,
      );
    }),
    { numRuns: 40 },
  );
});
