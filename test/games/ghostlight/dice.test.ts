import fc from "fast-check";
import { expect, test } from "vitest";
import { byId } from "../../../src/engine/lists.ts";
import { oddsOf } from "../../../src/engine/odds.ts";
import { readSettings } from "../../../src/engine/settings.ts";
import { verdictOf, verdictSums } from "../../../src/games/ghostlight/actions/rolls/verdict.ts";
import { contest, difficultySide } from "../../../src/games/ghostlight/checks/contest.ts";
import { failureDamage } from "../../../src/games/ghostlight/checks/hurdles.ts";
import { rules } from "../../../src/games/ghostlight/rules.ts";
import { withFaces } from "../../support/scene.ts";

function roll(stat: number, against: number, faces: number[], options = {}) {
  const dice = { naturals: false, criticals: "stat", ...options } as const;
  return withFaces(contest(difficultySide("", stat), difficultySide("", against), dice, "contest"), ...faces);
}

function odds(id: string, ...words: string[]) {
  const check = byId(rules.checks, id);
  const chances = oddsOf(() => check.run(readSettings(check.form, words)));
  return Object.fromEntries(chances.map(({ outcome, probability }) => [outcome, probability]));
}

test("7 + 5 + 3 loses to 9 + 8", () => {
  expect(verdictSums(roll(7 + 3, 9, [2, 3, 4, 4]), true)).toBe("Failure by 2.");
});

test("an obstacle rolls too: 5 + 9 beats 4 + 7 by 3", () => {
  expect(verdictSums(roll(5, 4, [4, 5, 3, 4]), true)).toBe("Success by 3.");
});

test("equal totals tie", () => {
  expect(roll(5, 4, [3, 3, 3, 4]).outcome).toBe("tie");
});

test("a win by more than 7 was never in doubt", () => {
  expect(verdictOf(roll(5, 5, [5, 4, 1, 1]), true)).toBe("and succeeds");
  expect(verdictOf(roll(5, 5, [5, 5, 1, 1]), true)).toBe("and it is never in doubt");
});

test("neither the words nor the sums hint at a margin against a secret number", () => {
  const close = roll(5, 5, [3, 3, 3, 2]);
  expect([verdictOf(close, true), verdictSums(close, true)]).toEqual(["and only just succeeds", "Success by 1."]);
  expect([verdictOf(close, false), verdictSums(close, false)]).toEqual(["and succeeds", "Success."]);
});

test("against 7, a total of 6 or 19 is critical with no opposing roll, and 7 or 18 needs one", () => {
  expect(roll(4, 7, [1, 1]).outcome).toBe("critical-failure");
  expect(roll(4, 7, [1, 2, 1, 1]).outcome).toBe("failure");
  expect(roll(7, 7, [5, 6, 1, 1]).outcome).toBe("success");
  expect(roll(7, 7, [6, 6]).outcome).toBe("critical-success");
});

test("as an option, a critical success takes a final margin of 12", () => {
  expect(roll(9, 7, [6, 6, 1, 1], { criticals: "margin" }).outcome).toBe("critical-success");
  expect(roll(9, 7, [6, 6, 1, 2], { criticals: "margin" }).outcome).toBe("success");
});

test("as an option, two sixes always win and two ones always lose, unless both sides roll them", () => {
  const naturals = { naturals: true };
  expect(roll(0, 20, [6, 6, 5, 6], naturals).outcome).toBe("success");
  expect(roll(20, 0, [1, 1, 1, 2], naturals).outcome).toBe("failure");
  expect(roll(20, 0, [5, 6, 6, 6], naturals).outcome).toBe("failure");
  expect(roll(3, 4, [6, 6, 6, 6], naturals).outcome).toBe("failure");
  expect(roll(5, 4, [1, 1, 1, 1], naturals).outcome).toBe("success");
});

test("failure costs Integrity by Ethos + difficulty", () => {
  expect([6, 7, 10, 11, 13, 14, 15, 16, 18].map(failureDamage)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 5]);
});

test("4 against 7 succeeds 15.90% of the time", () => {
  const chances = Object.entries(odds("contest", "stat=4", "against=7"));
  expect(Object.fromEntries(chances.map(([outcome, chance]) => [outcome, (chance * 100).toFixed(2)]))).toEqual({
    success: "15.90",
    tie: "8.02",
    failure: "73.30",
    "critical-failure": "2.78",
  });
});

test("the odds of a contest are those of counting all 1,296 throws", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -3, max: 20 }),
      fc.integer({ min: 0, max: 14 }),
      fc.boolean(),
      (stat, against, naturals) => {
        const counts: Record<string, number> = {};
        for (let n = 0; n < 1296; n++) {
          const faces = [1, 6, 36, 216].map((unit) => (Math.floor(n / unit) % 6) + 1);
          const total = stat + faces[0]! + faces[1]!;
          const settled = !naturals && (total < against || total >= against + 12);
          const { outcome } = roll(stat, against, faces.slice(0, settled ? 2 : 4), { naturals });
          counts[outcome] = (counts[outcome] ?? 0) + 1;
        }
        const exact = Object.entries(odds("contest", `stat=${stat}`, `against=${against}`, `naturals=${naturals}`));
        expect(Object.fromEntries(exact.map(([outcome, chance]) => [outcome, Math.round(chance * 1296)]))).toEqual(
          counts,
        );
      },
    ),
    { numRuns: 8 },
  );
});

test("reaching the World takes both of its rolls", () => {
  const through = odds("contest", "stat=5", "against=7").success!;
  const reach = odds("reach", "intensity=5", "corpus=7", "stat=4", "against=7");
  expect(reach["shut-out"]).toBeCloseTo(1 - through, 12);
  expect(reach.success).toBeCloseTo(through * odds("contest", "stat=4", "against=7").success!, 12);
});
