import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { seededDie } from "../../src/dice/die.ts";
import { GAMES } from "../../src/games/index.ts";
import { mintKey } from "../../src/runtime/keys.ts";
import type { Runtime } from "../../src/runtime/runtime.ts";
import { startServer } from "../../src/server/start.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { seatOf } from "../../src/table/room.ts";
import { Api } from "../../test/support/api.ts";
import { beside, inTurns, type Result } from "../measure.ts";
import { nextMove, playLong, SEATS } from "./long-campaign.ts";
import { searching } from "./searching.ts";

const LENGTHS = { short: 1_000, desk: 1_000, middle: 10_000, long: 100_000 };
type Name = keyof typeof LENGTHS;

export async function measure(): Promise<Result[]> {
  execFileSync(process.execPath, ["scripts/build.js"], { stdio: ["ignore", 2, 2] });
  const folder = mkdtempSync(join(tmpdir(), "seance-bench-"));
  try {
    const store = new SqlStore(new Sqlite(folder, true));
    for (const [id, length] of Object.entries(LENGTHS)) {
      await store.create(id, await playLong(store, id, length, id === "desk", seededDie(1)), []);
    }
    const limits = { seatPerMinute: 1e9, addressPerMinute: 1e9 };
    const log = pino({ enabled: false });
    const server = await startServer({ store, games: GAMES, log, host: "127.0.0.1", port: 0, limits });
    const api = new Api(`http://127.0.0.1:${server.port}/`, "");
    const { room } = (await server.runtime.tables.open("long")).table;
    const key = await mintKey(server.runtime, {
      kind: "person",
      table: "long",
      subject: seatOf(room, "p1").person ?? "",
      seq: 9,
    });
    const results = await atTheTable(api, server.runtime).finally(async () => {
      api.hangUp();
      await server.stop();
      await store.close();
    });
    return [...results, ...(await searching(folder, "long", key)), ...carrying(folder)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Times the same work on a table and on the short one, in turns. `ready` is not timed, and gives the work. */
function compared(
  name: string,
  table: Name,
  rounds: number,
  ready: (id: Name) => Promise<() => Promise<unknown>>,
): Promise<Result> {
  return inTurns(
    { name, unit: "ms", peerName: "1,000 entries" },
    rounds,
    () => ready(table),
    () => ready("short"),
  );
}

/** Through real sockets and HTTP, with each command waiting for the disk. */
async function atTheTable(api: Api, runtime: Runtime): Promise<Result[]> {
  const { tables } = runtime;
  const die = seededDie(2);
  const seated = async (id: Name) => {
    const { room } = (await tables.open(id)).table;
    const people = SEATS.map((seat) => seatOf(room, seat).person ?? "");
    const keys = await Promise.all(
      people.map((subject) => mintKey(runtime, { kind: "person", table: id, subject, seq: 9 })),
    );
    return { keys, clients: await Promise.all(keys.map((key) => api.connect({ id }, [key]))) };
  };
  const at = { short: await seated("short"), desk: await seated("desk"), long: await seated("long") };
  const of = (id: Name) => at[id as keyof typeof at];
  const acting = async (id: Name) => {
    const { seat, command } = nextMove((await tables.open(id)).table, die);
    return () => of(id).clients[SEATS.indexOf(seat)].send(command);
  };
  const somewhere = (id: Name): number => 200 + die(LENGTHS[id] - 200);

  const scroll = await compared("scroll", "long", 200, async (id) => {
    return () => of(id).clients[1].ask({ type: "older", before: somewhere(id) }, ({ type }) => type === "older");
  });
  const stepBack = await compared("step-back", "long", 200, async (id) => {
    return () => api.json(`api/tables/${id}/past/${somewhere(id)}`, of(id).keys);
  });
  // Both tables end 100 entries past a snapshot, which is what opening usually finds.
  const act = await compared("act", "long", 300, acting);
  const fullDesk = await compared("act-full-desk", "desk", 200, acting);
  const open = await compared("open", "long", 100, async (id) => {
    api.hangUp();
    tables.close(id);
    return () => api.connect({ id }, of(id).keys);
  });
  return [open, scroll, act, stepBack, fullDesk];
}

/** Each in a process of its own, whose heap is far smaller than the long campaign. */
function carrying(folder: string): Result[] {
  const child = fileURLToPath(new URL("./carry.child.js", import.meta.url));
  const results = ["export", "import"].flatMap((job) => {
    const [ours, peer] = (["long", "middle"] as const).map((id) => {
      const data = job === "export" ? folder : join(folder, id);
      const args = ["--max-old-space-size=48", child, job, data, id, join(folder, `${id}.seance`)];
      const { microseconds, megabytes } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
      return { each: microseconds / LENGTHS[id], megabytes };
    });
    const peerName = "10,000 entries";
    return [
      beside({ name: job, unit: "CPU µs an entry", ours: ours.each, peer: peer.each, peerName }, "less"),
      beside({ name: `${job}-memory`, unit: "peak MB", ours: ours.megabytes, peer: peer.megabytes, peerName }, "less"),
    ];
  });
  return [...results, { name: "file-size", unit: "MB", ours: statSync(join(folder, "long.seance")).size / 1e6 }];
}
