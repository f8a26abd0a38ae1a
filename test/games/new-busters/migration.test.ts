import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { migrated } from "../../../src/engine/game.ts";
import { rules } from "../../../src/games/new-busters/rules.ts";

const stored = () => JSON.parse(readFileSync("test/fixtures/format-1/new-busters.json", "utf8")).state;

function upgraded(change = (_: ReturnType<typeof stored>) => {}) {
  const state = stored();
  change(state);
  return rules.schema.parse(migrated(rules, state, 1));
}

test("a table of version 1 keeps every value that it had", () => {
  expect(upgraded()).toMatchObject(stored());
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
