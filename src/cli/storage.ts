import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { Refusal } from "../refusal.ts";
import type { SqlStore } from "../store/sql-store.ts";
import { JobFailure } from "./output.ts";

export interface StorageOptions {
  data?: string;
  database?: string;
}

/** Adds the options that say where tables are kept. */
export function addStorageOptions(command: Command): Command {
  return command
    .option("--data <dir>", "the folder that holds the tables (default: SEANCE_DATA, or your data folder)")
    .addOption(new Option("--database <url>", "a PostgreSQL database instead (or SEANCE_DATABASE)").conflicts("data"));
}

export function databaseOf({ data, database }: StorageOptions): string | undefined {
  const url = database ?? (data === undefined ? process.env.SEANCE_DATABASE || undefined : undefined);
  if (url === undefined || /^postgres(ql)?:\/\//.test(url)) return url;
  throw new Refusal("--database takes an address like postgres://user@host/name.", "malformed");
}

export async function folderOf({ data }: StorageOptions): Promise<string> {
  const { default: envPaths } = await import("env-paths");
  return resolve(data ?? (process.env.SEANCE_DATA || envPaths("seance", { suffix: "" }).data));
}

/** A mistyped folder must not be made, nor pass for one that has no tables. */
export async function checkKept(storage: StorageOptions, verb: string): Promise<void> {
  const folder = await folderOf(storage);
  if (!databaseOf(storage) && !existsSync(join(folder, "seance.db"))) {
    throw new JobFailure(`There is nothing to ${verb} in ${folder}. Is --data right?`);
  }
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "you may not write there",
  EPERM: "you may not write there",
  EROFS: "it is read-only",
  EEXIST: "that is a file, not a folder",
  ENOTDIR: "a file is in the way",
  ENOSPC: "the disk is full",
  SQLITE_FULL: "the disk is full",
  SQLITE_CORRUPT: "seance.db there is damaged. Restore a backup, such as one in its backups folder, into a new folder",
  SQLITE_NOTADB: "seance.db there is not a database",
  ECONNREFUSED: "nothing answers at that address",
  ENOTFOUND: "that host was not found",
};

/** SQLite is native code, which a machine may be unable to load whatever the folder is. */
export function cannotLoadSqlite(
  error: unknown,
  { platform, arch }: Pick<NodeJS.Process, "platform" | "arch">,
): JobFailure {
  const { code, message } = error as NodeJS.ErrnoException;
  const onWindows =
    arch === "arm64"
      ? "It has no build for Windows on ARM: install the x64 Node.js, which runs there too, and run npm install again"
      : code === "ERR_DLOPEN_FAILED" && "It needs VCRUNTIME140.dll: install Microsoft's Visual C++ Redistributable";
  const way = (platform === "win32" && onWindows) || `${message.split("\n")[0]}. Run npm install again`;
  return new JobFailure(
    `SQLite (the package libsql) cannot be loaded on ${platform} ${arch}. ${way}. Or keep tables in PostgreSQL, with --database.`,
  );
}

export async function loadSqlite(): Promise<void> {
  await import("libsql").catch((error: unknown) => {
    throw cannotLoadSqlite(error, process);
  });
}

async function openStore(storage: StorageOptions, serving: boolean): Promise<SqlStore> {
  const { SqlStore } = await import("../store/sql-store.ts");
  const database = databaseOf(storage);
  const folder = await folderOf(storage);
  if (database === undefined) await loadSqlite();
  try {
    if (database === undefined) return new SqlStore(new (await import("../store/sqlite.ts")).Sqlite(folder, serving));
    return new SqlStore(await (await import("../store/postgres.ts")).Postgres.open(database));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    // The database's address can hold a password, so it is not repeated.
    throw new JobFailure(
      `Seance cannot keep tables in ${database ? "that database" : folder}: ${REASONS[code] ?? message}.`,
    );
  }
}

/** Runs `work` with the store open. Only one process may be `serving` a folder; any number may use it beside that one. */
export async function withStore<T>(
  storage: StorageOptions,
  work: (store: SqlStore) => Promise<T>,
  { serving = false } = {},
): Promise<T> {
  const { StoreFailure } = await import("../table/store.ts");
  const store = await openStore(storage, serving);
  try {
    return await work(store).finally(() => store.close());
  } catch (error) {
    throw error instanceof StoreFailure ? new JobFailure(`The storage failed: ${error.message}.`) : error;
  }
}
