import pg from "pg";
import { checkEncoding, ENCODING_QUERY } from "./postgres-encoding.ts";
import { PEER_TABLES, PostgresPeers } from "./postgres-peers.ts";
import { FORMAT_QUERY, FORMAT_TABLE, stepsFrom, tablesOf } from "./schema.ts";
import { failure, type Sql, type Statement, type Value } from "./sql.ts";

const UNIQUE_VIOLATION = "23505";
/** Any number will do, so long as every node takes the same one. */
const SCHEMA_LOCK = 7313;
/** A migration first copies every table, which can take far longer than a query may. */
const MIGRATION_MS = 3_600_000;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Not startup parameters, which a pooler refuses. Every other `synchronous_commit` waits for the disk already. */
const SESSION = `SET idle_in_transaction_session_timeout = 10000;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

/** Has `sslmode` mean what it does to psql. Left to itself, pg takes each of these for `verify-full`. */
function withLibpqModes(url: string): string {
  const query = new URLSearchParams(url.split("?")[1]);
  const mode = query.get("sslmode") ?? (query.has("ssl") ? "" : process.env.PGSSLMODE);
  const differs = mode === "prefer" || mode === "require" || (mode === "verify-ca" && query.has("sslrootcert"));
  return differs ? `${url}${url.includes("?") ? "&" : "?"}sslmode=${mode}&uselibpqcompat=true` : url;
}

/** A database that has stopped answering becomes a failure, rather than a wait without end. */
function settingsOf(url: string): pg.ClientConfig {
  return {
    connectionString: withLibpqModes(url),
    application_name: "seance",
    connectionTimeoutMillis: 5_000,
    query_timeout: 10_000,
    keepAlive: true,
    types,
  };
}

function numberParameters([sql, values = []]: Statement): pg.QueryConfig {
  let count = 0;
  return { text: sql.replaceAll("?", () => `$${++count}`), values: [...values] };
}

function ignore(): void {}

/** A PostgreSQL database, which any number of nodes may share. */
export class Postgres implements Sql {
  readonly peers: PostgresPeers;
  private readonly pool: pg.Pool;

  private constructor(url: string) {
    this.pool = new pg.Pool({
      ...settingsOf(url),
      onConnect(client) {
        // A broken connection also fails its query, and the pool makes another.
        client.on("error", ignore);
        return client.query(SESSION);
      },
    });
    this.pool.on("error", ignore);
    this.peers = new PostgresPeers(settingsOf(url), this);
  }

  static async open(url: string): Promise<Postgres> {
    const database = new Postgres(url);
    try {
      await database.transaction(async (client) => {
        // Nodes that start together would otherwise race to make the same tables.
        await client.query(`SELECT pg_advisory_xact_lock(${SCHEMA_LOCK}); ${FORMAT_TABLE}; ${PEER_TABLES}`);
        const version = (await client.query<{ version: number }>(FORMAT_QUERY)).rows[0]?.version ?? 0;
        // One that has tables opens in any encoding, so that they can be moved out.
        if (version === 0) checkEncoding((await client.query(ENCODING_QUERY)).rows, false);
        const steps = stepsFrom(version);
        const copies = tablesOf(version).map((name) => `CREATE TABLE format_${version}_${name} AS TABLE ${name};`);
        const migration = { text: copies.join("") + steps, query_timeout: MIGRATION_MS };
        if (steps) await client.query(migration);
      });
    } catch (error) {
      await database.close();
      throw error;
    }
    return database;
  }

  async read<Row>(sql: string, values?: readonly Value[]): Promise<Row[]> {
    try {
      return (await this.pool.query(numberParameters([sql, values]))).rows as Row[];
    } catch (error) {
      throw failure(error);
    }
  }

  /** Every query of `work` reads the same moment, whatever is written meanwhile. */
  atOneMoment(work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
    return this.transaction(async (client) => {
      await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
      await work(client);
    });
  }

  async write(statements: readonly Statement[]): Promise<boolean> {
    const work = async (client: pg.PoolClient): Promise<void> => {
      for (const statement of statements) await client.query(numberParameters(statement));
    };
    try {
      await (statements.length > 1 ? this.transaction(work) : this.connected(work));
      return true;
    } catch (error) {
      if (isRepeat(error)) return false;
      throw failure(error);
    }
  }

  /** Old versions of a row are autovacuum's to clear. */
  scrub(): void {}

  async close(): Promise<void> {
    if (!this.pool.ending) await this.pool.end();
  }

  private transaction(work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
    return this.connected(async (client) => {
      await client.query("BEGIN");
      try {
        await work(client);
      } catch (error) {
        if (isRepeat(error)) await client.query("ROLLBACK");
        throw error;
      }
      await client.query("COMMIT");
    });
  }

  /** After any failure but a repeated key the connection is closed, which also ends its transaction. */
  private async connected(work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
    const client = await this.pool.connect();
    try {
      await work(client);
      client.release();
    } catch (error) {
      client.release(!isRepeat(error));
      throw error;
    }
  }
}

function isRepeat(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION;
}
