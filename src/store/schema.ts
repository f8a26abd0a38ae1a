import { Refusal } from "../refusal.ts";

/** Each step brings the database to the next format. SQLite reads BYTEA and BIGINT as its own blob and integer. */
export const STEPS: readonly string[] = [
  `CREATE TABLE tables (id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, deleted BIGINT);
  CREATE TABLE arrivals (id TEXT PRIMARY KEY, at BIGINT NOT NULL);
  CREATE TABLE pictures (
    table_id TEXT NOT NULL, id TEXT NOT NULL, at BIGINT NOT NULL, size BIGINT NOT NULL, bytes BYTEA NOT NULL,
    PRIMARY KEY (table_id, id)
  );
  CREATE TABLE entries (
    table_id TEXT NOT NULL, seq BIGINT NOT NULL, at BIGINT NOT NULL, command TEXT, body TEXT NOT NULL,
    PRIMARY KEY (table_id, seq), UNIQUE (command, table_id)
  );
  CREATE TABLE messages (table_id TEXT NOT NULL, seq BIGINT NOT NULL, message TEXT, PRIMARY KEY (table_id, seq));
  CREATE TABLE snapshots (table_id TEXT NOT NULL, seq BIGINT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (table_id, seq));
  CREATE TABLE keys (
    hash TEXT PRIMARY KEY, kind TEXT NOT NULL, table_id TEXT NOT NULL, seat TEXT NOT NULL, seq BIGINT NOT NULL
  );
  CREATE INDEX keys_of_table ON keys (table_id);
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);`,

  `ALTER TABLE keys RENAME COLUMN seat TO subject;
  UPDATE keys SET kind = 'person', subject = 'u.' || subject WHERE kind = 'seat';
  CREATE TABLE recoveries (
    table_id TEXT NOT NULL, person TEXT NOT NULL, words TEXT NOT NULL, seq BIGINT NOT NULL, PRIMARY KEY (table_id, person)
  );
  CREATE TABLE webhooks (
    table_id TEXT PRIMARY KEY, address TEXT NOT NULL, seq BIGINT NOT NULL, moved BIGINT NOT NULL, pinged TEXT NOT NULL,
    holder TEXT NOT NULL, held BIGINT NOT NULL
  );
  CREATE TABLE discord_users (
    table_id TEXT NOT NULL, person TEXT NOT NULL, discord TEXT NOT NULL, PRIMARY KEY (table_id, person)
  );`,
];

export const FORMAT_TABLE = "CREATE TABLE IF NOT EXISTS format (version INTEGER NOT NULL)";
export const FORMAT_QUERY = "SELECT coalesce(max(version), 0) AS version FROM format";

/** The SQL tables of a format. */
export function tablesOf(version = STEPS.length): string[] {
  return STEPS.slice(0, version).flatMap((step) => step.match(/(?<=CREATE TABLE )\w+/g) ?? []);
}

/** The SQL that brings a database of this format up to date, if it is not. */
export function stepsFrom(version: number): string | undefined {
  if (version > STEPS.length) {
    throw new Refusal("This database was saved by a newer Seance. Upgrade to open it.", "newer-version");
  }
  if (version === STEPS.length) return undefined;
  return `${STEPS.slice(version).join("\n")}\nINSERT INTO format VALUES (${STEPS.length});`;
}
