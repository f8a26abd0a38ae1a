import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { HOST, mintKey } from "../../src/runtime/keys.ts";
import { type ServerOptions, startServer } from "../../src/server/start.ts";
import { Postgres } from "../../src/store/postgres.ts";
import { probeWriting } from "../../src/store/probe.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { Api } from "./api.ts";
import { TestPostgres } from "./postgres.ts";

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "seance-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For a test that sends faster than people can. */
export const UNLIMITED = { seatPerMinute: 1e9, addressPerMinute: 1e9 };

/** A real server in this process, stopped when the test ends. For a restart, `stop` it and pass its `folder` to another. */
export async function testServer({
  folder = tempFolder(),
  ...options
}: Partial<ServerOptions> & { folder?: string } = {}) {
  const store = options.store ?? new SqlStore(new Sqlite(folder, true));
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const running = await startServer({
    games: GAMES,
    log,
    host: "127.0.0.1",
    port: 0,
    ...options,
    store,
    probeWriting: () => probeWriting(store.sql),
  });
  const api = new Api(`http://127.0.0.1:${running.port}/`, await mintKey(running.runtime, HOST), running.runtime.build);
  let stopping: Promise<void>;
  const stop = () => (stopping ??= running.stop().then(() => store.close()));
  onTestFinished(stop);
  return Object.assign(api, { folder, store, runtime: running.runtime, port: running.port, logged, stop });
}

/** Starts PostgreSQL for the tests of one file. */
export function usePostgres() {
  const postgres = new TestPostgres();
  beforeAll(async () => void (await postgres.start()));
  afterAll(() => postgres.remove());
  return postgres;
}

/** One of any number of nodes on the database at `url`. */
export async function testNode(url: string, options: Partial<ServerOptions> = {}) {
  return testServer({ ...options, store: new SqlStore(await Postgres.open(url)) });
}
