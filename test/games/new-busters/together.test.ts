import { expect, test } from "vitest";
import { actionOf } from "../../../src/engine/game.ts";
import { clone } from "../../../src/engine/json.ts";
import { rules } from "../../../src/games/new-busters/rules.ts";
import { busterFileOf } from "../../../src/games/new-busters/sheets/convert.ts";
import { ghostFileOf } from "../../../src/games/new-busters/sheets/convert-ghost.ts";
import { TestTable } from "../../support/table.ts";
import { Firm, plain } from "./firm.ts";

function table(options = {}) {
  const made = new TestTable(rules, { options });
  made.act("p1", "enlist", { sheet: plain("Ann") });
  made.act("p2", "enlist", { sheet: plain("Bo") });
  return made;
}

/** A move as a page makes it now. It arrives when it is called. */
function later(at: ReturnType<typeof table>, seat: string, action: string, input = {}) {
  const base = actionOf(rules, action).edits?.({ view: at.sight(seat).view, seat, about: undefined }, input);
  const command = clone({ type: "act" as const, action, input, seen: at.table.seq, base });
  return () => at.send(seat, command);
}

function facing(options = {}) {
  const at = table(options);
  at.act("gm", "new-job", { title: "A job" });
  at.act("gm", "add-ghost", { sheet: { name: "Somebody", power: 5, powers: ["Eyes of the Pack"] } });
  at.act("gm", "manifest");
  return at;
}

function adding(at: ReturnType<typeof table>, ...rooms: object[]) {
  const { building } = at.state.franchise;
  return { ...building, rooms: [...building.rooms, ...rooms] };
}
const LIBRARY = { room: "Library", rating: 4, floor: 1, boxes: ["G1", "G2"] };
const OFFICE = { room: "Office", rating: 0, floor: 1, boxes: ["A1"] };

test("two players who redraw the firehouse at once keep both sets of rooms, and each pays what they were shown", () => {
  const at = table();
  const ann = later(at, "p1", "build", { building: adding(at, LIBRARY), price: 500, short: 500 });
  const bo = later(at, "p2", "build", { building: adding(at, OFFICE), price: 250, short: 250 });
  ann();
  bo();
  expect(at.state.franchise.building.rooms.slice(-2)).toEqual([LIBRARY, OFFICE]);
  expect(at.state.busters.map(({ cash }) => cash)).toEqual([9500, 9750]);
});

test("two rooms drawn on one box at once are refused by the box, and the first stands", () => {
  const at = table();
  const bo = later(at, "p2", "build", { building: adding(at, { ...OFFICE, boxes: ["G1"] }) });
  at.act("p1", "build", { building: adding(at, LIBRARY) });
  expect(bo).toThrow("G1 on floor 1 is already part of the Library");
});

test("nobody pays more than they were shown, when the price rises or the funds are spent meanwhile", () => {
  const at = table();
  at.act("gm", "book", { text: "A grant", amount: 500 });
  const bo = later(at, "p2", "build", { building: adding(at, OFFICE), price: 250, short: 0 });
  at.act("p1", "build", { building: adding(at, LIBRARY) });
  expect(bo).toThrow("now $250 short");
  at.act("gm", "build", { building: { ...adding(at), location: "medium" } });
  expect(bo).toThrow("gone up to $500");
  expect(at.state.busters[1]!.cash).toBe(10_000);
});

test("a revision keeps the gear and goals gained meanwhile, and brings back no goal that was paid", () => {
  const at = table();
  const revise = later(at, "p1", "revise", {
    sheet: { ...busterFileOf(at.state.busters[0]!, at.state), role: "Cook" },
  });
  at.act("p1", "buy", { purchase: { item: "GPS" } });
  at.act("gm", "award", { goal: "r0", completed: true });
  at.act("gm", "assign-goal", { goal: "Save the city" });
  revise();
  const { details, goals, gear, cash } = at.state.busters[0]!;
  expect([details.role, gear.at(-1)!.name, cash]).toEqual(["Cook", "GPS", 9600]);
  expect(goals.map(({ goal }) => goal)).toEqual(["Goal 3", "Goal 1", "Save the city"]);
});

test("a ghost's revision keeps what play has done to its sheet meanwhile", () => {
  const at = facing();
  const [ghost] = at.state.hidden.ghosts;
  const sheet = { ...ghostFileOf(ghost!, at.state), mood: "glee" };
  const revise = later(at, "gm", "revise-ghost", { ghost: ghost!.id, sheet });
  at.act("gm", "haunt", { power: "Eyes of the Pack" });
  revise();
  expect(at.state.hidden.ghosts[0]).toMatchObject({ mood: "glee", power: 4 });
});

test.each([
  ["month-end", {}],
  ["night", {}],
  ["new-scene", {}],
  ["pass-time", { minutes: 5 }],
])("%s, sent twice from one look at the table, happens once", (action, input) => {
  const twice = later(facing(), "gm", action, input);
  twice();
  expect(twice).toThrow("has just been started");
});

function twoMoreRooms(at: ReturnType<typeof table>) {
  for (const name of ["Bar", "Attic"]) at.act("gm", "add-part", { kind: "places", part: { name } });
  at.act("gm", "let-through", { automatic: true });
  return at.state.story.places.slice(1).map(({ id }) => id);
}

test("two players who lead the team two ways at once move it once", () => {
  const at = facing();
  const [bar, attic] = twoMoreRooms(at);
  const bo = later(at, "p2", "go", { room: attic });
  at.act("p1", "go", { room: bar });
  expect(bo).toThrow("has just been started");
});

test("two players who each go alone at once both arrive", () => {
  const at = facing();
  const [bar, attic] = twoMoreRooms(at);
  const bo = later(at, "p2", "go", { room: attic, together: false });
  at.act("p1", "go", { room: bar, together: false });
  bo();
  expect(at.state.busters.map(({ room }) => room)).toEqual([bar, attic]);
});

test("a fight that a player and the GM start together is one fight", () => {
  const at = facing();
  at.send("p1", { type: "realDice", on: true });
  const gm = later(at, "gm", "start-fight");
  at.act("p1", "engage");
  expect(gm).toThrow(/fight/);
  expect([at.table.room.queue, at.log("gm").match(/The fight begins/g)?.length]).toEqual([[], 1]);
});

test("the GM's pass for a slow player does not cost the next one their go", () => {
  const at = facing({ declarations: false });
  at.act("gm", "start-fight", {}, [6, 5]);
  const gm = later(at, "gm", "pass", { who: at.state.busters[0]!.id });
  at.act("p1", "pass");
  expect(gm).toThrow("The fight has moved on from Ann.");
});

test("two busters cannot share a name, by signing on, revising or an override", () => {
  const at = table();
  expect(() => at.act("p2", "enlist", { sheet: plain(" aNN ") })).toThrow("Ann is on the books already");
  expect(() => at.act("p2", "revise", { sheet: plain("ann") })).toThrow("Ann is on the books already");
  const path = ["busters", at.state.busters[1]!.id, "name"];
  expect(() => at.send("gm", { type: "override", path, value: "ANN" })).toThrow(/Ann/i);
  at.act("p1", "enlist", { sheet: plain("Ann") });
  expect(at.state.busters.map(({ name }) => name)).toEqual(["Ann", "Bo"]);
});

test("two who were stored with one name can still revise their sheets", () => {
  const at = table();
  at.state.busters[1]!.name = "Ann";
  at.act("p2", "revise", { sheet: { ...plain("Ann"), role: "The other one" } });
  expect(at.state.busters[1]!.details.role).toBe("The other one");
});

test("once all six ready-made busters are taken, the next is numbered", () => {
  const at = new TestTable(rules, { players: [..."ABCDEFGH"] });
  for (let seat = 1; seat <= 8; seat++) at.act(`p${seat}`, "ready-made");
  expect(at.state.busters.slice(6).map(({ name }) => name)).toEqual(["Marisol Vega 2", "Marisol Vega 3"]);
});

test("a renamed player's old name is not kept in the game's state", () => {
  const firm = new Firm();
  rules.rename?.(firm.play("p2"), "Bob");
  expect(firm.view("p1").players.map(({ name }) => name)).toEqual(["Ann", "Bob", "Cy"]);
});
