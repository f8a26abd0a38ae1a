import type { Batch, Tally, Tallying } from "./tally.ts";

/** Plays a batch somewhere: in this thread, or in a worker. */
export type LabWorker<B = Batch, T = Tally> = (batch: B) => Promise<T>;

export interface WorkerSource<B = Batch, T = Tally> {
  workers: readonly LabWorker<B, T>[];
  /** More workers, asked for once, and only when the job proves long enough to repay starting them. */
  spawn?(): Promise<readonly LabWorker<B, T>[]>;
}

export interface ProgressOptions {
  /** Aborting it stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(done: number, planned: number): void;
}

/** A batch grows until it takes about this long: short enough to cancel at once, long enough to hide its sending. */
const BATCH_MS = 25;
const SPAWN_AFTER_MS = 400;
/** Until then the rules are being compiled, on another core, and the pace overstates what is left. */
const COMPILED_BY_MS = 2000;
/** A worker must start and compile the rules afresh, so it cannot help a job with less left. */
const SPAWN_WITH_MS_LEFT = 2500;

type Runs = Pick<Batch, "from" | "to">;

function checkRuns({ from, to }: Runs, played: number): void {
  if (played === to - from) return;
  throw new Error(`A worker played ${played} games when asked for ${to - from}, so there is no report.`);
}

/** Shares runs out among workers. Who plays a run, and when, has no bearing on the result. */
export class WorkerPool<B, T> {
  private readonly workers: LabWorker<B, T>[];
  private spawn: WorkerSource<B, T>["spawn"];
  private readonly began = performance.now();
  private done = 0;

  /** `planned` is the most runs that the whole job can need. */
  constructor(
    source: WorkerSource<B, T>,
    private readonly tallying: Tallying<T>,
    private readonly planned: number,
    private readonly options: ProgressOptions,
  ) {
    this.workers = [...source.workers];
    this.spawn = source.spawn;
  }

  async tally(runs: number, batchOf: (runs: Runs) => B): Promise<T> {
    const { signal, onProgress } = this.options;
    const tally = this.tallying.empty();
    let next = 0;
    const work = async (worker: LabWorker<B, T>): Promise<void> => {
      const helpers: Promise<void>[] = [];
      try {
        for (let size = 1; next < runs; ) {
          signal?.throwIfAborted();
          const batch = { from: next, to: Math.min(runs, next + size) };
          next = batch.to;
          const sent = performance.now();
          const played = await worker(batchOf(batch));
          checkRuns(batch, this.tallying.runsIn(played));
          this.tallying.add(tally, played);
          const took = performance.now() - sent;
          size = took < BATCH_MS ? size * 2 : took > BATCH_MS * 4 ? Math.ceil(size / 2) : size;
          this.done += batch.to - batch.from;
          onProgress?.(this.done, this.planned);
          for (const spawned of await this.spawned(took / (batch.to - batch.from))) helpers.push(work(spawned));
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

  /** `pace` is the time that a run took in the latest batch. */
  private async spawned(pace: number): Promise<readonly LabWorker<B, T>[]> {
    const { spawn, done, planned } = this;
    const spent = performance.now() - this.began;
    const left = pace * (planned - done) * Math.min(1, spent / COMPILED_BY_MS);
    if (!spawn || spent < SPAWN_AFTER_MS || left < SPAWN_WITH_MS_LEFT) return [];
    this.spawn = undefined;
    const more = await spawn();
    this.workers.push(...more);
    return more;
  }
}
