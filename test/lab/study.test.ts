import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { game as newBusters } from "../../src/games/new-busters/index.ts";
import { game } from "../../src/games/sad-place/index.ts";
import { csvOf } from "../../src/lab/csv.ts";
import { difference, estimate, spreadOf, toBins } from "../../src/lab/intervals.ts";
import { suggestionText, versusText } from "../../src/lab/phrases.ts";
import { suggestStrength } from "../../src/lab/strength.ts";
import { runStudy } from "../../src/lab/study.ts";
import { readSweep } from "../../src/lab/sweep.ts";
import { playBatch } from "../../src/lab/tally.ts";
import { studied } from "../support/lab.ts";

describe("intervals", () => {
  test("a share has Wilson's interval, which is not empty at 0 or at all", () => {
    const { low, high } = estimate(81, 263);
    expect([low, high].map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
    expect(estimate(0, 20)).toEqual({ share: 0, low: 0, high: expect.closeTo(0.1611, 4) });
    expect(estimate(20, 20)).toEqual({ share: 1, low: expect.closeTo(0.8389, 4), high: 1 });
  });

  test("a difference has Newcombe's", () => {
    const { share, low, high } = difference(estimate(48, 80), estimate(56, 70));
    expect([share, low, high].map((end) => end.toFixed(4))).toEqual(["0.2000", "0.0524", "0.3339"]);
  });

  test("a spread has a mean, a median and a ninth decile", () => {
    const counts = new Map(Array.from({ length: 10 }, (_, i) => [10 - i, 1]));
    expect(spreadOf(counts, "rounds")).toMatchObject({ mean: 5.5, median: 5, p90: 9, high: expect.closeTo(7.3765, 3) });
  });

  test("a chart's bins hold every game", () => {
    const counts = fc.array(fc.tuple(fc.integer({ min: -5, max: 5000 }), fc.integer({ min: 1, max: 999 })), {
      minLength: 1,
    });
    fc.assert(
      fc.property(counts, (pairs) => {
        const bins = toBins(spreadOf(new Map(pairs), ""), 10);
        expect(bins.length).toBeLessThanOrEqual(10);
        expect(bins.reduce((all, { share }) => all + share, 0)).toBeCloseTo(1, 9);
      }),
    );
  });
});

describe("a study", () => {
  test("one seed gives one report, however many workers play it and in whatever order they finish", async () => {
    const plan = { seed: 7, runs: 400, sweep: readSweep("fear=2..3"), chance: 0.5 };
    const slow = (ms) => async (batch) => {
      await new Promise((resolve) => setTimeout(resolve, ms));
      return structuredClone(playBatch(game, structuredClone(batch)));
    };
    expect(await runStudy(game, plan, { workers: [0, 1, 3, 5].map(slow) })).toEqual(await studied(game, plan));
    expect((await studied(game, { ...plan, seed: 8 })).steps).not.toBe((await studied(game, plan)).steps);
  });

  test("more workers are hired for a long job, and never for a short one", async () => {
    const hires = async (runs) => {
      let helped = 0;
      const tired = async (batch) => {
        await new Promise((resolve) => setTimeout(resolve, 80));
        return playBatch(game, batch);
      };
      const helper = async (batch) => {
        helped++;
        return playBatch(game, batch);
      };
      expect((await runStudy(game, { runs }, { workers: [tired], spawn: async () => [helper] })).runs).toBe(runs);
      return helped > 0;
    };
    expect([await hires(2), await hires(500)]).toEqual([false, true]);
  });

  test("progress climbs to what was planned, and a cancel stops it", async () => {
    const seen = [];
    await studied(game, { runs: 100, versus: { fear: 1 } }, { onProgress: (...progress) => seen.push(progress) });
    expect(seen.at(-1)).toEqual([200, 200]);
    const stop = new AbortController();
    const onProgress = (done) => done > 50 && stop.abort(new Error("Enough."));
    await expect(studied(game, { runs: 10_000_000 }, { signal: stop.signal, onProgress })).rejects.toThrow("Enough.");
  });

  test("games that do not end are counted, whether the bots stop or go on for ever", async () => {
    const resting = { ...game, bots: { ...game.bots, due: () => [] } };
    const endless = { ...game, encounter: { ...game.encounter, outcome: () => undefined } };
    const chatty = { ...game.bots.gm[0], act: () => ({ action: "narrate", input: { words: "And then" } }) };
    for (const broken of [resting, { ...endless, bots: { ...game.bots, gm: [chatty] } }]) {
      const report = await studied(broken, { runs: 2, keys: { gm: "gentle" } });
      expect(report).toMatchObject({ runs: 2, unfinished: 2, wins: { share: 0 }, length: undefined });
      expect(report.outcomes.at(-1)).toMatchObject({ outcome: "unfinished", share: 1 });
    }
  });

  test("a sweep tries each value as a plain run would", async () => {
    const { sweep } = await studied(game, { runs: 200, sweep: readSweep("FEAR=1,4..5") });
    expect(sweep.trials.map(({ keys }) => keys.fear)).toEqual([1, 4, 5]);
    expect(await studied(game, { runs: 200, keys: { fear: 4 } })).toMatchObject(sweep.trials[1]);
  });

  test("two rulings stand side by side, and a change that the runs cannot show is not claimed", async () => {
    const versus = async (keys, runs) => versusText((await studied(game, { runs, versus: keys })).versus);
    expect(await versus({ endings: "pick" }, 2000)).toMatch(/^With endings=pick, the chance of winning falls by/);
    expect(await versus({ pending: "lasting" }, 200)).toMatch(/no clear change/);
  });

  test("the suggested strength is the one that a whole sweep finds nearest", async () => {
    for (const chance of [0.1, 0.45, 0.8, 0.99]) {
      const { sweep, suggestion } = await studied(game, { runs: 300, sweep: { key: "fear" }, chance });
      const off = ({ wins }) => Math.abs(wins.share - chance);
      expect(off(suggestion.trial)).toBe(Math.min(...sweep.trials.map(off)));
    }
    const { suggestion } = await studied(game, { runs: 100, keys: { gm: "gloomy", residents: 2 }, chance: 0.5 });
    expect(suggestionText(suggestion)).toMatch(/^No strength that was tried/);
  });

  test("a sample game is narrated to its ending", async () => {
    const { sample } = await studied(game, { runs: 1, sample: true });
    expect(sample.lines.at(-1)).toMatchObject({ voice: "ending", rule: sample.outcome });
  });

  test.each([
    [{ keys: { feer: 2 } }, 'There is no key "feer". Did you mean "fear"?'],
    [{ keys: { residents: 1e9 } }, "residents: it must be a whole number, from 1 to 16."],
    [{ keys: { gm: "menacin" } }, 'Did you mean "menacing"?'],
    [{ runs: 1e12 }, "runs: it must be"],
    [{ runs: 0.5 }, "runs: it must be"],
    [{ seed: -1 }, "seed: it must be"],
    [{ chance: 70 }, "chance: it must"],
    [{ runs: 5e6, sweep: { key: "fear" } }, "30000000 games in all"],
    [{ sweep: { key: "fear", values: [1, 9] } }, "fear: it must be"],
    [{ sweep: { key: "fear", values: [] } }, 'this one of "fear" has 0'],
    [{ versus: { nothing: 1 } }, 'There is no key "nothing"'],
  ])("%j is refused by name before any game is played", async (plan, message) => {
    const workers = [() => expect.unreachable()];
    await expect(runStudy(game, plan, { workers })).rejects.toMatchObject({
      name: "Refusal",
      message: expect.stringContaining(message),
    });
  });
});

describe("advice on a strength", () => {
  /** The advice when the players win `shareAt` each Power, in 2,000 games, with Power set to 8. */
  async function advised(shareAt, chance = 0.7) {
    const at = (power) => ({ keys: { power }, wins: estimate(Math.round(shareAt(power) * 2000), 2000) });
    const found = await suggestStrength("power", { label: "Power", min: 1, max: 60 }, chance, at(8), async (power) =>
      at(power),
    );
    return { ...found, text: suggestionText(found) };
  }

  test("none is given where the strength changes nothing", async () => {
    expect(await advised(() => 0.99)).toMatchObject({
      value: 8,
      change: false,
      text: "No strength that was tried gives 70%, and there is little to gain. With “Power” at 8 to 60, the players win 99.0%. Change something else.",
    });
  });

  test("nor where it changes next to nothing, or only by luck", async () => {
    expect(await advised((power) => 1 - power / 2000)).toMatchObject({ value: 8, change: false, reachable: false });
    const dip = await advised((power) => ({ 8: 0.465, 57: 0.37 })[power] ?? 0.42, 0.3);
    expect(dip).toMatchObject({ value: 8, change: false });
    const lucky = await advised((power) => (power === 8 ? 0.71 : 0.69 + (power % 3) / 100));
    expect(lucky.text).toBe(
      "No other strength comes clearly nearer to 70%: leave “Power” at 8, and the players win 71.0%.",
    );
  });

  test("where more strength stops telling, it is the least that was seen to do as well", async () => {
    expect(await advised((power) => (power < 20 ? 0.99 : 0.85))).toMatchObject({
      value: 30,
      change: true,
      reachable: false,
    });
  });

  test("it never leads away from the chance that is wanted, even if strength helps the players", async () => {
    expect(await advised((power) => 0.8 + power / 300)).toMatchObject({ value: 8, change: false });
  });

  test("Power is not advised for a ghost whose fight does not turn on it", async () => {
    const plan = { runs: 100, keys: { ghost: "the-porch-light" }, chance: 0.7 };
    expect((await studied(newBusters, plan)).suggestion).toMatchObject({ value: 3, change: false });
  });
});

describe("CSV", () => {
  const rows = async (plan) => Papa.parse(csvOf(await studied(game, { runs: 20, ...plan })), { header: true }).data;

  test("it has one row for each scenario played", async () => {
    const all = await rows({ sweep: readSweep("fear=2..4"), versus: { joy: 5 } });
    expect(all.map(({ joy, fear }) => joy + fear)).toEqual(["22", "23", "24", "53"]);
    for (const row of all) expect(Number(row["passed-on"]) + Number(row.exorcised)).toBeCloseTo(1);
  });

  test.each([
    ["=1+1", "'=1+1"],
    ["@a\nb", "'@a\nb"],
    [" -2+3", "' -2+3"],
    ['<b>boo</b>, "Łucja 幽霊 👻"', '<b>boo</b>, "Łucja 幽霊 👻"'],
  ])("the name %j stays text", async (name, cell) => {
    expect((await rows({ name }))[0].scenario).toBe(cell);
  });
});
