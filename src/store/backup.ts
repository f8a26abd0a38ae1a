import Database from "libsql";
import { Postgres } from "./postgres.ts";
import { FORMAT_TABLE, stepsFrom, tablesOf } from "./schema.ts";
import { failure, type Sql, type Value } from "./sql.ts";

/** Writes the whole store, as it is at one moment, into an empty file: a SQLite database that Seance can serve. */
export async function backUp(sql: Sql, file: string): Promise<void> {
  if (!(sql instanceof Postgres)) return void (await sql.read("VACUUM INTO ?", [file]));
  // libsql keeps its own file open until it is garbage, and Windows cannot move an open file. An attached one does close.
  const db = new Database(":memory:");
  try {
    db.exec(`${FORMAT_TABLE}; ${stepsFrom(0)}`);
    db.prepare("VACUUM INTO ?").run([file]);
    db.prepare("ATTACH ? AS copy").run([file]);
    try {
      db.exec("PRAGMA copy.journal_mode = MEMORY; BEGIN");
      await copyRows(sql, db);
      db.exec("COMMIT");
    } finally {
      if (db.inTransaction) db.exec("ROLLBACK");
      db.exec("DETACH copy");
    }
  } catch (error) {
    throw failure(error);
  } finally {
    db.close();
  }
}

async function copyRows(from: Postgres, db: Database.Database): Promise<void> {
  await from.atOneMoment(async (client) => {
    for (const table of tablesOf()) {
      await client.query(`DECLARE all_${table} CURSOR FOR SELECT * FROM ${table}`);
      const next = { text: `FETCH ${table === "pictures" ? 4 : 200} FROM all_${table}`, rowMode: "array" } as const;
      for (;;) {
        const { rows, fields } = await client.query<Value[]>(next);
        if (rows.length === 0) break;
        const insert = db.prepare(`INSERT INTO copy.${table} VALUES (${fields.map(() => "?")})`);
        for (const row of rows) insert.run(row);
      }
    }
  });
}
