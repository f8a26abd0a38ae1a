import { existsSync, rmSync } from "node:fs";
import { type FileHandle, open, rename, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pino } from "pino";
import { secureDie } from "../dice/die.ts";
import { GAMES } from "../games/index.ts";
import { Refusal } from "../refusal.ts";
import { LIMITS } from "../runtime/limits.ts";
import { OpenTables } from "../runtime/open-tables.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { NODE } from "../server/platform.ts";
import type { SqlStore } from "../store/sql-store.ts";
import { fileCause } from "./files.ts";
import { JobFailure } from "./output.ts";
import { type StorageOptions, withStore } from "./storage.ts";

/** Runs `work` with the tables that a server would have, beside any server that is running. */
export function withTables<T>(
  storage: StorageOptions,
  work: (runtime: Pick<Runtime, "tables" | "log" | "platform"> & { store: SqlStore }) => Promise<T>,
): Promise<T> {
  return withStore(storage, async (store) => {
    const log = pino({ enabled: false });
    const tables = new OpenTables(GAMES, { store, log, limits: LIMITS, die: secureDie });
    try {
      return await work({ store, tables, log, platform: NODE });
    } finally {
      await tables.drain();
    }
  });
}

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Makes a file whole or not at all, readable by its owner alone, and never over one that is there. `fill` gets an
 * empty file to write. Gives its size.
 */
export async function writeWhole(path: string, fill: (partial: string) => Promise<void>): Promise<number> {
  if (existsSync(path)) throw new Refusal(`${path} is already there. Give another name, or move it first.`, "exists");
  const partial = resolve(dirname(path), `seance-${process.pid}.partial`);
  const abandon = (signal: NodeJS.Signals): void => {
    try {
      rmSync(partial, { force: true });
    } finally {
      process.kill(process.pid, signal);
    }
  };
  for (const signal of STOPS) process.once(signal, abandon);
  let file: FileHandle | undefined;
  try {
    file = await open(partial, "wx", 0o600);
    await fill(partial);
    await file.sync();
    await file.close();
    await rename(partial, path);
    return (await stat(path)).size;
  } catch (error) {
    await file?.close();
    if (file) await rm(partial, { force: true });
    const cause = fileCause(error);
    throw cause ? new JobFailure(`Cannot write ${path}: ${cause}.`) : error;
  } finally {
    for (const signal of STOPS) process.off(signal, abandon);
  }
}
