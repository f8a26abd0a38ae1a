import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { parseFile } from "../../src/engine/files/parse.ts";
import { fillForm } from "../../src/engine/forms.ts";
import { playOut } from "../../src/engine/play-out.ts";
import { GAMES } from "../../src/games/index.ts";
import { matchupsOf } from "../../src/lab/matchups.ts";
import { namesText } from "../../src/lab/phrases.ts";
import { keysFormOf, lineUpOf, scenarioOf, settingsOf, stagerOf } from "../../src/lab/scenario.ts";
import { readScenario, writeScenario } from "../../src/lab/scenario-file.ts";
import { allValues } from "../../src/lab/sweep.ts";
import { playBatch } from "../../src/lab/tally.ts";
import { Refusal } from "../../src/refusal.ts";
import { fold, type Table } from "../../src/table/table.ts";
import { soloStory } from "../support/bot-table.ts";
import { idsWith } from "../support/games.ts";

const GAMES_TO_DIFFER = 400;

describe.each(idsWith("encounter"))("%s", async (id) => {
  const game = await GAMES[id]();
  const stagedOf = (scenario) => stagerOf(game, scenario)(seededDie(1));

  const files = readdirSync(`examples/${id}`)
    .filter((name) => name !== "adventure.yaml")
    .map((name) => {
      return { ...readScenario(game, parseFile(readFileSync(`examples/${id}/${name}`))), name };
    });
  const characters = files.filter(({ cast }) => cast.length === 1).flatMap(({ cast }) => cast);

  /** What the GM could ask about, all through two stories. */
  const matchups = [1, 2].flatMap((seed) => {
    let table: Table;
    const { entries } = soloStory(game, seed);
    const asked = entries.flatMap((entry) => {
      table = fold(table, entry);
      return matchupsOf(game, game.view(table.state, "gm"));
    });
    return asked.filter((_, i) => i % Math.ceil(asked.length / 4) === 0);
  });

  const setUps = [
    { name: "the ready-made scenario", keys: {}, cast: [] },
    ...files,
    { name: "all the example characters", keys: {}, cast: characters },
    ...matchups,
  ];

  /** Some rules come up only with other bots or a larger party. */
  const variations = settingsOf(game, [], {}).flatMap(({ key, field }) =>
    (field.type === "number" ? [field.max] : allValues(key, field)).map((value) => ({
      keys: { [key]: value },
      cast: [],
    })),
  );

  /** The scenario at each value of a key that is not refused. A refusal must name the key. */
  function acrossValues({ cast, keys }, key) {
    const base = scenarioOf(game, cast, keys);
    const { field } = fillForm(keysFormOf(game, cast), (_, name) => base.keys[name]).filled.find(
      (one) => one.key === key,
    );
    const values =
      field.type === "number"
        ? Array.from({ length: field.max - field.min + 1 }, (_, i) => field.min + i)
        : allValues(key, field);
    return values.flatMap((value) => {
      try {
        const scenario = scenarioOf(game, cast, keys, { [key]: value });
        expect(scenario.keys[key]).toBe(value);
        return [{ scenario, staged: JSON.stringify(stagedOf(scenario)) }];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).toContain(key);
        return [];
      }
    });
  }

  /** The choices take turns, so that those which never differ do not hold up one which soon does. */
  function playDiffers(...choices) {
    for (let from = 0; from < GAMES_TO_DIFFER; from += 10) {
      for (const scenarios of choices) {
        const tallies = scenarios.map((scenario) => playBatch(game, { scenario, seed: 1, from, to: from + 10 }));
        if (new Set(tallies.map(({ steps, harm, outcomes }) => String([steps, ...harm, ...outcomes]))).size > 1)
          return true;
      }
    }
    return false;
  }

  describe.each(Object.keys(scenarioOf(game, []).keys))("the key %s", (key) => {
    test("stages another game for each of its values or is refused by name, whatever the cast", () => {
      for (const setUp of setUps) {
        const staged = acrossValues(setUp, key).map((one) => one.staged);
        expect(new Set(staged).size, setUp.name).toBe(staged.length);
      }
    });

    // An option is always in the staged state, so that alone shows nothing.
    test("changes how some games go, or takes one value only", () => {
      const choices = [...setUps, ...variations].map((setUp) => acrossValues(setUp, key).map((one) => one.scenario));
      const open = choices.filter((scenarios) => scenarios.length > 1);
      expect(open.length === 0 || playDiffers(...open)).toBe(true);
    });
  });

  test("an option that it refuses to change would change nothing", () => {
    for (const key of game.encounter.idle ?? []) {
      const base = scenarioOf(game, characters);
      const forced = allValues(key, game.options[key]).map((value) => ({
        ...base,
        keys: { ...base.keys, [key]: value },
      }));
      expect(playDiffers(forced), key).toBe(false);
    }
  });

  test("everybody in a cast plays, and a matchup is named after its foes", () => {
    expect(matchups.length).toBeGreaterThan(3);
    const [ally, foe] = game.sheets.map(({ kind }) => kind);
    for (const { name, cast, keys } of setUps) {
      const { party, foes } = lineUpOf(game, scenarioOf(game, cast, keys));
      const names = cast.filter(({ kind }) => kind === ally || kind === foe).map(({ data }) => data.name);
      expect([...party, ...foes], name).toEqual(expect.arrayContaining(names));
    }
    for (const { name, cast, keys } of matchups)
      expect(namesText(lineUpOf(game, scenarioOf(game, cast, keys)).foes)).toBe(name);
  });

  test("no sheet of a cast is dropped: one more changes what is staged, or is refused by its kind", () => {
    for (const sheet of characters) {
      const stagedWith = (count) => stagedOf(scenarioOf(game, Array(count).fill(sheet)));
      for (const count of [1, 2, 40]) {
        try {
          expect(stagedWith(count), sheet.kind).not.toEqual(stagedWith(count - 1));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(error.message).toContain(`"${sheet.kind}"`);
        }
      }
    }
  });

  test("no game leaves a trace in the next, though they share what a fight does not change", () => {
    for (const { name, cast, keys } of [...setUps, ...variations]) {
      const stage = stagerOf(game, scenarioOf(game, cast, keys));
      const first = structuredClone(stage(seededDie(0)));
      for (let seed = 1; seed <= 20; seed++) playOut(game, stage(seededDie(seed)), seededDie(seed, 1));
      expect(stage(seededDie(0)), name ?? JSON.stringify(keys)).toEqual(first);
    }
  });

  test("each set-up stages the same game once it has been saved as a file and read again", () => {
    for (const setUp of setUps) {
      const scenario = scenarioOf(game, setUp.cast, setUp.keys);
      const read = readScenario(game, parseFile(writeScenario(id, scenario)));
      expect(stagedOf(scenarioOf(game, read.cast, read.keys)), setUp.name).toEqual(stagedOf(scenario));
    }
  });
});
