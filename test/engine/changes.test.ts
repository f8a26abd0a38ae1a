import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, applyInPlace, diff, revertChanges } from "../../src/engine/changes.ts";
import { clone } from "../../src/engine/json.ts";

const key = fc.constantFrom("a", "b", "0", "id", "constructor");
const { value, record } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.integer({ min: 0, max: 2 }),
    fc.constant(null),
    tie("record"),
    fc.array(tie("value"), { maxLength: 3 }),
    tie("listed"),
  ),
  record: fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
  listed: fc.array(fc.record({ id: fc.constantFrom("x", "y", "z", "1"), a: tie("value") }, { noNullPrototype: true }), {
    maxLength: 4,
  }),
}));
const pair = fc.oneof(
  fc.tuple(record, record),
  fc.tuple(value, value).map((both) => both.map((a) => ({ a }))),
);
const same = (a: unknown, b: unknown) =>
  expect(JSON.parse(JSON.stringify(a))).toStrictEqual(JSON.parse(JSON.stringify(b)));

test("changes lead from one value to the other and back, through JSON, and leave the first untouched", () => {
  fc.assert(
    fc.property(pair, ([before, after]) => {
      const original = JSON.stringify(before);
      const changes = JSON.parse(JSON.stringify(diff(before, after)));
      expect(diff(applyChanges(before, changes), after)).toEqual([]);
      const inPlace = clone(before);
      applyInPlace(inPlace, changes);
      expect(diff(inPlace, after)).toEqual([]);
      const { result, clashes } = revertChanges(after, changes);
      expect([diff(result, before), clashes]).toEqual([[], []]);
      expect(JSON.stringify(before)).toBe(original);
      expect(changes.length === 0).toBe(sorted(before) === sorted(after));
    }),
    { numRuns: 3000 },
  );
});

function sorted(json: unknown) {
  return JSON.stringify(json, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part,
  );
}

test("a change finds its item although the list has shifted since", () => {
  const changes = diff({ list: [{ id: "a" }, { id: "b", hp: 5 }] }, { list: [{ id: "a" }, { id: "b", hp: 4 }] });
  same(revertChanges({ list: [{ id: "b", hp: 4 }] }, changes), { result: { list: [{ id: "b", hp: 5 }] }, clashes: [] });
});

test("a value that was changed again is a clash", () => {
  expect(revertChanges({ hp: 1 }, diff({ hp: 5 }, { hp: 4 })).clashes).toEqual([["hp"]]);
});

test("no path reaches a prototype", () => {
  const changes = [
    { path: ["__proto__", "boo"], now: 1 },
    { path: ["__proto__"], now: { boo: 1 } },
    { path: ["constructor", "prototype", "boo"], now: 1 },
  ];
  const target = {};
  applyInPlace(target, changes);
  expect(["boo" in applyChanges({}, changes), "boo" in target]).toEqual([false, false]);
});
