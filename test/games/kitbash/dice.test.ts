import fc from "fast-check";
import { expect, test } from "vitest";
import { readForm } from "../../../src/engine/forms.ts";
import { byId } from "../../../src/engine/lists.ts";
import { oddsOf } from "../../../src/engine/odds.ts";
import { trap } from "../../../src/games/kitbash/actions/fight/trap.ts";
import { CHECKS } from "../../../src/games/kitbash/checks/odds.ts";
import { bareHand, resistance, trapping } from "../../../src/games/kitbash/checks/rolls.ts";
import { Crew, dice } from "./crew.ts";

function chance(id: string, input: object, ...outcomes: string[]) {
  const check = byId(CHECKS, id);
  const chances = oddsOf(() => check.run(readForm(check.form, input)));
  return chances.filter(({ outcome }) => outcomes.includes(outcome)).reduce((all, one) => all + one.probability, 0);
}

const pools = (crew: Crew) =>
  crew.lines.findLast(({ roll }) => roll)?.roll?.pools.map(({ kind, faces }) => [kind, faces.length]);

test("a roll is attribute plus skill in Action Dice, and a Stress Die for each point of Stress", () => {
  const crew = new Crew({ ghost: null });
  crew.ann.stress = 2;
  crew.act("p1", "test", { attribute: "academics", skill: "skill-1" }, { faces: dice(6) });
  expect(pools(crew)).toEqual([
    ["action", 4],
    ["stress", 2],
  ]);
});

test("one 6 passes an unopposed test, on either kind of die, and a 5 does not", () => {
  const result = (faces: number[]) => new Crew({ ghost: null }).act("p1", "test", { gamble: true }, { faces }).log();
  expect(result([6, 2, 2, 2])).toContain("Ann pulls it off");
  expect(result([2, 2, 2, 6])).toContain("Ann pulls it off");
  expect(result([5, 5, 5, 5])).toContain("Ann does not manage it");
});

test("a gamble adds one Stress Die to that roll alone", () => {
  const crew = new Crew({ ghost: null }).act("p1", "test", { gamble: true }, { faces: dice(4) });
  expect(pools(crew)).toEqual([
    ["action", 3],
    ["stress", 1],
  ]);
  expect(crew.ann.stress).toBe(0);
});

test("a 1 on an Action Die does nothing", () => {
  expect(new Crew({ ghost: null }).act("p1", "test", {}, { faces: [1, 1, 1] }).log()).not.toContain("Panic");
});

test("the GM can call for a test, and make failing it a scare", () => {
  const crew = new Crew({ ghost: null });
  crew.act("gm", "call", { buster: crew.bo.id, attribute: "contact", scary: true }, { answers: [{}], faces: dice(3) });
  expect([crew.asked[0]?.seat, crew.bo.stress]).toEqual(["p2", 1]);
});

test("the odds of a success on 1 to 10 dice are those of the published table", () => {
  const percents = Array.from({ length: 10 }, (_, i) => Math.round(100 * chance("test", { dice: i + 1 }, "success")));
  expect(percents).toEqual([17, 31, 42, 52, 60, 67, 72, 77, 81, 84]);
});

test("against PKE 9, 6 dice lasso 23.93% of the time and 12 dice trap 42.39%", () => {
  expect(chance("capture", { dice: 6, pke: 9 }, "lassoed")).toBeCloseTo(0.2393, 4);
  expect(chance("trap", { dice: 12, pke: 9 }, "trapped")).toBeCloseTo(0.4239, 4);
});

test("Stress Dice help as much as Action Dice, and only they bring Panic", () => {
  fc.assert(
    fc.property(fc.nat(8), fc.nat(5), (action, stress) => {
      const input = { dice: action, stress };
      expect(chance("test", input, "success", "success-panic")).toBeCloseTo(1 - (5 / 6) ** (action + stress), 12);
      expect(chance("test", input, "failure-panic", "success-panic")).toBeCloseTo(1 - (5 / 6) ** stress, 12);
    }),
    { numRuns: 25 },
  );
});

test("the odds on the trap's button are those of each buster rolling their own hand", () => {
  const crew = new Crew();
  crew.ann.stress = 2;
  crew.lasso(crew.ann).turn(crew.bo);
  const seen = { view: crew.view("p2"), seat: "p2", about: undefined };
  const shown = trap.odds?.(seen, { ghost: crew.ghost.id, skill: "none", gamble: true })[0]?.chances;
  const apart = oddsOf(function* () {
    return (yield* trapping([bareHand(4, 1), bareHand(6, 2)], resistance({ pke: 9 }))).trapped ? "trapped" : "free";
  });
  const trapped = ({ outcome }: { outcome: string }) => outcome === "trapped";
  expect(shown?.find(trapped)?.fraction).toBe(apart.find(trapped)!.fraction);
});
