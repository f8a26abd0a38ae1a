import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { equal } from "../../src/engine/json.ts";
import { GAMES } from "../../src/games/index.ts";
import { HOST, mintKey } from "../../src/runtime/keys.ts";
import { startServer } from "../../src/server/start.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { loadTable } from "../../src/table/store.ts";
import { recallChanges } from "../../src/table/stored-units.ts";
import { Api } from "../support/api.ts";
import { idsWith } from "../support/games.ts";

/** Runs `work` for each game against a real server, which must never log an error. */
export async function withEachGame(die, work) {
  const folder = mkdtempSync(join(tmpdir(), "seance-fuzz-"));
  const store = new SqlStore(new Sqlite(folder));
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const limits = { seatPerMinute: 1e9, addressPerMinute: 1e9 };
  const { port, runtime, stop } = await startServer({
    store,
    games: GAMES,
    log,
    limits,
    die,
    host: "127.0.0.1",
    port: 0,
  });
  const server = new Api(`http://127.0.0.1:${port}/`, await mintKey(runtime, HOST));

  /** `after` is the input to blame. */
  async function check({ id }, after: unknown) {
    const blame = () => `after ${JSON.stringify(after).slice(0, 2_000)}`;
    if (errors.length > 0) assert.fail(`${errors[0]} ${blame()}`);
    if ({}.polluted) assert.fail(`a prototype changed ${blame()}`);
    if (!id) return;
    const { game, table } = await runtime.tables.open(id);
    if (!game.schema.safeParse(table.state).success) assert.fail(`the state is invalid ${blame()}`);
  }

  async function checkStored({ id }) {
    const whole = await recallChanges(store, id, (await runtime.tables.open(id)).table);
    assert(equal(await loadTable(store, id), whole), "the stored table differs");
  }

  try {
    for (const id of idsWith("solo")) await work({ server, game: await GAMES[id](), check, checkStored, runtime });
  } finally {
    await stop();
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

export async function seated(server, game) {
  const table = await server.makeTable(game.id);
  const clients = [
    await server.connect(table, table.keys),
    await server.sit(table, "Ann"),
    await server.sit(table, "Bo"),
  ];
  return { table, clients };
}

/** What a bot would send from this seat. */
export async function legalCommand(die, game, client) {
  await client.settle();
  client.heard.length = 0;
  const { seat } = client.actor;
  return chooseBotCommand((seat === "gm" ? game.bots.gm : game.bots.player)[0], seat, client.sight, die);
}
