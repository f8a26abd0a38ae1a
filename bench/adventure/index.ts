import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { build } from "rolldown";
import config from "../../rolldown.config.ts";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { requireAdventures } from "../../src/adventure/library.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { GAMES } from "../../src/games/index.ts";
import { loadGame } from "../../src/games/load.ts";
import { HOST, mintKey } from "../../src/runtime/keys.ts";
import type { Runtime } from "../../src/runtime/runtime.ts";
import { startServer } from "../../src/server/start.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { Api } from "../../test/support/api.ts";
import { inTurns, median, type Result } from "../measure.ts";
import { atCaps } from "./at-caps.ts";
import { Group } from "./running.ts";
import { tenfold } from "./tenfold.ts";

const exampleOf = (game: string): string => `examples/${game}/adventure.yaml`;

/** The whole command, from a cold start. */
function playtests(game: string): Result {
  const seconds = [1, 2, 3].map((seed) => {
    const began = performance.now();
    const args = ["playtest", exampleOf(game), "--runs", "1000", "--seed", String(seed), "--json"];
    execFileSync(process.execPath, ["dist/seance.js", ...args]);
    return (performance.now() - began) / 1000;
  });
  return { name: `${game} 1,000 playtests`, unit: "seconds", ours: median(seconds) };
}

/** Through real sockets and SQLite. The time is that of the server and its four clients together. */
async function sizes(api: Api, runtime: Runtime, id: string, full: WholeGame): Promise<Result[]> {
  const opened = await openAdventure(readFileSync(exampleOf(id)), loadGame);
  if (opened.kind !== "adventure" || !opened.adventure) throw new Error(`${exampleOf(id)} is no adventure.`);
  const groupFor = (adventure: typeof opened.adventure, game = opened.game) =>
    new Group(api, runtime, requireAdventures(game), adventure);
  const crowded = groupFor(opened.adventure, full);
  const [large, usual] = [groupFor(tenfold(opened.adventure)), groupFor(opened.adventure)];
  const row = { unit: "CPU ms", peerName: "the usual size" } as const;
  return [
    await inTurns(
      { name: `${id} tenfold act`, ...row },
      1000,
      () => large.command(),
      () => usual.command(),
    ),
    await inTurns(
      { name: `${id} act at the caps`, ...row },
      1000,
      () => crowded.command(),
      () => usual.command(),
    ),
    await inTurns(
      { name: `${id} tenfold join`, ...row },
      400,
      () => large.join(),
      () => usual.join(),
    ),
  ];
}

/** Of the games named, or of all that have adventures. */
export async function measure(named: string[]): Promise<Result[]> {
  await build(config);
  const loaded = await Promise.all((named.length > 0 ? named : Object.keys(GAMES)).map(loadGame));
  const games = loaded.filter(({ adventures }) => adventures).map(({ id }) => id);
  const results = games.map(playtests);
  const full = loaded.filter(({ adventures }) => adventures).map(atCaps);
  const served = { ...GAMES, ...Object.fromEntries(full.map((game) => [game.id, async () => game])) };
  const folder = mkdtempSync(join(tmpdir(), "seance-bench-"));
  const store = new SqlStore(new Sqlite(folder, true));
  const limits = { seatPerMinute: 1e9, addressPerMinute: 1e9 };
  const log = pino({ enabled: false });
  const server = await startServer({ store, games: served, log, host: "127.0.0.1", port: 0, limits });
  const api = new Api(`http://127.0.0.1:${server.port}/`, await mintKey(server.runtime, HOST));
  try {
    for (const [i, id] of games.entries()) results.push(...(await sizes(api, server.runtime, id, full[i])));
    return results;
  } finally {
    api.hangUp();
    await server.stop();
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
