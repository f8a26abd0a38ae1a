import { expect, test } from "vitest";
import { choicesFrom } from "../../src/engine/fields.ts";
import { readForm } from "../../src/engine/forms.ts";
import { blankPickField, nameField, pickField, pickOf, toggleField } from "../../src/engine/kit/fields.ts";
import { fillTemplate, narrate } from "../../src/engine/kit/narration.ts";
import { whyAllBlocked, whyFull, whyNone } from "../../src/engine/kit/reasons.ts";
import { name, optionsSchemaOf } from "../../src/engine/kit/schema.ts";
import { addPlayer, characterAt, renamePlayer, seatOf, unplayed } from "../../src/engine/kit/seats.ts";
import { distinctName } from "../../src/engine/names.ts";
import { createPlay } from "../../src/engine/play.ts";
import { entryOf } from "../../src/engine/records.ts";
import { GM, NOBODY } from "../../src/engine/seat.ts";

const tools = choicesFrom(["trap", "wand", "fist"], (tool) => ({
  blocked: tool === "trap" ? "It is full." : undefined,
}));

test("a pick starts on the choice that it is given or, when that is blocked, on the first that is open", () => {
  expect(readForm({ tool: pickField("With", tools, { initial: "fist" }) })).toEqual({ tool: "fist" });
  expect(readForm({ tool: pickField("With", tools, { initial: "trap" }) })).toEqual({ tool: "wand" });
});

test("a blank pick must be answered", () => {
  expect(() => readForm({ tool: blankPickField("With", tools) })).toThrow("With: choose one.");
});

test("a name field takes just the names that a stored name may be", () => {
  for (const typed of ["", " ", "x".repeat(81)]) {
    expect(() => readForm({ name: nameField("Name") }, { name: typed })).toThrow();
    expect(name.safeParse(typed).success).toBe(false);
  }
  const longest = "x".repeat(80);
  expect(readForm({ name: nameField("Name") }, { name: longest })).toEqual({ name: name.parse(longest) });
});

test("stored options may be what their form offers, and nothing else", () => {
  const schema = optionsSchemaOf({ pace: pickOf("Pace", { slow: "Slow", fast: "Fast" }), gore: toggleField("Gore") });
  expect(schema.parse({ pace: "fast", gore: true })).toEqual({ pace: "fast", gore: true });
  expect(schema.safeParse({ pace: "Fast", gore: true }).success).toBe(false);
  expect(schema.safeParse({ pace: "fast", gore: "yes" }).success).toBe(false);
});

test("a character with no player is the GM's to answer for, and never a spectator's", () => {
  const crew = [
    { id: "ann", seat: "p1" },
    { id: "bo", seat: NOBODY },
    { id: "cy", seat: null },
  ];
  expect(crew.map(seatOf)).toEqual(["p1", GM, GM]);
  expect(unplayed(crew)).toEqual(crew.slice(1));
  expect(characterAt(crew, "p1")).toBe(crew[0]);
  expect(characterAt(crew, NOBODY)).toBeUndefined();
});

test("a seat has one player, however often it is joined or renamed", () => {
  const play = createPlay({ players: [] }, "p1", 1, () => undefined);
  addPlayer(play, "Ann");
  addPlayer(play, "Bo");
  renamePlayer(play, "Cy");
  expect(play.state.players).toEqual([{ id: "p1", name: "Cy" }]);
});

test("narration is public and in the voice of whoever acts, and nothing is said of nothing", () => {
  const log = [];
  const play = createPlay({}, "p1", 1, () => log);
  narrate(play, "");
  narrate(play, "A door creaks.");
  narrate(play, "It shuts.", GM);
  expect(log).toEqual([
    { text: "A door creaks.", voice: "story", by: "p1" },
    { text: "It shuts.", voice: "story", by: GM },
  ]);
});

test("a template takes people's words as they are", () => {
  expect(fillTemplate("{who} sees {other}.", { who: "$& {other}" })).toBe("$& {other} sees somebody.");
});

test("a taken name gets the first free number, whatever its case, and stays a legal name", () => {
  const named = (...names) => names.map((name) => ({ id: name, name }));
  expect(distinctName("Wren", named("Pip"))).toBe("Wren");
  expect(distinctName("Wren", named("WREN", "wren 2"))).toBe("Wren 3");
  expect(distinctName("x".repeat(80), named("x".repeat(80)))).toBe(`${"x".repeat(77)} 2`);
});

test("there is a reason only when a list is empty, full, or blocked throughout", () => {
  expect([whyNone([], "Nobody."), whyNone([1], "Nobody.")]).toEqual(["Nobody.", undefined]);
  expect([whyFull([1, 2], 2, "rooms"), whyFull([1], 2, "rooms")]).toEqual([
    "A table holds at most 2 rooms.",
    undefined,
  ]);
  expect([whyAllBlocked(["Held.", "Gone."]), whyAllBlocked(["Held.", undefined])]).toEqual(["Held.", undefined]);
});

test("a catalogue has no entry that it only inherits", () => {
  expect([entryOf({ wand: 1 }, "wand"), entryOf({ wand: 1 }, "constructor")]).toEqual([1, undefined]);
});
