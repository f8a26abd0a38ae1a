import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { BESTIARY } from "../../../src/games/kitbash/catalogue/bestiary.ts";
import { FRANCHISE, ROSTER } from "../../../src/games/kitbash/catalogue/roster.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import { newGhost } from "../../../src/games/kitbash/sheets/ghost.ts";
import { MOST } from "../../../src/games/kitbash/state/bounds.ts";
import { drawJob } from "../../../src/games/kitbash/story/library.ts";
import { TestTable } from "../../support/table.ts";
import { Crew, dice } from "./crew.ts";

const MARGE = ROSTER[0]!;

test("no two busters share a name, whether made, taken ready-made or renamed", () => {
  const table = new TestTable(game);
  table.act("p1", "make-buster", { sheet: { ...MARGE, name: "teo  vance" } });
  expect(() => table.act("p2", "hire", { name: "Teo Vance" })).toThrow("not a choice");
  for (const seat of ["gm", "p2"]) {
    const sheet = { ...MARGE, name: "TEO VANCE" };
    expect(() => table.act(seat, "make-buster", { sheet })).toThrow("already somebody called teo  vance");
  }
  table.act("p2", "hire", { name: MARGE.name });
  const path = ["busters", table.state.busters[0]!.id, "name"];
  expect(() => table.send("gm", { type: "override", path, value: "Marge Okafor" })).toThrow("two called Marge");
});

test("a ghost that appears under a name in use is numbered, and one on file takes no name from anybody", () => {
  const crew = new Crew();
  const names = [{}, {}, { name: "ann" }].map((ghost) => crew.summon(ghost).name);
  expect(names).toEqual(["Slammer 2", "Slammer 3", "ann 2"]);
  crew.summon({ name: MARGE.name }, false);
  expect(crew.act("gm", "make-buster", { sheet: MARGE }).state.busters).toHaveLength(4);
});

test("a player who takes another name is known by it", () => {
  const table = new TestTable(game);
  table.send("p1", { type: "rename", name: "Annie" });
  expect(table.state.players.map(({ name }) => name)).toEqual(["Annie", "Bo"]);
});

test("two people's changes to the franchise are both kept, and a clash is named", () => {
  const table = new TestTable(game);
  const save = (seat: string, changes: object) =>
    table.send(seat, {
      type: "act",
      action: "franchise",
      input: { sheet: { ...FRANCHISE, ...changes } },
      base: { sheet: FRANCHISE },
    });
  save("p1", { name: "Boo Be Gone" });
  save("p2", { capital: 2, equipment: 4 });
  expect(table.state.franchise).toMatchObject({ name: "Boo Be Gone", equipment: { dice: 4 } });
  expect(() => save("gm", { name: "Spooks Out" })).toThrow("you put “Spooks Out”, and it is now “Boo Be Gone”");
});

test("renaming the franchise gives no spent dice back", () => {
  const crew = new Crew({ ghost: null }).act("p1", "test", { franchise: 2 }, { faces: dice(5) });
  crew.act("gm", "franchise", { sheet: { ...FRANCHISE, name: "Boo Be Gone" } });
  expect(crew.state.franchise.information).toEqual({ dice: 3, left: 1 });
});

test("when a player and the GM both pick who is next, the first pick stands", () => {
  const table = new TestTable(game, { players: ["Ann", "Bo", "Cy"] });
  table.table = { ...table.table, state: new Crew().lasso().state };
  const { seq: seen } = table.table;
  const [, bo, cy] = table.state.busters;
  table.send("p1", { type: "act", action: "next", input: { who: bo!.id }, seen });
  const late = { type: "act", action: "next", input: { who: cy!.id }, seen } as const;
  expect(() => table.send("gm", late)).toThrow("A turn has just been started");
});

test("the automated GM makes room in a full file only by removing a drawn ghost that nobody has rewritten", () => {
  const crew = new Crew({ ghost: null });
  const drawn = () =>
    game.inspirations.find(({ id }) => id === "ghost").make(seededDie(1), crew.view("gm")).move.input.sheet;
  const sheets = [BESTIARY[0]!, { ...drawn(), motive: "It misses its hat." }, drawn()];
  while (sheets.length < MOST.ghosts) sheets.push({ ...drawn(), name: `Mine ${sheets.length}` });
  crew.state.ghosts = sheets.map((sheet, i) => ({ ...newGhost(sheet, `g${i}`), status: "trapped" }));
  const move = () => game.bots.gm[0]!.act({ view: crew.view("gm"), seat: "gm", die: seededDie(1), narrate: true });
  expect(move()).toEqual({ action: "remove-ghost", input: { ghost: "g2" } });
  crew.state.ghosts[2]!.status = "hidden";
  expect(move()).toBeUndefined();
  crew.state.ghosts.pop();
  expect(move()?.action).toBe("begin-story");
});

test("the automated GM does not name a ghost that the crew never met", () => {
  const crew = new Crew({ ghost: null });
  crew.begin(drawJob(seededDie(1), crew.view("gm")).adventure).summon({});
  for (const buster of crew.state.busters) buster.out = true;
  const move = game.bots.gm[0]!.act({ view: crew.view("gm"), seat: "gm", die: seededDie(1), narrate: true });
  expect(move?.input.epilogue).toContain("the ghost");
  expect(move?.input.epilogue).not.toContain(crew.ghost.name);
});
