import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { Postgres } from "../../src/store/postgres.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { decide, readCommand, SERVER } from "../../src/table/decide.ts";
import { DAY } from "../../src/table/keeping.ts";
import { createTable } from "../../src/table/lifecycle.ts";
import { entriesSince, loadTable, StoreFailure } from "../../src/table/store.ts";
import { useBrowserStores } from "../support/browser-store.ts";
import { tempFolder, usePostgres } from "../support/server.ts";
import { tally } from "../support/tally.ts";

const postgres = usePostgres();
const browser = useBrowserStores();
const GM = { seat: "gm", playing: "gm", owner: true };
const ROLL = { type: "act", action: "roll" };
const AWKWARD = "Łucja 幽霊 👻 '; DROP TABLE entries; -- ? $1 \0 \ud800";
const die = seededDie(1);
const plain = (value) => JSON.parse(JSON.stringify(value));

function next(table, command, id?: string, more = {}) {
  const order = readCommand(command);
  return decide(tally, table, order.kind.from === "server" ? SERVER : GM, order, { die, now: table.seq, id, ...more });
}

/** A place gives a way to `connect`, the `messages` as they are stored, and a way to make it of a newer format. */
function onSql(openSql) {
  return {
    connect: async () => new SqlStore(await openSql()),
    messages: (store) => store.sql.read("SELECT * FROM entries JOIN messages USING (table_id, seq)"),
    upgrade: (store) => store.sql.write([["INSERT INTO format VALUES (999)"]]),
  };
}

const PLACES = {
  SQLite: async () => {
    const folder = tempFolder();
    return onSql(() => new Sqlite(folder));
  },
  PostgreSQL: async () => {
    const url = await postgres.database();
    return onSql(() => Postgres.open(url));
  },
  IndexedDB: async () => {
    const name = randomUUID();
    return {
      connect: () => browser.open(name),
      messages: async () => (await browser.ask("entries", name)).filter(({ seq }) => seq === 4),
      upgrade: () => browser.ask("upgrade", name),
    };
  },
};

test("SQLite's files keep no trace of erased messages, even once a table that shared their pages is purged", async () => {
  const folder = tempFolder();
  const store = new SqlStore(new Sqlite(folder));
  onTestFinished(() => store.close());
  const { table } = createTable(tally, { title: "a" }, 0);
  const append = (id: string, entry) =>
    store.append(id, { table: { ...table, seq: entry.seq }, entries: [{ at: 0, ...entry }] });
  const said = Array.from({ length: 4_000 }, (_, i) => ({ id: die(5) > 2 ? "purged" : "kept", seq: i + 1 }));
  await Promise.all(said.map(({ id, seq }) => append(id, { seq, text: `<${seq}>`.repeat(die(die(200))) })));
  await store.bin.purge("purged");
  const kept = said.filter(({ id }) => id === "kept").map(({ seq }) => seq);
  const entries = kept.slice(10).map((erases) => ({ seq: erases + 5_000, at: 0, erases }));
  await store.append("kept", { table, entries });

  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1"));
  expect(new Set(files.join().match(/<\d+>/g))).toEqual(new Set(kept.slice(0, 10).map((seq) => `<${seq}>`)));
});

describe.each(Object.keys(PLACES))("a store on %s", (kind) => {
  async function begin() {
    const place = await PLACES[kind]();
    const open = async () => {
      const store = await place.connect();
      onTestFinished(() => store.close());
      return store;
    };
    const store = await open();
    const make = async (id: string) => {
      const made = createTable(tally, { title: id }, 0);
      await store.create(id, made, []);
      const joined = next(made.table, { type: "join", name: "Morgan", role: "gm" });
      await store.append(id, joined);
      return joined.table;
    };
    return { store, place, open, make, table: await make("a") };
  }

  test("gives back any moment of a long log, from its snapshots, after it is opened again", async () => {
    const { store, open, table } = await begin();
    const moments = [table];
    for (let batch = 0; batch < 11; batch++) {
      const entries = [];
      for (let i = 0; i < 50; i++) {
        const decision = next(moments.at(-1), ROLL);
        entries.push(...decision.entries);
        moments.push(decision.table);
      }
      await store.append("a", { entries, table: moments.at(-1) });
    }
    await store.close();

    const again = await open();
    expect(plain(await loadTable(again, "a"))).toEqual(plain(moments.at(-1)));
    for (const seq of [2, 201, 202, 203, 430])
      expect(plain(await loadTable(again, "a", seq))).toEqual(plain(moments[seq - 2]));
    expect((await again.snapshot("a", 430)).seq).toBe(402);
    const seqs = [];
    for await (const { seq } of entriesSince(again, "a", 0)) seqs.push(seq);
    expect(seqs).toEqual(Array.from({ length: 552 }, (_, i) => i + 1));
    expect((await again.entriesBefore("a", 10, 3)).map(({ seq }) => seq)).toEqual([9, 8, 7]);
    expect(await again.heads(["a", "nowhere"])).toEqual(new Map([["a", 552]]));
    expect(await loadTable(again, "nowhere")).toBeUndefined();
  });

  test("lets exactly one of several writers have an entry's number, and leaves other tables' writes alone", async () => {
    const { store, open, make, table } = await begin();
    const [other, elsewhere] = [await make("b"), await open()];
    const [innocent, ...saved] = await Promise.all([
      store.append("b", next(other, ROLL)),
      ...[store, elsewhere, store, elsewhere].map((one, i) => one.append("a", next(table, ROLL, `c${i}`))),
    ]);
    expect([innocent, saved.filter(Boolean)]).toEqual([true, [true]]);
    expect((await store.entriesAfter("a", 2, 9)).map(({ command }) => command)).toEqual([`c${saved.indexOf(true)}`]);
  });

  test("takes a command's id once a table, and saves nothing of a write that repeats one", async () => {
    const { store, make, table } = await begin();
    const first = next(table, ROLL, "same");
    await store.append("a", first);
    const fresh = next(first.table, { type: "retitle", title: "Changed" }, "fresh");
    const repeat = next(fresh.table, ROLL, "same");
    expect(await store.append("a", { table: repeat.table, entries: [...fresh.entries, ...repeat.entries] })).toBe(
      false,
    );
    expect(await store.entryOfCommand("a", "fresh")).toBeUndefined();
    expect(await store.entryOfCommand("a", "same")).toEqual(plain(first.entries[0]));
    expect((await store.tables())[0].title).toBe("a");
    expect(await store.append("b", next(await make("b"), ROLL, "same"))).toBe(true);
  });

  test("keeps any text whole, lists the latest table first, and erases a message", async () => {
    const { store, place, make, table } = await begin();
    await make("b");
    const titled = next(table, { type: "retitle", title: AWKWARD });
    const said = next(titled.table, { type: "chat", text: AWKWARD });
    for (const decision of [titled, said]) await store.append("a", decision);
    expect(await store.tables()).toEqual([
      { id: "a", title: AWKWARD, game: "tally", updated: 3 },
      { id: "b", title: "b", game: "tally", updated: 1 },
    ]);
    const [recalled] = await store.entriesAfter("a", 3, 1);
    expect(recalled.text).toBe(AWKWARD);

    expect(JSON.stringify(await place.messages(store))).toContain("Łucja");
    await store.append("a", next(said.table, { type: "erase", seq: 4 }, undefined, { recalled }));
    expect(JSON.stringify(await place.messages(store))).not.toContain("Łucja");
  });

  test("finds keys by their hashes, and revokes only the host's", async () => {
    const { store } = await begin();
    const seat = { hash: "h1", kind: "person", table: "a", subject: "u2", seq: 2 };
    await store.addKey(seat);
    await store.addKey({ hash: "h2", kind: "host", table: "", subject: "", seq: 0 });
    expect(await store.keys([])).toEqual([]);
    expect(await store.keys(["h1", "h2", "h3"])).toHaveLength(2);
    // Only a server has a command for that.
    await (kind === "IndexedDB" ? store.removeKeys(["h2"]) : store.revokeHostKeys());
    expect(await store.keys(["h1", "h2"])).toEqual([seat]);
    await store.removeKeys(["h1"]);
    expect(await store.keys(["h1"])).toEqual([]);
  });

  test("keeps one set of recovery words for each person, and purges them with their table", async () => {
    const { store } = await begin();
    for (const words of ["old", "new"]) await store.keepRecovery("a", { person: "u2", words, seq: 3 });
    expect([await store.recoveries("a"), await store.recoveries("b")]).toEqual([
      [{ person: "u2", words: "new", seq: 3 }],
      [],
    ]);
    await store.bin.purge("a");
    expect(await store.recoveries("a")).toEqual([]);
  });

  test("keeps a picture's bytes, hides a deleted table, and purges it after its days", async () => {
    const { store, table } = await begin();
    const bytes = Uint8Array.from({ length: 256 }, (_, i) => i);
    await store.pictures.add("a", "p", Buffer.from(bytes), 5);
    expect(await store.pictures.read("a", "p")).toEqual(bytes);
    expect(await store.pictures.list("a")).toEqual([{ id: "p", size: 256, at: 5 }]);

    await store.append("a", next(table, { type: "deleteTable", by: "Morgan" }));
    expect([await store.gameOf("a"), await store.tables(), await store.heads(["a"])]).toEqual([
      undefined,
      [],
      new Map(),
    ]);
    expect(await store.bin.list(DAY)).toHaveLength(1);
    // A clock that leaps, or is put right, leaves a week to restore the table.
    expect(await store.bin.list(20_000 * DAY)).toHaveLength(1);
    for (const day of [20_000, 20_006]) await store.bin.sweep(day * DAY);
    expect(await store.bin.list(20_006 * DAY)).toMatchObject([{ id: "a", deleted: 19_977 * DAY }]);
    await store.bin.sweep(20_020 * DAY);
    expect([await store.entriesAfter("a", 0, 9), await store.pictures.list("a")]).toEqual([[], []]);
  });

  test("refuses a database of a newer format, and fails once closed", async () => {
    const { store, place, open, table } = await begin();
    await place.upgrade(store);
    await store.close();
    await expect(open()).rejects.toThrow("saved by a newer Seance");
    await expect(store.append("a", next(table, ROLL))).rejects.toThrow(StoreFailure);
  });
});
