import { expect, test } from "vitest";
import { Crew, DODGE, dice, WAND } from "./crew.ts";

const defends = (crew: Crew, faces: number[]) => crew.act("p1", "blast", {}, { faces: [...dice(WAND), ...faces] });

test("a boost past current PKE is refused with its reason", () => {
  const crew = new Crew();
  crew.ghost.pke = 2;
  expect(() => crew.act("gm", "haunt", { boost: 3 })).toThrow("PKE to spend: it must be a whole number, from 0 to 2.");
  crew.ghost.pke = 0;
  expect(() => crew.act("gm", "haunt", { boost: 1 })).toThrow("exactly 0");
});

test("PKE never passes its starting value, unless the table lets it", () => {
  expect(defends(new Crew(), dice(9, 0, 6)).ghost.pke).toBe(9);
  expect(defends(new Crew({ options: { pkeOverflows: true } }), dice(9, 0, 6)).ghost.pke).toBe(15);
});

test("it regains 1 PKE a round from the second round on, even from 0", () => {
  const crew = new Crew();
  crew.ghost.pke = 0;
  expect(crew.turn(crew.ann).ghost.pke).toBe(0);
  expect(crew.endRound().ghost.pke).toBe(1);
});

test("as an option, only spent PKE returns, and what was blasted away stays lost", () => {
  const crew = new Crew({ options: { onlySpentReturns: true } });
  crew.act("p1", "blast", {}, { faces: [...dice(WAND, 4), ...dice(9)], answers: [{ damage: { pke: 3 } }] });
  crew.turn(crew.ghost).act("gm", "haunt", { boost: 1 }, { faces: dice(8, 0, 4) });
  expect(crew.endRound().ghost.pke).toBe(6);
});

test("one roll attacks several busters, who each defend and lose a Bump for each net success", () => {
  const crew = new Crew();
  const targets = crew.state.busters.map(({ id }) => id);
  const faces = [...dice(7, 3), ...dice(3, 0), ...dice(5, 2), ...dice(3, 3)];
  crew.act("gm", "haunt", { targets }, { faces, answers: [DODGE, { attribute: "technology" }, DODGE] });
  expect(crew.state.busters.map(({ bumps }) => bumps)).toEqual([3, 5, 6]);
});

test("the defence is Athletics or Technology, unless the GM names another", () => {
  const attack = (input: object) =>
    new Crew().act("gm", "haunt", input, { faces: [...dice(7, 1), ...dice(3)], answers: [{ attribute: "contact" }] });
  expect(() => attack({})).toThrow('"contact" is not a choice');
  expect(attack({ defence: "contact" }).ann.bumps).toBe(5);
});

test("a fright that lands gives Stress and costs no Bumps", () => {
  const crew = new Crew().act(
    "gm",
    "haunt",
    { ability: "ability-2" },
    { faces: [...dice(4, 3), ...dice(3)], answers: [{}] },
  );
  expect(crew.ann).toMatchObject({ stress: 1, bumps: 6 });
});

test("an ability used on nobody works with one success", () => {
  expect(new Crew().act("gm", "haunt", { targets: [] }, { faces: dice(7, 1) }).log()).toContain("Gate works.");
});

test("at 0 Bumps a buster is out until the next scene", () => {
  const crew = new Crew().act("gm", "haunt", {}, { faces: [...dice(7, 7), ...dice(3)], answers: [DODGE] });
  expect(crew.ann).toMatchObject({ bumps: 0, out: true });
  expect(crew.act("gm", "scene", { title: "The lobby" }).ann).toMatchObject({ bumps: 1, out: false });
});

test("PKE and Ectoplasm are public, but abilities and motive are the GM's until used or revealed", () => {
  const crew = new Crew();
  const known = () => JSON.stringify(crew.view("p1"));
  expect(crew.view("p1").ghosts[0]).toMatchObject({ pke: 9, ectoplasm: 3 });
  expect(known()).not.toMatch(/Gate|Moan|parole/);
  crew.act("gm", "haunt", {}, { faces: dice(7) }).act("gm", "reveal", { secrets: ["motive"] });
  expect(known()).toMatch(/Gate.*parole/);
  expect(known()).not.toContain("Moan");
});

test("a ghost on file is unknown to the players", () => {
  const crew = new Crew({ ghost: null });
  crew.summon({}, false);
  expect(JSON.stringify(crew.view("p1")) + crew.log("p1")).not.toContain("Slammer");
});

test("only an attack costs Bumps: a speed ability that beats a buster simply works", () => {
  const crew = new Crew({ ghost: { abilities: [{ name: "Dash", dice: 2, kind: "speed" }] } });
  crew.act("gm", "haunt", { targets: [crew.ann.id] }, { faces: [6, 6, ...dice(3)], answers: [DODGE] });
  expect(crew.ann.bumps).toBe(6);
  expect(crew.log()).toContain("Dash works on Ann.");
});
