import type { ProgressOptions } from "../lab/worker-pool.ts";
import { JobFailure } from "./output.ts";

/** Shows progress on a terminal, and stops at Ctrl-C. */
export async function withProgress<R>(job: (watching: ProgressOptions) => Promise<R>): Promise<R> {
  const format = "{bar} {percentage}%  {value} of {total} games, {eta} s left. Ctrl-C stops.";
  const bar = process.stderr.isTTY
    ? new (await import("cli-progress")).default.SingleBar({
        format,
        barsize: 20,
        clearOnComplete: true,
        etaBuffer: 200,
      })
    : undefined;
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(new JobFailure("Cancelled."));
  process.once("SIGINT", stop);
  try {
    return await job({
      signal: stopping.signal,
      onProgress: (done, planned) => (bar?.isActive ? bar.update(done) : bar?.start(planned, done)),
    });
  } finally {
    bar?.stop();
    process.off("SIGINT", stop);
  }
}
