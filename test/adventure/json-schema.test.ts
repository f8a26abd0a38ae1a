import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { adventureJsonSchema } from "../../src/adventure/file/json-schema.ts";
import { writeAdventure } from "../../src/adventure/file/save.ts";
import { seededDie } from "../../src/dice/die.ts";
import { idsWith } from "../support/games.ts";
import { arbitraryAdventure } from "./arbitrary.ts";
import { STORY_GAMES, seeds } from "./games.ts";

describe.each(STORY_GAMES)("the JSON Schema of %s", (id, game) => {
  const schema = adventureJsonSchema(game);
  const validate = new Ajv({ allowUnionTypes: true, code: { optimize: false } }).compile(schema);
  const faultsOf = (file) => (validate(file) ? [] : validate.errors);
  const least = { game: id, kind: "adventure", name: "A noise" };
  const isListed = idsWith("adventures").includes(id);

  test.runIf(isListed)("is shipped as it stands, and accepts the example", () => {
    expect(JSON.parse(readFileSync(`dist/schemas/${id}.json`, "utf8"))).toEqual(schema);
    expect(faultsOf(parse(readFileSync(`examples/${id}/adventure.yaml`, "utf8")))).toEqual([]);
  });

  test("accepts whatever is saved", () => {
    const adventures = seeds(3).map((seed) => arbitraryAdventure(game, seededDie(seed)));
    for (const story of [...adventures, { name: "All", adventures: adventures.slice(0, 3) }])
      expect(faultsOf(parse(writeAdventure(game, story)))).toEqual([]);
  });

  test.each([
    [{ kind: "Adventure", name: 412 }, true],
    [{ scenes: { name: "One", when: { not: { remembered: "it" } }, then: { remember: "it" } } }, true],
    [{ kind: "season", adventures: ["one.yaml", { name: "Two" }] }, true],
    [{ game: "chess" }, false],
    [{ plases: [] }, false],
    [{ places: [{ text: "No name" }] }, false],
    [{ clocks: [{ name: "Dawn", size: 99 }] }, false],
    [{ scenes: [{ name: "One", when: [{ any: [{ fund: "it" }] }] }] }, false],
    [{ kind: "season", adventures: [{ name: "One", places: 3 }] }, false],
  ])("takes %j as valid: %s", (fields, isValid) => expect(validate({ ...least, ...fields })).toBe(isValid));
});
