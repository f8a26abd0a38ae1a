import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { clone } from "../../src/engine/json.ts";
import { playOut } from "../../src/engine/play-out.ts";
import { GAMES } from "../../src/games/index.ts";
import { loadChecks } from "../../src/games/odds.ts";
import { scenarioOf, stagerOf } from "../../src/lab/scenario.ts";
import { fold, type Table } from "../../src/table/table.ts";
import { runBots, soloStory } from "../support/bot-table.ts";
import { idsWith } from "../support/games.ts";
import { studied } from "../support/lab.ts";

describe.each(idsWith("encounter"))("%s", async (id) => {
  const game = await GAMES[id]();
  const story = soloStory(game, 1);

  test("the checks that load alone are the game's own", async () => {
    const { title, checks } = await loadChecks(id);
    expect([title, checks === game.checks]).toEqual([game.title, true]);
  });

  test("no key of its encounter has an option's name", () => {
    expect(Object.keys(game.encounter.keys([])).filter((key) => key in game.options)).toEqual([]);
  });

  test.each([1, 2, 3])("the table's driver and the lab's play the same game from seed %i", (seed) => {
    const stage = stagerOf(game, scenarioOf(game, []));
    const [labDie, tableDie] = [seededDie(seed), seededDie(seed)];
    const inLab = stage(labDie);
    const log = [];
    const { outcome, steps } = playOut(game, inLab, labDie, log);

    const { state, seats: staged } = stage(tableDie);
    const seats = staged.map(({ id, bot }) => ({ id, bot, name: id, role: id === "gm" ? "gm" : "player", issued: 0 }));
    const room = { ...story.table.room, seats };
    const start = { table: { seq: 0, version: game.version, room, state: clone(state), deeds: [] }, entries: [] };
    const ended = (table) => !table.taped?.waiting.length && game.encounter.outcome(table.state) !== undefined;
    const { table, entries } = runBots(game, start, tableDie, ended);

    expect(outcome).toBeDefined();
    expect(clone(entries.flatMap(({ lines = [] }) => lines))).toEqual(clone(log));
    expect(clone(table.state)).toEqual(clone(inLab.state));
    expect(entries).toHaveLength(steps);
  });

  test("its ready-made scenario always ends, in an outcome that it lists, and may go either way", async () => {
    const report = await studied(game, { runs: 300 });
    expect(report.unfinished).toBe(0);
    expect(report.outcomes.reduce((all, { count }) => all + count, 0)).toBe(300);
    expect(report.wins.share).toBeGreaterThan(0);
    expect(report.wins.share).toBeLessThan(1);
  });

  test("bots play a Play now table to an ending, and then rest", () => {
    expect(game.solo.ending(game.view(story.table.state, "p1"))).toBeDefined();
  });

  test("all through that story, each generator has something to say and each matchup can be played", async () => {
    const die = seededDie(1);
    let matchups = 0;
    let table: Table;
    for (const entry of story.entries) {
      table = fold(table, entry);
      if (entry.seq > 8 && entry.seq % 8 !== 0) continue;
      const view = game.view(table.state, "gm");
      for (const { make } of game.inspirations)
        expect(make(die, view).text).toMatch(/^(?!.*(undefined|NaN|\[object)).+/s);
      for (const sheets of game.encounter.matchups(view)) {
        const before = clone(sheets);
        expect((await studied(game, { cast: sheets, runs: 2 })).runs).toBe(2);
        expect(sheets).toEqual(before);
        matchups++;
      }
    }
    expect(matchups).toBeGreaterThan(0);
  });
});
