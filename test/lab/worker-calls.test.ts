import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { game } from "../../src/games/sad-place/index.ts";
import { runStudy } from "../../src/lab/study.ts";
import { playBatch } from "../../src/lab/tally.ts";
import { callerOf } from "../../src/web/ui/worker-calls.ts";
import { studied } from "../support/lab.ts";

/** A stand-in for a browser's worker, which sends each answer once after each of its `delays`. */
function unruly(answerTo, delays: (id: number) => number[]) {
  const worker = {
    terminate() {},
    postMessage({ id, question }) {
      const data = { id, answer: answerTo(question) };
      for (const ms of delays(id)) setTimeout(() => worker.onmessage({ data }), ms);
    },
  };
  return worker;
}

const plan = { seed: 1, runs: 200, sweep: { key: "fear" } };

test("a worker that answers twice gives the same sweep as one that answers once", async () => {
  const { ask } = callerOf(
    unruly(
      (batch) => playBatch(game, batch),
      () => [0, 0, 2],
    ),
  );
  expect(await runStudy(game, plan, { workers: [ask] })).toEqual(await studied(game, plan));
});

test("answers that come out of order reach their own questions", async () => {
  const { ask } = callerOf(
    unruly(
      (number) => number * 2,
      (id) => [30 - id * 10],
    ),
  );
  expect(await Promise.all([1, 2, 3].map(ask))).toEqual([2, 4, 6]);
});

test("a worker that does not load fails what was asked of it, and what is asked later", async () => {
  const worker = unruly(String, () => []);
  const { ask } = callerOf(worker);
  const asked = ask(1);
  worker.onerror();
  await expect(asked).rejects.toThrow("did not load");
  await expect(ask(2)).rejects.toThrow("did not load");
});

test("there is no report when a hand plays another number of games than it was asked for", async () => {
  const short = async (batch) => playBatch(game, { ...batch, to: batch.from + 1 });
  await expect(runStudy(game, plan, { workers: [short] })).rejects.toThrow(/played 1 games when asked for \d+/);
});

test("no built script imports a worker's entry, which WebKit would then run twice", () => {
  const scripts = readdirSync("dist/web/assets")
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(`dist/web/assets/${name}`, "utf8"));
  const found = (pattern) => scripts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name));
  const entries = new Set(found(/new Worker\([^)]*?([\w-]+\.js)/g));
  const imported = found(/(?:from|import)\(?["`]\.\/([\w-]+\.js)/g);
  expect(entries.size).toBe(3);
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((name) => entries.has(name))).toEqual([]);
});
