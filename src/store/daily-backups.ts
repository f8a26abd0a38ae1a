import { existsSync, readdirSync, renameSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql/promise";
import { DAY } from "../table/keeping.ts";
import type { Sql } from "./sql.ts";
import { privateFile, syncFile } from "./sqlite.ts";

const NAME = /^daily-\d{4}-\d\d-\d\d\.db$/;
const PARTIAL = "daily.partial";
/** What a backup must leave free, so that it is never what stops play. */
const SPARE_BYTES = 200e6;
const MINUTE = 60_000;

function quoted(value: string | number): string {
  return typeof value === "number" ? String(value) : `'${value.replaceAll("'", "''")}'`;
}

const OF_A_TABLE = ["entries", "snapshots", "pictures", "keys", "recoveries", "webhooks", "discord_users"];

interface Erasure {
  /** When it happens in the store, and what it names there. */
  after: string;
  names: string;
  /** The same, done to a backup. */
  repeat(table: string, part: string): string;
}

const ERASURES: Readonly<Record<string, Erasure>> = {
  message: {
    after: "UPDATE OF message ON messages WHEN old.table_id IN (SELECT id FROM tables WHERE deleted IS NULL)",
    names: "old.table_id, old.seq",
    repeat: (table, seq) => `UPDATE messages SET message = NULL WHERE table_id = ${table} AND seq = ${seq};`,
  },
  picture: {
    after: "DELETE ON pictures",
    names: "old.table_id, old.id",
    repeat: (table, id) => `DELETE FROM pictures WHERE table_id = ${table} AND id = ${id};`,
  },
  webhook: {
    after: "DELETE ON webhooks",
    names: "old.table_id, ''",
    repeat: (table) => `DELETE FROM webhooks WHERE table_id = ${table};`,
  },
  discord: {
    after: "DELETE ON discord_users",
    names: "old.table_id, old.person",
    repeat: (table, person) => `DELETE FROM discord_users WHERE table_id = ${table} AND person = ${person};`,
  },
  table: {
    after: "DELETE ON tables",
    names: "old.id, ''",
    repeat: (table) =>
      `UPDATE messages SET message = NULL WHERE table_id = ${table}; DELETE FROM tables WHERE id = ${table};
      ${OF_A_TABLE.map((name) => `DELETE FROM ${name} WHERE table_id = ${table};`).join("")}`,
  },
};

/** Runs SQL on a file off the main thread, so that play goes on. With no statement left prepared, the file does close. */
async function runOn(file: string, sql: string): Promise<void> {
  const db = new Database(file, {});
  try {
    await db.exec(`PRAGMA busy_timeout = 5000; ${sql}`);
  } finally {
    db.close();
  }
}

/**
 * The last few days' copies of the embedded store. Each erasure is noted in `settings` by the commit that makes it, and
 * stays there until every copy has had it. Nothing is erased for merely being absent: the store may be what was lost.
 */
export class DailyBackups {
  private readonly backups: string;

  private constructor(
    private readonly sql: Sql,
    private readonly folder: string,
    private readonly kept: number,
  ) {
    this.backups = join(folder, "backups");
  }

  static async watching(sql: Sql, folder: string, kept: number): Promise<DailyBackups> {
    // Temporary triggers belong to this connection, and are no part of the file.
    await sql.read("PRAGMA temp_store = MEMORY");
    for (const [kind, { after, names }] of Object.entries(ERASURES)) {
      const noting = `INSERT INTO settings VALUES ('erase ' || hex(randomblob(12)), json_array('${kind}', ${names}))`;
      await sql.read(`CREATE TEMP TRIGGER erasing_${kind} AFTER ${after} BEGIN ${noting}; END`);
    }
    return new DailyBackups(sql, folder, kept);
  }

  /** Makes today's backup a minute from now, and then as days pass. Gives what stops it. */
  start(onFailure: (error: unknown) => void): () => Promise<void> {
    let [nextCopy, nextErasing] = [performance.now() + MINUTE, 0];
    let working: Promise<void> | undefined;
    const work = async (): Promise<void> => {
      if (performance.now() >= nextErasing) {
        await this.erase().catch((error: unknown) => {
          nextErasing = performance.now() + MINUTE;
          onFailure(error);
        });
      }
      if (performance.now() < nextCopy) return;
      nextCopy = performance.now() + DAY / 24;
      await this.copy(Date.now()).catch(onFailure);
    };
    const timer = setInterval(() => {
      working ??= work().finally(() => (working = undefined));
    }, 1_000);
    return async () => {
      clearInterval(timer);
      await working;
      await this.erase().catch(onFailure);
    };
  }

  /** Makes this day's backup, unless it is there, and then removes the oldest. */
  async copy(now: number): Promise<void> {
    const name = `daily-${new Date(now).toISOString().slice(0, 10)}.db`;
    const earlier = this.names();
    if (this.kept === 0 || earlier.includes(name)) return;
    // A store that has lost everything must not push out the backups that could bring it back.
    if ((await this.sql.read("SELECT 1 FROM tables LIMIT 1")).length === 0) return;
    const [size] = await this.sql.read<{ bytes: number }>(
      "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size",
    );
    const partial = privateFile(this.backups, PARTIAL);
    try {
      const { bavail, bsize } = statfsSync(this.backups);
      if (bavail * bsize < (size?.bytes ?? 0) + SPARE_BYTES) throw new Error("The disk has too little room.");
      await runOn(join(this.folder, "seance.db"), `VACUUM INTO ${quoted(partial)}`);
      syncFile(partial);
      renameSync(partial, join(this.backups, name));
    } finally {
      rmSync(partial, { force: true });
    }
    // Those that a wrong clock dated ahead go first.
    const byAge = [...earlier.filter((one) => one > name), ...earlier.filter((one) => one < name), name];
    for (const old of byAge.slice(0, -this.kept)) rmSync(join(this.backups, old));
  }

  /** Erases from every backup what has been erased from the store. */
  async erase(): Promise<void> {
    const query = "SELECT name, value FROM settings WHERE name GLOB 'erase *'";
    const noted = await this.sql.read<{ name: string; value: string }>(query);
    if (noted.length === 0) return;
    const statements = noted.map(({ value }) => {
      const [kind, table, part] = JSON.parse(value) as [string, string, string | number];
      return ERASURES[kind]?.repeat(quoted(table), quoted(part));
    });
    const erasing = `PRAGMA secure_delete = ON; BEGIN; ${statements.join("\n")} COMMIT`;
    const results = await Promise.allSettled(this.names().map((name) => runOn(join(this.backups, name), erasing)));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    await this.sql.write(noted.map(({ name }) => ["DELETE FROM settings WHERE name = ?", [name]]));
  }

  /** Oldest first. What a killed server left half copied is cleared away. */
  private names(): string[] {
    if (!existsSync(this.backups)) return [];
    const all = readdirSync(this.backups).sort();
    for (const name of all) if (name.startsWith(PARTIAL)) rmSync(join(this.backups, name));
    return all.filter((name) => NAME.test(name));
  }
}
