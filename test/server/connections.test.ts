import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { testServer } from "../support/server.ts";
import { games, tally } from "../support/tally.ts";

const ROLL = { type: "act", action: "roll" };
const rolls = (client) => client.lines.filter((line) => line.roll);
const filesOf = ({ folder }) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();

async function evening(options = {}) {
  const server = await testServer({ games, ...options });
  const table = await server.makeTable("tally");
  return { server, table, gm: await server.connect(table, table.keys), ann: await server.sit(table, "Ann") };
}

describe("coming back", () => {
  test("three reconnects and a resent roll give each line once, and roll once", async () => {
    const { server, table, gm, ann } = await evening();
    ann.socket.send(JSON.stringify({ type: "command", id: "unheard", command: ROLL }));
    await gm.until(() => rolls(gm).length === 1);
    let again = ann;
    for (let i = 0; i < 3; i++) {
      again.close();
      again = await server.connect(table, [ann.key]);
      await again.send(ROLL, "unheard");
    }
    await gm.settle();
    expect(rolls(gm)).toHaveLength(1);
    expect(again.lines).toEqual(gm.lines);
  });

  test("a resent answer is acknowledged, although its question has closed", async () => {
    const { ann } = await evening();
    await ann.act("gamble");
    const answer = { type: "answer", prompt: ann.sight.prompts[0].id, input: { keep: true } };
    await ann.send(answer, "mine");
    expect(await ann.attempt(answer, "mine")).toEqual({ type: "update", ack: "mine" });
    expect(await ann.attempt(answer, "another")).toMatchObject({ type: "refused", code: "late" });
  });

  test("a resent pause card is not played again after it was lifted, and its id is not stored", async () => {
    const { server, gm, ann } = await evening();
    await ann.send({ type: "halt" }, "anonymous-id");
    await gm.send({ type: "playOn", card: ann.sight.room.halted });
    await ann.send({ type: "halt" }, "anonymous-id");
    expect(ann.sight.room.halted).toBeUndefined();
    expect(filesOf(server)).not.toContain("anonymous-id");
  });

  test("the same seat, points and open question are there after a restart", async () => {
    const { server, table, ann } = await evening();
    await ann.act("roll");
    await ann.act("gamble");
    await server.stop();
    const again = await (await testServer({ games, folder: server.folder })).connect(table, [ann.key]);
    expect([again.actor, again.sight, again.lines]).toEqual([ann.actor, ann.sight, ann.lines]);
    await again.send({ type: "answer", prompt: again.sight.prompts[0].id, input: { keep: true } });
  });

  test("a long log comes a page at a time, and a run of secrets does not end it", async () => {
    const { server, table, gm, ann } = await evening();
    await Promise.all(Array.from({ length: 70 }, () => ann.act("roll")));
    await Promise.all(Array.from({ length: 130 }, (_, i) => gm.act("plot", { secret: `${i}` })));
    const again = await server.connect(table, [ann.key]);
    expect(again.lines).toHaveLength(60);
    expect(await again.readWholeLog()).toEqual(ann.lines);
  });

  test("a join that is sent twice takes one seat, until that seat is reissued", async () => {
    const { server, table, gm } = await evening();
    const join = [`api/tables/${table.id}/join`, [table.invite], { id: randomUUID(), name: "Bo", role: "player" }];
    expect([(await server.json(...join)).seat, (await server.json(...join)).seat]).toEqual(["p2", "p2"]);
    await gm.send({ type: "reissue", seat: "p2" });
    expect((await server.request(...join)).status).toBe(409);
  });
});

describe("seats", () => {
  test("who is online follows sockets, and a seat stays online while any of its own is open", async () => {
    const { server, table, gm, ann } = await evening();
    const phone = await server.connect(table, [ann.key]);
    ann.close();
    await phone.act("roll");
    expect(gm.online).toEqual(["gm", "p1"]);
    phone.close();
    await gm.until(() => gm.online.join() === "gm");
  });

  test("a reissued seat's socket is sent away before it hears another word, unless it holds another seat", async () => {
    const { server, table, gm, ann } = await evening();
    const both = await server.connect(table, [ann.key, (await server.join(table, "Bo")).key]);
    await Promise.all([
      gm.send({ type: "reissue", seat: "p1" }),
      gm.send({ type: "addNote", title: "MARKER", text: "", to: ["p1"] }),
    ]);
    await ann.until(() => ann.closed);
    await both.settle();
    expect(ann.bye.code).toBe("no-seat");
    expect([both.actor.seat, both.held]).toEqual(["p2", ["p2"]]);
    expect(JSON.stringify([ann.heard, both.heard])).not.toContain("MARKER");
  });

  test("one who leaves hears that it was saved", async () => {
    const { ann } = await evening();
    await ann.send({ type: "removeSeat", seat: "p1" });
    await ann.until(() => ann.bye);
  });

  test("one device moves between its seats, and each has its own sight", async () => {
    const { server, table, gm, ann } = await evening();
    await gm.act("plot", { secret: "the butler" });
    const keys = [...table.keys, ann.key];
    const screen = await server.connect(table, keys, { seat: "p1" });
    expect(JSON.stringify(screen.heard)).not.toContain("butler");
    await screen.hello(keys, { seat: "gm" });
    expect([screen.held, screen.sight.view.secret]).toEqual([["gm", "p1"], "the butler"]);
  });
});

describe("secrets", () => {
  test("one that is written, edited and undone is in no byte that a player gets, now or later", async () => {
    const { server, table, gm, ann } = await evening();
    await ann.settle();
    const heard = ann.heard.length;
    await gm.act("plot", { secret: "MARKER one" });
    await gm.send({ type: "override", path: ["secret"], value: "MARKER two" });
    await ann.settle();
    expect(ann.heard.slice(heard)).toEqual([{ type: "pong" }]);
    await gm.send({ type: "undo", deed: gm.sight.undo.deed });
    const later = [ann, await server.sit(table, "Bo"), await server.connect(table, [ann.key])];
    for (const client of later) await client.readWholeLog();
    expect(JSON.stringify(later.map((client) => client.heard))).not.toContain("MARKER");
    expect(gm.sight.view.secret).toBe("MARKER one");
  });

  test("somebody who comes later reads every line once, and no message that was erased meanwhile", async () => {
    const server = await testServer({ games });
    const table = await server.makeTable("tally");
    const gm = await server.connect(table, table.keys);
    const said = async () => (await server.connect(table, table.keys)).lines.filter(({ kind }) => kind === "chat");
    for (const text of ["One", "Oops"]) await gm.send({ type: "chat", text });
    const [, { seq }] = await said();
    await gm.send({ type: "chat", text: "Two" });
    expect((await said()).map(({ text }) => text)).toEqual(["One", "Oops", "Two"]);
    await gm.send({ type: "erase", seq });
    expect((await said()).map(({ text }) => text)).toEqual(["One", "", "Two"]);
  });

  test("no key is in the files or the log, and an erased message leaves the files", async () => {
    const { server, table, gm, ann } = await evening();
    for (const text of ["MARKER", "MARKER ".repeat(700)]) {
      await ann.send({ type: "chat", text });
      const { seq } = ann.lines.at(-1);
      await Promise.all(Array.from({ length: 60 }, () => gm.act("roll")));
      expect(filesOf(server)).toContain("MARKER");
      await ann.send({ type: "erase", seq });
      expect(filesOf(server).includes("MARKER")).toBe(false);
    }
    const kept = filesOf(server) + JSON.stringify(server.logged);
    for (const key of [server.hostKey, table.invite, ann.key, ...table.keys]) expect(kept.includes(key)).toBe(false);
  });
});

describe("faults", () => {
  test("nothing is acknowledged or shown until the store has it", async () => {
    const { server, gm, ann } = await evening();
    const append = server.store.append.bind(server.store);
    let finish: () => void;
    server.store.append = (...args) => new Promise((resolve) => (finish = () => resolve(append(...args))));
    const acknowledged = vi.fn();
    const rolling = ann.act("roll").then(acknowledged);
    await Promise.all([ann.settle(), vi.waitUntil(() => finish)]);
    await gm.settle();
    expect([rolls(gm), rolls(ann), acknowledged.mock.calls]).toEqual([[], [], []]);
    finish();
    await rolling;
  });

  test("a full disk says that the command is not saved, and a later try saves it once", async () => {
    const { server, gm, ann } = await evening();
    const long = { type: "chat", text: "幽".repeat(5000) };
    await server.store.sql.read("PRAGMA max_page_count = 1");
    expect(await ann.attempt(long, "long")).toEqual({ type: "unsaved", id: "long" });
    expect(server.logged.at(-1)).toMatchObject({ msg: "the store failed", reason: "database or disk is full" });
    await server.store.sql.read("PRAGMA max_page_count = 100000");
    await ann.send(long, "long");
    await gm.settle();
    expect(gm.lines.filter(({ kind }) => kind === "chat")).toHaveLength(1);
  });

  test("a write that was saved but reported as failed is not doubled", async () => {
    const { server, ann } = await evening();
    const { write } = server.store.sql;
    server.store.sql.write = async function (statements) {
      this.write = write;
      await this.write(statements);
      return this.read("SELECT nothing FROM nowhere");
    };
    expect((await ann.attempt(ROLL, "doubt")).type).toBe("unsaved");
    await ann.send(ROLL, "doubt");
    expect(rolls(ann)).toHaveLength(1);
  });

  test("a rule that throws changes nothing, tells the player nothing secret, and is logged", async () => {
    const crash = { id: "crash", label: "Crash", by: "anyone", apply: () => JSON.parse("MARKER") };
    const { server, ann } = await evening({
      games: { tally: async () => ({ ...tally, actions: [...tally.actions, crash] }) },
    });
    expect(await ann.attempt({ type: "act", action: "crash" })).toMatchObject({ type: "refused", code: "error" });
    expect(JSON.stringify(ann.heard)).not.toContain("MARKER");
    expect(server.logged.at(-1).err.type).toBe("SyntaxError");
    await ann.act("roll");
  });

  test("a page of another build is told to reload, and one at no table is told so", async () => {
    const { server, table } = await evening();
    expect((await server.socket(table).hello(table.keys, { build: "older" })).code).toBe("reload");
    expect((await server.socket({ id: "nowhere" }).hello(table.keys)).code).toBe("no-table");
  });

  test("a newer server upgrades a table, and the older one then refuses it", async () => {
    const { server, table } = await evening();
    await server.stop();
    const newer = { ...tally, version: 2, migrations: { 1: (state) => ({ ...state, secret: "migrated" }) } };
    const upgraded = await testServer({ folder: server.folder, games: { tally: async () => newer } });
    expect((await upgraded.connect(table, table.keys)).sight.view.secret).toBe("migrated");
    await upgraded.stop();
    const older = await testServer({ folder: server.folder, games });
    expect((await older.socket(table).hello(table.keys)).code).toBe("newer-version");
  });
});

test("more commands at once than one batch holds are all answered, and each seat reads them in one order", async () => {
  const server = await testServer({ games });
  const tables = await Promise.all(
    Array.from({ length: 30 }, async () => {
      const table = await server.makeTable("tally");
      return Promise.all(["Ann", "Bo", "Cy", "Di"].map((name) => server.sit(table, name)));
    }),
  );
  await Promise.all(tables.flat().map((client) => client.send(ROLL)));
  for (const clients of tables) {
    for (const client of clients) await client.until(() => rolls(client).length === 4);
    for (const client of clients) expect(rolls(client)).toEqual(rolls(clients[0]));
  }
});
