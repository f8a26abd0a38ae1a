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
import { persist, post } from "./persist.ts";
import { Player } from "./player.ts";
import { WAYS_BACK } from "./returning.ts";

const UNLIMITED = ["seatPerMinute", "addressPerMinute", "recoveriesPerHour"];
const ARGS = ["--instant-bots", ...UNLIMITED.flatMap((limit) => ["--limit", `${limit}=10000000`])];
/** PostgreSQL itself crashes after so many kills. */
const CRASH_EVERY = 25;
/** A slow machine's servers live longer, or they would never get as far as saving anything. */
const SAVES_A_LIFE = 5;
const LONGEST_LIFE_MS = 5_000;
const STALLED_MS = 15_000;

/** The GM shelves one of the game's adventures or a generated one, and plans it. Gives its title. */
async function planAdventure({ die }, gm: Player, game) {
  const name = die(2) === 1 ? oneOf(die, game.adventures.season().adventures).name : undefined;
  await gm.send({ type: "shelveBuiltIn", kind: "adventure", name });
  const [{ id: item, revision, title }] = gm.sight.desk.shelf;
  if (!(await gm.send({ type: "runShelved", item, revision, later: true })))
    gm.faults.push({ title, message: "A shelved adventure could not be planned" });
  return title;
}

/** A GM, two players and a spectator on sockets, and one of the server's own bots, play one adventure to its end. */
async function playTable(world, game) {
  const { die } = world;
  const table = await persist(world, (node) => node.makeTable(game.id).catch(() => undefined));
  const players = [new Player(world, table, "gm", table.keys, oneOf(die, game.bots.gm))];
  for (const [name, role] of Object.entries({ Ann: "player", Bo: "player", Cy: "spectator" })) {
    const joining = { id: randomUUID(), name, role };
    const { seat, key } = await persist(world, (node) =>
      post(node, `api/tables/${table.id}/join`, [table.invite], joining),
    );
    players.push(new Player(world, table, seat, [key], role === "player" ? oneOf(die, game.bots.player) : undefined));
  }
  world.seated.push({ game, players });
  const [gm] = players;
  await gm.send({ type: "addBot" });
  const planned = game.adventures && (await planAdventure(world, gm, game));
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
  const stuck = world.stormy && !ended();
  await gm.send({ type: "halt" });
  await Promise.all(players.map((player) => player.finish()));
  return { id: table.id, game, players, planned, ended: ended(), stalled: stuck };
}

/** On a slow machine, a few kills can be over before there is play to harm. */
function isUnderWay({ seated }, games) {
  const hasBegun = ({ players }) =>
    players[0].sight?.view.story && players.flatMap((player) => [...player.acknowledged]).length > 5;
  const hasReturned = ({ players }) => players.some((player) => player.returns.length > 0);
  return seated.some(hasReturned) && games.every((game) => seated.some((one) => one.game === game && hasBegun(one)));
}

async function storm(world, postgres, until: (kills: number) => boolean) {
  let kills = 0;
  while (!until(kills)) {
    const [wanted, latest] = [world.saves + SAVES_A_LIFE, Date.now() + LONGEST_LIFE_MS];
    await sleep(150 + world.die(300));
    while (world.saves < wanted && Date.now() < latest) await sleep(world.die(20));
    const node = oneOf(world.die, world.nodes);
    await node.kill();
    node.up = false;
    if (++kills % CRASH_EVERY === 0 && postgres) await postgres.crash().then(() => postgres.start());
    await node.start();
    node.up = true;
  }
  return kills;
}

/** Bots play every game while servers are killed and sockets cut. It ends after `seconds`, or after `kills` once all are under way. */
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
    const world = { nodes, die: seededDie(seed), stormy: true, seated: [], saves: 0, deadline: stop.signal };
    const games = await Promise.all(idsWith("solo").map((id) => GAMES[id]()));
    const end = Date.now() + seconds * 1000;
    const tables = [];
    const isEnough = (kills: number) => (kills >= most && isUnderWay(world, games)) || Date.now() >= end;
    const [kills] = await Promise.all([
      storm(world, postgres, isEnough).finally(() => (world.stormy = false)),
      ...games.map(async (game) => {
        while (world.stormy) tables.push(await playTable(world, game));
      }),
    ]);

    await Promise.all(nodes.map((node) => node.kill()));
    const store = new SqlStore(url ? await Postgres.open(url) : new Sqlite(folder));
    const result = { acknowledged: 0, kills, lost: 0, duplicated: 0, diverged: 0 };
    const none = { acknowledged: 0, tables: 0, adventures: 0, endings: 0, stalled: 0 };
    const played = Object.fromEntries(games.map(({ id }) => [id, { ...none }]));
    const returns = Object.fromEntries(Object.keys(WAYS_BACK).map((way) => [way, 0]));
    for (const table of tables) {
      for (const way of table.players.flatMap((player) => player.returns)) returns[way]++;
      const { begun, ...found } = await audit(store, table);
      for (const key in found) result[key] += found[key];
      played[table.game.id].acknowledged += found.acknowledged;
      played[table.game.id].tables++;
      played[table.game.id].adventures += Number(begun);
      played[table.game.id].endings += Number(table.ended);
      played[table.game.id].stalled += Number(table.stalled);
    }
    await store.close();
    const faults = [
      ...tables.flatMap(({ players }) => players.flatMap((player) => player.faults)),
      ...nodes.flatMap(({ output }) => output.split("\n").filter((line) => /unexpected error|^\s+at /.test(line))),
    ];
    return { ...result, returns, games: played, faults };
  } finally {
    clearTimeout(overdue);
    stop.abort();
    await Promise.all(nodes.map((node) => node.kill()));
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  }
}
