import { requireLab } from "../engine/whole-game.ts";
import { loadGame } from "../games/load.ts";
import { type Plan, type Report, runStudy } from "../lab/study.ts";
import { type Batch, playBatch } from "../lab/tally.ts";
import { type CoreOptions, checkOptions, onCores } from "./cores.ts";

export interface SimulateOptions extends Omit<Plan, "cast">, CoreOptions {
  /** Sheets that replace the ready-made cast, each with the fields of a character file. */
  cast?: readonly { kind: string; [field: string]: unknown }[];
}

const OPTIONS = {
  ...{ name: 0, keys: 0, cast: 0, runs: 0, seed: 0, sweep: 0, versus: 0, chance: 0, sample: 0 },
  ...{ signal: 0, onProgress: 0, cores: 0 },
};

/** Plays a game many times with bots, by its real rules. A long job spreads over worker threads. */
export async function simulate(gameId: string, options: SimulateOptions = {}): Promise<Report> {
  checkOptions(options, OPTIONS, `A game's own settings go in "keys".`);
  const game = requireLab(await loadGame(gameId));
  const cast = options.cast && (await import("../lab/scenario-file.ts")).readCast(game, options.cast);
  const work = { task: "simulate", here: (batch: Batch) => playBatch(game, batch) } as const;
  return onCores(options, work, (source) => runStudy(game, { ...options, cast }, source, options));
}
