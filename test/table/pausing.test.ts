import { expect, test } from "vitest";
import { roll } from "../../src/engine/rule.ts";
import { ALL } from "../../src/engine/seat.ts";
import { upgrade } from "../../src/table/lifecycle.ts";
import { BLUE, flames, nerves, PARLOUR, parlour, RED } from "./parlour.ts";

test("a paused action shows what it has done so far, and asks only its own seat", () => {
  const table = parlour();
  table.act("p1", "light");
  expect(nerves(table)).toEqual([2, 3]);
  expect(table.sight("p1").prompts).toMatchObject([{ question: "candle" }]);
  expect(table.sight("p2")).toMatchObject({ prompts: [], paused: { on: ["p1"] } });
});

test("an answer names its prompt, so a late tap misses and another seat's is refused", () => {
  const table = parlour();
  table.act("p1", "light");
  const tap = { type: "answer", prompt: table.sight("p1").prompts[0]!.id, input: RED } as const;
  expect(() => table.send("p2", tap)).toThrow("for somebody else");
  table.send("p1", tap);
  expect(() => table.send("p1", tap)).toThrow("no longer open");
});

test("edits and actions that never pause go on meanwhile, and the paused rule sees them", () => {
  const table = parlour();
  table.act("p1", "light");
  table.act("p2", "breathe");
  table.send("gm", { type: "override", path: ["candles", "red", "flame"], value: 10 });
  table.answer("p1", RED, [2]);
  table.answer("p1", RED, [3]);
  expect([flames(table), nerves(table)]).toEqual([
    [15, 0],
    [2, 4],
  ]);
});

test("a second action that must pause is queued, shown as queued, and starts when the first ends", () => {
  const table = parlour();
  table.act("p1", "light");
  table.act("p2", "light");
  expect(table.sight("p1").room.queue).toEqual(["p2"]);
  expect(() => table.act("p2", "light")).toThrow("already have an action waiting");
  table.answer("p1", RED);
  table.answer("p1", RED);
  expect(table.sight("p2")).toMatchObject({ prompts: [{ question: "candle" }], room: { queue: [] } });
});

test("a queued action that has become illegal is dropped, with its reason", () => {
  const table = parlour();
  table.act("p1", "light");
  table.act("p2", "light");
  table.send("gm", { type: "override", path: ["guests", "p2", "nerve"], value: 0 });
  table.answer("p1", RED);
  table.answer("p1", RED);
  expect(table.log("p2")).toContain("Bo's waiting action is dropped. You have no nerve left.");
});

test("an edit that leaves the question unanswerable cancels the action visibly", () => {
  const table = parlour();
  table.act("p1", "light");
  table.send("gm", { type: "override", path: ["candles"], value: [] });
  expect(table.log("p1")).toContain("Ann's action is cancelled");
  expect([table.sight("p1").paused, nerves(table), flames(table)]).toEqual([undefined, [3, 3], []]);
});

test("removing the seat that is waited on cancels the action", () => {
  const table = parlour();
  table.act("p1", "light");
  table.send("gm", { type: "removeSeat", seat: "p1" });
  expect(table.sight("gm").paused).toBeUndefined();
});

test("answers to one question stay sealed until all are in", () => {
  const table = parlour();
  table.act("gm", "swear");
  table.answer("p2", { words: "silence" });
  for (const seat of ["gm", "p1"])
    expect(JSON.stringify([table.sight(seat), table.lines(seat)])).not.toContain("silence");
  table.answer("p1", { words: "patience" });
  expect(table.log("p1")).toContain("patience and silence");
});

test("the GM answers for an absent player, and the log says so; a player cannot", () => {
  const table = parlour();
  table.act("p1", "light");
  expect(() => table.answer({ seat: "p2", playing: "p1", owner: false }, RED)).toThrow("not yours");
  table.answer({ seat: "gm", playing: "p1", owner: false }, BLUE, [4]);
  expect(table.log("p2")).toContain("Gil answers for Ann.\nA die\nBlue burns at 4.");
});

test("real dice are asked for, checked, and marked; a top face always asks again, whatever the secret target", () => {
  const table = parlour();
  table.send("gm", { type: "override", path: ["secret", "power"], value: 10 });
  table.send("p1", { type: "realDice", on: true });
  table.act("p1", "sense");
  const give = (...faces: number[]) =>
    table.send("p1", { type: "throwDice", prompt: table.sight("p1").prompts[0]!.id, faces });
  expect(() => give(6)).toThrow("This roll has 2 dice, not 1.");
  expect(() => give(6, 7)).toThrow("A d6 cannot show 7.");
  give(6, 1);
  expect(table.sight("p1").prompts).toMatchObject([{ throw: { again: true, dice: [{ sides: 6 }] } }]);
  give(3);
  expect(table.lines("gm").at(-1)?.roll).toMatchObject({ typed: true, total: 1, pools: [{ faces: [9, 1] }] });
});

test("a rule that throws commits nothing", () => {
  const table = parlour();
  expect(() => table.act("p1", "trip")).toThrow("A bug.");
  expect(flames(table)).toEqual([0, 0]);
});

test("an action that would break the schema is refused, and changes nothing", () => {
  const table = parlour();
  table.send("gm", { type: "override", path: ["guests", "p1", "nerve"], value: 20 });
  expect(() => table.act("p1", "breathe")).toThrow("past one of its limits");
});

test("when new rules disagree with an open tape, that one action is rolled back and the table is told", () => {
  const table = parlour();
  table.act("p1", "light");
  table.answer("p1", RED, [5]);
  table.act("p2", "breathe");
  function* run() {
    yield* roll({ by: "p1", to: ALL, label: "A new die", pools: [{ count: 1, sides: 8 }] });
  }
  table.game = { ...PARLOUR, actions: [{ id: "light", label: "Light", by: "player", run }] };
  table.answer("p1", RED);
  expect([flames(table), nerves(table)]).toEqual([
    [0, 0],
    [3, 4],
  ]);
  expect(table.log("p2")).toContain(
    "~Red burns at 5.~\nAnn's action is cancelled: the rules changed while it was paused.",
  );
});

test("an upgrade appends a migrated state, rolls back the paused action, and stops undo", () => {
  const table = parlour();
  table.act("p2", "breathe");
  table.act("p1", "light");
  const next = {
    ...PARLOUR,
    version: 2,
    migrations: { 1: (state: unknown) => ({ ...(state as object), secret: { word: "new", power: 1 } }) },
  };
  const upgraded = upgrade(next, table.table, 0)!;
  expect(upgraded.table).toMatchObject({
    version: 2,
    deeds: [],
    taped: undefined,
    state: { secret: { word: "new" }, guests: [{ nerve: 3 }, { nerve: 4 }] },
  });
  table.table = upgraded.table;
  expect(() => table.act("p2", "breathe")).toThrow("another version");
  expect(() => upgrade(PARLOUR, upgraded.table, 0)).toThrow("newer Seance");
});
