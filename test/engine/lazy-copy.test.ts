import fc from "fast-check";
import { expect, test } from "vitest";
import { diff } from "../../src/engine/changes.ts";
import { clone, equal } from "../../src/engine/json.ts";
import { lazyCopy } from "../../src/engine/lazy-copy.ts";

const { record } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, fc.nat(3), tie("record"), fc.array(tie("value"), { maxLength: 3 }), tie("items")),
  items: fc.array(fc.record({ id: fc.constantFrom("x", "y", "z"), a: tie("value") }, { noNullPrototype: true })),
  record: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { minKeys: 1, noNullPrototype: true }),
}));

/** What rules do to a list. Each gives what it saw. */
const USES = [
  (list) => list.length,
  (list) => list.push({ id: "new" }),
  (list) => list.splice(0, 1),
  (list) => list.reverse().length,
  (list) => [...list],
  (list) => [0].concat(list),
  (list) => [list].flat(),
  (list) => Object.entries(list),
  (list) => 0 in list,
  (list) => list.indexOf(list.at(-1)),
  (list) => JSON.stringify(list),
  (list) => clone(list),
  (list) => Object.assign(list, { length: 0 }).length,
  (list) => Object.assign(list, [7]).length,
  (list) => list.filter((item) => typeof item === "object").map((item) => Object.assign(item, { 0: 1 })),
];

/** Goes down by these turns, and uses the last list on the way or else changes the last record. */
function use(root, turns: number[], how: number) {
  let [node, list] = [root, undefined];
  for (const turn of turns) {
    const next = Array.isArray(node) ? node[turn % node.length] : Object.values(node)[turn % Object.keys(node).length];
    if (typeof next !== "object") break;
    node = next;
    if (Array.isArray(node)) list = node;
  }
  if (list && how < USES.length) return JSON.stringify(USES[how](list));
  if (!Array.isArray(node)) node.b = list ? 9 : node.a;
}

test("whatever is done to a lazy copy gives what a deep copy gives, and never reaches the original", () => {
  const uses = fc.array(fc.tuple(fc.array(fc.nat(5), { maxLength: 4 }), fc.nat(USES.length + 4)), { maxLength: 6 });
  fc.assert(
    fc.property(record, uses, (original, steps) => {
      const text = JSON.stringify(original);
      const [lazy, deep] = [lazyCopy(original), clone(original)];
      for (const [turns, how] of steps) expect(use(lazy, turns, how)).toBe(use(deep, turns, how));
      expect(JSON.stringify(diff(original, lazy))).toBe(JSON.stringify(diff(original, deep)));
      expect(equal(lazy, original)).toBe(equal(deep, original));
      expect(JSON.stringify(lazy)).toBe(JSON.stringify(deep));
      expect(JSON.stringify(original)).toBe(text);
    }),
    { numRuns: 2000 },
  );
});

test("a list that no rule uses is neither copied nor compared", () => {
  let reads = 0;
  const watched = Object.defineProperty({ id: "a" }, "name", { enumerable: true, get: () => `${reads++}` });
  const state = { turn: 1, ghosts: [watched], busters: [{ id: "b", gear: [watched] }] };
  const copy = lazyCopy(state);
  copy.turn = copy.ghosts.length + 1;
  Object.assign(copy.busters[0], { cool: 3 });
  expect(diff(state, copy).map(({ path }) => path.join("."))).toEqual(["turn", "busters.b.cool"]);
  expect(reads).toBe(0);
});

test("a shared key's value is the very same in the copy", () => {
  const state = { script: { places: [] }, story: { places: [] } };
  const copy = lazyCopy(state, ["script"]);
  expect([copy.script === state.script, copy.story === state.story]).toEqual([true, false]);
});

test("a new value in a change holds no lazy list and no undefined, and is otherwise not copied", () => {
  const state = { ghosts: [{ id: "a" }], busters: [{ id: "b" }] };
  const copy = lazyCopy(state);
  const used = copy.busters;
  used.push({ id: "c" });
  const script = { places: [{ id: "hall" }] };
  Object.assign(copy, { unused: { list: copy.ghosts }, used: [used], gappy: [{ gone: undefined }], script });
  const now = Object.fromEntries(diff(state, copy).map(({ path, now }) => [path[0], now]));
  // It throws on a proxy.
  expect(structuredClone([now.unused, now.used, now.gappy])).toStrictEqual([
    { list: [{ id: "a" }] },
    [[{ id: "b" }, { id: "c" }]],
    [{}],
  ]);
  expect(now.script).toBe(script);
});
