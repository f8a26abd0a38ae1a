import { describe, expect, test } from "vitest";
import { BEINGS } from "../../../src/games/ghostlight/catalogue/beings.ts";
import { PLACES } from "../../../src/games/ghostlight/catalogue/places.ts";
import { rules } from "../../../src/games/ghostlight/rules.ts";
import { MOST } from "../../../src/games/ghostlight/state/parts.ts";
import { TestTable } from "../../support/table.ts";
import { Evening, LEONARD, LOSE, MAY } from "./evening.ts";

const times = (count: number) => Array.from({ length: count }, (_, at) => at);
const names = (items: { name: string }[]) => items.map(({ name }) => name);
const MINE = { name: "My own", emotions: { Dread: 3 } };

function seated() {
  const table = new TestTable(rules);
  table.act("p1", "make-ghost", { sheet: LEONARD });
  table.act("p2", "make-ghost", { sheet: MAY });
  const set = (path: string[], value?: unknown) => table.send("gm", { type: "override", path, value });
  return Object.assign(table, { set });
}

describe("a full table", () => {
  const generate = (table: { act(seat: string, action: string, input: object): unknown }, count: number) => {
    for (const at of times(count)) {
      table.act("gm", "stage", { beat: { place: PLACES[at % 12], being: BEINGS[0], keepsake: `Locket ${at}` } });
    }
  };

  test("drops only what was generated, and keeps the GM's own being, place and thing", () => {
    const evening = new Evening().act("gm", "add-being", { sheet: MINE }).at({ name: PLACES[0]!.name });
    evening.act("gm", "add-thing", { name: "A portrait" });
    const own = () => [evening.state.beings[0]!.id, evening.state.places[0]!.id, evening.state.things[0]!.id];
    const before = own();
    generate(evening, 40);
    evening.begin({ places: [{ name: PLACES[0]!.name }] });
    expect([own(), evening.state.beings.length]).toEqual([before, MOST.beings]);
    expect(evening.log()).toContain("A table keeps 30 beings, so The Stair Hound makes way.");
  });

  test("keeps what was generated once the GM has written on it, or put something there", () => {
    const table = seated();
    generate(table, 2);
    const { beings, places } = table.state;
    table.act("gm", "add-thing", { name: "A portrait" });
    table.set(["beings", beings[0]!.id, "look"], "My own words");
    table.set(["places", places[0]!.id, "logos"], "My own too");
    generate(table, 32);
    expect(table.state.beings[0]!.look).toBe("My own words");
    expect(table.state.places.slice(0, 2).map(({ id }) => id)).toEqual(places.map(({ id }) => id));
  });

  test("makes room for the GM's own among what was generated", () => {
    const evening = new Evening();
    generate(evening, 30);
    expect(names(evening.act("gm", "add-being", { sheet: MINE }).state.beings).at(-1)).toBe("My own");
  });

  test("refuses a person when all is hand-made, and lets the automated GM go on without", () => {
    const evening = new Evening();
    for (const _ of times(MOST.beings)) evening.act("gm", "add-being", { sheet: MINE });
    expect(() => generate(evening, 1)).toThrow("A table keeps 30 beings.");
    evening.begin({ foes: [BEINGS[0]] }).act("gm", "go-on");
    expect(new Set(names(evening.state.beings))).toEqual(new Set(["My own"]));
    expect(evening.log()).toContain("There is no room for The Stair Hound.");
  });

  test("keeps a hand-made ghost that has ended, and lets a ready-made one go", () => {
    const evening = new Evening().act("p1", "let-go");
    for (const _ of times(30)) evening.act("p1", "take-ghost", { ghost: "Wren" }).act("p1", "let-go");
    expect(evening.leonard.name).toBe("Leonard");
    for (const _ of times(22)) evening.act("p1", "make-ghost", { sheet: LEONARD }).act("p1", "let-go");
    expect(evening.blocked("p1", "make-ghost")).toContain("A table keeps 24 ghosts");
  });

  test("refuses a ninth obstacle, and forgets no Drive", () => {
    const evening = new Evening();
    for (const at of times(12)) {
      if (at < MOST.obstacles) evening.act("gm", "obstacle", { name: `Wall ${at}` });
      evening.act("gm", "fulfil", {}, { answers: [{ choice: "stay", goal: `Goal ${at}` }] });
    }
    expect(evening.blocked("gm", "obstacle")).toBe("A scene holds 8 obstacles. Remove one first.");
    expect([evening.leonard.drives.length, evening.leonard.drives[0]!.goal]).toEqual([13, "Find the other driver"]);
  });

  test("forgets none of the GM's rulings, and holds a further one for its roll alone", () => {
    const evening = new Evening().at({ pathos: { Joy: 5 } });
    const ruling = (at: number) => ({ id: `k${at}`, emotion: `E${at}`, pathos: "Joy", akin: true });
    evening.state.kinships = times(MOST.kinships).map(ruling);
    const claim = (answer: string) =>
      evening.act("p1", "attempt", { emotion: "e1", claim: "p1" }, { faces: LOSE, answers: [{ ruling: answer }] });
    expect([claim("akin").modifiers(), claim("unlike").modifiers()]).toEqual([
      { Anger: 4, "Pathos of Joy": 5 },
      { Anger: 4 },
    ]);
    expect(evening.state.kinships).toEqual(times(MOST.kinships).map(ruling));
  });
});

test("removing what a person made asks first, and names all that goes with it", () => {
  const evening = new Evening().at({}).act("gm", "add-thing", { name: "A portrait" });
  evening.act("gm", "stage", { beat: { place: PLACES[0], being: BEINGS[0] } });
  const asks = ({ id }: { id: string }) => evening.offer("gm", "remove", { what: id }).confirm;
  expect(asks(evening.state.places[0]!)).toContain("This removes A yard and A portrait");
  expect(asks(evening.state.beings[0]!)).toBeUndefined();
});

describe("names", () => {
  test("no ghost takes another's, by being made, by being rewritten or by an override", () => {
    const table = seated();
    expect(() => table.act("gm", "make-ghost", { sheet: { ...MAY, name: " may" } })).toThrow("called May");
    expect(() => table.act("p1", "describe", { name: "MAY" })).toThrow("called May");
    expect(() => table.set(["ghosts", table.state.ghosts[0]!.id, "name"], "may")).toThrow("called May");
  });

  test("a renamed player keeps their place in the order of goes", () => {
    const evening = new Evening();
    rules.rename!(evening.play("p1"), "Annie");
    expect(names(evening.view("p2").players)).toEqual(["Annie", "Player 2"]);
  });

  test("ready-made ghosts and beings that come twice are numbered", () => {
    const evening = new Evening({}, [{ ...MAY, name: "wren 2" }]);
    for (const _ of times(2)) evening.act("gm", "take-ghost", { ghost: "Wren" }).summon();
    expect(names(evening.view("p1").figures)).toEqual(["wren 2", "Wren", "Wren 3", "The Hound", "The Hound 2"]);
  });

  test("two that are alike already play on, and can be rewritten", () => {
    const evening = new Evening();
    evening.may.name = "Leonard";
    expect(evening.act("p2", "describe", { concept: "The other one" }).may.concept).toBe("The other one");
  });
});

describe("two people at once", () => {
  test("start one round, one scene and one night", () => {
    const table = seated();
    const twice = (action: string, first: string, second: string) => {
      const seen = table.table.seq;
      table.send(first, { type: "act", action, seen });
      return () => table.send(second, { type: "act", action, seen });
    };
    expect(twice("scene", "gm", "gm")).toThrow("A scene has just been started");
    expect(twice("pass-time", "gm", "gm")).toThrow("The passing of time has just been started");
    expect(twice("fight", "p1", "p2")).toThrow("A round has just been started");
    expect([table.state.sun, table.state.scene.rounds]).toEqual([1, 1]);
  });

  test("both keep their changes to a ghost's words", () => {
    const table = seated();
    const base = { name: "Leonard", concept: "", ego: LEONARD.ego };
    table.set(["ghosts", table.state.ghosts[0]!.id, "ego"], "A depot at last");
    table.send("p1", { type: "act", action: "describe", input: { ...base, name: "Len" }, base });
    expect(table.state.ghosts[0]).toMatchObject({ name: "Len", ego: "A depot at last" });
  });
});
