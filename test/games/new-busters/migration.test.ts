import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { migrate } from "../../../src/engine/game.ts";
import { rules } from "../../../src/games/new-busters/rules.ts";

const stored = () => JSON.parse(readFileSync("test/fixtures/format-1/new-busters.json", "utf8")).state;

function upgraded(change = (_: ReturnType<typeof stored>) => {}) {
  const state = stored();
  change(state);
  return rules.schema.parse(migrate(rules, state, 1));
}

test("a table of version 1 keeps every value that a rule still reads", () => {
  const { sightings, ...rest } = stored();
  expect(upgraded()).toMatchObject({ ...rest, sightings: sightings.map(({ fresh: _, ...kept }) => kept) });
});

test("a job that was closed keeps its own bill, and a typed entry is known for one", () => {
  const texts = ['Fee for "One"', 'Fee for "Two"', "Collateral damage", "Gran's loan", "Ann pays in"];
  const { job, franchise, busters } = upgraded((state) => {
    state.job.ending = "Done.";
    state.franchise.jobs = 2;
    state.franchise.ledger = texts.map((text, at) => ({ id: `e${at}`, text, amount: at }));
  });
  expect(job?.account.map(({ text }) => text)).toEqual(texts.slice(1, 3));
  expect(franchise.ledger.filter(({ typed }) => typed)).toMatchObject([{ text: "Gran's loan" }]);
  expect(busters.map(({ played }) => played)).toEqual([true, true, true]);
});

test("excess Power, puppets and animals go on as they were", () => {
  const { hidden } = upgraded(({ hidden: { ghosts }, effects, busters }) => {
    Object.assign(ghosts[0], { power: 6, surplus: 2, fullFor: 25, powers: ["Control Actions", "Control Animals"] });
    const effect = { from: null, amount: 0, left: 2 };
    effects.push({ ...effect, id: "a", kind: "controlled", on: busters[0].id, unit: "actions" });
    effects.push({ ...effect, id: "b", kind: "animals", on: ghosts[0].room, unit: "scene" });
  });
  const { id: from, surplusFor } = hidden.ghosts[0]!;
  expect(surplusFor).toBe(25);
  expect(hidden.effects).toMatchObject([
    { kind: "controlled", from, left: 2 },
    { kind: "animals", on: from, amount: 8 },
  ]);
});
