import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fileCause } from "../../src/cli/files.ts";
import { cannotLoadSqlite } from "../../src/cli/storage.ts";
import { backUp } from "../../src/store/backup.ts";
import { DailyBackups } from "../../src/store/daily-backups.ts";
import { restore } from "../../src/store/restore.ts";
import { tablesOf } from "../../src/store/schema.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { DAY } from "../../src/table/keeping.ts";
import { loadTable } from "../../src/table/store.ts";
import { exportOf, games, importOf, party, seance } from "../campaign/support.ts";
import { tempFolder, testServer, UNLIMITED } from "../support/server.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));

function storeIn(folder = tempFolder()) {
  const store = new SqlStore(new Sqlite(folder));
  onTestFinished(() => store.close());
  return store;
}

/** Overwrites four bytes of a row. Those given by default are not UTF-8. */
function spoil(store, rows: string, seq: number, at = 1, bytes = "ff00feff") {
  const column = rows === "messages" ? "message" : "body";
  const whole = `CAST(${column} AS BLOB)`;
  const spoilt = `CAST(substr(${whole}, 1, ${at - 1}) || x'${bytes}' || substr(${whole}, ${at + 4}) AS TEXT)`;
  return store.sql.write([[`UPDATE ${rows} SET ${column} = ${spoilt} WHERE seq = ?`, [seq]]]);
}

/** A table with a snapshot, and an action on each side of it. */
async function longTable() {
  const server = await testServer({ games, limits: UNLIMITED });
  const { table, gm, ann } = await party(server);
  const head = async () => (await server.store.heads([table.id])).get(table.id);
  await ann.act("light");
  const early = await head();
  for (const _ of [1, 2])
    await Promise.all(Array.from({ length: 100 }, () => gm.send({ type: "chat", text: "Knock" })));
  await ann.act("breathe");
  const late = await head();
  await gm.send({ type: "retitle", title: "Later" });
  return { server, table, ann, early, late, whole: plain(await loadTable(server.store, table.id)) };
}

test("a damaged snapshot is rebuilt from the log, even if it still reads as JSON", async () => {
  const { server, table, whole } = await longTable();
  const { store } = server;
  const [{ body }] = await store.sql.read("SELECT body FROM snapshots");
  for (const [at, bytes] of [[1], [60], [body.indexOf("Morgan") + 1, "58585858"]]) {
    await store.sql.write([["UPDATE snapshots SET body = ?", [body]]]);
    await spoil(store, "snapshots", 200, at, bytes);
    expect(await store.snapshot(table.id, 999)).toBeUndefined();
    expect(plain(await loadTable(store, table.id))).toEqual(whole);
  }
});

test.each(["first", "early"])("what a damaged %s entry did is worked out from a later snapshot", async (which) => {
  const { server, table, early, whole } = await longTable();
  const seq = which === "first" ? 1 : early;
  await spoil(server.store, "entries", seq);
  await spoil(server.store, "messages", 100);
  const file = await exportOf(server, table);
  expect(file).toContain(`Entry ${seq} of this log was damaged`);
  expect(file).toContain("These words were damaged");
  const copy = await importOf(server, file);
  await server.store.sql.write([["DELETE FROM snapshots"]]);
  expect(plain((await loadTable(server.store, copy.id)).state)).toEqual(whole.state);
});

test("with no snapshot after a damaged entry, the table names it, plays on, and can be exported and restored", async () => {
  const { server, table, ann, late } = await longTable();
  await spoil(server.store, "entries", late);
  await server.stop();
  const again = await testServer({ games, folder: server.folder });
  const back = await again.connect(table, [ann.key]);
  expect(back.lines.map(({ text }) => text).join()).toContain(`Entry ${late} of this log was damaged`);
  await back.act("breathe");
  const { state, room } = await loadTable(again.store, table.id);
  expect(room.title).toBe("Later");
  expect((await loadTable(again.store, (await importOf(again, await exportOf(again, table))).id)).state).toEqual(state);
  await again.stop();
  const restored = storeIn();
  await restore(join(server.folder, "seance.db"), restored.sql);
  expect((await loadTable(restored, table.id)).state).toEqual(state);
});

test("bytes that are not UTF-8, in any column of one table, stop no command and harm no other table", async () => {
  const server = await testServer();
  const [hurt, well] = [await server.makeTable("sad-place"), await server.makeTable("sad-place")];
  const { store } = server;
  await server.json(`api/tables/${hurt.id}/words`, hurt.keys, {});
  await (await server.connect(hurt, hurt.keys)).send({ type: "chat", text: "Boo" });
  await store.pictures.add(hurt.id, "plan", Buffer.from("<picture>"), 0);
  await store.webhooks.set(hurt.id, "<webhook>", 0);
  await store.webhooks.setUser(hurt.id, "u1", "1");
  await store.keepAddress("http://127.0.0.1:1/");
  await server.stop();

  for (const rows of tablesOf()) {
    const { sql } = storeIn(server.folder);
    for (const { name } of await sql.read(`SELECT name FROM pragma_table_info('${rows}')`)) {
      const folder = tempFolder();
      await backUp(sql, join(folder, "seance.db"));
      const spoilt = storeIn(folder);
      const own =
        rows === "settings" ? "1" : `${["tables", "arrivals"].includes(rows) ? "id" : "table_id"} = '${hurt.id}'`;
      await spoilt.sql.write([[`UPDATE ${rows} SET ${name} = CAST(x'ff00fe' || rowid AS TEXT) WHERE ${own}`]]);
      await spoilt.close();

      const again = await testServer({ folder });
      const keys = [...hurt.keys, server.hostKey];
      for (const path of ["door", "chronicle", "pictures/plan", "discord-user"])
        await (await again.request(`api/tables/${hurt.id}/${path}`, keys)).arrayBuffer();
      for (const path of ["words", "export"]) await again.request(`api/tables/${hurt.id}/${path}`, keys, {});
      await Promise.allSettled([again.store.address(), again.store.webhooks.claim(hurt.id, "", 1, 1)]);
      const where = `${rows}.${name}`;
      expect(await again.json("api/tables", [again.hostKey]), where).toContainEqual(
        expect.objectContaining({ id: well.id }),
      );
      await again.json("api/deleted", [again.hostKey]);
      await (await again.connect(well, well.keys)).send({ type: "chat", text: where });
      await again.stop();
    }
  }
});

test("an empty seance.db beside a write-ahead log is refused, and nothing is touched", async () => {
  const [server, folder] = [await testServer({ games }), tempFolder()];
  await party(server);
  copyFileSync(join(server.folder, "seance.db-wal"), join(folder, "seance.db-wal"));
  writeFileSync(join(folder, "seance.db"), "");
  const files = () => readdirSync(folder).map((name) => [name, statSync(join(folder, name)).size]);
  const before = files();
  expect(() => new Sqlite(folder, true)).toThrow("seance.db-wal beside it holds saved play");
  expect(files()).toEqual(before);
});

test("daily backups roll, lose what is erased for good, and outlast a store that was lost", async () => {
  const server = await testServer({ games });
  const { store, folder } = server;
  const backups = await DailyBackups.watching(store.sql, folder, 2);
  const [kept, doomed] = [await party(server), await party(server)];
  for (const text of ["<kept>", "<regretted>"]) await kept.ann.send({ type: "chat", text });
  const { seq } = kept.ann.lines.at(-1);
  await doomed.ann.send({ type: "chat", text: "<purged>" });
  await store.pictures.add(kept.table.id, "it's", Buffer.from("<picture>"), 0);
  await store.webhooks.set(kept.table.id, "<webhook>", 0);
  for (const day of [9_999, 0, 1, 1, 2]) await backups.copy(day * DAY);
  const names = ["daily-1970-01-02.db", "daily-1970-01-03.db"];
  const paths = names.map((name) => join(folder, "backups", name));
  const held = () => paths.map((path) => new Set(readFileSync(path, "latin1").match(/<[a-z]{4,}>/g)));
  expect(readdirSync(join(folder, "backups"))).toEqual(names);
  expect(held().map(({ size }) => size)).toEqual([5, 5]);
  expect(statSync(paths[0]).mode & 0o777).toBe(0o600);

  await kept.ann.send({ type: "erase", seq });
  await store.pictures.remove(kept.table.id, ["it's"]);
  await store.webhooks.remove(kept.table.id);
  await doomed.at("delete", doomed.table.keys, {});
  await store.bin.purge(doomed.table.id);
  await server.stop();
  await (await DailyBackups.watching(storeIn(folder).sql, folder, 2)).erase();
  expect(held()).toEqual([new Set(["<kept>"]), new Set(["<kept>"])]);

  await (await DailyBackups.watching(storeIn().sql, folder, 2)).copy(3 * DAY);
  expect(readdirSync(join(folder, "backups"))).toEqual(names);
  const restored = storeIn();
  await restore(paths[0], restored.sql);
  expect(await restored.tables()).toMatchObject([{ id: kept.table.id }]);
});

test("Ctrl-C leaves no part of an export, and a store that takes no writes can still be exported", async () => {
  const [server, cwd] = [await testServer(), tempFolder()];
  const table = await server.makeTable("sad-place");
  await server.stop();
  const { sql } = storeIn(server.folder);
  const line = ["export", table.id, join(cwd, "out.seance"), "--data", server.folder];
  // The export waits for this lock with its file begun.
  await sql.read("BEGIN IMMEDIATE");
  const child = spawn(process.execPath, ["dist/seance.js", ...line]);
  await expect.poll(() => readdirSync(cwd), { timeout: 30_000, interval: 5 }).toHaveLength(1);
  child.kill("SIGINT");
  await sql.read("ROLLBACK");
  expect([(await once(child, "close"))[1], readdirSync(cwd)]).toEqual(["SIGINT", []]);

  await sql.read("CREATE TRIGGER no_room BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'no room'); END");
  expect(await seance(cwd, ...line)).toMatchObject({ code: 0, out: expect.stringContaining("could not be told") });
  expect(readFileSync(join(cwd, "out.seance"), "utf8")).toContain('{"end":');
});

test("a full disk is named as such", async () => {
  const { sql } = storeIn();
  await sql.read("PRAGMA max_page_count = 1");
  const error = await sql.write([["INSERT INTO settings VALUES ('a', zeroblob(99999))"]]).catch((failed) => failed);
  expect(fileCause(error)).toBe("the disk is full");
});

test.each([
  ["win32", "arm64", "MODULE_NOT_FOUND", "x64 Node.js"],
  ["win32", "x64", "ERR_DLOPEN_FAILED", "VCRUNTIME140.dll"],
  ["linux", "x64", "MODULE_NOT_FOUND", "npm install again"],
])("SQLite's failure to load on %s %s says what to do", (platform, arch, code, advice) => {
  expect(cannotLoadSqlite({ code, message: "No" }, { platform, arch }).message).toContain(advice);
});
