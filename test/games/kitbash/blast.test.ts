import { expect, test } from "vitest";
import { blast, split } from "../../../src/games/kitbash/actions/fight/streams.ts";
import { Crew, dice, WAND } from "./crew.ts";

function blasted(mine: number, theirs: number[], answers: object[] = [], ghost = {}) {
  return new Crew({ ghost }).act("p1", "blast", {}, { faces: [...dice(WAND, mine), ...theirs], answers });
}

test("a Blast rolls Technology, a skill and 1 for the pack against the ghost's PKE", () => {
  const [mine, theirs] = blasted(0, dice(9)).lines.flatMap(({ roll }) => roll ?? []);
  expect(mine?.modifiers?.map(({ label, value }) => `${label} ${value}`)).toEqual([
    "Technology 3",
    "Sharpshooting 2",
    "Pack 1",
  ]);
  expect(theirs?.pools).toMatchObject([{ kind: "ghost", faces: dice(9) }]);
});

test("the defender wins a tie", () => {
  expect(blasted(2, dice(9, 2)).ghost.ectoplasm).toBe(3);
});

test("the first net success takes 1 Ectoplasm", () => {
  expect(blasted(2, dice(9, 1)).ghost).toMatchObject({ ectoplasm: 2, pke: 9 });
});

test("4 successes against 1 take 1 Ectoplasm, and give the player 2 points to assign", () => {
  const after = (damage: object) => blasted(4, dice(9, 1), [{ damage }]).ghost;
  expect(after({ pke: 2 })).toMatchObject({ ectoplasm: 2, pke: 7 });
  expect(after({ pke: 1, ectoplasm: 1 })).toMatchObject({ ectoplasm: 1, pke: 8 });
  expect(() => after({ pke: 2, ectoplasm: 1 })).toThrow("not 3");
});

test("a ghost regains PKE from its defence before it takes damage", () => {
  expect(blasted(3, dice(9, 0, 2), [{ damage: { pke: 2 } }]).ghost.pke).toBe(7);
});

test("at 0 PKE it rolls no defence", () => {
  expect(blasted(1, [], [], { pke: 0 }).ghost.ectoplasm).toBe(2);
});

test("at 0 Ectoplasm it dissipates, and only the GM hears when it returns", () => {
  const crew = blasted(3, dice(9), [], { ectoplasm: 1 });
  expect([crew.ghost.status, crew.state.fight.on]).toEqual(["dissipated", false]);
  expect(crew.log("gm")).toContain("In a few months");
  expect(crew.log("p1") + JSON.stringify(crew.view("p1"))).not.toContain("months");
});

test("a stronger ghost takes longer to return, a god needs help, and the GM's own terms win", () => {
  const returns = (ghost: object) =>
    blasted(1, dice((ghost as { pke: number }).pke), [], { ectoplasm: 1, ...ghost }).ghost.returns;
  expect([4, 7, 14].map((pke) => returns({ pke }))).toEqual([
    "In a few days.",
    "In a few weeks.",
    "In a year or more.",
  ]);
  expect(returns({ pke: 4, class: 7 })).toContain("followers");
  expect(returns({ pke: 4, returns: "At the eclipse." })).toBe("At the eclipse.");
});

test("it comes back whole", () => {
  const crew = blasted(4, dice(9), [{ damage: { ectoplasm: 2, pke: 1 } }]).act("gm", "bring-on");
  expect(crew.ghost).toMatchObject({ status: "present", ectoplasm: 3, pke: 9 });
});

test("a Blast that could dissipate a lassoed ghost warns first, and so does a split", () => {
  const crew = new Crew({ ghost: { ectoplasm: 1 } });
  const ghost = crew.ghost.id;
  const seen = <A>(about: A) => ({ view: crew.view("p2"), seat: "p2", about });
  const warning = () => blast.confirm?.(seen(undefined), { ghost, skill: "none", gamble: false });
  expect(warning()).toBeUndefined();
  crew.lasso();
  expect(warning()).toContain("would dissipate");
  const spare = seen({ ghost, name: "Slammer", points: 2, ectoplasm: 2, pke: 9 });
  expect(split.confirm?.(spare, { damage: { ectoplasm: 2, pke: 0 } })).toContain("would dissipate");
  expect(split.confirm?.(spare, { damage: { ectoplasm: 1, pke: 1 } })).toBeUndefined();
});

test("a GM who sets Ectoplasm to 0 dissipates it", () => {
  const crew = new Crew().lasso();
  crew.ghost.ectoplasm = 0;
  expect([crew.settle().ghost.status, crew.ann.lasso]).toEqual(["dissipated", null]);
});
