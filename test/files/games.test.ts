import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { parseFile } from "../../src/engine/files/parse.ts";
import { readSheet, writeSheet } from "../../src/engine/files/sheet-file.ts";
import { GAMES } from "../../src/games/index.ts";
import { idsWith } from "../support/games.ts";

/** The same fields as a careless typist would give them. */
function retyped(value, key, leaf) {
  if (Array.isArray(value)) return value.map((item) => retyped(item, key, leaf));
  if (typeof value !== "object" || value === null) return leaf(value);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [key(name), retyped(item, key, leaf)]));
}

const same = (value) => value;
const RESAVINGS = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "blank lines": (text) => `\n${text.replace(/\n(?=\w)/g, "\n\n\n")}\n`,
  "other letter case": (text) => JSON.stringify(retyped(parseFile(text), (key) => key.toUpperCase(), same)),
  "stray spaces and quoted numbers": (text) =>
    JSON.stringify(
      retyped(
        parseFile(text),
        (key) => ` ${key} `,
        (leaf) => (leaf === null ? null : ` ${leaf} `),
      ),
    ),
};

const ODD = [null, -1, 0, 99, 1e9, 2.5, "", "Nonsense", true, [], [1], {}, { a: 1 }];

describe.each(idsWith("sheets"))("%s", (id) => {
  const checked = async (text) => readSheet(await GAMES[id](), parseFile(text));
  const samples = readdirSync(`examples/${id}`)
    .map((name) => readFileSync(`examples/${id}/${name}`, "utf8"))
    .filter((text) => /^kind: (?!scenario|adventure)/m.test(text));

  test("every kind of file has a legal sample", async () => {
    const results = await Promise.all(samples.map(checked));
    expect(results.filter(({ ok }) => !ok)).toEqual([]);
    expect(new Set(results.map(({ kind }) => kind))).toEqual(new Set((await GAMES[id]()).sheets));
  });

  test.each(Object.entries(RESAVINGS))("a sample re-saved with %s is judged the same", async (_, resave) => {
    for (const text of samples) {
      const { ok, problems, derived } = await checked(text);
      const again = await checked(resave(text));
      expect([again.ok, again.problems, again.derived]).toEqual([ok, problems, derived]);
    }
  });

  test("every ready-made sheet is written, read back the same, and legal", async () => {
    for (const { kind, examples, schema } of (await GAMES[id]()).sheets) {
      for (const data of examples()) {
        const { ok, sheet } = await checked(writeSheet(id, { kind, data }));
        expect([ok, sheet.data]).toEqual([true, schema.parse(data)]);
      }
    }
  });

  test("whatever is typed in place of a value, the rest is still judged", async () => {
    const die = seededDie(3);
    for (let run = 0; run < 150; run++) {
      const { game, kind, ...fields } = parseFile(oneOf(die, samples));
      const text = JSON.stringify({
        game,
        kind,
        ...retyped(fields, same, (leaf) => (die(8) > 1 ? leaf : oneOf(die, ODD))),
      });
      expect((await checked(text)).sheet, text).toBeDefined();
    }
  });
});
