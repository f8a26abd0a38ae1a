import { expect, test } from "vitest";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { CAST } from "../../../src/games/sad-place/catalogue/cast.ts";
import { game } from "../../../src/games/sad-place/index.ts";
import { livesOf } from "../../../src/games/sad-place/story/data.ts";
import { SERVER } from "../../../src/table/decide.ts";
import { runBots, soloStory } from "../../support/bot-table.ts";
import { TestTable } from "../../support/table.ts";

const stories = Array.from({ length: 10 }, (_, seed) => {
  const { table, entries } = soloStory(game, seed);
  const lines = entries.flatMap(({ lines = [] }) => lines);
  return {
    state: table.state,
    told: lines.filter(({ voice }) => voice === "story" || voice === "scene").map(({ text }) => text),
  };
});

function withBots(players, bots) {
  const at = new TestTable(game, { players });
  for (const seat of ["gm", ...bots]) at.send("gm", { type: "seatBot", seat });
  const run = () => runBots(game, at, at.die);
  return { at, run };
}

test("every Resident of the cast has a life of their own", () => {
  expect(new Set(CAST.map(livesOf)).size).toBe(CAST.length);
  expect(CAST.map(livesOf)).not.toContain(livesOf({ sorrow: "Written by the GM." }));
});

test("a story names who and what, and leaves no blank unfilled", () => {
  for (const { state, told } of stories) {
    expect(told.join("\n")).not.toMatch(/[{}]|undefined/);
    for (const { name } of state.residents)
      expect(told.filter((text) => text.includes(name)).length).toBeGreaterThan(3);
  }
});

test("a story seldom says the same thing twice, and a table's first ten share few lines", () => {
  for (const { told } of stories) expect(new Set(told).size / told.length).toBeGreaterThan(0.9);
  const evenings = playSitting(game, { stories: 10, tell: true }, 1).map(({ lines }) =>
    lines.filter(({ voice }) => voice === "story").map(({ text }) => text),
  );
  const shared = evenings.flatMap((one) =>
    evenings
      .filter((other) => other !== one)
      .map((other) => one.filter((text) => other.includes(text)).length / one.length),
  );
  expect(shared.reduce((a, b) => a + b) / shared.length).toBeLessThan(0.1);
  expect(Math.max(...shared)).toBeLessThan(1 / 3);
});

test("the GM tells an epilogue, and ghosts who pass on each remember a different life", () => {
  for (const { state, told } of stories) {
    expect(told).toContain(state.story.ending.text);
    const memories = new Set(state.ghosts.map(({ memory }) => memory));
    expect(memories.size).toBe(state.phase === "passed-on" ? 2 : 1);
  }
});

test("the GM tells once what comes of Joy that a person gave without a word", () => {
  const { at, run } = withBots(["Ann"], []);
  run();
  const [{ id, name }] = at.state.residents;
  const before = at.entries.length;
  at.act("p1", "apparition", {}, [20]);
  for (const _ of [1, 2]) at.answer("p1", { effect: "joy", resident: id });
  run();
  const lines = at.entries.slice(before).flatMap(({ lines = [] }) => lines);
  expect(lines.filter(({ text }) => text.includes("Things That Are All Right"))).toMatchObject([
    { by: "gm", text: expect.stringContaining(name) },
  ]);
});

test("a bot ghost waits for the people, but not for one who only watches", () => {
  const at = new TestTable(game, { players: ["Ann", "Bo", "Cy"] });
  at.act("gm", "open-house");
  at.send("gm", { type: "seatBot", seat: "p3" });
  const run = () => runBots(game, at, at.die);
  const cyActed = () => run().table.state.ghosts[2].acted;
  const annHaunts = () => {
    at.act("p1", "apparition", {}, [20]);
    for (const _ of [1, 2]) at.answer("p1", { effect: "good-luck" });
  };
  expect(cyActed()).toBe(0);
  annHaunts();
  expect(cyActed()).toBe(0);
  annHaunts();
  expect(cyActed()).toBe(3);
});

test("the GM brings in a Resident for a ghost who joins late", () => {
  const { at, run } = withBots(["Ann"], []);
  expect(run().table.state.residents).toHaveLength(2);
  at.send(SERVER, { type: "join", name: "Bo", role: "player" });
  expect(run().table.state.residents).toHaveLength(3);
});

test("a person who is GM can use each generator", () => {
  const at = new TestTable(game);
  const use = (id) => {
    const { text, move } = game.inspirations.find((one) => one.id === id).make(seededDie(2), at.sight("gm").view);
    at.act("gm", move.action, move.input);
    return text;
  };
  for (const id of ["house", "resident", "household"]) use(id);
  expect(use("scene")).toBe(at.state.scene.text);
  at.send("gm", { type: "override", path: ["residents", at.state.residents[0].id, "joy"], value: 5 });
  expect(use("turning-point")).toContain(at.state.residents[0].name);
});
