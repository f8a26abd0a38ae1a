import { pino } from "pino";
import { readForm } from "../../src/engine/forms.ts";
import type { Play } from "../../src/engine/rule.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { GAMES } from "../../src/games/index.ts";
import { HOST, mintKey } from "../../src/runtime/keys.ts";
import { startServer } from "../../src/server/start.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { tally } from "../../test/support/tally.ts";
import { ready, scratchFolder, slowDisk } from "./child.ts";

/** A game that can start over, so that its sockets outlast its story. */
function endless(game: WholeGame): WholeGame {
  const apply = (play: Play<unknown>): void => {
    const state = play.state as Record<string, unknown>;
    for (const key in state) delete state[key];
    Object.assign(state, structuredClone(game.setup(readForm(game.options, undefined))));
    for (const seat of ["p1", "p2", "p3", "p4"]) game.join(Object.create(play, { seat: { value: seat } }), seat);
  };
  return { ...game, actions: [...game.actions, { id: "start-over", label: "Start over", by: "gm", apply }] };
}

const id = process.argv[2] as string;
const game = id === "tally" ? tally : endless(await GAMES[id]());
const sql = new Sqlite(scratchFolder(), true);
const transaction = Reflect.get(sql, "transaction").bind(sql);
Reflect.set(sql, "transaction", (work: () => unknown) => {
  const result = transaction(work);
  slowDisk();
  return result;
});
const store = new SqlStore(sql);
const { port, runtime } = await startServer({
  store,
  games: { [id]: async () => game },
  log: pino({ level: "warn" }, process.stderr),
  host: "127.0.0.1",
  port: 0,
  // The rates are still counted.
  limits: { seatPerMinute: 1e9, addressPerMinute: 1e9, addressConnections: 1e9 },
});
ready(port, await mintKey(runtime, HOST));
