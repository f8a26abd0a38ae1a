import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../refusal.ts";
import { StoreFailure } from "../table/store.ts";
import { tablesOf } from "./schema.ts";
import { type Sql, type Statement, textColumn, textOf, type Value } from "./sql.ts";
import { Sqlite } from "./sqlite.ts";

type Row = Record<string, Value | ArrayBuffer>;

function unreadable(cause: string): Refusal {
  return new Refusal(`That is not a whole Seance backup: ${cause}. A campaign file is for seance import.`, "foreign");
}

/** Fills a store that has no tables from a backup of any format. The backup is left as it is. */
export async function restore(file: string, into: Sql): Promise<void> {
  if ((await into.read("SELECT id FROM tables LIMIT 1")).length > 0) {
    throw new Refusal("That store has tables already. Restore into an empty folder or database.", "exists");
  }
  const folder = await mkdtemp(join(tmpdir(), "seance-restore-"));
  try {
    await copyFile(file, join(folder, "seance.db"));
    const backup = await openBackup(folder);
    await copyRows(backup, into).finally(() => backup.close());
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function openBackup(folder: string): Promise<Sqlite> {
  try {
    if (!Sqlite.isWhole(folder)) throw unreadable("it is empty, damaged or another program's");
    return new Sqlite(folder);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable((error as Error).message);
  }
}

/** Pictures are large, and a statement takes only so many values. */
async function* insertsFor(from: Sql, name: string): AsyncGenerator<Statement> {
  const columns = await from.read<{ name: string; type: string }>("SELECT name, type FROM pragma_table_info(?)", [
    name,
  ]);
  const selected = columns.map((column) => (column.type === "TEXT" ? textColumn(from, column.name) : column.name));
  const query = `SELECT rowid AS place, ${selected} FROM ${name} WHERE rowid > ? ORDER BY rowid LIMIT ${name === "pictures" ? 4 : 500}`;
  const plain = (value: Row[string], at: number): Value => {
    if (!(value instanceof ArrayBuffer)) return value;
    // PostgreSQL's text cannot hold a zero, and only damage puts one there.
    return columns[at]?.type === "TEXT" ? textOf(value).replaceAll("\0", "\u0001") : new Uint8Array(value);
  };
  for (
    let rows = await from.read<Row>(query, [0]);
    rows.length > 0;
    rows = await from.read<Row>(query, [Number(rows.at(-1)?.place)])
  ) {
    const values = rows.map(({ place: _, ...row }) => Object.values(row).map(plain));
    yield [`INSERT INTO ${name} VALUES ${values.map((row) => `(${row.map(() => "?")})`)}`, values.flat()];
  }
}

/** A table exists once it is listed, and all are listed in the last write. What a failed try left is cleared by the next. */
async function copyRows(from: Sql, into: Sql): Promise<void> {
  const write = async (statements: Statement[]): Promise<void> => {
    if (!(await into.write(statements)))
      throw new StoreFailure("something else is writing to it, so stop every server first");
  };
  const parts = tablesOf().filter((name) => name !== "tables");
  await write(parts.map((name) => [`DELETE FROM ${name}`]));
  for (const name of parts) for await (const insert of insertsFor(from, name)) await write([insert]);
  const listings: Statement[] = [];
  for await (const insert of insertsFor(from, "tables")) listings.push(insert);
  if (listings.length > 0) await write(listings);
}
