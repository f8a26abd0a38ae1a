import type { OpenedAdventure } from "../adventure/file/open.ts";
import { requireAdventures } from "../adventure/library.ts";
import {
  type PlaytestPlan,
  type PlaytestReport,
  runPlaytest,
  runStories,
  type StoriesPlan,
  type StoriesReport,
} from "../adventure/playtesting/report.ts";
import { type PlaytestBatch, playtestBatch } from "../adventure/playtesting/tally.ts";
import { errorsIn } from "../engine/sheets.ts";
import { loadGame } from "../games/load.ts";
import { Refusal } from "../refusal.ts";
import { type CoreOptions, checkOptions, onCores } from "./cores.ts";

export interface PlaytestOptions extends PlaytestPlan, CoreOptions {}

const TABLE_OPTIONS = { players: 0, temperament: 0, gm: 0, seed: 0, tell: 0 };

/** A file with errors is refused, with all of them. A long job spreads over worker threads. */
export async function playtestOpened(opened: OpenedAdventure, options: PlaytestOptions): Promise<PlaytestReport> {
  checkOptions(options, { ...TABLE_OPTIONS, runs: 0, cores: 0, signal: 0, onProgress: 0 });
  const game = requireAdventures(opened.game);
  const story = opened.kind === "season" ? opened.season : opened.adventure;
  if (!opened.ok || !story) {
    const { problemInWords } = await import("../adventure/file/open.ts");
    const errors = errorsIn(opened.problems).map(problemInWords);
    throw new Refusal([`The ${opened.kind} has errors, so it cannot be played.`, ...errors].join("\n"), "illegal");
  }
  const work = { task: "playtest", here: (batch: PlaytestBatch) => playtestBatch(game, batch) } as const;
  return onCores(options, work, (source) => runPlaytest(game, story, options, source, options));
}

/** Lets bots play an adventure or a season many times. `file` is the text or the bytes of its YAML, JSON or zip. */
export async function playtest(file: string | Uint8Array, options: PlaytestOptions = {}): Promise<PlaytestReport> {
  if (typeof file !== "string" && !(file instanceof Uint8Array)) {
    throw new Refusal("Give the text or the bytes of an adventure's file.", "malformed");
  }
  const { openAdventure } = await import("../adventure/file/open.ts");
  return playtestOpened(await openAdventure(file, loadGame), options);
}

/** Lets bots play a game's own stories, one after another at one table. */
export async function playStories(gameId: string, options: StoriesPlan = {}): Promise<StoriesReport> {
  checkOptions(options, { ...TABLE_OPTIONS, stories: 0 });
  return runStories(requireAdventures(await loadGame(gameId)), options);
}
