import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { finishImport, importEntry } from "../../src/table/copy/import.ts";
import { loadTable } from "../../src/table/store.ts";
import { pausedAction, type Table } from "../../src/table/table.ts";
import { RandomPlay } from "../conformance/random-play.ts";
import { testServer } from "../support/server.ts";
import { BLUE, PARLOUR, parlour, RED } from "../table/parlour.ts";
import { exportOf, games, hosted, importOf, PNG, party, resit, rowCounts } from "./support.ts";

describe.each(Object.keys(GAMES))("%s", (id) => {
  test("export, import, export gives the same bytes, and the paused action goes on", async () => {
    const play = new RandomPlay(await GAMES[id](), 2);
    for (const seat of play.seats) play.send(seat, { type: "realDice", on: true });
    while (play.table.seq < 230 || !pausedAction(play.table)) play.step();
    const [here, there] = [await testServer(), await testServer()];
    const table = await hosted(here, play);
    const file = await exportOf(here, table);
    const copy = await importOf(there, file);
    expect(copy.id).not.toBe(table.id);
    const { state, taped, deeds } = play.table;
    expect(await loadTable(there.store, copy.id)).toMatchObject(JSON.parse(JSON.stringify({ state, taped, deeds })));
    expect(await exportOf(there, copy)).toBe(file);

    const { seat, command } = play.nextStep();
    const player = await resit(there, copy, seat);
    expect(player.sight.prompts).toEqual(play.sight(seat).prompts);
    await player.send(command);
    expect(player.lines.map(({ text }) => text).join()).not.toContain("is cancelled");
  });

  test("no moment of random play, with undo and steps back, is refused or cancelled by an import", async () => {
    const game = await GAMES[id]();
    for (let seed = 0; seed < 3 * Number(process.env.DEPTH ?? 1); seed++) {
      const play = new RandomPlay(game, seed);
      play.send("p1", { type: "realDice", on: seed % 2 === 0 });
      let table: Table | undefined;
      while (play.table.seq < 90) {
        const { undo, back } = play.sight("gm");
        const regret = play.choice(12);
        if (regret === 1 && back) play.send("gm", { type: "back", deed: back.deed });
        else if (regret === 2 && undo) play.send("gm", { type: "undo", deed: undo.deed, force: true });
        else play.step();
        for (const entry of play.entries.slice(table?.seq ?? 0)) ({ table } = importEntry(game, table, entry));
        expect(finishImport(game, table, 0).entries.map(({ type }) => type)).toEqual(["copy"]);
      }
    }
  });
});

test("a campaign file has notes, pictures and secrets, but no key, command id, deleted message or others' whisper", async () => {
  const [here, there] = [await testServer({ games }), await testServer({ games })];
  const { table, gm, ann, bo, upload } = await party(here);
  const picture = await upload(gm.key);
  const long = `Łucja 幽霊 👻 ${"é".repeat(5000)}`;
  await gm.send({ type: "addNote", title: "<b>boo</b>", text: long, picture, to: ["p1"] }, "a-command-id");
  await gm.send({ type: "override", path: ["secret", "word"], value: "Rosebud" });
  await ann.send({ type: "chat", text: "Between us", to: "p2" });
  await ann.send({ type: "chat", text: "For the GM", to: "gm" });
  await bo.send({ type: "chat", text: "Regretted" });
  await bo.send({ type: "erase", seq: bo.lines.at(-1).seq });
  const file = await exportOf(here, table);
  for (const kept of [long, "Rosebud", "For the GM"]) expect(file).toContain(kept);
  const hashes = (await here.store.sql.read("SELECT hash FROM keys")).map(({ hash }) => hash);
  for (const left of [
    "Between us",
    '["p1","p2"]',
    "Regretted",
    '"command"',
    table.id,
    ann.key,
    ...table.keys,
    ...hashes,
  ]) {
    expect(file).not.toContain(left);
  }
  await ann.until(() => ann.lines.at(-1).text.startsWith("Morgan exports the campaign, with the game's secrets"));

  const copy = await importOf(there, file);
  expect(await exportOf(there, copy)).toBe(file);
  const heir = await resit(there, copy, "p1");
  const at = (path) => there.request(`api/tables/${copy.id}/${path}`, [heir.key]);
  expect((await (await at(`notes/${heir.sight.desk.notes[0].id}`)).json()).text).toBe(long);
  expect(Buffer.from(await (await at(`pictures/${picture}`)).arrayBuffer())).toEqual(PNG);
  expect(JSON.stringify(heir.heard)).not.toMatch(/For the GM|Rosebud/);
});

test("what is private and unclaimed in a copy is exported by its owner, who is told so, and never by the host", async () => {
  const server = await testServer({ games });
  const { table, gm } = await party(server);
  await gm.send({ type: "addNote", title: "Diary", text: "quince" });
  await gm.send({ type: "chat", text: "marmalade", to: "p1" });
  const file = await exportOf(server, table);
  const copy = await importOf(server, file);
  const hosts = await exportOf(server, { id: copy.id, keys: [server.hostKey] });
  expect(hosts).not.toMatch(/Diary|quince|marmalade/);
  await importOf(server, hosts);
  expect(await exportOf(server, copy)).toMatch(/quince.*marmalade/s);
  const heir = await resit(server, copy, "gm");
  expect(heir.sight.desk.notes).toHaveLength(1);
  expect(heir.lines.flatMap(({ text }) => /others' private notes and whispers(.*)/.exec(text)?.[1] ?? [])).toEqual([
    ".",
    ", except unclaimed ones that it was imported with.",
  ]);
});

test("an import is a copy of its own: its seats are open, old keys miss it, and the same file imports twice", async () => {
  const server = await testServer({ games });
  const { table, ann } = await party(server);
  const file = await exportOf(server, table);
  const [first, second] = [await importOf(server, file), await importOf(server, file)];
  const door = await server.json(`api/tables/${first.id}/door`, first.keys);
  expect(door.seats.map(({ name, vacant }) => [name, vacant])).toEqual([
    ["Morgan", true],
    ["Ann", true],
    ["Bo", true],
  ]);
  await expect(server.connect(first, [ann.key, ...table.keys])).rejects.toThrow("no-seat");
  await (await resit(server, first, "p1")).act("breathe");
  const nerves = await Promise.all(
    [table, first, second].map(async ({ id }) => (await loadTable(server.store, id)).state.guests[0].nerve),
  );
  expect(nerves).toEqual([3, 4, 3]);
});

test("only the owner or the host exports, and only whoever may make a table imports", async () => {
  const server = await testServer({ games });
  const { table, gm, ann, at } = await party(server);
  for (const key of [gm.key, ann.key, table.invite]) expect((await at("export", [key], {})).status).toBe(403);
  const file = await exportOf(server, { id: table.id, keys: [server.hostKey] });
  expect((await server.request("api/import", table.keys, file)).status).toBe(403);
});

test("an export or an import that is abandoned halfway leaves the server well, and nothing behind", async () => {
  const server = await testServer({ games });
  const played = parlour();
  for (let i = 0; i < 1500; i++) played.send("p1", { type: "chat", text: "x".repeat(5000) });
  const table = await hosted(server, played);
  const reader = (await server.request(`api/tables/${table.id}/export`, table.keys, {})).body.getReader();
  await reader.read();
  await reader.cancel();
  const file = await exportOf(server, table);

  const before = await rowCounts(server.store);
  const upload = request(`${server.url}api/import`, {
    method: "POST",
    headers: { authorization: `Bearer ${server.hostKey}` },
  });
  upload.on("error", () => {}).write(file.slice(0, file.length / 2));
  await expect
    .poll(async () => (await rowCounts(server.store)).entries, { timeout: 20_000 })
    .toBeGreaterThan(before.entries);
  expect(await server.store.tables()).toHaveLength(1);
  upload.destroy();
  await expect.poll(() => rowCounts(server.store), { timeout: 20_000 }).toEqual(before);
  expect(server.logged.filter(({ level }) => level >= 50)).toEqual([]);
});

test("a table whose log is full can still be exported and deleted", async () => {
  const server = await testServer({ games, limits: { entries: 4 } });
  const { table, gm, at } = await party(server);
  await expect(gm.send({ type: "chat", text: "More" })).rejects.toThrow("log is full");
  expect(await exportOf(server, table)).toContain('"end"');
  expect((await at("delete", table.keys, {})).status).toBe(200);
});

test("a campaign of an earlier version is upgraded as it arrives", async () => {
  const migrations = { 1: (state) => ({ ...state, secret: { word: "new", power: 1 } }) };
  const later = { parlour: async () => ({ ...(await games.parlour()), version: 2, migrations }) };
  const [here, there] = [await testServer({ games }), await testServer({ games: later })];
  const copy = await importOf(there, await exportOf(here, await hosted(here, parlour())));
  expect((await resit(there, copy, "gm")).sight.view.secret.word).toBe("new");
  await expect(importOf(here, await exportOf(there, copy))).rejects.toThrow("saved by a newer Seance");
});

test("a paused action survives with what was done beside it, but not with an answer that was never legal", () => {
  const played = parlour();
  played.act("p1", "light");
  played.act("p2", "breathe");
  played.answer("p1", BLUE);
  const types = (entries) => {
    const table = entries.reduce((before, entry) => importEntry(PARLOUR, before, entry).table, undefined);
    return finishImport(PARLOUR, table, 0).entries.map(({ type }) => type);
  };
  expect(types(played.entries)).toEqual(["copy"]);
  played.entries.at(-1).tape.steps[0].input = { ...RED, candle: "green" };
  expect(types(played.entries)).toEqual(["cancel", "copy"]);
});
