import { expect, test } from "vitest";
import { parseFile } from "../../../src/engine/files/parse.ts";
import { readSheet, writeSheet } from "../../../src/engine/files/sheet-file.ts";
import { errorsIn } from "../../../src/engine/sheets.ts";
import { train } from "../../../src/games/new-busters/bots/training.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { busterFileOf } from "../../../src/games/new-busters/sheets/convert.ts";
import { ghostFileOf } from "../../../src/games/new-busters/sheets/convert-ghost.ts";
import { dice, Firm, plain, scoring } from "./firm.ts";

/** Saves a sheet as a file, and reads it back as `seance check` would. */
function carried(kind: string, data: object) {
  const { problems, sheet } = readSheet(game, parseFile(writeSheet(game.id, { kind, data })));
  expect(errorsIn(problems)).toEqual([]);
  return sheet!.data;
}
const fileOf = (firm: Firm) => busterFileOf(firm.ann, firm.state);

test("a file keeps experience, raises, harm, spent points, goods and cash", () => {
  const firm = new Firm();
  Object.assign(firm.ann, { experience: 30, wounds: 4, stun: 3, coolLost: 2, pointsUsed: 5, cash: 12_345 });
  firm.act("p1", "advance", { of: "skill", name: "Repair" });
  const purchase = { item: "GPS", grade: "expensive", quirks: ["Extra Feature"], feature: "Binoculars" };
  firm.act("p1", "buy", { purchase });
  const elsewhere = new Firm().act("p1", "enlist", { sheet: carried("buster", fileOf(firm)) });
  expect(elsewhere.ann).toMatchObject({ experience: 29, wounds: 4, stun: 3, coolLost: 2, pointsUsed: 5, cash: 11_745 });
  expect(fileOf(elsewhere)).toEqual(fileOf(firm));
  expect(elsewhere.ann.gear.map(({ name }) => name)).toEqual(firm.ann.gear.map(({ name }) => name));
});

test("what an override or a house rule allowed still passes the check, and needs leave only where it is illegal", () => {
  const lenient = () => {
    const firm = new Firm();
    firm.state.house.highestSkill = 8;
    return firm;
  };
  const firm = lenient();
  firm.ann.skills[0]!.rating = 7;
  firm.ann.skills.length = 3;
  const sheet = carried("buster", fileOf(firm));
  expect(lenient().act("p1", "enlist", { sheet }).ann.leave).toBe("none");
  expect(new Firm().act("p1", "enlist", { sheet }).ann.leave).toBe("asked");
  const { ghost, state } = new Firm().onJob({ class: "I", power: 9 });
  expect(carried("ghost", ghostFileOf(ghost, state))).toMatchObject({ power: 9, leave: true });
});

test("a buster carries the GM's additions to another table, whose GM decides on them", () => {
  const firm = new Firm()
    .act("gm", "invent", { kind: "item", name: "Slime Blower", cost: 3, dice: 2, text: "It is pink." })
    .act("gm", "invent", { kind: "power", name: "Ward", cost: 4, tn: 6 })
    .act("gm", "invent", { kind: "goods", name: "Unused" })
    .act("p1", "revise", { sheet: { ...plain("Ann"), equipment: ["Slime Blower"], powers: { Ward: 2 } } });
  const elsewhere = new Firm().act("p1", "enlist", { sheet: carried("buster", fileOf(firm)) });
  expect([elsewhere.ann.leave, elsewhere.state.customs]).toEqual(["asked", []]);
  expect(fileOf(elsewhere)).toEqual(fileOf(firm));
  expect(elsewhere.act("gm", "give-leave").state.customs.map(({ name }) => name)).toEqual(["Slime Blower", "Ward"]);
  elsewhere.act("p1", "test", { skill: "Brawl", gear: elsewhere.ann.gear[0]!.id }, { faces: dice(5, 2) });
  expect(elsewhere.rolled().dice).toBe(5);
});

test("a ghost and a building carry their additions too, and an added ghost power is a secret", () => {
  const firm = new Firm()
    .act("gm", "invent", { kind: "ghost-power", name: "Marker Wail" })
    .act("gm", "invent", { kind: "room", name: "Observatory" })
    .act("gm", "add-ghost", { sheet: { power: 3, powers: ["Marker Wail"] } });
  const { rooms } = firm.state.franchise.building;
  firm.act("gm", "build", { building: { rooms: [...rooms, { room: "observatory", boxes: ["G1"] }] } });
  const building = carried("building", firm.state.franchise.building);
  const elsewhere = new Firm();
  expect(() => elsewhere.act("p1", "build", { building })).toThrow("Only the GM can add");
  elsewhere.act("gm", "build", { building });
  elsewhere.act("gm", "add-ghost", { sheet: carried("ghost", ghostFileOf(firm.ghost, firm.state)) });
  expect(elsewhere.state.customs.map(({ name }) => name)).toEqual(["Observatory", "Marker Wail"]);
  for (const one of [firm, elsewhere]) expect(JSON.stringify(one.view("p1")) + one.log("p1")).not.toContain("Marker");
});

test("a revised buster is the same one: an old draft takes away no experience, and heals and mends nothing", () => {
  const firm = new Firm();
  const [draft, { id }, pack] = [fileOf(firm), firm.ann, firm.ann.gear[0]!.id];
  Object.assign(firm.ann, { experience: 9, wounds: 7, cash: 11_000 });
  firm.act("gm", "gear-trouble", { gear: pack });
  firm.act("p1", "revise", { sheet: { ...draft, equipment: ["PKE Meter", "Proton Pack"] } });
  expect(firm.ann).toMatchObject({ id, experience: 9, wounds: 7, cash: 11_000, gear: [{}, { id: pack }] });
  expect(firm.log()).toContain("Ann's sheet is revised: equipment.");
});

test("the GM can send a sheet back, and leave once given is not asked for again", () => {
  const bent = (body: number) => ({ ...plain("Ann"), attributes: { ...plain("").attributes, body }, leave: true });
  const firm = new Firm().act("p1", "revise", { sheet: bent(3) });
  expect(firm.ann.leave).toBe("none");
  firm.act("p1", "revise", { sheet: bent(8) }).act("gm", "send-back", { why: "7 at most." });
  expect(firm.ann).toMatchObject({ attributes: { body: 3 }, sentBack: "7 at most." });
  firm.act("p1", "revise", { sheet: bent(7) }).act("gm", "give-leave");
  expect(firm.act("p1", "revise", { sheet: { ...bent(7), role: "Giant" } }).ann.leave).toBe("given");
  expect(firm.blocked("gm", "give-leave")).toBe("Nobody is asking.");
  expect(firm.act("p1", "revise", { sheet: bent(8) }).blocked("gm", "give-leave")).toBeUndefined();
});

test("a completed goal frees its points for a new one, within 15", () => {
  const firm = new Firm().act("p1", "set-goal", { goal: "Fill up", rating: 5 });
  expect(firm.blocked("p1", "set-goal")).toContain("15 points");
  firm.act("gm", "award", { goal: "r1", completed: true });
  expect(() => firm.act("p1", "set-goal", { goal: "Too much", rating: 4 })).toThrow("Rating");
  expect(firm.act("p1", "set-goal", { goal: "Enough", rating: 3 }).ann.goals).toHaveLength(4);
});

test("the workshop's rating decides what can be repaired", () => {
  const firm = new Firm();
  firm.act("gm", "gear-trouble", { gear: firm.ann.gear[0]!.id });
  expect(() => firm.act("p2", "repair", { gear: firm.ann.gear[0]!.id })).toThrow("TN 5 needs a Workshop of rating 3");
  const { rooms } = firm.state.franchise.building;
  firm.act("p2", "build", {
    building: { rooms: [...rooms, { room: "Workshop", rating: 3, boxes: ["G1", "G2", "G3"] }] },
  });
  firm.bo.skills.push({ id: "r", name: "Repair", rating: 2, link: "brains" });
  expect(firm.act("p2", "repair", {}, { faces: [4, 4] }).effect("failed")).toBeDefined();
  expect(firm.act("p2", "repair", {}, { faces: scoring(2, 1) }).effect("failed")).toBeUndefined();
});

test("an Extra Feature works as cheaper goods, for as long as the thing itself works", () => {
  const firm = new Firm().onJob();
  const buy = (feature: string, quirks = ["Extra Feature"]) =>
    firm.act("p1", "buy", { purchase: { item: "Digital Camera", grade: "expensive", quirks, feature } });
  expect(() => buy("Laptop")).toThrow("cannot double as Laptop");
  expect(() => buy("GPS", ["Weatherproofed"])).toThrow("needs the merit");
  expect(buy("gps").act("p1", "use").log()).toContain("knows exactly where");
  firm.act("gm", "gear-trouble", { gear: firm.ann.gear[2]!.id });
  expect(firm.blocked("p1", "use")).toBeDefined();
});

test("Hot Shot is for a weapon skill, and spares are for things with batteries", () => {
  const enlist = (more: object) => () => new Firm().act("p1", "enlist", { sheet: { ...plain("Ann"), ...more } });
  expect(enlist({ merits: { "Hot Shot": 2 }, flaws: { Ignorant: 2 }, hotShot: "Electronics" })).toThrow("weapon skill");
  expect(enlist({ goods: [{ item: "Binoculars", spares: 1 }] })).toThrow("no spare batteries");
});

test("between jobs a bot raises its weakest working skill, and otherwise saves", () => {
  const firm = new Firm();
  const wish = (experience: number) => train(firm.view("p1"), Object.assign(firm.ann, { experience }));
  firm.ann.skills[2]!.rating = 2;
  expect([wish(3), wish(20)?.input]).toEqual([undefined, { of: "skill", name: "Athletics" }]);
  expect(game.bots.player[0]!.act({ view: firm.view("p1"), seat: "p1", die: () => 1 })).toEqual(wish(20));
  firm.onJob();
  expect(wish(20)).toBeUndefined();
});
