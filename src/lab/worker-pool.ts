import type { Scenario } from "./scenario.ts";
import { addTally, type Batch, emptyTally, gamesIn, type Tally } from "./tally.ts";

/** Plays a batch somewhere: in this thread, or in a worker. */
export type LabWorker = (batch: Batch) => Promise<Tally>;

export interface WorkerSource {
  workers: readonly LabWorker[];
  /** More workers, asked for once, and only when the job proves long enough to repay starting them. */
  spawn?(): Promise<readonly LabWorker[]>;
}

export interface ProgressOptions {
  /** Aborting it stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(done: number, planned: number): void;
}

/** A batch grows until it takes about this long: short enough to cancel at once, long enough to hide its sending. */
const BATCH_MS = 25;
const SPAWN_AFTER_MS = 150;
/** A worker takes about this long to start and warm up, so it cannot help a job with less left. */
const SPAWN_WITH_MS_LEFT = 600;

function checkTally({ from, to }: Batch, tally: Tally): Tally {
  if (gamesIn(tally) === to - from) return tally;
  throw new Error(`A worker played ${gamesIn(tally)} games when asked for ${to - from}, so there is no report.`);
}

/** Shares runs out among workers. Who plays a run, and when, has no bearing on the result. */
export class WorkerPool {
  private readonly workers: LabWorker[];
  private spawn: WorkerSource["spawn"];
  private readonly began = performance.now();
  private done = 0;

  /** `planned` is the most runs that the whole job can need. */
  constructor(
    source: WorkerSource,
    private readonly planned: number,
    private readonly options: ProgressOptions,
  ) {
    this.workers = [...source.workers];
    this.spawn = source.spawn;
  }

  async tally(scenario: Scenario, seed: number, runs: number): Promise<Tally> {
    const { signal, onProgress } = this.options;
    const tally = emptyTally();
    let next = 0;
    const work = async (worker: LabWorker): Promise<void> => {
      const helpers: Promise<void>[] = [];
      try {
        for (let size = 1; next < runs; ) {
          signal?.throwIfAborted();
          const batch = { scenario, seed, from: next, to: Math.min(runs, next + size) };
          next = batch.to;
          const sent = performance.now();
          addTally(tally, checkTally(batch, await worker(batch)));
          const took = performance.now() - sent;
          size = took < BATCH_MS ? size * 2 : took > BATCH_MS * 4 ? Math.ceil(size / 2) : size;
          this.done += batch.to - batch.from;
          onProgress?.(this.done, this.planned);
          for (const spawned of await this.spawned()) helpers.push(work(spawned));
        }
      } catch (error) {
        stop(error);
      }
      await Promise.all(helpers);
    };
    const failures: unknown[] = [];
    const stop = (error: unknown): void => {
      failures.push(error);
      next = runs;
    };
    await Promise.all(this.workers.map(work));
    signal?.throwIfAborted();
    if (failures.length > 0) throw failures[0];
    return tally;
  }

  private async spawned(): Promise<readonly LabWorker[]> {
    const { spawn, done, planned } = this;
    const spent = performance.now() - this.began;
    if (!spawn || spent < SPAWN_AFTER_MS || (spent * (planned - done)) / done < SPAWN_WITH_MS_LEFT) return [];
    this.spawn = undefined;
    const more = await spawn();
    this.workers.push(...more);
    return more;
  }
}
