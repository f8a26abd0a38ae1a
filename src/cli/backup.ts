import type { Command } from "commander";
import { plural } from "../engine/words.ts";
import { addCommand, type OutputOptions, print } from "./output.ts";
import { addStorageOptions, checkKept, loadSqlite, type StorageOptions, withStore } from "./storage.ts";

export function define(program: Command): void {
  addStorageOptions(addCommand(program, "backup", "Copy every table into one file, even while the server runs"))
    .argument("[file]", "where to save it (default: seance-DATE-TIME.db)")
    .action(async (path: string | undefined, options: OutputOptions & StorageOptions) => {
      await loadSqlite();
      const [{ writeWhole }, { backUp }] = await Promise.all([import("./campaigns.ts"), import("../store/backup.ts")]);
      await checkKept(options, "back up");
      const file = path ?? `seance-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-")}.db`;
      await withStore(options, async (store) => {
        const tables = await store.countTables();
        const bytes = await writeWhole(file, (partial) => backUp(store.sql, partial));
        print(options, { file, tables, bytes }, () => `Saved ${plural(tables, "table")} in ${file}.`);
      });
    });
}
