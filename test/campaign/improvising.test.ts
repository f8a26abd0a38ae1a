import { describe, expect, test } from "vitest";
import { chronicleOf } from "../../src/table/chronicle/chronicle.ts";
import { PROP_LIMITS } from "../../src/table/improv/prop.ts";
import { HOTEL, game as MANOR } from "../games/manor/game.ts";
import { TestTable } from "../support/table.ts";
import { parlour } from "../table/parlour.ts";

const CLOCK = { kind: "clock", name: "Dawn", size: 4, count: 0 };
const CARD = { kind: "card", name: "Mr. Lund", text: "The porter", secret: "He is dead" };
const MAP = { kind: "map", name: "The house", picture: "a".repeat(22) };

const made = (table, who, command) => `k${table.send(who, command).table.seq}`;
const add = (table, fields, shown = true, who = "gm") => made(table, who, { type: "addProp", fields, shown });
const propsOf = (table, seat) => table.sight(seat).desk.props;
const names = (table, seat) => propsOf(table, seat).map(({ name }) => name);

function atTheHotel() {
  const table = new TestTable(MANOR);
  const { seq } = table.send("gm", { type: "shelve", kind: "adventure", fields: HOTEL }).table;
  table.send("gm", { type: "runShelved", item: table.sight("gm").desk.shelf[0].id, revision: seq });
  return table;
}

describe("a clock", () => {
  test("is its author's alone until it is shown, and says nothing meanwhile", () => {
    const table = parlour();
    const prop = add(table, CLOCK, false);
    table.send("gm", { type: "stepProp", prop, by: 1 });
    expect([names(table, "gm"), names(table, "p1")]).toEqual([["Dawn"], []]);
    expect(table.log("p1")).not.toContain("Dawn");
    expect(() => table.send("p1", { type: "stepProp", prop, by: 1 })).toThrow("no longer on the table");
    table.send("gm", { type: "setProp", prop, shown: true });
    expect(table.log("p1")).toContain("Gil shows the clock “Dawn”, at 1 of 4.");
  });

  test("stops at its ends, and shrinks its count with its size", () => {
    const table = parlour();
    const prop = add(table, CLOCK);
    for (const by of [-1, 9, 1]) table.send("gm", { type: "stepProp", prop, by });
    expect(table.log("p1").match(/sets .*/g)).toEqual(["sets the clock “Dawn” to 4 of 4: it is full."]);
    table.send("gm", { type: "setProp", prop, size: 3 });
    expect(propsOf(table, "p1")).toMatchObject([{ size: 3, count: 3 }]);
  });

  test("is stepped by players only once it is open, and each of their steps counts", () => {
    const table = parlour();
    const prop = add(table, { kind: "counter", name: "Candles", count: 1 });
    const step = (seat) => table.send(seat, { type: "stepProp", prop, by: -1 });
    expect(() => step("p1")).toThrow("not yours to change");
    table.send("gm", { type: "setProp", prop, open: true });
    step("p1");
    step("p2");
    expect(propsOf(table, "gm")[0].count).toBe(-1);
    expect(() => table.send("p1", { type: "setProp", prop, name: "Mine" })).toThrow("Only the GM");
  });

  test("is left alone by undo", () => {
    const table = parlour();
    table.act("p1", "breathe");
    add(table, CLOCK);
    table.send("p1", { type: "undo", deed: table.sight("p1").undo.deed });
    expect(names(table, "p1")).toEqual(["Dawn"]);
  });
});

describe("a card", () => {
  test("keeps its back for its author, even from a GM who changes its front", () => {
    const table = parlour();
    const prop = add(table, CARD, true, "p1");
    table.send("gm", { type: "setProp", prop, text: "The night porter" });
    expect(JSON.stringify(table.sight("gm"))).not.toContain("dead");
    expect(propsOf(table, "p1")).toMatchObject([{ text: "The night porter", secret: "He is dead" }]);
    expect(() => table.send("gm", { type: "setProp", prop, secret: "" })).toThrow("Only whoever made that");
  });

  test("loses its picture when asked, as a map cannot", () => {
    const table = parlour();
    table.send("gm", { type: "setProp", prop: add(table, { ...CARD, picture: MAP.picture }), picture: null });
    expect(propsOf(table, "gm")[0].picture).toBeUndefined();
    expect(() => table.send("gm", { type: "setProp", prop: add(table, MAP), picture: null })).toThrow("its picture");
  });

  test("stays with its author, and not with the GM's seat, while it is hidden", () => {
    const table = parlour();
    add(table, CARD, false);
    add(table, CLOCK);
    table.send("gm", { type: "reissue", seat: "gm" });
    expect(names(table, "gm")).toEqual(["Dawn"]);
  });

  test("can be spoken as by its author and the GM, and is only a voice while it is hidden", () => {
    const table = parlour();
    const as = add(table, CARD, false);
    const say = (seat) => table.send(seat, { type: "chat", text: "Good evening", as });
    say("gm");
    table.send("gm", { type: "setProp", prop: as, shown: true });
    say("gm");
    expect(() => say("p1")).toThrow("not sent");
    const [{ scenes }] = chronicleOf(table.lines("p1"), table.sight("p1").room.seats);
    expect(scenes[0].passages.flatMap(({ speaker }) => speaker ?? [])).toEqual(["A voice (Gil)", "Mr. Lund (Gil)"]);
  });
});

test("the GM speaks as somebody whom the players have met in the story", () => {
  const table = atTheHotel();
  const say = (seat) => table.send(seat, { type: "chat", text: "No", as: `story:${table.state.script.people[0].id}` });
  say("gm");
  expect(table.lines("p1").at(-1)).toMatchObject({ as: "Mrs. Voss", by: "gm" });
  expect(() => say("p1")).toThrow("not sent");
});

describe("a call for a roll", () => {
  const call = (table, { of = ["p1", "p2"], ...wanted } = {}) =>
    made(table, "gm", {
      type: "callRoll",
      wanted: wanted.action ? wanted : { notation: "2d6 # Nerve", ...wanted },
      of,
    });

  test("is answered once by each who is asked, and tells the GM who has", () => {
    const table = parlour();
    const answer = { type: "answerCall", call: call(table) };
    expect(table.sight("p1").desk.calls[0].asked).toEqual([{ id: "p1" }]);
    table.send("p1", { ...answer, faces: [6, 3] });
    expect(() => table.send("p1", answer)).toThrow("no longer asked");
    expect(table.lines("p2").at(-1)).toMatchObject({ text: "Nerve (2d6)", freeRoll: { total: 9, typed: true } });
    expect(table.sight("p1").desk.calls).toEqual([]);
    table.send("p2", { ...answer, pass: true });
    expect(table.sight("gm").desk.calls[0].asked).toEqual([
      { id: "p1", answer: "rolled", total: 9 },
      { id: "p2", answer: "passed" },
    ]);
  });

  test("by the rules is answered when its action begins, and not while that waits in the queue", () => {
    const table = parlour();
    call(table, { action: "sense", label: "Anything there?" });
    const answers = () => table.sight("gm").desk.calls[0].asked.map(({ answer }) => answer);
    table.act("p1", "light");
    table.act("p2", "sense");
    expect(answers()).toEqual([undefined, undefined]);
    table.send("gm", { type: "undo", deed: table.sight("gm").paused.deed });
    expect(answers()).toEqual([undefined, "rolled"]);
    expect(table.sight("p1").desk.calls).toMatchObject([{ title: "Anything there?" }]);
    expect(() => call(table, { action: "breathe" })).toThrow("not a roll that can be asked for");
  });

  test("keeps a blind total from whoever rolled it, and itself from whoever is not asked", () => {
    const table = parlour();
    table.send("p1", {
      type: "answerCall",
      call: call(table, { notation: "d1+76542", audience: "blind", of: ["p1"] }),
    });
    const known = (seat) => JSON.stringify([table.sight(seat), table.lines(seat)]);
    expect(known("gm")).toContain("76543");
    expect(known("p1")).not.toContain("76543");
    expect(known("p2")).not.toContain("7654");
  });

  test("is refused for dice that cannot be rolled and for a bot, and stays open after impossible faces", () => {
    const table = parlour();
    expect(() => call(table, { notation: "d1!" })).toThrow();
    expect(() => table.send("p1", { type: "answerCall", call: call(table), faces: [7, 1] })).toThrow("shows 1 to 6");
    expect(table.sight("p1").desk.calls).toHaveLength(1);
    expect(() => call(table, { of: ["gm"] })).toThrow("Only a person who is playing");
  });

  test("makes way for the next once all have answered, and otherwise counts towards the limit", () => {
    const table = parlour();
    table.send("p1", { type: "answerCall", call: call(table, { of: ["p1"] }) });
    for (let i = 0; i < PROP_LIMITS.calls; i++) call(table);
    expect(() => call(table)).toThrow("Call one off first");
  });
});

describe("a map", () => {
  function mapped(table = parlour()) {
    const map = add(table, MAP);
    const pin = (more) => made(table, "gm", { type: "addPin", map, name: "Attic", x: 0.5, y: 0.25, ...more });
    const move = (seat, who, to) => table.send(seat, { type: "moveTokens", map, who, pin: to });
    return { table, map, pin, move, seen: (seat) => propsOf(table, seat)[0] };
  }

  test("is pinned by the GM or the owner, and puts away the one shown before", () => {
    const { table } = mapped();
    add(table, { ...MAP, kind: "scene", name: "The gate" });
    add(table, { ...MAP, name: "The cellar" });
    expect(names(table, "p1")).toEqual(["The gate", "The cellar"]);
    expect(names(table, "gm")).toHaveLength(3);
    expect(() => add(table, MAP, true, "p1")).toThrow("Only the GM or the owner");
  });

  test("lets a player move their own token, and the GM anybody's", () => {
    const { table, pin, move, seen } = mapped();
    const attic = pin();
    move("p1", ["p1"], attic);
    expect(() => move("p1", ["p2"], attic)).toThrow("not yours to move");
    move("gm", ["p1", "p2"], attic);
    expect(seen("p2").tokens.map(({ id }) => id)).toEqual(["p1", "p2"]);
    expect(table.log("p2")).toContain("Ann moves to “Attic”.\nGil moves Bo to “Attic”.");
  });

  test("shows neither a hidden pin, nor who is at it, nor a hidden card's token", () => {
    const { table, pin, move, seen } = mapped();
    const [attic, crypt] = [pin(), pin({ name: "Crypt", hidden: true })];
    move("gm", [add(table, CARD, false)], attic);
    move("gm", ["p2"], crypt);
    expect(seen("gm").tokens).toHaveLength(2);
    expect(seen("p1")).toMatchObject({ pins: [{ name: "Attic" }], tokens: [] });
    expect(() => move("p1", ["p1"], crypt)).toThrow("no longer on the map");
    expect(table.log("p1")).not.toMatch(/Crypt|Lund/);
  });

  test("loses a token with its pin or its card", () => {
    const { table, map, pin, move, seen } = mapped();
    const [attic, hall, card] = [pin(), pin(), add(table, CARD, false)];
    move("gm", [card], attic);
    move("gm", ["p1"], hall);
    table.send("gm", { type: "dropProp", prop: card });
    table.send("gm", { type: "dropPin", map, pin: hall });
    expect(seen("gm").tokens).toEqual([]);
  });

  test("has a pin stand only for a place that the players know", () => {
    const { table, pin, seen } = mapped(atTheHotel());
    const idOf = (wanted) => table.state.script.places.find(({ name }) => name === wanted).id;
    pin({ place: idOf("Lobby") });
    expect(seen("p1").pins).toMatchObject([{ name: "Lobby", place: idOf("Lobby") }]);
    expect(() => pin({ place: idOf("Room 13") })).toThrow("no such place");
  });

  test("refuses more pins than it holds", () => {
    const { pin } = mapped();
    for (let i = 0; i < PROP_LIMITS.pins; i++) pin();
    expect(pin).toThrow("holds 60 pins");
  });
});

test("each person has room of their own, nothing is dropped to make more, and a full desk adds nothing to an update", () => {
  const table = parlour();
  for (let i = 0; i < PROP_LIMITS.playerProps; i++) add(table, CLOCK, true, "p1");
  expect(() => add(table, CLOCK, true, "p1")).toThrow("all of your 20");
  for (let i = 0; i < PROP_LIMITS.gmProps; i++) add(table, CARD);
  expect(() => add(table, CARD)).toThrow("all of your 100");
  const { desk } = table.sight("p2");
  expect(desk.props).toHaveLength(120);
  table.act("p1", "breathe");
  expect(table.sight("p2").desk).toBe(desk);
});
