import type { Command } from "commander";
import { plural } from "../engine/words.ts";
import { Refusal } from "../refusal.ts";
import type { SqlStore } from "../store/sql-store.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";
import { addStorageOptions, loadSqlite, type StorageOptions, withStore } from "./storage.ts";

export function define(program: Command): void {
  addStorageOptions(addCommand(program, "restore", "Fill an empty store, SQLite or PostgreSQL, from a backup"))
    .argument("<file>", "a file that seance backup made")
    .action(async (file: string, options: OutputOptions & StorageOptions) => {
      await loadSqlite();
      const [{ fileBytes }, { restore }] = await Promise.all([import("./files.ts"), import("../store/restore.ts")]);
      if (file === "-")
        throw new Refusal("Name the backup's file: it cannot be read from standard input.", "malformed");
      // A mistyped name is refused before a store is made for it.
      for await (const _ of fileBytes(file)) break;
      const fill = async (store: SqlStore): Promise<void> => {
        await restore(file, store.sql);
        const tables = await store.countTables();
        print(options, { file, tables }, () => `Restored ${plural(tables, "table")}. Every link works as it did.`);
      };
      await withStore(options, fill, { serving: true });
    });
}
