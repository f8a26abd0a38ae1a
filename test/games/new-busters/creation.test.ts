import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseFile } from "../../../src/engine/files/parse.ts";
import { readSheet, writeSheet } from "../../../src/engine/files/sheet-file.ts";
import { errorsIn } from "../../../src/engine/sheets.ts";
import { EQUIPMENT, GOODS } from "../../../src/games/new-busters/catalogue/gear.ts";
import { readyBusters } from "../../../src/games/new-busters/catalogue/ready-busters.ts";
import { readyGhosts } from "../../../src/games/new-busters/catalogue/ready-ghosts.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { busterFileSchema } from "../../../src/games/new-busters/sheets/buster-file.ts";
import { reviewBuster } from "../../../src/games/new-busters/sheets/buster-review.ts";
import { busterFileOf, busterFrom } from "../../../src/games/new-busters/sheets/convert.ts";
import { ghostFileOf, ghostFrom } from "../../../src/games/new-busters/sheets/convert-ghost.ts";
import { ghostFileSchema } from "../../../src/games/new-busters/sheets/ghost-file.ts";
import { reviewGhost } from "../../../src/games/new-busters/sheets/ghost-review.ts";
import { derivedOf, ghostFigures } from "../../../src/games/new-busters/state/derived.ts";
import { USUAL_TERMS } from "../../../src/games/new-busters/state/house.ts";
import { Firm, plain } from "./firm.ts";

const review = (changes = {}) => reviewBuster(busterFileSchema.parse({ ...plain("Ann"), ...changes }));
const errors = (changes = {}) => errorsIn(review(changes).problems).map(({ path }) => path);
const check = (text: string) => readSheet(game, parseFile(text));
const ranked = (mysticism: number, skills: number, attributes: number, equipment: number, bonus: number) => ({
  priorities: { mysticism, skills, attributes, equipment, bonus },
});
const BODY_7 = { attributes: { ...plain("").attributes, body: 7 } };

test("the sample buster has the tracks, pools and points left that follow from her sheet", () => {
  const { ok, derived } = check(readFileSync("examples/new-busters/buster.yaml", "utf8"));
  expect(ok).toBe(true);
  expect(derived).toMatchObject({
    hitPoints: 20,
    stunPoints: 20,
    coolPoints: 20,
    actionPool: 6,
    powerPool: 6,
    initiativeDice: 1,
  });
  expect(derived?.left).toEqual({ attributes: 0, skills: 29, knowledge: 36, mystic: 16, equipment: 0 });
});

test.each([
  [1, 40, 40, 40, 30, 30, 100_000],
  [2, 20, 30, 35, 27, 20, 75_000],
  [3, 0, 25, 30, 24, 15, 50_000],
  [4, 0, 20, 20, 21, 10, 25_000],
  [5, 0, 15, 10, 18, 7, 10_000],
])("rank %i gives its row of the priority table", (rank, ...row) => {
  const { budgets, cash } = review(ranked(rank, rank, rank, rank, rank));
  expect([
    budgets.mystic.of,
    budgets.skills.of,
    budgets.knowledge.of,
    budgets.attributes.of,
    budgets.equipment.of,
    cash,
  ]).toEqual(row);
});

test("each rank is used once", () => {
  expect(errors(ranked(1, 1, 3, 4, 5))).toEqual(["priorities.skills"]);
});

test("Power is rolled by the Mysticism rank, and nothing else can be done until it is", () => {
  const firm = new Firm().act("p1", "enlist", {
    sheet: { ...plain("Ann"), ...ranked(3, 2, 1, 4, 5), power: undefined },
  });
  expect(firm.blocked("p1", "test")).toBe("Roll your Power first.");
  expect(firm.act("p1", "roll-power", {}, { faces: [6, 2, 1] }).ann.power).toBe(11);
  expect(errors({ power: 14 })).toEqual(["power"]);
});

test("going to Semi-Active and back changes no total, and flags starred powers meanwhile", () => {
  const powers = { Forebode: 1 };
  for (let i = 0; i < 5; i++) {
    expect(errors({ ...ranked(2, 1, 3, 4, 5), powers })).toEqual(["powers.Forebode"]);
    expect(review({ powers }).budgets.mystic).toEqual({ spent: 6, of: 40 });
  }
  expect(errors({ ...ranked(3, 1, 2, 4, 5), powers: { Trance: 1 } })).toContain("powers.Trance");
});

test("a rank above its attribute costs 2, and knowledge follows Brains", () => {
  const { budgets } = review({ skills: { "Energy Weapons": 5, Electronics: 1 }, knowledge: { Cults: 4 } });
  expect([budgets.skills.spent, budgets.knowledge.spent]).toEqual([8, 5]);
});

test("Electronics and Energy Weapons are required, and another skill needs its attribute named", () => {
  expect(errors({ skills: { Piloting: 2 } })).toEqual([
    "skills.Electronics",
    "skills.Energy Weapons",
    "skills.Piloting",
  ]);
  expect(errors({ skills: { ...plain("").skills, Piloting: 2 }, links: { Piloting: "moves" } })).toEqual([]);
});

test("Body 7 is an error; with the GM's leave it is played, flagged, with 35 hit points", () => {
  const firm = new Firm();
  expect(() => firm.act("p1", "enlist", { sheet: { ...plain("Ann"), ...BODY_7 } })).toThrow(
    "Body is 7; it must be from 1 to 6.",
  );
  firm.act("p1", "enlist", { sheet: { ...plain("Ann"), ...BODY_7, leave: true } });
  expect(firm.blocked("p1", "test")).toContain("leave");
  expect(firm.act("gm", "give-leave").blocked("p1", "test")).toBeUndefined();
  const { problems, derived } = reviewBuster(busterFileOf(firm.ann, firm.state));
  expect([problems[0], derived.hitPoints]).toMatchObject([{ severity: "warning", path: "attributes.body" }, 35]);
});

test("equipment and goods cost what the catalogues print", () => {
  const points = Object.keys(EQUIPMENT).map((name) =>
    review(name === "Body Armor" ? { equipment: [], armor: 1 } : { equipment: [name] }),
  );
  expect(points.map(({ budgets }) => budgets.equipment.spent)).toEqual([
    7, 10, 3, 6, 3, 6, 2, 4, 6, 8, 2, 4, 3, 5, 6, 5, 1, 3,
  ]);
  const prices = Object.keys(GOODS).map((item) => 10_000 - review({ goods: [{ item }] }).cash);
  expect(prices).toEqual([150, 1500, 200, 50, 100, 400, 300, 500, 400, 40, 50]);
});

test("armor 10 costs 20 points, and 11 is too much", () => {
  expect(review({ equipment: [], armor: 10 }).budgets.equipment.spent).toBe(20);
  expect(errors({ armor: 11 })).toContain("armor");
});

test("$25,000 exchanged gives 2 points and leaves $5,000", () => {
  const { budgets, cash } = review({ ...ranked(1, 2, 3, 5, 4), exchange: 2 });
  expect([budgets.equipment.of, cash]).toEqual([9, 5000]);
  expect(errors({ ...ranked(1, 2, 3, 5, 4), exchange: 3 })).toContain("exchange");
});

test.each([
  ["used", 200, ["Foreign", "The Glitch"]],
  ["used", 200, ["Unpredictable"]],
  ["cheap", 300, ["Foreign"]],
  ["average", 400, []],
  ["expensive", 600, ["Extra Feature"]],
  ["ridiculous", 1200, ["This looks like a job for..."]],
])("a camera graded %s costs $%i, and takes the quirks %j and no more", (grade, price, quirks) => {
  const goods = [{ item: "Digital Camera", grade, quirks }];
  expect([errors({ goods }), 10_000 - review({ goods }).cash]).toEqual([[], price]);
  expect(errors({ goods: [{ ...goods[0], quirks: [...quirks, "Weatherproofed"] }] })).toEqual(["goods.0.quirks"]);
});

test("a laptop has three prices of its own, and spare batteries are $100", () => {
  const cost = (grade: string, spares = 0) => 10_000 - review({ goods: [{ item: "Laptop", grade, spares }] }).cash;
  expect([cost("cheap"), cost("average", 2), cost("expensive")]).toEqual([900, 1700, 3000]);
});

test.each([
  ["expensive", ["Improved Life"], 4500],
  ["average", ["Unpredictable"], 750],
  ["cheap", ["Out Dated"], 450],
])("a laptop of the %s model may be %j, for $%i", (grade, quirks, price) => {
  const goods = [{ item: "Laptop", grade, quirks }];
  expect([errors({ goods }), 10_000 - review({ goods }).cash]).toEqual([[], price]);
  expect(errors({ goods: [{ ...goods[0], quirks: ["Foreign", "Weatherproofed"] }] })).toEqual(["goods.0.quirks"]);
});

test("Improved Range on a thing with no range is legal, with a warning", () => {
  const { problems } = review({ goods: [{ item: "GPS", grade: "expensive", quirks: ["Improved Range"] }] });
  expect(problems[0]).toMatchObject({ severity: "warning", message: "Improved Range does nothing for the GPS." });
});

test("the builder's tally is the board's, for a buster and for a ghost", () => {
  const sheet = busterFileSchema.parse({
    ...plain("Ann"),
    merits: { Huge: 2, "Power Buffer": 2 },
    flaws: { Addiction: 4 },
    goods: [{ item: "GPS" }],
  });
  const { state, ann } = new Firm().act("p1", "enlist", { sheet });
  expect(reviewBuster(sheet, state).derived).toMatchObject({ ...derivedOf(state, ann), cash: ann.cash, hitPoints: 20 });
  for (const file of readyGhosts()) {
    const { attributes } = ghostFrom(file, "g", null, state);
    expect(reviewGhost(file).derived).toMatchObject({ attributes, ...ghostFigures(attributes) });
  }
});

test("flaws pay for merits, up to 10 points, at their printed values", () => {
  expect(errors({ merits: { Genius: 4 } })).toEqual(["merits"]);
  expect(errors({ merits: { Genius: 4 }, flaws: { Blind: 5 } })).toEqual([]);
  expect(errors({ merits: { Huge: 6, "Guardian Angel": 6 }, flaws: { Addiction: 6, Blind: 5, Deaf: 3 } })).toEqual([
    "merits",
  ]);
  expect(errors({ flaws: { Addiction: 3 } })).toEqual(["flaws.Addiction"]);
});

test("goals total 15 at most, none above 6", () => {
  expect(
    errors({
      goals: [
        { goal: "a", rating: 7 },
        { goal: "b", rating: 6 },
        { goal: "c", rating: 3 },
      ],
    }),
  ).toEqual(["goals.0.rating", "goals"]);
});

test("a hand-typed file gets every problem at once, each with its place and what would be legal", () => {
  const { problems } = check(`game: new-busters
kind: buster
priorities: { mysticism: 2, skills: 2, attributes: 3, equipment: 4, bonus: 5 }
attributes: { Body: 7, brians: 3 }
skills: { energy weapons: "4", Electronis: 2 }
powers: { Forebode: 1 }
equipment: [Protn Pack, GPS]`);
  const told = errorsIn(problems)
    .map(({ path, message }) => `${path}: ${message}`)
    .join("\n");
  for (const part of [
    /brians.*Did you mean "brains"/,
    /priorities.skills: Rank 2 is taken by mysticism. Use 1./,
    /attributes.body: .*from 1 to 6/,
    /skills.Electronis: .*Did you mean "Electronics"/,
    /powers.Forebode: .*rank 1/,
    /equipment.0: .*Did you mean "Proton Pack"/,
    /equipment.1: .*under goods/,
  ])
    expect(told).toMatch(part);
});

test("every ready-made buster has spent every point, and comes back whole from play and from its file", () => {
  expect(readyBusters().length).toBeGreaterThanOrEqual(5);
  for (const file of readyBusters()) {
    expect(Object.values(reviewBuster(file).budgets).filter(({ spent, of }) => spent !== of)).toEqual([]);
    const data = busterFileOf(busterFrom(file, "b", null, USUAL_TERMS), USUAL_TERMS);
    expect(check(writeSheet(game.id, { kind: "buster", data })).sheet?.data).toEqual(file);
  }
});

test("the ready-made ghosts cover all seven classes, and come back whole from play", () => {
  expect(new Set(readyGhosts().map((file) => file.class)).size).toBe(7);
  for (const file of readyGhosts())
    expect(ghostFileOf(ghostFrom(file, "g", null, USUAL_TERMS), USUAL_TERMS)).toEqual(file);
});

test.each([
  ["I", 4, 15, 18, 3],
  ["II", 8, 20, 21, 5],
  ["III", 8, 20, 21, 5],
  ["IV", 12, 25, 24, 7],
  ["V", 24, 30, 27, 10],
  ["VI", 30, 40, 30, 15],
  ["VII", 30, 40, 30, 15],
])("a Class %s ghost takes its row of the chart", (kind, most, ...row) => {
  const at = (power: number) => reviewGhost(ghostFileSchema.parse({ class: kind, power }));
  const { budgets, problems } = at(most);
  expect([budgets.skills.of, budgets.attributes.of, budgets.powers.of]).toEqual(row);
  expect([errorsIn(problems).length, errorsIn(at(most + 1).problems).length]).toEqual([0, 1]);
});

test("with Power set by hand a ghost has a power a point, and Enhanced raises an attribute without limit", () => {
  const file = ghostFileSchema.parse({
    class: "I",
    byHand: true,
    power: 9,
    attributes: { brawn: 6 },
    enhanced: { brawn: 8 },
  });
  expect(reviewGhost(file)).toMatchObject({
    budgets: { powers: { spent: 8, of: 9 } },
    derived: { attributes: { brawn: 14 } },
  });
});

test("a ghost's Power is rolled in secret when its sheet has none", () => {
  const firm = new Firm();
  const before = firm.log("p1");
  firm.act("gm", "add-ghost", { sheet: { class: "V" } }, { faces: [8, 7, 1] });
  expect([firm.ghost.power, firm.log("p1")]).toEqual([16, before]);
});

test("the GM can add a skill, an item, a power and a room, which sheets may then use", () => {
  const firm = new Firm()
    .act("gm", "invent", { kind: "skill", name: "Dowsing", link: "will" })
    .act("gm", "invent", { kind: "item", name: "Slime Blower", cost: 9 })
    .act("gm", "invent", { kind: "power", name: "Ward", cost: 4, tn: 6 })
    .act("gm", "invent", { kind: "room", name: "Observatory" });
  const sheet = {
    ...plain("Ann"),
    skills: { ...plain("").skills, dowsing: 2 },
    powers: { Ward: 2 },
    equipment: ["slime blower"],
  };
  firm.act("p1", "enlist", { sheet });
  expect(firm.ann.skills.at(-1)).toMatchObject({ name: "Dowsing", link: "will" });
  const { building } = firm.state.franchise;
  firm.act("gm", "build", {
    building: { ...building, rooms: [...building.rooms, { room: "Observatory", boxes: ["G1"] }] },
  });
  expect(
    firm
      .onJob()
      .act("p1", "power", { power: "Ward", pool: 0 }, { faces: [6, 2] })
      .rolled(),
  ).toEqual({ dice: 2, tn: 6, total: 1 });
  expect(() => firm.act("gm", "invent", { kind: "item", name: "pke meter" })).toThrow("already");
});

test("a buster outlives its player, and another can take it over", () => {
  const firm = new Firm();
  firm.game.leave(firm.play("p1"));
  firm.game.join(firm.play("p4"), "Dee");
  expect(firm.act("p4", "take-over").ann).toMatchObject({ name: "Ann", seat: "p4" });
  expect(derivedOf(firm.state, firm.ann).hitPoints).toBe(15);
});
