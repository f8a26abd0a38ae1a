import { expect, test } from "vitest";
import { game } from "../../../src/games/kitbash/index.ts";
import { TestTable } from "../../support/table.ts";
import { Crew, DODGE, DROP, dice, WAND } from "./crew.ts";

const GIVE_IN = { choice: "panic" };

/** On her turn Ann tries something, with one 1 among her Stress Dice, and her Panic roll comes to `total`. */
function panicked(total: number, answers: object[] = [GIVE_IN], prepare = (_: Crew) => {}) {
  const crew = new Crew();
  const stress = Math.max(1, total - 7);
  crew.ann.stress = stress;
  prepare(crew);
  return crew.turn(crew.ann).act("p1", "test", {}, { faces: [...dice(3 + stress, 1, 1), total - stress - 1], answers });
}

test("the GM gives 1 Stress a scare", () => {
  const crew = new Crew();
  crew.act("gm", "scare", { busters: [crew.ann.id, crew.cy.id] });
  expect(crew.state.busters.map(({ stress }) => stress)).toEqual([1, 0, 1]);
});

test("1s on Stress Dice call for one Panic roll: d6, plus the Stress Dice rolled, plus their 1s", () => {
  const crew = new Crew({ ghost: null });
  crew.ann.stress = 2;
  crew.act("p1", "test", { gamble: true }, { faces: [3, 3, 3, 4, 1, 1, 1] });
  const rolls = crew.lines.filter(({ rule }) => rule === "panic");
  expect(rolls.map(({ roll }) => roll?.total)).toEqual([1 + 3 + 2]);
});

test("up to 6 nothing happens, and nothing is asked", () => {
  expect(panicked(6, []).ann).toMatchObject({ stress: 1, cool: 3 });
});

test("the roll's successes stand", () => {
  expect(panicked(15).log()).toContain("Ann pulls it off");
});

test("1 Cool cancels a panic", () => {
  expect(panicked(15, [{ choice: "cool" }]).ann).toMatchObject({ cool: 2, out: false });
});

test("with no Cool there is no choice", () => {
  expect(panicked(7, [], ({ ann }) => Object.assign(ann, { cool: 0 })).ann.stress).toBe(2);
});

test("jitters spread Stress to the others", () => {
  expect(panicked(8).state.busters.map(({ stress }) => stress)).toEqual([2, 1, 1]);
});

test("a dropped wand takes a turn to pick up", () => {
  const crew = panicked(9).endRound();
  expect(crew.turn(crew.ann).blocked("p1", "blast")).toBe("Pick up your wand first.");
  expect(crew.act("p1", "pick-up").ann).toMatchObject({ wandDropped: false, acted: true });
});

test("freezing on your own turn costs the next one, and no more", () => {
  const crew = panicked(10).endRound();
  expect([crew.ann.acted, crew.up]).toEqual([true, "Bo"]);
  expect(crew.endRound().ann.acted).toBe(false);
});

test("freezing before your turn costs this one", () => {
  const crew = new Crew();
  crew.ann.stress = 3;
  const faces = [...dice(7, 1), ...dice(6, 1, 1), 6];
  crew.act("gm", "haunt", { targets: [crew.ann.id] }, { faces, answers: [DODGE, GIVE_IN] });
  expect(crew.ann).toMatchObject({ acted: true, losesTurn: false });
});

test("15 or more is a faint, which puts a buster out of the scene", () => {
  expect(panicked(17).blocked("p1", "blast")).toBe("Ann is out of the scene.");
});

test("a holder who panics loses the lasso", () => {
  const crew = new Crew().lasso();
  const cutaway = { buster: crew.ann.id, attribute: "contact" };
  crew.act("gm", "cutaway", cutaway, { faces: [3, 3, 3, 1, 5], answers: [{ gamble: true }, GIVE_IN] });
  expect(crew.ann.lasso).toBeNull();
});

test("jitters do not break the lasso that the same roll won", () => {
  const faces = [...dice(WAND + 1, 1, 1), ...dice(9), 5];
  expect(new Crew().act("p1", "capture", { gamble: true }, { faces, answers: [GIVE_IN] }).ann.lasso).not.toBeNull();
});

test("a holder's Stress Dice can panic them during somebody else's trap", () => {
  const crew = new Crew();
  crew.lasso(crew.ann, { gamble: true }).turn(crew.bo);
  crew.act("p2", "trap", {}, { faces: [...dice(9), ...dice(DROP, 1), ...dice(WAND + 1, 0, 1), 5], answers: [GIVE_IN] });
  expect([crew.ghost.status, crew.asked[0]?.seat, crew.ann.stress]).toEqual(["trapped", "p1", 1]);
});

test("the GM can rewrite the chart", () => {
  const crew = panicked(3, [GIVE_IN], ({ state }) => Object.assign(state.house.panic[0]!, { from: 3, stress: 4 }));
  expect(crew.ann.stress).toBe(5);
});

/** With no ghost about, Ann's Panic roll comes to `total`. */
function rattled(total: number, answers: object[], players?: string[]) {
  const crew = new Crew({ ghost: null, players });
  crew.ann.stress = total - 7;
  return crew.act("p1", "test", {}, { faces: [...dice(3 + crew.ann.stress, 1, 1), 6], answers });
}

test.each([9, 10, 11])("outside a fight, a Panic of %i takes no wand or turn, and no Cool is asked for", (total) => {
  const crew = rattled(total, []);
  expect(crew.ann).toMatchObject({ wandDropped: false, losesTurn: false, cool: 3 });
  expect(crew.log()).toContain("Ann panics");
  expect(crew.log()).not.toMatch(/drops the wand|loses a turn/i);
});

test("outside a fight, Cool is asked for only against what will really happen", () => {
  const crew = rattled(13, [GIVE_IN]);
  expect(crew.asked).toMatchObject([{ about: { row: { spreads: 1, dropsWand: false, losesTurn: false } } }]);
  expect(crew.inFull()).toContain("no destination. +1 Stress for the others.");
  expect(crew.bo.stress).toBe(1);
  expect(rattled(13, [], ["Ann"]).inFull()).toContain("no destination. No other effect.");
});

test("no Cool is asked for to keep a wand once the roll has ended the fight", () => {
  const crew = new Crew({ ghost: { ectoplasm: 1 } });
  crew.ann.stress = 2;
  crew.act("p1", "blast", {}, { faces: [...dice(WAND + 2, 1, 1), ...dice(9), 6] });
  expect(crew.inFull()).toMatch(/Butterfingers.*No other effect.*The fight is over/s);
});

test("Stress that one defender spreads does not change the dice that another has chosen", () => {
  const crew = new Crew();
  crew.ann.stress = 1;
  const faces = [...dice(7, 1), ...dice(4, 1, 1), ...dice(3, 1), 6];
  crew.act("gm", "haunt", { targets: [crew.ann.id, crew.bo.id] }, { faces, answers: [DODGE, DODGE, GIVE_IN] });
  expect(crew.log()).toMatch(/Bo gets out of the way.*Catching jitters/s);
  expect(crew.bo.stress).toBe(1);
});

/** Ann is asked about Catching jitters, and Bo confirms a roll with no Stress Dice meanwhile. */
function queuedBehindJitters(action: string, input = {}) {
  const crew = new Crew({ ghost: { solid: true }, options: { lassoFirst: "no" } });
  crew.ann.stress = 1;
  crew.turn(crew.bo);
  const table = new TestTable(game, { players: ["Ann", "Bo", "Cy"] });
  table.table = { ...table.table, state: crew.state };
  table.act("gm", "cutaway", { buster: crew.ann.id, attribute: "contact" });
  table.answer("p1", {}, [...dice(4, 1, 1), 6]);
  table.act("p2", action, input);
  return table;
}

test.each(["test", "blast", "capture", "trap", "punch", "beam"])(
  "a waiting %s is not rolled with a Stress Die that its player never confirmed",
  (action) => {
    const table = queuedBehindJitters(action);
    table.answer("p1", GIVE_IN);
    expect(table.state.busters[1]).toMatchObject({ stress: 1, acted: false });
    expect(table.log("p2")).toMatch(
      /dropped. It was for \d Action Dice, and would now roll \d Action Dice and 1 Stress Die/,
    );
  },
);

test("a waiting roll whose dice have not changed goes ahead", () => {
  const table = queuedBehindJitters("test");
  table.answer("p1", { choice: "cool" }, dice(3, 1));
  expect(table.log("p2")).toContain("Bo pulls it off");
});
