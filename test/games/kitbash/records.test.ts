import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFile } from "../../../src/engine/files/parse.ts";
import { readSheet, writeSheet } from "../../../src/engine/files/sheet-file.ts";
import { BESTIARY } from "../../../src/games/kitbash/catalogue/bestiary.ts";
import { FRANCHISE, ROSTER } from "../../../src/games/kitbash/catalogue/roster.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import { newBuster, reviewBuster, sheetOfBuster } from "../../../src/games/kitbash/sheets/buster.ts";
import { sheetOfFranchise } from "../../../src/games/kitbash/sheets/franchise.ts";
import { newGhost, sheetOfGhost } from "../../../src/games/kitbash/sheets/ghost.ts";
import { HOUSE } from "../../../src/games/kitbash/state/house.ts";
import type { Buster } from "../../../src/games/kitbash/state/schema.ts";
import { speedOf } from "../../../src/games/kitbash/view/fighters.ts";
import { Scene } from "../../support/scene.ts";
import { Crew } from "./crew.ts";

const MARGE = ROSTER[0]!;
const STRONG = { ...MARGE, attributes: { ...MARGE.attributes, athletics: 7 } };
const messages = (changes: object) =>
  reviewBuster({ ...MARGE, ...changes }).problems.map(({ severity, message }) => `${severity}: ${message}`);
const read = (text: string) => readSheet(game, parseFile(text));

test("a buster has a Signature Skill at 2, two more at 1, 6 Bumps and 3 Cool", () => {
  const [buster] = new Scene(game).act("p1", "hire", { name: MARGE.name }).state.busters;
  expect(buster).toMatchObject({ bumps: 6, cool: 3, skills: [{ dice: 2 }, { dice: 1 }, { dice: 1 }] });
});

test("attributes share 12 dice, from 1 to 5 each", () => {
  expect(messages({ attributes: { academics: 6, athletics: 0, technology: 4, contact: 4 } })).toEqual([
    "error: Academics takes from 1 to 5 dice.",
    "error: Athletics takes from 1 to 5 dice.",
    "error: The attributes share 12 dice. Take 2 off.",
  ]);
  expect(messages({ attributes: { ...MARGE.attributes, contact: 2 } })).toEqual([
    "warning: 1 attribute die is unspent.",
  ]);
});

test("a skill may have any name, but not twice, and a near miss is pointed out", () => {
  expect(messages({ signature: "Unicycling" })).toEqual([]);
  expect(messages({ signature: " deadpan" })).toEqual(["error: Deadpan is there twice. Choose another skill."]);
  expect(messages({ signature: "Sharpshoting" })[0]).toContain('Did you mean "Sharpshooting"?');
  expect(messages({ skills: ["Yoga", "Chess", "Opera"] })).toEqual(["error: A buster has only 2 Additional Skills."]);
});

test("a player cannot pass the limits, but can play a buster that the GM made past them", () => {
  const scene = new Scene(game);
  expect(() => scene.act("p1", "make-buster", { sheet: STRONG })).toThrow("Athletics takes from 1 to 5 dice.");
  scene.act("gm", "make-buster", { sheet: STRONG }).act("p1", "claim");
  scene.act("p1", "test", { attribute: "athletics" }, { faces: [2, 2, 2, 2, 2, 2, 6] });
  expect(scene.log()).toContain("pulls it off");
});

test("the GM can change the limits for everybody", () => {
  const scene = new Scene(game);
  Object.assign(scene.state.house.making, { attributeDice: 16, highest: 7, bumps: 9 });
  expect(scene.act("p1", "make-buster", { sheet: STRONG }).state.busters[0]?.bumps).toBe(9);
});

test("a franchise splits 8 or 9 dice", () => {
  const found = (capital: number) => new Scene(game).act("p1", "franchise", { sheet: { ...FRANCHISE, capital } });
  expect(found(2).state.franchise.capital).toEqual({ dice: 2, left: 2 });
  expect(() => found(4)).toThrow("8 or 9 dice, and this has 10");
});

test("the ready-made ghosts cover every Class, and the ready-made busters are finished", () => {
  expect(new Set(BESTIARY.map((ghost) => ghost.class)).size).toBe(7);
  expect(ROSTER.flatMap((sheet) => reviewBuster(sheet).problems)).toEqual([]);
});

test("a sheet comes back the same from a table and a file", () => {
  const again = (kind: string, data: unknown) => read(writeSheet(game.id, { kind, data })).sheet?.data;
  for (const sheet of ROSTER)
    expect(again("buster", sheetOfBuster(newBuster(sheet, HOUSE, "b", ""), HOUSE))).toEqual(sheet);
  for (const sheet of BESTIARY) expect(again("ghost", sheetOfGhost(newGhost(sheet, "g")))).toEqual(sheet);
});

/** Saves a sheet, checks the file, and gives what it holds. */
function carried(kind: string, data: unknown) {
  const { ok, sheet } = read(writeSheet(game.id, { kind, data }));
  expect(ok).toBe(true);
  return { sheet: sheet?.data };
}

test("a buster loses nothing in a file, whatever play or the GM has changed", () => {
  const upTo = (max: number, min = 0) => fc.integer({ min, max });
  const changed = fc.record({
    attributes: fc.record({ academics: upTo(10), athletics: upTo(10), technology: upTo(10), contact: upTo(10) }),
    pack: upTo(5),
    maxBumps: upTo(9, 1),
    bumps: upTo(9, 1),
    maxCool: upTo(5),
    cool: upTo(5),
    stress: upTo(10),
  });
  const making = fc.record({ bumps: upTo(9, 1), cool: upTo(5), signatureDice: upTo(3), attributeDice: upTo(20, 4) });
  const kept = ({ id, skills, ...rest }: Buster) => ({ ...rest, skills: skills.map(({ name, dice }) => [name, dice]) });
  fc.assert(
    fc.property(changed, making, fc.array(upTo(6), { minLength: 4, maxLength: 4 }), (changes, limits, dice) => {
      const home = new Scene(game).act("p1", "hire", { name: MARGE.name }).act("gm", "teach", { skill: "boxing" });
      const buster = Object.assign(home.state.busters[0]!, changes);
      for (const [i, skill] of buster.skills.entries()) skill.dice = dice[i]!;
      Object.assign(home.state.house.making, limits);
      const file = carried("buster", sheetOfBuster(buster, home.state.house));
      for (const house of [HOUSE, home.state.house]) {
        const away = new Scene(game);
        away.state.house = house;
        expect(kept(away.act("p1", "make-buster", file).state.busters[0]!)).toEqual(kept(buster));
      }
    }),
    { numRuns: 30, seed: 1 },
  );
});

test("the table is told when a file brings more than the usual limits", () => {
  const joins = (now: object) => new Scene(game).act("p1", "make-buster", { sheet: { ...MARGE, now } }).log("");
  expect(joins({ pack: 3 })).toContain("beyond this table's usual limits");
  expect(joins({ bumps: 2, stress: 4 })).not.toContain("beyond");
  expect(messages({ now: { skills: [{ name: "Yoga", dice: 3 }] } })[0]).toContain("Yoga is not among the skills");
});

test("a franchise's file carries its cash, and dice that the GM added", () => {
  const { franchise } = new Scene(game).act("gm", "franchise", { sheet: { ...FRANCHISE, capital: 7 } }).state;
  franchise.cash = 4200;
  const away = new Scene(game).act("p1", "franchise", carried("franchise", sheetOfFranchise(franchise)));
  expect(away.state.franchise).toEqual(franchise);
  expect(away.act("p1", "franchise", { sheet: FRANCHISE }).state.franchise.cash).toBe(4200);
});

test("the GM can add a skill, but not one that the buster has", () => {
  const scene = new Scene(game).act("p1", "hire", { name: MARGE.name }).act("gm", "teach", { skill: "boxing" });
  expect(scene.state.busters[0]?.skills.at(-1)).toMatchObject({ name: "Boxing", dice: 1 });
  expect(() => scene.act("gm", "teach", { skill: " BOXING" })).toThrow("already has Boxing");
});

test("each ready-made ghost has a drawing of its own, and any other gets its Class's", () => {
  expect(new Set(BESTIARY.map(({ look }) => look)).size).toBe(BESTIARY.length);
  expect(newGhost({ ...BESTIARY[0]!, class: 7, look: undefined }, "g").look).toBe("idol");
});

test.each(["buster", "ghost", "franchise"])("the sample %s file is legal and finished", (kind) => {
  expect(read(readFileSync(`examples/kitbash/${kind}.yaml`, "utf8"))).toMatchObject({
    ok: true,
    problems: [],
    sheet: { kind },
  });
});

test("a file carries the skill that a buster has named for speed, or that they have named none", () => {
  for (const [skill, speed] of [
    ["signature", 6],
    ["skill-1", 5],
    ["none", 4],
  ]) {
    const home = new Scene(game).act("p1", "hire", { name: "Kit Nakamura" }).act("p1", "speed-skill", { skill });
    const away = new Scene(game).act(
      "p1",
      "make-buster",
      carried("buster", sheetOfBuster(home.state.busters[0]!, HOUSE)),
    );
    expect(speedOf(away.state.busters[0]!)).toBe(speed);
  }
  expect(messages({ speedSkill: "Surfing" })).toEqual([expect.stringContaining("Surfing is not among the skills")]);
});

test("ghosts that name no drawing do not share one, but a namesake does, and a chosen one stands", () => {
  const crew = new Crew({ ghost: null });
  const sheets = [{ name: "A" }, { name: "B" }, { name: "C" }, { name: "B" }, { name: "D", look: "jellyfish" }];
  const looks = sheets.map((sheet) => crew.summon(sheet, false).look);
  expect(looks).toEqual(["jellyfish", "skull", "wisp", "skull", "jellyfish"]);
});
