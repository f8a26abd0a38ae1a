import { expect, test } from "vitest";
import { byId } from "../../../src/engine/lists.ts";
import { newHouse } from "../../../src/games/sad-place/actions/ending.ts";
import { moveOut } from "../../../src/games/sad-place/actions/household.ts";
import { rules } from "../../../src/games/sad-place/rules.ts";
import { inspirations } from "../../../src/games/sad-place/story/inspirations.ts";
import { TestTable } from "../../support/table.ts";
import { GOOD_LUCK, pick } from "./house.ts";

/** Ann and Bo haunt Edith, at Joy 1, Tobias and Pip. */
function opened() {
  const table = new TestTable(rules);
  table.act("gm", "open-house");
  const set = (path: string, value?: unknown) => table.send("gm", { type: "override", path: path.split("."), value });
  return Object.assign(table, { set });
}

test("when Ann raises Joy from 1 to 3 and Bo to 4, undoing Ann's haunting undoes and strikes Bo's too", () => {
  const table = opened();
  const joy = pick("joy", "edith");
  table.act("p1", "apparition", {}, [20]);
  for (const picked of [joy, joy]) table.answer("p1", picked);
  const deed = table.table.deeds.at(-1)!.id;
  table.act("p2", "poltergeist", {}, [20]);
  for (const picked of [joy, GOOD_LUCK]) table.answer("p2", picked);
  expect(() => table.send("gm", { type: "undo", deed })).toThrow("takes back Bo's “Poltergeist” too");
  table.send("gm", { type: "undo", deed, force: true });
  expect([table.state.residents[0]?.joy, table.state.pending]).toEqual([1, 0]);
  expect(table.log("p2")).toContain("~Edith is a little happier.~");
});

test("a haunting sent twice is one haunting, and another ghost's waits its turn", () => {
  const table = opened();
  table.act("p1", "apparition", {}, [20]);
  expect(() => table.act("p1", "apparition")).toThrow("You are doing that already.");
  table.act("p2", "apparition");
  expect(table.sight("gm").room.queue).toEqual(["p2"]);
});

test("the words of a waiting haunting are handed back when the story ends first, or it is withdrawn", () => {
  const table = opened();
  table.act("p1", "apparition", {}, [20]);
  table.act("p2", "possession", { words: "I hum." });
  table.send("gm", { type: "unqueue", seat: "p2" });
  table.act("p2", "possession", { words: "I waltz." });
  for (const { id } of table.state.residents) table.set(`residents.${id}.joy`, 6);
  for (const _ of [1, 2]) table.answer("p1", GOOD_LUCK);
  expect(table.log("p2")).toMatch(/You had written: “I hum.”.*This story has ended.*You had written: “I waltz.”/s);
  expect(table.log("p1")).not.toMatch(/hum|waltz/);
});

test("neither an override nor an undo gives a Resident another's name", () => {
  const table = opened();
  expect(() => table.set("residents.edith.name", "  WREN")).toThrow("two called Wren");
  table.set("cast.wren");
  const deed = table.table.deeds.at(-1)!.id;
  table.set("residents.edith.name", "Wren");
  expect(() => table.send("gm", { type: "undo", deed })).toThrow("two called Wren");
});

test("two who already share a name play on, and can be told apart", () => {
  const table = opened();
  table.state.residents[1]!.name = "Edith";
  table.set("residents.tobias.joy", 5);
  table.set("residents.tobias.name", "Young Edith");
  expect(table.state.residents[1]).toMatchObject({ name: "Young Edith", joy: 5 });
});

test("whoever rolls real dice is told of the modifier that was waiting for them", () => {
  const table = opened();
  const added = () => table.sight("p1").prompts.map((prompt) => "throw" in prompt && prompt.throw.added)[0];
  const throws = (face: number) =>
    table.send("p1", { type: "throwDice", prompt: table.sight("p1").prompts[0]!.id, faces: [face] });
  table.send("p1", { type: "realDice", on: true });
  table.set("pending", -2);
  table.set("residents.pip.positive", 1);
  table.act("p1", "apparition");
  expect(added()).toEqual([{ label: "pending", value: -2 }]);
  throws(8);
  expect(added()).toEqual([{ label: "reroll", value: 2 }]);
  throws(18);
  table.answer("p1", pick("spread-joy", "pip", "edith"));
  expect(added()).toEqual([{ label: "harder", value: 1 }]);
});

test("a Resident cannot be written with another's name, and none is suggested with one", () => {
  const table = opened();
  expect(() => table.act("gm", "write-resident", { name: "edith " })).toThrow("already somebody called Edith");
  const idea = byId(inspirations, "resident");
  const next = () => idea.make(table.die, table.sight("gm").view).move;
  for (let move = next(); move; move = next()) table.act("gm", move.action, move.input);
  expect(new Set(table.state.cast.map(({ name }) => name)).size).toBe(40);
});

test("two people who set a scene at once set one", () => {
  const table = opened();
  const scene = { type: "act", action: "scene", input: { text: "Supper." }, seen: table.table.seq } as const;
  table.send("gm", scene);
  expect(() => table.send("gm", scene)).toThrow("A scene has just been started");
});

test("an ending that an override reached goes when the value is put back, and another can follow", () => {
  const table = opened();
  for (const { id } of table.state.residents) table.set(`residents.${id}.joy`, 6);
  table.act("p1", "remember", { words: "A beekeeper." });
  table.act("gm", "epilogue", { words: "Sunshine." });
  table.set("residents.pip.who", "eight now");
  expect(table.state).toMatchObject({ phase: "passed-on", epilogue: "Sunshine." });
  table.set("residents.pip.joy", 3);
  expect(table.state).toMatchObject({ phase: "haunted", epilogue: "", ghosts: [{ memory: "" }, {}] });
  expect(table.log("p2")).toMatch(/A beekeeper.*Sunshine.*the story goes on/s);
  for (const { id } of table.state.residents) table.set(`residents.${id}.fear`, 6);
  expect(table.state.phase).toBe("exorcised");
  table.set("residents.pip.joy", 6);
  expect(table.state.phase).toBe("passed-on");
});

test("whoever clears the house is told who is still remembering", () => {
  const table = opened();
  for (const { id } of table.state.residents) table.set(`residents.${id}.joy`, 6);
  const warning = (seat: string) => newHouse.confirm?.({ view: table.sight(seat).view, seat, about: undefined }, {});
  expect(warning("gm")).toMatch(/^Ann and Bo are still remembering who they were. This clears/);
  expect(warning("p1")).toMatch(/^Bo is still remembering who they were. The GM has not told the epilogue/);
  table.act("p2", "remember", { words: "A beekeeper." });
  table.act("gm", "epilogue", { words: "Sunshine." });
  expect(warning("p1")).toMatch(/^This clears/);
});

test("moving out asks first only when it would lose what the GM wrote", () => {
  const table = opened();
  const warning = () =>
    moveOut.confirm?.({ view: table.sight("gm").view, seat: "gm", about: undefined }, { resident: "pip" });
  expect(warning()).toBeUndefined();
  table.set("residents.pip.sorrow", "The kite is in the elm.");
  expect(warning()).toContain("What is written of Pip");
});
