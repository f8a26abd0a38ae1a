import { useEffect, useRef, useState } from "preact/hooks";
import type { LabGame } from "../../engine/whole-game.ts";
import { type Plan, type Report, runStudy } from "../../lab/study.ts";
import type { LabWorker, ProgressOptions, WorkerSource } from "../../lab/worker-pool.ts";
import { callerOf } from "../ui/worker-calls.ts";

/** A worker that plays batches until `signal` ends it. */
function spawnWorker<B, T>(signal: AbortSignal): LabWorker<B, T> {
  const { ask, end } = callerOf<B, T>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  signal.addEventListener("abort", () => end(signal.reason));
  return ask;
}

export interface StudyState<P = Plan, R = Report> {
  /** The last study that finished. Its plan may no longer be the one on the page. */
  finished?: { plan: P; report: R };
  /** While one runs. */
  progress?: { done: number; planned: number };
  problem?: string;
  cancelled?: boolean;
  /** Takes the place of any that is running. */
  start(plan: P): void;
  cancel(): void;
}

/** Runs a job of many games in workers on every core, so that the page, and any table on it, stays free. */
export function useWorkers<P, R, B, T>(
  run: (plan: P, source: WorkerSource<B, T>, options: ProgressOptions) => Promise<R>,
): StudyState<P, R> {
  const [state, setState] = useState<Omit<StudyState<P, R>, "start" | "cancel">>({});
  const running = useRef<AbortController>();
  useEffect(() => () => running.current?.abort(), []);
  const cancel = (): void => {
    running.current?.abort();
    setState(({ finished }) => ({ finished, cancelled: true }));
  };
  const start = async (plan: P): Promise<void> => {
    running.current?.abort();
    running.current = new AbortController();
    const job = running.current;
    const { signal } = job;
    const workers = (count: number): LabWorker<B, T>[] =>
      signal.aborted ? [] : Array.from({ length: count }, () => spawnWorker<B, T>(signal));
    const onProgress = (done: number, planned: number): void => {
      if (!signal.aborted) setState(({ finished }) => ({ finished, progress: { done, planned } }));
    };
    onProgress(0, 0);
    const source = { workers: workers(1), spawn: async () => workers(navigator.hardwareConcurrency - 1) };
    const result = await run(plan, source, { signal, onProgress }).then(
      (report) => ({ finished: { plan, report } }),
      (error: Error) => ({ problem: error.message }),
    );
    if (!signal.aborted) setState(result);
    job.abort();
  };
  return { ...state, start: (plan) => void start(plan), cancel };
}

export function useStudy<P extends Plan>(game: LabGame): StudyState<P> {
  return useWorkers((plan: P, source: WorkerSource, options) => runStudy(game, plan, source, options));
}
