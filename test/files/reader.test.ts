import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { fileName } from "../../src/engine/files/file-name.ts";
import { parseFile } from "../../src/engine/files/parse.ts";
import { readShape } from "../../src/engine/files/shape.ts";
import { readSheet, writeSheet } from "../../src/engine/files/sheet-file.ts";
import { Refusal } from "../../src/refusal.ts";

const mood = z.enum(["Anger", "Sense of Duty"]);
const schema = z.object({
  name: z.string().min(1).max(60),
  notes: z.string().max(5000).default(""),
  body: z.int().min(1).max(6).default(1),
  brave: z.boolean().default(false),
  moods: z.partialRecord(mood, z.int().min(0).max(9)).default({}),
  skills: z.record(z.string().max(20), z.int()).default({}),
  gear: z
    .array(z.union([z.string(), z.object({ item: z.string(), count: z.int() })]))
    .max(3)
    .default([]),
  drives: z.array(z.object({ goal: z.string(), mood })).default([]),
});
const kind = {
  kind: "ghost",
  label: "Ghost",
  schema,
  examples: () => [],
  review: (sheet) => ({
    problems: (sheet.moods.Anger ?? 0) > 4 ? [{ severity: "error", path: "moods.Anger", message: "Too angry." }] : [],
    derived: { size: sheet.body * 2 },
  }),
};
const game = { id: "toy-game", sheets: [kind] };
const read = (text) => readSheet(game, parseFile(new TextEncoder().encode(text)));
const problems = (body) => read(`kind: ghost\n${body}`).problems.map(({ path, message }) => `${path}: ${message}`);

const CLEAN = `game: toy-game
kind: ghost
name: Łucja 幽霊 👻
notes: |-
  One
  Two
body: 4
brave: true
moods: { Sense of Duty: 2 }
gear: [Rope, { item: Salt, count: 2 }]
drives:
  - { goal: Rest, mood: Anger }
`;

describe("a file as people save it reads like a clean one", () => {
  test("the clean one", () => {
    expect(read(CLEAN)).toMatchObject({ ok: true, problems: [], derived: { size: 8 } });
    expect(read(CLEAN).sheet.data).toEqual({
      name: "Łucja 幽霊 👻",
      notes: "One\nTwo",
      body: 4,
      brave: true,
      moods: { "Sense of Duty": 2 },
      skills: {},
      gear: ["Rope", { item: "Salt", count: 2 }],
      drives: [{ goal: "Rest", mood: "Anger" }],
    });
  });

  test.each(
    Object.entries({
      "a byte-order mark": `\uFEFF${CLEAN}`,
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      "other letter case": CLEAN.replace(/\w+:|toy-game|ghost|Anger|true/g, (word) => word.toUpperCase()),
      "stray spaces": CLEAN.replace("body:", '" body " :  ').replace("Anger", '" Anger "'),
      "a code fence": `\`\`\`yaml\n${CLEAN}\`\`\`\n`,
      "no-break spaces": CLEAN.replace(/^ +|(?<=^\w+:) /gm, (spaces) => "\u00A0".repeat(spaces.length)),
      "blank lines": `\n\n${CLEAN.replace("body", "\n\nbody")}\n\n`,
      "quoted numbers": CLEAN.replace(/\d/g, '"$&"'),
      JSON: JSON.stringify(parseFile(CLEAN), null, "\t"),
    }),
  )("with %s", (_, text) => {
    expect(read(text)).toEqual(read(CLEAN));
  });
});

test("a name that looks like a number stays as typed", () => {
  for (const name of ["007", "1.10", "1984", "true", "Null", "0x10"]) {
    expect(read(`kind: ghost\nname: ${name}`).sheet.data.name).toBe(name);
  }
});

test("one item stands for a list of one", () => {
  expect(read("kind: ghost\nname: A\ngear: Rope").sheet.data.gear).toEqual(["Rope"]);
});

test("every mistake is told at once, with what would be legal, and hides none of the rules' problems", () => {
  const body = "bodi: 9\nbrave: maybe\nmoods: { Anger: 5, Joy: 1 }\ndrives: [{ goal: X, mood: Angr }, 3]";
  expect(problems(body)).toEqual([
    'bodi: There is no "bodi" here. Did you mean "body"?',
    "body: Use a whole number from 1 to 6, not 9.",
    'brave: Use true or false, not "maybe".',
    'moods.Joy: There is no "Joy" here. Use Anger or Sense of Duty.',
    'drives.0.mood: There is no "Angr". Did you mean "Anger"?',
    'drives.1: Use fields written as "name: value", not 3.',
    "name: This is missing. Give text of up to 60 characters.",
    "moods.Anger: Too angry.",
  ]);
});

test("keys that differ only by case are an error, not a silent choice", () => {
  expect(problems("name: A\nskills: { Climb: 1, climb: 2 }\nName: B")).toEqual([
    'name: "name" and "Name" are the same thing. Keep one.',
    'skills.climb: "Climb" and "climb" are the same thing. Keep one.',
  ]);
});

test("a number that could be read two ways, and a list that is too long, are errors", () => {
  expect(problems('name: A\nbody: "1,5"\ngear: [a, b, c, d]')).toEqual([
    'body: Use a whole number from 1 to 6, not "1,5".',
    "gear: List at most 3, not 4.",
  ]);
});

test("a choice among numbers keeps its sign", () => {
  expect(readShape(z.literal([1, -1]), "-1").data).toBe(-1);
  expect(readShape(z.literal([1, 2]), -1).problems).toHaveLength(1);
});

const bomb = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join("\n");

test.each([
  ["nothing", "", /empty/],
  ["prose", "Dear diary", /not a set of fields/],
  ["another game", "game: chess\nkind: ghost", /for chess, not toy-game/],
  ["no kind", "name: A", /Add "kind: ghost"/],
  ["an unknown kind", "kind: gost", /Did you mean "ghost"/],
  ["a key twice", "kind: ghost\nname: A\nname: B", /Line 3: "name" is given twice/],
  ["a cut", 'kind: ghost\ngear: ["Rope', /Line 2/],
  ["a colon in text", "kind: ghost\nname: Bo: the Bold", /Line 2.*quotes/],
  ["no space after a colon", "kind:ghost\nname: A", /Line 1.*space after the colon/],
  ["a program's comment", '// Mine\n{ "kind": "ghost" }', /Line 1: start a comment with #/],
  ["two documents", "kind: ghost\n---\nkind: ghost", /second document/],
  ["too many bytes", `name: ${"x".repeat(500_000)}`, /500 kB/],
  ["deep nesting", `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /20 levels/],
  ["a flood of commas", `a: [${",".repeat(490_000)}]`, /over 50000 of the mark ,/],
  ["an alias of itself", "a: &a [*a]", /20 levels/],
  ["aliases that multiply", `a0: &a0 x\n${bomb}`, /aliases/],
])("a file with %s is refused by its cause", (_, text, cause) => {
  expect(() => read(text)).toThrow(cause);
  expect(() => read(text)).toThrow(Refusal);
});

test.each(["utf16le", "latin1"])("a file in %s is told to use UTF-8", (encoding) => {
  expect(() => parseFile(Buffer.from("name: Zoë", encoding))).toThrow(/UTF-8/);
});

test("what is written reads back the same", () => {
  const text = (maxLength) =>
    fc.oneof(
      fc.string({ unit: "grapheme", maxLength }).map((one) => one.trim()),
      fc.constantFrom("=1+1", "<b>boo</b>", "null", "007", "a: b", "# c", "x\n\n  y", "*z", "a, b"),
    );
  const sheets = fc.record({
    name: text(8).filter(Boolean),
    notes: text(200),
    gear: fc.array(text(8), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(sheets, (sheet) => {
      const data = schema.parse(sheet);
      expect(read(writeSheet("toy-game", { kind: "ghost", data }))).toMatchObject({ ok: true, sheet: { data } });
    }),
  );
});

test("any value at all is mended into something that the rules can judge", () => {
  const fields = fc.dictionary(fc.constantFrom(...Object.keys(schema.shape), "__proto__"), fc.jsonValue());
  fc.assert(fc.property(fields, (raw) => readShape(schema, raw).data !== undefined));
});

test("a file's name keeps foreign letters and loses what a system would refuse", () => {
  expect(fileName("Łucja 幽霊 👻", "yaml")).toBe("Łucja 幽霊 👻.yaml");
  expect(fileName("../a/b: <c>?", "yaml")).toBe("a b c.yaml");
  expect(fileName("...", "yaml")).toBe("seance.yaml");
});
