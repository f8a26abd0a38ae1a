import { chmod, copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { Refusal } from "../refusal.ts";
import { StoreFailure } from "../table/store.ts";
import { FORMAT_QUERY, stepsFrom, tablesOf } from "./schema.ts";
import type { Sql, Statement, Value } from "./sql.ts";
import { prepareQuery } from "./sqlite-query.ts";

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
  // Only an attached file really closes, and Windows cannot remove one that is open.
  const db = new Database(":memory:");
  try {
    const copy = join(folder, "seance.db");
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    attachBackup(db, copy);
    await copyRows(db, into);
  } finally {
    if (db.prepare("SELECT 1 FROM pragma_database_list WHERE name = 'backup'").all().length > 0)
      db.exec("DETACH backup");
    db.close();
    await rm(folder, { recursive: true });
  }
}

/** Checks that it is undamaged and is Seance's, and brings it to today's format. */
function attachBackup(db: Database.Database, file: string): void {
  try {
    db.prepare("ATTACH ? AS backup").run([file]);
    const [checked] = db.prepare("PRAGMA backup.quick_check(1)").all() as { quick_check: string }[];
    const ours = db.prepare("SELECT name FROM backup.sqlite_master WHERE name IN ('format', 'entries')").all();
    if (checked?.quick_check !== "ok" || ours.length < 2) throw unreadable("it is empty, damaged or another program's");
    const [{ version }] = prepareQuery(db, FORMAT_QUERY)([]) as [{ version: number }];
    db.exec(stepsFrom(version) ?? "");
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable((error as Error).message);
  }
}

/** Pictures are large, and a statement takes only so many values. */
function* insertsFor(from: Database.Database, name: string): Generator<Statement> {
  const most = name === "pictures" ? 4 : 500;
  const query = prepareQuery(
    from,
    `SELECT rowid AS place, * FROM ${name} WHERE rowid > ? ORDER BY rowid LIMIT ${most}`,
  );
  const after = (place: number): Row[] => query([place]) as Row[];
  const plain = (value: Value | ArrayBuffer): Value => {
    if (value instanceof ArrayBuffer) return new Uint8Array(value);
    // PostgreSQL's text cannot hold a zero, and only damage puts one there.
    return typeof value === "string" ? value.replaceAll("\0", "\u0001") : value;
  };
  for (let rows = after(0); rows.length > 0; rows = after(Number(rows.at(-1)?.place))) {
    const values = rows.map(({ place: _, ...row }) => Object.values(row).map(plain));
    yield [`INSERT INTO ${name} VALUES ${values.map((row) => `(${row.map(() => "?")})`)}`, values.flat()];
  }
}

/** A table exists once it is listed, and all are listed in the last write. What a failed try left is cleared by the next. */
async function copyRows(from: Database.Database, into: Sql): Promise<void> {
  const write = async (statements: Statement[]): Promise<void> => {
    if (!(await into.write(statements)))
      throw new StoreFailure("something else is writing to it, so stop every server first");
  };
  const parts = tablesOf().filter((name) => name !== "tables");
  await write(parts.map((name) => [`DELETE FROM ${name}`]));
  for (const name of parts) for (const insert of insertsFor(from, name)) await write([insert]);
  const listings: Statement[] = [];
  for (const insert of insertsFor(from, "tables")) listings.push(insert);
  if (listings.length > 0) await write(listings);
}
