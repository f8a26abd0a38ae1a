import { expect, test } from "vitest";
import { game } from "../../../src/games/sad-place/index.ts";
import { sheetOf } from "../../../src/games/sad-place/sheets/resident.ts";
import { scenarioOf, stagerOf } from "../../../src/lab/scenario.ts";
import { studied } from "../../support/lab.ts";
import { exactChance } from "./solved.ts";

const wins = async (gm, ghosts, runs, more = {}) => (await studied(game, { keys: { gm, ghosts, ...more }, runs })).wins;

test("naive ghosts pass on in 41.05% of games against a menacing GM, exactly and in the lab", async () => {
  expect(exactChance(4, "menacing", "naive")).toBeCloseTo(0.4105, 4);
  const { low, high } = await wins("menacing", "naive", 20_000);
  expect(low).toBeLessThan(0.4105);
  expect(high).toBeGreaterThan(0.4105);
});

test("careful ghosts beat naive ones against a menacing GM", async () => {
  const careful = await wins("menacing", "careful", 1000);
  expect(careful.low).toBeGreaterThan(0.9);
  expect(careful.low).toBeLessThan(exactChance(4, "menacing", "careful"));
});

test.each([2, 3, 4])(
  "with %i Residents, a cunning GM does better than a menacing one against careful ghosts",
  (size) => {
    expect(exactChance(size, "cunning", "careful")).toBeLessThan(exactChance(size, "menacing", "careful"));
  },
);

test.each([2, 4])("with %i Residents, careful and cunning are within 0.3 points of perfect play", (size) => {
  const perfect = exactChance(size);
  expect(exactChance(size, undefined, "careful")).toBeGreaterThan(perfect - 0.003);
  expect(exactChance(size, "cunning", undefined)).toBeLessThan(perfect + 0.003);
});

test("a gloomy GM never wins, and no ghosts take for ever to beat it", async () => {
  const { sweep } = await studied(game, { keys: { gm: "gloomy" }, sweep: { key: "ghosts" }, runs: 100 });
  for (const { wins, length } of sweep.trials) {
    expect(wins.share).toBe(1);
    expect(length.mean).toBeLessThan(250);
  }
});

test("the house of a first game is usually won, and sometimes lost", async () => {
  const { low, high } = await wins(game.solo.gm, game.solo.partners[0].bot, 1000, { residents: 3 });
  expect(low).toBeGreaterThan(0.8);
  expect(high).toBeLessThan(0.98);
});

test("a given household keeps its differences when a key moves its Fear", () => {
  const [person] = game.sheets[0].examples();
  const cast = [1, 3, 5].map((fear) => ({ kind: "resident", data: sheetOf({ ...person, fear }) }));
  const fears = (keys) => stagerOf(game, scenarioOf(game, cast, keys))().state.residents.map(({ fear }) => fear);
  expect(fears({})).toEqual([1, 3, 5]);
  expect(fears({ fear: 5 })).toEqual([3, 5, 6]);
  expect(fears({ residents: 4 })).toEqual([1, 3, 5, 3]);
});

test("a house that is already won is refused", async () => {
  const [person] = game.sheets[0].examples();
  const cast = [{ kind: "resident", data: { ...person, joy: 6 } }];
  await expect(studied(game, { cast })).rejects.toThrow("already won or lost");
});
