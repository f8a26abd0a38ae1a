import { type Command, Option } from "commander";
import { settingsIn } from "../engine/settings.ts";
import type { LabGame } from "../engine/whole-game.ts";
import { requireLab } from "../engine/whole-game.ts";
import { loadGame } from "../games/load.ts";
import { fieldsOf, keysFormOf } from "../lab/scenario.ts";
import type { ScenarioFile } from "../lab/scenario-file.ts";
import { LAB_LIMITS, type Plan } from "../lab/study.ts";
import { readSweep, type Sweep } from "../lab/sweep.ts";
import { Refusal } from "../refusal.ts";
import { MOST_CORES } from "../workers/cores.ts";
import { simulate } from "../workers/simulate.ts";
import { optimiseSooner } from "./compiler.ts";
import { wholeNumber } from "./numbers.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";
import { withProgress } from "./progress.ts";
import { keysText, reportText } from "./simulate-text.ts";

interface Options extends OutputOptions, Pick<Plan, "runs" | "seed" | "sweep" | "chance" | "sample"> {
  scenario?: string[];
  versus?: string[];
  cores?: number;
  keys?: boolean;
  csv?: boolean;
}

const another = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function define(program: Command): void {
  addCommand(program, "simulate", "Play many games with bots")
    .argument("<game>", "the game, such as sad-place")
    .argument("[key=value...]", "changes to its ready-made scenario")
    .option("--keys", "list the game's keys, and play nothing")
    .option("--scenario <file>", "a scenario file or a character file; may be repeated", another)
    .option("--runs <n>", `games to play (default: ${LAB_LIMITS.usualRuns})`, wholeNumber("--runs", 1, LAB_LIMITS.runs))
    .option("--seed <n>", "repeat an earlier result", wholeNumber("--seed", 0, LAB_LIMITS.seed))
    .option("--sweep <key[=values]>", "try several values of one key, as in pke=3..12 or gm=gentle,cunning", oneSweep)
    .option("--versus <key=value>", "play it again with this change, side by side; may be repeated", another)
    .option("--chance <percent>", "find the strength of opposition that gives this chance of winning", readChance)
    .option("--sample", "show one whole game")
    .option("--cores <n>", "the most cores to use (default: all)", wholeNumber("--cores", 1, MOST_CORES))
    .addOption(new Option("--csv", "print a row for each scenario played").conflicts(["json", "sample", "keys"]))
    .action(run);
}

function oneSweep(text: string, earlier?: Sweep): Sweep {
  if (earlier) throw new Refusal("--sweep takes one key at a time.", "malformed");
  return readSweep(text);
}

function readChance(text: string): number {
  const percent = Number(/^\s*([1-9]\d?(?:\.\d+)?)\s*%?\s*$/.exec(text)?.[1]);
  if (percent > 0) return percent / 100;
  throw new Refusal(`--chance takes a percentage from 1 to 99, such as 70, not "${text}".`, "malformed");
}

async function run(typed: string, words: string[], options: Options): Promise<void> {
  const game = requireLab(await loadGame(typed));
  const form = keysFormOf(game);
  const files = await readFiles(game, options.scenario ?? []);
  const { name, keys, cast } = files;
  Object.assign(keys, settingsIn(form, words));
  if (options.keys) {
    const { listing, text } = keysText(game, keys, cast);
    return print(options, { keys: listing }, () => text);
  }
  const { runs = files.runs, seed = files.seed, sweep, chance, sample, cores } = options;
  const versus = options.versus && settingsIn(form, options.versus);
  const sheets = cast.length > 0 ? cast.map(fieldsOf) : undefined;
  const plan = { name, keys, cast: sheets, runs, seed, sweep, versus, chance, sample, cores };
  optimiseSooner();
  const report = await withProgress((watching) => simulate(game.id, { ...plan, ...watching }));
  const csv = options.csv && (await import("../lab/csv.ts")).csvOf(report);
  print(options, report, () => csv || reportText(game, report));
}

async function readFiles(game: LabGame, paths: readonly string[]): Promise<ScenarioFile> {
  const all: ScenarioFile = { keys: {}, cast: [] };
  for (const path of paths) {
    const { readFields } = await import("./files.ts");
    const { readScenario } = await import("../lab/scenario-file.ts");
    const { name, seed, runs, keys, cast } = readScenario(game, await readFields(path));
    all.name ??= name;
    all.seed = seed ?? all.seed;
    all.runs = runs ?? all.runs;
    Object.assign(all.keys, keys);
    all.cast.push(...cast);
  }
  return all;
}
