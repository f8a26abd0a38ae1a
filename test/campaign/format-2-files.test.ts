import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { Database } from "../../src/device/database.ts";
import { DeviceStore } from "../../src/device/device-store.ts";
import { seededDie } from "../../src/dice/die.ts";
import { loadGame } from "../../src/games/load.ts";
import { upgrade } from "../../src/table/lifecycle.ts";
import { linesOf } from "../../src/table/log.ts";
import { loadTable } from "../../src/table/store.ts";
import { playtestOpened } from "../../src/workers/playtest.ts";
import { runBots } from "../support/bot-table.ts";
import { PNG } from "./support.ts";

const read = (name: string) => readFileSync(`test/fixtures/format-2/${name}`);
const [device, stories] = ["device", "adventures"].map((name) =>
  JSON.parse(String(gunzipSync(read(`${name}.json.gz`)))),
);

/** Lays the stores and rows down as that format left them, with none of today's code. */
async function deviceAsItWas(name: string) {
  const db = await openDB(name, device.version, {
    upgrade(empty) {
      for (const { name, keyPath, indexes, rows } of device.stores) {
        const store = empty.createObjectStore(name, { keyPath });
        for (const { name, keyPath, unique } of indexes) store.createIndex(name, keyPath, { unique });
        for (const row of rows) store.add(row.bytes ? { ...row, bytes: new Uint8Array(row.bytes) } : row);
      }
    },
  });
  db.close();
  return new DeviceStore(await Database.open(name));
}

describe.each(Object.keys(device.tables))("%s, as format 2 stored it", (id) => {
  test("a device's table opens whole, and its story is played to the end", async () => {
    const [game, store, saved] = [await loadGame(id), await deviceAsItWas(id), device.tables[id]];
    const table = await loadTable(store, id);
    expect(table.state).toEqual(saved.state);
    const entries = await store.entriesAfter(id, 0, 1000);
    expect(entries.flatMap((entry) => linesOf(entry, table.room, "p1")).map(({ text }) => text)).toEqual(saved.lines);
    expect(await store.keys([`hash-${id}`])).toMatchObject([{ table: id, subject: saved.person }]);
    expect(Buffer.from(await store.pictures.read(id, "picture"))).toEqual(PNG);

    const played = runBots(game, upgrade(game, table, 0) ?? { table, entries: [] }, seededDie(1));
    expect(played.entries.length).toBeGreaterThan(0);
    expect(game.solo.ending(game.view(played.table.state, "p1"))).toBeDefined();
  });

  test.each(["adventure.yaml", "season.zip"])("its %s opens whole, and can be played", async (file) => {
    const opened = await openAdventure(read(`${id}.${file}`), loadGame);
    expect(opened[opened.kind]).toMatchObject(stories[id][opened.kind]);
    expect([...opened.pictures.values()].map((bytes) => Buffer.from(bytes))).toEqual(opened.season ? [PNG] : []);
    expect(await playtestOpened(opened, { runs: 5, seed: 1, cores: 1 })).toMatchObject({ runs: 5, stuck: 0 });
  });
});
