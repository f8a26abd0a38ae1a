import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { parse } from "../../src/dice/parse.ts";
import { roll } from "../../src/dice/roll.ts";
import { refusalOf } from "./rolls.ts";

const { generator, engines } = NumberGenerator;
afterAll(() => {
  generator.engine = engines.nativeMath;
});

function theirTotal(text: string, faces: readonly number[]): number {
  const left = faces.slice();
  // Their generator turns a small word into the face that is one higher.
  generator.engine = { next: () => left.shift()! - 1 };
  const { total } = new DiceRoll(text);
  expect(left).toEqual([]);
  return total;
}

/** Each die's faces: as many as it takes to reach one that `ends` it. */
function chains(count: number, sides: number, seed: number, ends: (face: number, nth: number) => boolean): number[][] {
  const die = seededDie(seed);
  return Array.from({ length: count }, () => {
    const chain = [die(sides)];
    while (!ends(chain.at(-1)!, chain.length)) chain.push(die(sides));
    return chain;
  });
}

const RULES: { ours: string; theirs: string; ends(face: number, nth: number, sides: number): boolean }[] = [
  { ours: "", theirs: "", ends: () => true },
  { ours: "!", theirs: "!", ends: (face, _, sides) => face < sides },
  { ours: "!>=4", theirs: "!>=4", ends: (face) => face < 4 },
  { ours: "!<=1", theirs: "!<2", ends: (face) => face >= 2 },
  { ours: "!!", theirs: "!!", ends: (face, _, sides) => face < sides },
  { ours: "!!on>=4", theirs: "!!>=4", ends: (face) => face < 4 },
  { ours: "ro<=2", theirs: "ro<=2", ends: (face, nth) => face > 2 || nth === 2 },
  { ours: "ro", theirs: "ro", ends: (face, nth) => face > 1 || nth === 2 },
  { ours: "rr<3", theirs: "r<3", ends: (face) => face >= 3 },
];

test("on the same faces, totals agree with rpg-dice-roller wherever the two dialects do", () => {
  const rolls = fc.record({
    count: fc.integer({ min: 1, max: 8 }),
    sides: fc.constantFrom(4, 6, 8, 10, 20, 100),
    rule: fc.constantFrom(...RULES),
    target: fc.constantFrom("", "", ">=4", ">4", "<3", "<=3", "=4", ">=8"),
    choice: fc.constantFrom("", "", "kh1", "k3", "kl2", "dl1", "dh2"),
    frame: fc.constantFrom("#", "#+3", "2*#-1", "(#+1)*2", "10-#", "(#+1)/2"),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(rolls, ({ count, sides, rule, target, choice, frame, seed }) => {
      // Told to keep more dice than there are, they drop some.
      fc.pre(count >= Number(/k.?(\d)/.exec(choice)?.[1] ?? 0));
      const all = chains(count, sides, seed, (face, nth) => rule.ends(face, nth, sides));
      // After the first throw we go wave by wave, and they go die by die.
      const longest = Math.max(...all.map(({ length }) => length));
      const inWaves = Array.from({ length: longest }, (_, wave) => all.flatMap((one) => one[wave] ?? [])).flat();
      const dieByDie = [...all.map(([first]) => first), ...all.flatMap((one) => one.slice(1))];
      const written = (rules: string) => frame.replace("#", `${count}d${sides}${target}${rules}${choice}`);
      // A count that cannot vary is refused.
      fc.pre(!refusalOf(() => parse(written(rule.ours)))?.message.includes("would count"));
      const theirs = theirTotal(`floor(${written(rule.theirs)})`, dieByDie);
      expect(roll(written(rule.ours), { faces: inWaves }).total).toBe(theirs + 0);
    }),
    { numRuns: 2000 },
  );
});
