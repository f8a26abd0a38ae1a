import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import { didYouMean } from "../engine/names.ts";
import { requireLab } from "../engine/whole-game.ts";
import { loadGame } from "../games/load.ts";
import { type Plan, type Report, runStudy } from "../lab/study.ts";
import { playBatch } from "../lab/tally.ts";
import type { LabWorker, ProgressOptions } from "../lab/worker-pool.ts";
import { Refusal } from "../refusal.ts";

export interface SimulateOptions extends Omit<Plan, "cast">, ProgressOptions {
  /** Sheets that replace the ready-made cast, each with the fields of a character file. */
  cast?: readonly { kind: string; [field: string]: unknown }[];
  /** The most cores to use. By default, all. */
  cores?: number;
}

export const MOST_CORES = 256;

const OPTIONS = Object.keys({
  ...{ name: 0, keys: 0, cast: 0, runs: 0, seed: 0, sweep: 0, versus: 0, chance: 0, sample: 0 },
  ...{ signal: 0, onProgress: 0, cores: 0 },
} satisfies Record<keyof SimulateOptions, 0>);

/** Plays a game many times with bots, by its real rules. A long job spreads over worker threads. */
export async function simulate(gameId: string, options: SimulateOptions = {}): Promise<Report> {
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined) {
    const help = `${didYouMean(unknown, OPTIONS)} A game's own settings go in "keys".`;
    throw new Refusal(`There is no option "${unknown}". ${help}`, "unknown-key");
  }
  const { cores = availableParallelism() } = options;
  if (!Number.isInteger(cores) || cores < 1 || cores > MOST_CORES) {
    throw new Refusal(`cores: it must be a whole number, from 1 to ${MOST_CORES}.`, "limit");
  }
  const game = requireLab(await loadGame(gameId));
  const cast = options.cast && (await import("../lab/scenario-file.ts")).readCast(game, options.cast);
  const here: LabWorker = async (batch) => {
    // Between batches the caller's own events, and the workers' results, get their turn.
    await setImmediate();
    return playBatch(game, batch);
  };
  let pool: Piscina | undefined;
  const spawn = async (): Promise<LabWorker[]> => {
    const threads = cores - 1;
    const filename = new URL("./lab-worker.js", import.meta.url).href;
    const { Piscina } = await import("piscina");
    // Two batches each, so that a worker has one waiting while this thread is busy with its own.
    const started = new Piscina({ filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 });
    pool = started;
    return Array.from({ length: threads * 2 }, (): LabWorker => (batch) => started.run(batch));
  };
  try {
    return await runStudy(
      game,
      { ...options, cast },
      { workers: [here], spawn: cores > 1 ? spawn : undefined },
      options,
    );
  } finally {
    await pool?.destroy();
  }
}
