import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { averageOf, shiftToAverage } from "../../src/engine/casting.ts";
import { parseFile } from "../../src/engine/files/parse.ts";
import { clone } from "../../src/engine/json.ts";
import { game as ghostlight } from "../../src/games/ghostlight/index.ts";
import { game as kitbash } from "../../src/games/kitbash/index.ts";
import { game as newBusters } from "../../src/games/new-busters/index.ts";
import { game as sadPlace } from "../../src/games/sad-place/index.ts";
import { matchupsOf } from "../../src/lab/matchups.ts";
import { scenarioOf, stagerOf } from "../../src/lab/scenario.ts";
import { readCast, readScenario, writeScenario } from "../../src/lab/scenario-file.ts";
import { studied } from "../support/lab.ts";

const staged = (game, cast = [], keys = {}) => stagerOf(game, scenarioOf(game, cast, keys))(seededDie(1)).state;
const example = (game, kind) => readScenario(game, parseFile(readFileSync(`examples/${game.id}/${kind}.yaml`))).cast;

/** A table in the ready-made scenario that `change` has played on, and its first matchup by way of a saved file. */
function asked(game, change, keys = {}) {
  const table = clone(staged(game, [], keys));
  change(table);
  const [matchup] = matchupsOf(game, game.view(table, "gm"));
  const saved = readScenario(game, parseFile(writeScenario(game.id, matchup)));
  const state = staged(game, saved.cast, saved.keys);
  expect(state).toEqual(staged(game, matchup.cast, matchup.keys));
  return { table, state, matchup };
}

describe("a matchup plays the party as it is, under the table's own numbers", () => {
  test("in Kitbash", () => {
    const { table, state } = asked(kitbash, ({ busters, franchise, house }) => {
      Object.assign(busters[0], { bumps: 1, cool: 0, stress: 7, pack: 4 });
      Object.assign(busters[1], { bumps: 0, stress: 0 });
      busters[2].out = true;
      franchise.equipment = { dice: 5, left: 1 };
      Object.assign(house.harm, { bumpsPerSuccess: 3, outAtNoBumps: false });
    });
    expect(state.busters).toEqual(table.busters.slice(0, 2));
    expect(state.franchise.equipment.left).toBe(1);
    expect(state.house).toEqual(table.house);
  });

  test("in the New Busters", () => {
    const { table, state } = asked(newBusters, ({ busters, hidden, house }) => {
      Object.assign(busters[0], { wounds: 2, stun: 3, coolLost: 1, pointsUsed: 2 });
      busters[2].wounds = 500;
      hidden.ghosts[0].drained = 8;
      house.darkTn = 5;
    });
    expect(state.busters).toEqual(table.busters.slice(0, 2));
    expect(state.hidden.ghosts[0].power).toBe(2);
    expect(state.house).toEqual(table.house);
  });

  test("in Ghostlight, whatever options the lab has no use for", () => {
    const { table, state } = asked(ghostlight, ({ ghosts, house, options }) => {
      Object.assign(ghosts[0], { integrity: 1, will: 0 });
      ghosts[1].emotions[0].spent = 2;
      house.chimeraEdge.expelling = 3;
      Object.assign(options, { openSheets: true, naturals: true });
    });
    expect(state.ghosts).toEqual(table.ghosts);
    expect(state.house).toEqual(table.house);
    expect(state.options.naturals).toBe(true);
  });

  test("in Sad Place", () => {
    const scores = ({ residents }) => residents.map(({ name, joy, fear }) => [name, joy, fear]);
    const { table, state, matchup } = asked(sadPlace, ({ residents }) => {
      for (const resident of residents.slice(1)) resident.fear = 6;
      Object.assign(residents[0], { joy: 6, fear: 5 });
    });
    expect(scores(state)).toEqual(scores(table));
    expect(scenarioOf(sadPlace, matchup.cast).keys).toMatchObject({ joy: 3, fear: 6 });
  });
});

describe("the New Busters", () => {
  test("Vhorlath at a table is as dangerous as Vhorlath by key, and What if can swap him or the team", async () => {
    const keys = { ghost: "vhorlath-of-the-ninth-stair" };
    const { cast } = asked(newBusters, () => {}, keys).matchup;
    const report = (plan) => studied(newBusters, { runs: 60, ...plan });
    expect(await report({ cast })).toEqual(await report({ keys }));
    const other = { ghost: "duchess", busters: 5 };
    expect(await report({ cast, keys: other })).toEqual(await report({ keys: other }));
  });

  test("ready-made busters make up the number that is asked for", async () => {
    const cast = example(newBusters, "buster");
    const { keys, party } = await studied(newBusters, { cast, keys: { busters: 4 }, runs: 1 });
    expect(keys.busters).toBe(4);
    expect(party).toEqual([cast[0].data.name, "Marisol Vega", "Nadia Thorne", "Tobias Okafor"]);
    expect(scenarioOf(newBusters, cast).keys.busters).toBe(1);
  });

  test("a buster who brings a skill of the GM's making does not sit the fight out", () => {
    const [{ data }] = example(newBusters, "buster");
    const cast = readCast(newBusters, [{ ...data, kind: "buster", additions: [{ kind: "skill", name: "Dowsing" }] }]);
    expect(staged(newBusters, cast).busters[0].leave).toBe("none");
  });

  test.each(["幽霊", "Old Cinder", "oldcinder"])("a cast's ghost named %s is the one that is played", (name) => {
    const [{ data }] = example(newBusters, "ghost");
    const cast = [{ kind: "ghost", data: { ...data, name } }];
    const { keys } = scenarioOf(newBusters, cast);
    expect(staged(newBusters, cast, keys).hidden.ghosts[0]).toMatchObject({ name, powers: data.powers, power: 6 });
  });
});

test("a house sheet need only give what differs, and a wrong number is refused by its place", () => {
  const house = (harm) => staged(kitbash, readCast(kitbash, [{ kind: "house", harm }])).house;
  const usual = staged(kitbash).house;
  expect(house({ bumpsPerSuccess: 2 })).toEqual({ ...usual, harm: { ...usual.harm, bumpsPerSuccess: 2 } });
  expect(() => house({ bumpsPerSuccess: 9 })).toThrow("cast.0.harm.bumpsPerSuccess");
});

test("an option that plays no part is refused by name, unless it is left as usual", () => {
  expect(() => scenarioOf(ghostlight, [], { corpus: "9" })).toThrow("corpus: this option plays no part");
  expect(scenarioOf(ghostlight, [], { corpus: "7" })).toEqual(scenarioOf(ghostlight, []));
});

test("scores that are moved together have the average that was asked for, though some stop at an end", () => {
  const score = fc.integer({ min: 0, max: 6 });
  fc.assert(
    fc.property(score, fc.array(score, { minLength: 1 }), (average, scores) => {
      expect(averageOf(shiftToAverage(average, scores, 6))).toBe(average);
      expect(shiftToAverage(averageOf(scores), scores, 6)).toEqual(scores);
    }),
  );
});
