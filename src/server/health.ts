import type { Server } from "./server.ts";

/** Anybody may ask, so a write that succeeded answers for this long. */
const FRESH_MS = 1_000;

/** The check behind `/healthz`. It fails unless the store can be both read and written. */
export function createHealthCheck({ runtime, probeWriting }: Server): () => Promise<void> {
  let writing: Promise<void> | undefined;
  const forget = (): void => {
    writing = undefined;
  };
  return async () => {
    await runtime.store.gameOf("");
    if (!writing) {
      writing = probeWriting?.();
      writing?.then(() => setTimeout(forget, FRESH_MS).unref(), forget);
    }
    await writing;
  };
}
