import { expect, test } from "vitest";
import { errorsIn } from "../../../src/engine/sheets.ts";
import { raiseCost } from "../../../src/games/new-busters/actions/crew/experience.ts";
import { boxesNeeded } from "../../../src/games/new-busters/sheets/building.ts";
import { buildingSchema, STANDARD_BUILDING } from "../../../src/games/new-busters/sheets/building-file.ts";
import { reviewBuilding } from "../../../src/games/new-busters/sheets/building-review.ts";
import { reviewBuster } from "../../../src/games/new-busters/sheets/buster-review.ts";
import { busterFileOf } from "../../../src/games/new-busters/sheets/convert.ts";
import { dice, Firm, scoring } from "./firm.ts";

const adding = (...rooms: object[]) =>
  buildingSchema.parse({ ...STANDARD_BUILDING, rooms: [...STANDARD_BUILDING.rooms, ...rooms] });
const told = (building: object) =>
  reviewBuilding(buildingSchema.parse(building))
    .problems.map(({ message }) => message)
    .join(" ");

test.each([
  ["Garage", 4, 4],
  ["Mystic Workshop", 4, 2],
  ["Library", 3, 2],
  ["Laboratory", 3, 3],
  ["Workshop", 2, 2],
  ["Rec Room", 0, 2],
  ["Office", 0, 1],
  ["Storage", 0, 1],
  ["Kitchen", 0, 1],
])("the %s at rating %i has a size of %i", (room, rating, boxes) => {
  expect(boxesNeeded({ room, rating, floor: 1, boxes: [] })).toBe(boxes);
});

test("every box is paid for by location, empty ones too", () => {
  const building = adding({ room: "Empty", boxes: ["G1", "G2"] });
  const costs = (["low", "medium", "high", "luxurious"] as const).map(
    (location) => reviewBuilding({ ...building, location }).derived.cost,
  );
  expect(costs).toEqual([250, 500, 750, 1000].map((price) => 19 * price));
});

test("a franchise starts with a garage, four beds, four offices, and a low laboratory and workshop", () => {
  const { rooms } = new Firm().state.franchise.building;
  const boxes = (kind: string) => rooms.flatMap((one) => (one.room === kind ? one.boxes : [])).length;
  const kit = [
    "Garage",
    "Containment Unit",
    "Sleeping Quarters",
    "Office",
    "Meeting Room",
    "Kitchen",
    "Laboratory",
    "Workshop",
  ];
  expect(kit.map(boxes)).toEqual([2, 1, 4, 4, 1, 1, 1, 1]);
});

test("a building needs an office, a rec room, beds, a kitchen if lived in, and a garage a vehicle", () => {
  expect(told(STANDARD_BUILDING)).toBe("");
  expect(told({})).toMatch(/Office.*Rec Room.*Sleeping Quarters.*Add 4.*Kitchen.*Garage/);
  expect(told({ residents: 0, vehicles: 0 })).not.toMatch(/Kitchen|Garage/);
});

test("a garage is joined, downstairs, and on an outside wall; a courtyard is not outside", () => {
  const garage = (boxes: string[], more = {}) => ({ room: "Garage", rating: 1, boxes, ...more });
  expect(told(adding(garage(["F1", "G2"])))).toContain("side to side");
  expect(told(adding(garage(["F1", "G1"], { floor: 2 })))).toContain("ground floor");
  const walls = { room: "Empty", boxes: ["F1", "E2", "G2", "E3", "G3", "E4", "G4"] };
  expect(told(adding(garage(["F2", "F3"]), walls))).toBe("");
  expect(told(adding(garage(["F2", "F3"]), walls, { room: "Empty", boxes: ["F5"] }))).toContain("outside wall");
});

test("rooms cannot overlap or leave the plan", () => {
  expect(told(adding({ room: "Storage", boxes: ["b4", "H9"] }))).toMatch(/already part of the Garage.*off the plan/);
});

test("the standard building is free; more is paid by the franchise, and then by whoever drew it", () => {
  const firm = new Firm().act("gm", "book", { text: "A grant", amount: 200 });
  firm.act("p1", "build", { building: adding({ room: "Library", rating: 3, boxes: ["G1", "G2"] }) });
  expect([firm.state.franchise.funds, firm.ann.cash]).toEqual([0, 9700]);
  expect(() => firm.act("p1", "build", { building: { ...adding(), location: "luxurious" } })).toThrow("$12,250 short");
});

test.each([
  ["books", 2],
  ["specimens", 3],
  ["repairs", 3],
  ["vehicles", 2],
])("the standard building caps %s at TN %i", (purpose, tn) => {
  const firm = new Firm().act("p1", "test", { purpose, tn }, { faces: dice(3, 2) });
  expect(() => firm.act("p1", "test", { purpose, tn: tn + 1 })).toThrow(`up to TN ${tn}`);
});

test("a clue in books is out of reach until the library is good enough", () => {
  const firm = new Firm().onJob().clue("books", { tn: 5 });
  const read = () => firm.act("p1", "research", {}, { faces: scoring(3, 3) }).state.story?.clues.length;
  expect(read()).toBe(0);
  firm.act("gm", "build", { building: adding({ room: "Library", rating: 3, boxes: ["G1", "G2"] }) });
  expect(read()).toBe(1);
});

test("each scientist has a try at a specimen for each rating of the laboratory, each day", () => {
  const firm = new Firm().onJob();
  firm.act("gm", "build", { building: adding({ room: "Laboratory", rating: 2, boxes: ["G1", "G2"] }) });
  const study = (seat: string) => firm.act(seat, "research", { means: "specimen" }, { faces: dice(3, 2) });
  study("p1").act("p1", "test", { purpose: "specimens" }, { faces: dice(3, 2) });
  expect(() => study("p1")).toThrow("allows 2 tries a day");
  expect(() => firm.act("p1", "test", { purpose: "specimens" })).toThrow("allows 2 tries a day");
  study("p2").act("gm", "night");
  expect(study("p1").ann.studied).toBe(1);
});

test("meditation restores the mystic workshop's rating an hour", () => {
  const firm = new Firm();
  firm.ann.pointsUsed = 10;
  expect(firm.blocked("p1", "meditate")).toContain("no Mystic Workshop");
  firm.act("p1", "build", { building: adding({ room: "Mystic Workshop", rating: 3, boxes: ["G1"] }) });
  expect(firm.act("p1", "meditate", { hours: 2 }).ann.pointsUsed).toBe(4);
});

test.each([
  ["mystic", "Library"],
  ["psychic", "Mystic Workshop"],
] as const)("a %s's levels are capped by the %s", (gift, room) => {
  const firm = new Firm();
  Object.assign(firm.ann, { gift, experience: 50 });
  firm.act("gm", "build", { building: adding({ room, rating: 2, boxes: ["G1"] }) });
  const learn = () => firm.act("p1", "advance", { of: "power", name: "Exorcise" }).ann.experience;
  expect([learn(), learn()]).toEqual([40, 32]);
  expect(learn).toThrow(`${room} of rating 3`);
});

test.each([
  [1, 0, "r2"],
  [3, 1, "r1"],
  [6, 3, "r0"],
])("a step toward a goal rated %i pays at most %i", (_, most, goal) => {
  const firm = new Firm().act("gm", "award", { goal, points: most });
  expect(firm.ann.experience).toBe(most);
  expect(() => firm.act("gm", "award", { goal, points: most + 1 })).toThrow("Experience");
});

test("a completed goal pays its rating and is gone; the GM can assign another, or reward a background", () => {
  const firm = new Firm().act("gm", "assign-goal", { goal: "Save the city", rating: 9 });
  firm
    .act("gm", "award", { goal: firm.ann.goals[3]!.id, completed: true })
    .act("gm", "award", { goal: "background", points: 2 });
  expect([firm.ann.experience, firm.ann.goals.length]).toEqual([11, 3]);
});

test("ratings cost what the chart says, rounded down", () => {
  const { ann, state } = new Firm();
  const costs = (of: "skill" | "knowledge", name: string) =>
    [3, 4, 6, 7].map((next) => {
      const list = [{ id: "r", name, rating: next - 1, link: "body" as const }];
      return raiseCost(state, { ...ann, skills: list, knowledge: list }, { of, name });
    });
  expect([costs("skill", "Athletics"), costs("knowledge", "Cults")]).toEqual([
    [4, 8, 12, 17],
    [3, 6, 9, 14],
  ]);
  const body = (now: number) =>
    raiseCost(state, { ...ann, attributes: { ...ann.attributes, body: now } }, { of: "attribute", name: "body" });
  expect([body(5), body(6)]).toEqual([18, 28]);
});

test("1 experience restores 5 Cool", () => {
  const firm = new Firm();
  Object.assign(firm.ann, { experience: 1, coolLost: 7 });
  expect(firm.act("p1", "steady").ann).toMatchObject({ experience: 0, coolLost: 2 });
});

test("a veteran's file is still legal, and signs on elsewhere unchanged", () => {
  const firm = new Firm();
  Object.assign(firm.ann, { experience: 200, cash: 50_000 });
  for (let i = 0; i < 4; i++) firm.act("p1", "advance", { of: "attribute", name: "body" });
  firm.act("p1", "advance", { of: "knowledge", name: "another subject", subject: "Trains" });
  firm.act("gm", "issue", { item: "Pistol" }).act("p1", "buy", { purchase: { item: "GPS" } });
  const sheet = busterFileOf(firm.ann, firm.state);
  expect(errorsIn(reviewBuster(sheet).problems)).toEqual([]);
  expect(busterFileOf(new Firm().act("p1", "enlist", { sheet }).ann, firm.state)).toEqual(sheet);
});

test("players cannot go home, and so lose their experience, before it is awarded", () => {
  const firm = new Firm().onJob().act("gm", "close-job");
  expect([firm.blocked("p1", "go-home"), firm.blocked("gm", "go-home")]).toEqual([
    "The GM has experience to award first.",
    undefined,
  ]);
  for (const _ of firm.state.busters) firm.act("gm", "award");
  expect(firm.act("p1", "go-home").state.job).toBeNull();
});
