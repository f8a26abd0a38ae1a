import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import { didYouMean } from "../engine/names.ts";
import { wholeWithin } from "../lab/plan-limits.ts";
import type { LabWorker, ProgressOptions, WorkerSource } from "../lab/worker-pool.ts";
import { Refusal } from "../refusal.ts";

export interface CoreOptions extends ProgressOptions {
  /** The most cores to use. By default, all. */
  cores?: number;
}

export const MOST_CORES = 256;

/** Refuses an option that is no key of `known`, since a mistyped one would be passed over in silence. */
export function checkOptions<O extends object>(options: O, known: Record<keyof O, number>, help = ""): void {
  const names = Object.keys(known);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new Refusal(`There is no option "${unknown}". ${didYouMean(unknown, names)} ${help}`.trim(), "unknown-key");
}

/** Gives a job this thread, which plays `here`, and worker threads, which call the `task` of `lab-worker.ts`. */
export async function onCores<B, T, R>(
  { cores = availableParallelism() }: CoreOptions,
  { task, here }: { task: "simulate" | "playtest"; here(batch: B): T },
  job: (source: WorkerSource<B, T>) => Promise<R>,
): Promise<R> {
  const threads = wholeWithin("cores", cores, 1, MOST_CORES) - 1;
  const first: LabWorker<B, T> = async (batch) => {
    // Between batches the caller's own events, and the workers' results, get their turn.
    await setImmediate();
    return here(batch);
  };
  let pool: Piscina | undefined;
  const spawn = async (): Promise<LabWorker<B, T>[]> => {
    const filename = new URL("./lab-worker.mjs", import.meta.url).href;
    const { Piscina } = await import("piscina");
    // Two batches each, so that a worker has one waiting while this thread is busy with its own.
    const started = new Piscina({ filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 });
    pool = started;
    return Array.from({ length: threads * 2 }, () => (batch) => started.run(batch, { name: task }));
  };
  try {
    return await job({ workers: [first], spawn: threads > 0 ? spawn : undefined });
  } finally {
    await pool?.destroy();
  }
}
