import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededDie } from "../../src/dice/die.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/index.ts";
import { Postgres } from "../../src/store/postgres.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { idsWith } from "../support/games.ts";
import { TestPostgres } from "../support/postgres.ts";
import { ServerProcess } from "../support/process.ts";
import { audit } from "./audit.ts";
import { Player } from "./player.ts";

const ARGS = ["--instant-bots", "--limit", "seatPerMinute=1000000", "--limit", "addressPerMinute=10000000"];
/** PostgreSQL itself crashes after so many kills. */
const CRASH_EVERY = 25;
const STALLED_MS = 15_000;

async function persist(world, call) {
  for (;;) {
    world.deadline.throwIfAborted();
    const node = oneOf(world.die, world.nodes);
    const result = node.up && (await call(node).catch(() => undefined));
    if (result) return result;
    await sleep(30);
  }
}

/** A GM, two players and a spectator on sockets, and one of the server's own bots, play one game to its end. */
async function playTable(world, game) {
  const { die } = world;
  const table = await persist(world, (node) => node.makeTable(game.id));
  const players = [new Player(world, table, "gm", table.keys, oneOf(die, game.bots.gm))];
  for (const [name, role] of Object.entries({ Ann: "player", Bo: "player", Cy: "spectator" })) {
    const joining = { id: randomUUID(), name, role };
    const { seat, key } = await persist(world, (node) =>
      node.json(`api/tables/${table.id}/join`, [table.invite], joining),
    );
    players.push(new Player(world, table, seat, [key], role === "player" ? oneOf(die, game.bots.player) : undefined));
  }
  const [gm] = players;
  await gm.send({ type: "addBot" });
  const ended = () => game.solo.ending(gm.sight.view) !== undefined;
  const stalled = () => players.every(({ lastMove }) => Date.now() - lastMove > STALLED_MS);
  await Promise.all(
    players.map(async (player) => {
      while (world.stormy && !ended() && !stalled()) {
        await player.step();
        await sleep(die(20));
      }
    }),
  );
  await gm.send({ type: "halt" });
  await Promise.all(players.map((player) => player.finish()));
  return { id: table.id, game, players, ended: ended() };
}

async function storm(world, postgres, until: (kills: number) => boolean) {
  let kills = 0;
  while (!until(kills)) {
    await sleep(150 + world.die(300));
    const node = oneOf(world.die, world.nodes);
    await node.kill();
    node.up = false;
    if (++kills % CRASH_EVERY === 0 && postgres) await postgres.crash().then(() => postgres.start());
    await node.start();
    node.up = true;
  }
  return kills;
}

/** Bots play every game while servers are killed and sockets cut. It ends after `seconds`, or after `kills`. */
export async function soak(kind: "sqlite" | "postgres", { seconds = 60, kills: most = Infinity, seed = 1 }) {
  const folder = mkdtempSync(join(tmpdir(), "seance-soak-"));
  const postgres = kind === "postgres" ? new TestPostgres() : undefined;
  const nodes = [];
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const overdue = setTimeout(() => stop.abort(new Error("The soak did not come to rest.")), (seconds + 90) * 1000);
  try {
    const url = await (await postgres?.start())?.database();
    const storage = url ? ["--database", url] : ["--data", folder];
    for (let i = 0; i < (url ? 2 : 1); i++) {
      nodes.push(Object.assign(await new ServerProcess({ storage, args: ARGS }).start(), { up: true }));
    }
    const world = { nodes, die: seededDie(seed), stormy: true, deadline: stop.signal };
    const games = await Promise.all(idsWith("solo").map((id) => GAMES[id]()));
    const end = Date.now() + seconds * 1000;
    const tables = [];
    const [kills] = await Promise.all([
      storm(world, postgres, (kills) => kills >= most || Date.now() >= end).finally(() => (world.stormy = false)),
      ...games.map(async (game) => {
        while (world.stormy) tables.push(await playTable(world, game));
      }),
    ]);

    await Promise.all(nodes.map((node) => node.kill()));
    const store = new SqlStore(url ? await Postgres.open(url) : new Sqlite(folder));
    const result = { acknowledged: 0, kills, lost: 0, duplicated: 0, diverged: 0 };
    const played = Object.fromEntries(games.map(({ id }) => [id, { acknowledged: 0, tables: 0, endings: 0 }]));
    for (const table of tables) {
      const found = await audit(store, table);
      for (const key in found) result[key] += found[key];
      played[table.game.id].acknowledged += found.acknowledged;
      played[table.game.id].tables++;
      played[table.game.id].endings += Number(table.ended);
    }
    await store.close();
    const faults = [
      ...tables.flatMap(({ players }) => players.flatMap((player) => player.faults)),
      ...nodes.flatMap(({ output }) => output.split("\n").filter((line) => /unexpected error|^\s+at /.test(line))),
    ];
    return { ...result, games: played, faults };
  } finally {
    clearTimeout(overdue);
    stop.abort();
    await Promise.all(nodes.map((node) => node.kill()));
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  }
}
