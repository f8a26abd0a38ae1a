import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { PLAYTEST_LIMITS as LIMITS } from "../adventure/playtesting/limits.ts";
import type { PlaytestPlan, StoriesPlan } from "../adventure/playtesting/report.ts";
import { didYouMean, matchName } from "../engine/names.ts";
import { GAMES } from "../games/index.ts";
import { MOST_SEED } from "../lab/plan-limits.ts";
import { Refusal } from "../refusal.ts";
import { MOST_CORES } from "../workers/cores.ts";
import { optimiseSooner } from "./compiler.ts";
import { wholeNumber } from "./numbers.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";
import { withProgress } from "./progress.ts";

interface Options extends OutputOptions, PlaytestPlan, StoriesPlan {
  cores?: number;
}

export function define(program: Command): void {
  addCommand(program, "playtest", "Let bots play an adventure many times, or a game's own stories")
    .argument("<file-or-game>", "an adventure or a season (YAML, JSON, zip, or - for standard input), or a game")
    .option("--runs <n>", `times to play a file (default: ${LIMITS.usualRuns})`, wholeNumber("--runs", 1, LIMITS.runs))
    .option(
      "--stories <n>",
      "a game's stories to play in a row (default: 1)",
      wholeNumber("--stories", 1, LIMITS.stories),
    )
    .option("--seed <n>", "repeat an earlier result", wholeNumber("--seed", 0, MOST_SEED))
    .option(
      "--players <n>",
      "the size of the party (default: as in Play now)",
      wholeNumber("--players", 1, LIMITS.players),
    )
    .option("--temperament <name>", "the players' temperament, such as careless")
    .option("--gm <name>", "the GM's temperament")
    .option("--tell", "show the log, as the first player reads it")
    .option("--cores <n>", "the most cores to use (default: all)", wholeNumber("--cores", 1, MOST_CORES))
    .action((typed: string, options: Options) => (namesGame(typed) ? playGame : playFile)(typed, options));
}

/** A game's name is the game unless a file has it. A folder of that name is no rival. */
function namesGame(typed: string): boolean {
  if (typed === "-" || (existsSync(typed) && !statSync(typed).isDirectory())) return false;
  const games = Object.keys(GAMES);
  if (matchName(typed, games)) return true;
  if (/[./\\]/.test(typed) || existsSync(typed)) return false;
  throw new Refusal(`There is no file or game "${typed.slice(0, 60)}". ${didYouMean(typed, games)}`, "unknown-game");
}

async function playGame(game: string, { json, runs, cores, ...plan }: Options): Promise<void> {
  if (runs !== undefined)
    throw new Refusal("--runs is for a file. For a game's own stories, use --stories.", "illegal");
  const [{ playStories }, { storiesText }] = await Promise.all([
    import("../workers/playtest.ts"),
    import("./playtest-text.ts"),
  ]);
  const report = await playStories(game, plan);
  print({ json }, report, () => storiesText(report));
}

async function playFile(path: string, { json, stories, ...plan }: Options): Promise<void> {
  if (stories !== undefined)
    throw new Refusal("--stories is for a game's own stories. For a file, use --runs.", "illegal");
  const { openAdventureAt, readAnyFile } = await import("./adventure-file.ts");
  const [{ playtestOpened }, { playtestText }] = await Promise.all([
    import("../workers/playtest.ts"),
    import("./playtest-text.ts"),
  ]);
  const opened = await openAdventureAt(path, await readAnyFile(path));
  optimiseSooner();
  const report = await withProgress((watching) => playtestOpened(opened, { ...plan, ...watching }));
  print({ json }, report, () => playtestText(opened.game.title, report));
}
