import type { Decision } from "../table/decide.ts";
import type { Entry } from "../table/entry.ts";
import type { Bin, PictureStore } from "../table/keeping.ts";
import type { TableListing } from "../table/protocol.ts";
import { isSnapshotDue, type Peers, type Recovery, type Store, type StoredKey, StoreFailure } from "../table/store.ts";
import { readEntries, readSnapshot, readWords, snapshotBody } from "../table/stored.ts";
import type { Table } from "../table/table.ts";
import type { WebhookStore } from "../table/webhooks.ts";
import { createBin } from "./bin.ts";
import { createPictureStore } from "./pictures.ts";
import type { Sql, Statement, Value } from "./sql.ts";
import { createWebhookStore } from "./webhooks.ts";

// People's words are stored as JSON strings: PostgreSQL's text cannot hold every character that they can type.

function appendStatements(id: string, { entries, table }: Decision): Statement[] {
  const statements: Statement[] = [];
  for (const entry of entries) {
    const { seq, at, command, text, erases } = entry;
    const body = JSON.stringify(text === undefined ? entry : { ...entry, text: undefined });
    statements.push(["INSERT INTO entries VALUES (?, ?, ?, ?, ?)", [id, seq, at, command ?? null, body]]);
    if (text !== undefined) statements.push(["INSERT INTO messages VALUES (?, ?, ?)", [id, seq, JSON.stringify(text)]]);
    if (erases) statements.push(["UPDATE messages SET message = NULL WHERE table_id = ? AND seq = ?", [id, erases]]);
    if (entry.room?.some(({ path }) => path[0] === "title")) {
      statements.push(["UPDATE tables SET title = ? WHERE id = ?", [JSON.stringify(table.room.title), id]]);
    }
    if (entry.room?.some(({ path }) => path[0] === "deleted")) {
      statements.push(["UPDATE tables SET deleted = ? WHERE id = ?", [table.room.deleted ? at : null, id]]);
    }
  }
  if (isSnapshotDue(entries))
    statements.push(["INSERT INTO snapshots VALUES (?, ?, ?)", [id, table.seq, snapshotBody(table)]]);
  return statements;
}

function placeholders(values: readonly Value[]): string {
  return values.map(() => "?").join() || "NULL";
}

function keyStatement({ hash, kind, table, subject, seq }: StoredKey): Statement {
  return ["INSERT INTO keys VALUES (?, ?, ?, ?, ?)", [hash, kind, table, subject, seq]];
}

/** The store, written once for both databases. */
export class SqlStore implements Store {
  readonly sql: Sql;
  readonly pictures: PictureStore;
  readonly bin: Bin;
  readonly webhooks: WebhookStore;
  readonly peers?: Peers;

  constructor(sql: Sql) {
    this.sql = sql;
    this.pictures = createPictureStore(sql);
    this.bin = createBin(sql);
    this.webhooks = createWebhookStore(sql);
    this.peers = sql.peers;
  }

  create(id: string, decision: Decision, keys: readonly StoredKey[]): Promise<void> {
    const { game, title } = decision.table.room;
    return this.insert([
      ...appendStatements(id, decision),
      ["INSERT INTO tables (id, game, title) VALUES (?, ?, ?)", [id, game, JSON.stringify(title)]],
      ["DELETE FROM arrivals WHERE id = ?", [id]],
      ...keys.map(keyStatement),
    ]);
  }

  async append(id: string, decision: Decision): Promise<boolean> {
    const saved = await this.sql.write(appendStatements(id, decision));
    if (saved && decision.entries.some(({ erases }) => erases)) this.sql.scrub();
    return saved;
  }

  entriesAfter(id: string, seq: number, limit: number): Promise<Entry[]> {
    return this.entries("seq > ? ORDER BY seq LIMIT ?", [id, seq, limit]);
  }

  entriesBefore(id: string, seq: number, limit: number): Promise<Entry[]> {
    return this.entries("seq < ? ORDER BY seq DESC LIMIT ?", [id, seq, limit]);
  }

  async entryOfCommand(id: string, command: string): Promise<Entry | undefined> {
    return (await this.entries("command = ?", [id, command]))[0];
  }

  async snapshot(id: string, upTo: number): Promise<Table | undefined> {
    const query = `SELECT seq, body FROM snapshots WHERE table_id = ? AND seq <= ? ORDER BY seq DESC LIMIT 1`;
    const [row] = await this.sql.read<{ seq: number; body: string }>(query, [id, upTo]);
    return row && (readSnapshot(row) ?? this.snapshot(id, row.seq - 1));
  }

  async gameOf(id: string): Promise<string | undefined> {
    return (await this.sql.read<{ game: string }>("SELECT game FROM tables WHERE id = ? AND deleted IS NULL", [id]))[0]
      ?.game;
  }

  async heads(ids: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.sql.read<{ id: string; seq: number }>(
      `SELECT id, (SELECT max(seq) FROM entries WHERE table_id = id) AS seq
      FROM tables WHERE deleted IS NULL AND id IN (${placeholders(ids)})`,
      ids,
    );
    return new Map(rows.map(({ id, seq }) => [id, seq]));
  }

  async tables(): Promise<TableListing[]> {
    const rows = await this.sql.read<TableListing>(
      `SELECT id, title, game, (SELECT at FROM entries WHERE table_id = id ORDER BY seq DESC LIMIT 1) AS updated
      FROM tables WHERE deleted IS NULL ORDER BY updated DESC`,
    );
    return rows.map((row) => ({ ...row, title: readWords(row.title) }));
  }

  async countTables(): Promise<number> {
    return (await this.sql.read<{ count: number }>("SELECT count(*) AS count FROM tables"))[0]?.count ?? 0;
  }

  addKey(key: StoredKey): Promise<void> {
    return this.insert([keyStatement(key)]);
  }

  async keys(hashes: readonly string[]): Promise<StoredKey[]> {
    return this.sql.read(
      `SELECT hash, kind, table_id AS "table", subject, seq FROM keys WHERE hash IN (${placeholders(hashes)})`,
      hashes,
    );
  }

  async removeKeys(hashes: readonly string[]): Promise<void> {
    if (hashes.length > 0) await this.insert([[`DELETE FROM keys WHERE hash IN (${placeholders(hashes)})`, hashes]]);
  }

  recoveries(id: string): Promise<Recovery[]> {
    return this.sql.read("SELECT person, words, seq FROM recoveries WHERE table_id = ?", [id]);
  }

  keepRecovery(id: string, { person, words, seq }: Recovery): Promise<void> {
    const replacing = "ON CONFLICT (table_id, person) DO UPDATE SET words = excluded.words, seq = excluded.seq";
    return this.insert([[`INSERT INTO recoveries VALUES (?, ?, ?, ?) ${replacing}`, [id, person, words, seq]]]);
  }

  revokeHostKeys(): Promise<void> {
    return this.insert([["DELETE FROM keys WHERE kind = 'host'"]]);
  }

  /** Where the store was last served, for links made while it is not at hand to ask. */
  async address(): Promise<string | undefined> {
    return (await this.sql.read<{ value: string }>("SELECT value FROM settings WHERE name = 'address'"))[0]?.value;
  }

  keepAddress(address: string): Promise<void> {
    const upsert = "INSERT INTO settings VALUES ('address', ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value";
    return this.insert([[upsert, [address]]]);
  }

  close(): Promise<void> {
    return this.sql.close();
  }

  private async insert(statements: Statement[]): Promise<void> {
    if (!(await this.sql.write(statements))) throw new StoreFailure("That is already in the store.");
  }

  private async entries(where: string, values: Value[]): Promise<Entry[]> {
    const query = `SELECT seq, body, message FROM entries LEFT JOIN messages USING (table_id, seq) WHERE table_id = ? AND ${where}`;
    const rows = await this.sql.read<{ seq: number; body: string; message: string | null }>(query, values);
    return readEntries(
      rows.map(({ seq, body, message }) => ({
        seq,
        body,
        text: message === null ? undefined : readWords(message),
      })),
    );
  }
}
