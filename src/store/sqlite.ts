import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { StoreFailure } from "../table/store.ts";
import { FORMAT_QUERY, FORMAT_TABLE, stepsFrom } from "./schema.ts";
import { failure, type Sql, type Statement, type Value } from "./sql.ts";
import { prepareQuery, type Query } from "./sqlite-query.ts";

/** How long to wait for another process, such as an import, to finish a write. */
const BUSY_MS = 5_000;

interface Write {
  statements: readonly Statement[];
  resolve(saved: boolean): void;
  reject(error: StoreFailure): void;
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** Only its owner may read a file that holds every table's secrets. SQLite's own files copy this mode. */
export function privateFile(folder: string, name: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, name);
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  return file;
}

export function syncFile(file: string): void {
  const handle = openSync(file, "r+");
  fsyncSync(handle);
  closeSync(handle);
}

/** SQLite would take an empty or missing file for a new database, and throw away the log that may be all that is left. */
function refuseOrphanedLog(folder: string): void {
  const sizeOf = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  if (sizeOf("seance.db-wal") === 0 || sizeOf("seance.db") > 0) return;
  throw new StoreFailure(
    "seance.db is empty or missing, but seance.db-wal beside it holds saved play. Nothing was changed. " +
      "Put the real seance.db back, or restore a backup into a new folder",
  );
}

function connect(file: string): Database.Database {
  const db = new Database(file, { timeout: BUSY_MS });
  try {
    db.exec("PRAGMA journal_mode = WAL");
    return db;
  } catch (error) {
    db.close();
    if (codeOf(error) !== "SQLITE_IOERR_SHMSIZE") throw error;
  }
  // A full disk has no room for the index that processes share. A process that has the file to itself needs none.
  const alone = new Database(file, { timeout: BUSY_MS });
  alone.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL");
  return alone;
}

/** Claims a folder for one server until the result is closed. The system lets go by itself when the process dies. */
function claim(folder: string): Database.Database {
  const lock = new Database(privateFile(folder, "server.lock"));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    throw codeOf(error) === "SQLITE_BUSY" ? new StoreFailure("another Seance is already serving it") : error;
  }
  return lock;
}

/** One SQLite file. All the writes of one turn of the event loop share a commit, and so one wait for the disk. */
export class Sqlite implements Sql {
  private readonly db: Database.Database;
  private readonly prepared = new Map<string, Database.Statement>();
  private readonly queries = new Map<string, Query>();
  private waiting: Write[] = [];
  private readonly lock?: Database.Database;
  private scrubAgain?: NodeJS.Timeout;

  constructor(folder: string, serving = false) {
    refuseOrphanedLog(folder);
    this.lock = serving ? claim(folder) : undefined;
    this.db = connect(privateFile(folder, "seance.db"));
    // In WAL mode only FULL syncs at each commit, and on a Mac only fullfsync reaches the disk.
    this.db.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    this.db.exec("PRAGMA secure_delete = ON");
    // A commit touches an index page for each busy table. The defaults would spill and checkpoint every few commits.
    this.db.exec("PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 4000");
    this.db.exec(FORMAT_TABLE);
    const found = this.format();
    if (found > 0 && stepsFrom(found)) {
      const copy = privateFile(join(folder, "backups"), `format-${found}-${Date.now()}.db`);
      this.statement("VACUUM INTO ?").run([copy]);
      syncFile(copy);
    }
    if (stepsFrom(found)) this.transaction(() => this.db.exec(stepsFrom(this.format()) ?? ""));
    // A killed server may have left a commit that was written but not yet synced, or an erased message.
    if (serving) this.scrub();
  }

  async read<Row>(sql: string, values: readonly Value[] = []): Promise<Row[]> {
    try {
      return this.query(sql)(values) as Row[];
    } catch (error) {
      throw failure(error);
    }
  }

  write(statements: readonly Statement[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ statements, resolve, reject }) === 1) setImmediate(() => this.commit());
    });
  }

  /** Empties the write-ahead log into the file. It never waits for a reader, such as a backup, but tries again later. */
  scrub(): void {
    clearTimeout(this.scrubAgain);
    this.db.exec("PRAGMA busy_timeout = 0");
    try {
      const [{ busy }] = this.statement("PRAGMA wal_checkpoint(TRUNCATE)").all() as [{ busy: number }];
      if (!busy) return;
    } catch {
      // On a full disk the log still holds everything.
    } finally {
      this.db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    }
    this.scrubAgain = setTimeout(() => this.scrub(), 1_000).unref();
  }

  async close(): Promise<void> {
    if (!this.db.open) return;
    this.commit();
    // libsql keeps the file open until it is garbage, so SQLite's own closing checkpoint might never come.
    this.scrub();
    clearTimeout(this.scrubAgain);
    this.prepared.clear();
    this.queries.clear();
    this.db.close();
    this.lock?.close();
  }

  private format(): number {
    return (this.query(FORMAT_QUERY)([]) as [{ version: number }])[0].version;
  }

  private statement(sql: string): Database.Statement {
    return this.kept(this.prepared, sql, (db) => db.prepare(sql));
  }

  private query(sql: string): Query {
    return this.kept(this.queries, sql, (db) => prepareQuery(db, sql));
  }

  private kept<T>(all: Map<string, T>, sql: string, prepare: (db: Database.Database) => T): T {
    if (!this.db.open) throw new Error("The database is closed.");
    let one = all.get(sql);
    if (!one) {
      one = prepare(this.db);
      all.set(sql, one);
    }
    return one;
  }

  private transaction<T>(work: () => T): T {
    this.statement("BEGIN IMMEDIATE").run([]);
    try {
      const result = work();
      this.db.exec("COMMIT");
      return result;
    } catch (error) {
      // After a full disk, SQLite may have rolled back already.
      if (this.db.inTransaction) this.db.exec("ROLLBACK");
      throw error;
    }
  }

  private commit(): void {
    const writes = this.waiting;
    if (writes.length === 0) return;
    this.waiting = [];
    try {
      const saved = this.transaction(() => writes.map(({ statements }) => this.attempt(statements)));
      for (const [i, { resolve }] of writes.entries()) resolve(saved[i] === true);
    } catch (error) {
      for (const { reject } of writes) reject(failure(error));
    }
  }

  /** A repeated key undoes this write alone, and leaves the others of its commit. */
  private attempt(statements: readonly Statement[]): boolean {
    const several = statements.length > 1;
    let saved = true;
    if (several) this.db.exec("SAVEPOINT one");
    try {
      for (const [sql, values = []] of statements) this.statement(sql).run(values);
    } catch (error) {
      if (!/^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)$/.test(codeOf(error))) throw error;
      saved = false;
    }
    if (several) this.db.exec(saved ? "RELEASE one" : "ROLLBACK TO one; RELEASE one");
    return saved;
  }
}
