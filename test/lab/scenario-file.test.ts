import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseFile } from "../../src/engine/files/parse.ts";
import { game } from "../../src/games/sad-place/index.ts";
import { scenarioOf } from "../../src/lab/scenario.ts";
import { checkScenario, readScenario, writeScenario } from "../../src/lab/scenario-file.ts";

const text = readFileSync("examples/sad-place/scenario.yaml", "utf8");
const read = (file) => readScenario(game, parseFile(file));
const keysOf = (file) => scenarioOf(game, read(file).cast, read(file).keys).keys;

test("a file's keys win over what its cast implies", () => {
  expect(keysOf(text)).toMatchObject({ residents: 3, fear: 4, gm: "cunning", endings: "pick" });
  expect(keysOf(text.replace("keys:", "keys:\n  fear: 1"))).toMatchObject({ fear: 1 });
});

test("a file reads the same with a byte-order mark, CRLF, capitals and quoted numbers, and once written again", () => {
  const typed = `\uFEFF${text}`
    .replace("gm: cunning", "GM: Cunning")
    .replace("keys:", "Keys:")
    .replaceAll("\n", "\r\n");
  expect(keysOf(typed.replace("joy: 1", 'Joy: "1"'))).toEqual(keysOf(text));
  expect(read(writeScenario(game.id, read(text)))).toEqual(read(text));
});

test("a file may hold its seed and its number of games", () => {
  const file = read(`${text}Seed: "7"\nruns: 50\n`);
  expect(file).toMatchObject({ seed: 7, runs: 50 });
  expect(read(writeScenario(game.id, file))).toEqual(file);
});

test("checking a file gives its keys, or what is wrong with it", () => {
  expect(checkScenario(game, parseFile(text))).toMatchObject({ ok: true, derived: keysOf(text) });
  expect(checkScenario(game, parseFile(text.replace("gm: cunning", "joy: 7")))).toMatchObject({
    ok: false,
    problems: [{ severity: "error", message: "joy: it must be a whole number, from 0 to 5." }],
  });
});

test("a character file is a cast of one", () => {
  expect(read("game: sad-place\nkind: resident\nname: Ida").cast).toMatchObject([{ data: { name: "Ida" } }]);
});

test.each([
  ["game: sad-place", "game: kitbash", "This file is for kitbash"],
  ["kind: scenario", "kind: senario", 'Did you mean "scenario"?'],
  ["kind: scenario", "", "kind: this is missing"],
  ["gm: cunning", "gn: cunning", 'There is no key "gn"'],
  ["keys:", "fear: 2\nkeys:", 'Put "fear" under "keys:"'],
  ["keys:", "runs: 0\nkeys:", "runs: "],
  ["keys:", "seed: soon\nkeys:", "seed: "],
  ["cast:", "casts:", 'Did you mean "cast"?'],
  ["joy: 1", "joy: 9", "cast.0.joy: Joy is 9"],
  ["cast:", "cast:\n  - Edith", "cast.0: write a whole sheet"],
])("with %j changed to %j it is refused", (from, to, message) => {
  expect(() => read(text.replace(from, to))).toThrow(message);
});
