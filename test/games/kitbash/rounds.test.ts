import { expect, test } from "vitest";
import { nameFastest } from "../../../src/games/kitbash/actions/fight/speed.ts";
import { BESTIARY } from "../../../src/games/kitbash/catalogue/bestiary.ts";
import { rules } from "../../../src/games/kitbash/rules.ts";
import { seatInCharge } from "../../../src/games/kitbash/view/fighters.ts";
import { TestTable } from "../../support/table.ts";
import { Crew, dice } from "./crew.ts";

const SPEEDY = { abilities: [{ name: "Blur", dice: 6, kind: "speed" }] };

test("whoever starts the fight goes first, however slow", () => {
  const crew = new Crew({ ghost: SPEEDY });
  crew.act("p2", "blast", {}, { faces: dice(15) });
  expect([crew.state.fight.round, crew.bo.acted, crew.ghost.acted]).toEqual([1, true, false]);
});

test("the last to act picks who is next, ghosts included, and nobody else does", () => {
  const crew = new Crew().lasso();
  expect(crew.blocked("p2", "blast")).toBe("Ann is picking who goes next.");
  expect(() => crew.act("p2", "next", { who: crew.bo.id })).toThrow("Whoever acted last picks");
  expect(crew.act("p1", "next", { who: crew.ghost.id }).up).toBe("Slammer");
  expect(crew.blocked("p2", "blast")).toBe("It is Slammer's turn.");
});

test("a second turn in a round is not offered, and is refused with its reason", () => {
  const crew = new Crew().lasso();
  expect(crew.blocked("p1", "blast")).toBe("Ann has already acted this round.");
  expect(() => crew.act("p1", "blast")).toThrow("Ann has already acted this round.");
  for (const seat of ["p1", "gm"]) expect(() => crew.act(seat, "next", { who: crew.ann.id })).toThrow("already acted");
});

test("the last one left needs no picking, and the round ends when all have gone once", () => {
  const crew = new Crew();
  crew.lasso(crew.ann).lasso(crew.bo).lasso(crew.cy);
  expect([crew.up, crew.state.fight.round]).toEqual(["Slammer", 1]);
  expect(crew.act("gm", "lurk").state.fight.round).toBe(2);
});

test("from round 2 the best Athletics goes first, and a speed skill counts", () => {
  const crew = new Crew();
  crew.bo.attributes.athletics = 4;
  expect(crew.lasso().endRound().up).toBe("Bo");
  crew.act("gm", "teach", { buster: crew.cy.id, skill: "Sprinting" }).cy.skills.at(-1)!.dice = 2;
  expect(crew.endRound().up).toBe("Cy");
});

test("any Signature or Additional Skill that helps counts for speed, once its player has named it", () => {
  const crew = new Crew({ ghost: { abilities: [{ name: "Blur", dice: 4, kind: "speed" }] } });
  expect(crew.lasso().endRound().up).toBe("Slammer");
  expect(crew.act("p3", "speed-skill", { skill: "skill-2" }).log("p1")).toContain(
    "Cy's speed is 4, from Athletics and Juggling.",
  );
  expect(crew.endRound().up).toBe("Cy");
  expect(crew.act("gm", "speed-skill", { buster: crew.bo.id, skill: "signature" }).endRound().up).toBe("Bo");
  expect(() => crew.act("p1", "speed-skill", { buster: crew.bo.id, skill: "none" })).toThrow("not a choice");
});

test("a speed ability of 6 beats a best Athletics of 4 from round 2, and is then known", () => {
  const crew = new Crew({ ghost: SPEEDY });
  crew.bo.attributes.athletics = 4;
  expect(crew.lasso().view("p1").ghosts[0]?.abilities).toEqual([]);
  expect(crew.endRound().up).toBe("Slammer");
  expect(crew.view("p1").ghosts[0]?.abilities).toMatchObject([{ name: "Blur" }]);
});

test("the buster whom the table agrees is fastest goes first, unless a ghost outruns the whole crew", () => {
  const crew = new Crew({ ghost: SPEEDY });
  expect(crew.act("gm", "fastest", { who: crew.cy.id }).lasso().endRound().up).toBe("Slammer");
  crew.bo.attributes.athletics = 6;
  expect(crew.endRound().up).toBe("Cy");
});

test("the table can agree that a ghost is fastest, whatever the numbers", () => {
  const crew = new Crew();
  expect(crew.act("gm", "fastest", { who: crew.ghost.id }).lasso().endRound().up).toBe("Slammer");
});

test("agreeing who is fastest starts on the agreed fighter, or on the numbers once they have left", () => {
  const crew = new Crew();
  const start = () => nameFastest.form({ view: crew.view("gm"), seat: "gm" }).who.initial;
  crew.act("gm", "fastest", { who: crew.cy.id });
  expect(start()).toBe(crew.cy.id);
  crew.act("p3", "clock-off");
  expect(start()).toBe("numbers");
});

test("a cutaway costs no turn and keeps the chosen next actor", () => {
  const crew = new Crew().lasso();
  crew.act("p1", "next", { who: crew.bo.id });
  crew.act("gm", "cutaway", { buster: crew.cy.id, attribute: "technology" }, { answers: [{}], faces: dice(3, 1) });
  expect([crew.up, crew.cy.acted]).toEqual(["Bo", false]);
  expect(crew.log()).toMatch(/Cut to Cy.*Cy pulls it off.*Back to Bo/s);
});

test("a player who leaves on their turn holds nobody up, and their buster can be played again", () => {
  const crew = new Crew();
  crew.lasso(crew.ann).lasso(crew.bo).turn(crew.cy);
  rules.leave(crew.play("p3"));
  expect(crew.up).toBe("Slammer");
  rules.join(crew.play("p4"), "Dee");
  expect(crew.act("p4", "claim").cy.seat).toBe("p4");
});

test("a GM who marks a turn as taken moves the round on", () => {
  const crew = new Crew();
  crew.lasso(crew.ann).lasso(crew.bo).turn(crew.cy);
  crew.cy.acted = true;
  expect(crew.settle().up).toBe("Slammer");
});

test("while a turn's dice are open, nobody can pass it, hand it on or end the round", () => {
  const table = new TestTable(rules, { players: ["Ann"] });
  const act = (seat: string, action: string, input = {}) => table.send(seat, { type: "act", action, input });
  const fight = () => rules.schema.parse(table.state).fight;
  act("p1", "hire", { name: "Marge Okafor" });
  act("gm", "add-ghost", { sheet: BESTIARY[0], appears: true });
  act("gm", "lurk");
  table.send("p1", { type: "realDice", on: true });
  act("p1", "blast");
  expect(() => act("p1", "hold")).toThrow("already acted");
  expect(() => act("gm", "next")).toThrow("Marge Okafor has not finished.");
  table.send("gm", { type: "override", path: ["franchise", "cash"], value: 5 });
  expect(fight().round).toBe(1);
  table.send("p1", { type: "throwDice", prompt: table.sight("p1").prompts[0]!.id, faces: dice(7) });
  expect(fight()).toMatchObject({ round: 2, up: rules.schema.parse(table.state).busters[0]!.id });
});

test("a fight moves on when an undo gives the turn back to somebody who has left", () => {
  const table = new TestTable(rules, { players: ["Ann", "Bo", "Cy"] });
  table.table = { ...table.table, state: new Crew().state };
  table.act("gm", "next", { who: table.state.busters[0]?.id });
  table.act("p1", "hold");
  const deed = table.table.deeds.at(-1)!.id;
  table.send("gm", { type: "removeSeat", seat: "p1" });
  table.send("gm", { type: "undo", deed, force: true });
  expect([table.state.fight.up, seatInCharge(table.state)]).toEqual(["", "gm"]);
});
