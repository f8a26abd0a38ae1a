import { expect, test } from "vitest";
import { generate } from "../../src/adventure/generator.ts";
import { newStoryState } from "../../src/adventure/state.ts";
import { seededDie } from "../../src/dice/die.ts";
import { dialect } from "../games/manor/game.ts";

const site = (key, more = {}) => ({ key, slots: { site: `the ${key}` }, adds: { name: "$Site" }, ...more });
const draw = (generator, seed = 1, memory = {}, order = {}) =>
  generate(dialect, generator, seededDie(seed), { ...newStoryState().memory, ...memory }, order);

test("pieces fill each other's slots, and parts of one name become one", () => {
  const { adventure } = draw({
    pools: { names: ["Ann", "Bo"] },
    decks: [
      {
        name: "site",
        pieces: [
          {
            key: "a",
            slots: { one: { pool: "names" } },
            adds: { name: "A", people: [{ name: "$one", about: "of $two" }] },
          },
        ],
      },
      {
        name: "plot",
        pieces: [
          {
            key: "b",
            slots: { two: { pool: "names" }, size: { from: 2, to: 2, times: 3 } },
            adds: { people: [{ name: "$one", says: "$5, {actor}" }], clocks: [{ name: "C", size: "$size" }] },
          },
        ],
      },
    ],
  });
  const [person] = adventure.people;
  expect([person.name, person.about.slice(3)].sort()).toEqual(["Ann", "Bo"]);
  expect([adventure.people.length, person.says, adventure.clocks[0].size]).toEqual([1, "$5, {actor}", 6]);
});

test("a table is dealt every piece before any comes again", () => {
  const generator = { decks: [{ name: "site", pieces: ["mill", "pier", "barn"].map((key) => site(key)) }] };
  const dealt = {};
  const names = [1, 2, 3].map((seed) => {
    const { adventure, pieces } = draw(generator, seed, { dealt });
    for (const key of pieces) dealt[key] = 1;
    return adventure.name;
  });
  expect(names.sort()).toEqual(["The barn", "The mill", "The pier"]);
});

test("a piece is drawn only where its tags fit, and first if the table remembers what it asks", () => {
  const pieces = [site("mill"), site("pier", { needs: ["sea"] }), site("barn", { when: [{ remembered: "fire" }] })];
  const names = (memory, order) =>
    new Set(
      [1, 2, 3, 4, 5, 6, 7, 8].map(
        (seed) => draw({ decks: [{ name: "site", pieces }] }, seed, memory, order).adventure.name,
      ),
    );
  expect(names({})).toEqual(new Set(["The mill"]));
  expect(names({}, { tags: ["sea"] })).toEqual(new Set(["The mill", "The pier"]));
  expect(names({ facts: ["fire"] })).toEqual(new Set(["The barn"]));
});
