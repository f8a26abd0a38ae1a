import { describe, expect, test } from "vitest";
import { ALL } from "../../src/engine/seat.ts";
import { pauseAfterBot } from "../../src/table/bot-pace.ts";
import { loadTable } from "../../src/table/store.ts";
import { testNode, usePostgres } from "../support/server.ts";
import { games, tally } from "../support/tally.ts";

const postgres = usePostgres();
const rolls = (client) => client.lines.filter((line) => line.roll);

/** The GM is on one node and Ann on the other. With a long beat, only news can keep them in step. */
async function twoNodes(beatSeconds = 600) {
  const url = await postgres.database();
  const [one, two] = await Promise.all([testNode(url, { games, beatSeconds }), testNode(url, { games, beatSeconds })]);
  const table = await one.makeTable("tally");
  const gm = await one.connect(table, table.keys);
  const ann = await two.sit(table, "Ann");
  await gm.until(() => gm.online.length === 2);
  return { url, one, two, table, gm, ann };
}

describe("seats on different nodes", () => {
  test("share rolls, questions and undo", async () => {
    const { gm, ann } = await twoNodes();
    await ann.act("gamble");
    await gm.until(() => gm.sight.paused);
    await ann.send({ type: "answer", prompt: ann.sight.prompts[0].id, input: { keep: true } });
    await gm.until(() => gm.sight.view.counters.c0 > 0);
    await gm.send({ type: "undo", deed: gm.sight.undo.deed });
    await ann.until(() => ann.sight.view.counters.c0 === 0);
    expect(rolls(ann)).toEqual(rolls(gm));
  });

  test("race without losing or doubling a command", async () => {
    const { one, table, gm, ann } = await twoNodes();
    await Promise.all([gm, ann].flatMap((client) => Array.from({ length: 30 }, () => client.act("roll"))));
    for (const client of [gm, ann]) await client.until(() => rolls(client).length === 60);
    expect(rolls(ann)).toEqual(rolls(gm));
    const { state } = await loadTable(one.store, table.id);
    expect(Object.values(state.counters).reduce((a, b) => a + b)).toBe(
      rolls(gm).reduce((sum, { roll }) => sum + roll.total, 0),
    );
  });

  test("run a command once when it is sent to both", async () => {
    const { one, table, ann } = await twoNodes();
    const again = await one.connect(table, [ann.key]);
    await Promise.all([ann, again].map((client) => client.send({ type: "act", action: "roll" }, "same")));
    expect([rolls(ann).length, rolls(again).length]).toEqual([1, 1]);
  });

  test("share pictures, and all leave when the table is deleted", async () => {
    const { one, two, table, gm, ann } = await twoNodes();
    const { picture } = await one.json(`api/tables/${table.id}/pictures`, table.keys, Buffer.from("GIF89a"));
    await gm.send({ type: "addNote", title: "Map", text: "", picture, to: "all" });
    expect(await (await two.request(`api/tables/${table.id}/pictures/${picture}`, [ann.key])).text()).toBe("GIF89a");
    await one.json(`api/tables/${table.id}/delete`, table.keys, {});
    expect((await ann.until(() => ann.bye)).code).toBe("no-table");
  });

  test("see each other come and go, and a node stop", async () => {
    const { two, table, gm, ann } = await twoNodes();
    await ann.until(() => ann.online.join() === "gm,p1");
    ann.close();
    await gm.until(() => gm.online.join() === "gm");
    await two.connect(table, [ann.key]);
    await gm.until(() => gm.online.join() === "gm,p1");
    await two.stop();
    await gm.until(() => gm.online.join() === "gm");
  });
});

test("a bot that two nodes drive moves once at a time, and no faster than people can read", async () => {
  const url = await postgres.database();
  const muse = { id: "muse", label: "Muse", by: "anyone", apply: (play) => play.say(ALL, "Hm. ".repeat(15)) };
  const restless = { id: "restless", label: "Restless", act: () => ({ action: "muse" }), replies: [] };
  const options = { games: { tally: async () => ({ ...tally, actions: [muse], bots: { player: [restless] } }) } };
  const [one, two] = await Promise.all([testNode(url, options), testNode(url, options)]);
  const table = await one.makeTable("tally");
  const gm = await one.connect(table, table.keys);
  await two.sit(table, "Ann");
  await gm.send({ type: "paceBots", pace: "brisk" });
  await gm.send({ type: "addBot" });
  const musings = () => gm.lines.filter(({ text }) => text.startsWith("Hm."));
  await gm.until(() => musings().length >= 5);
  const [first, ...later] = musings();
  const pause = pauseAfterBot((await loadTable(one.store, table.id)).room, { lines: [first] });
  for (const [i, { at }] of later.entries()) expect(at - musings()[i].at).toBeGreaterThan(pause - 5);
});

describe("when news is lost", () => {
  test("a beat brings it", async () => {
    const { one, gm, ann } = await twoNodes(0.1);
    one.store.peers.onNews = undefined;
    await ann.act("roll");
    await gm.until(() => rolls(gm).length === 1);
  });

  test("a node that is behind still refuses a reissued seat", async () => {
    const { two, table, gm, ann } = await twoNodes();
    two.store.peers.onNews = undefined;
    await gm.send({ type: "reissue", seat: "p1" });
    await expect(ann.act("roll")).rejects.toThrow("does not open a seat");
    expect((await loadTable(two.store, table.id)).deeds).toEqual([]);
  });

  test("a node that is behind does not refuse what has become legal", async () => {
    const { one, two, table, ann } = await twoNodes();
    two.store.peers.onNews = undefined;
    const { seat } = await one.join(table, "Bo");
    await ann.send({ type: "chat", text: "Welcome", to: seat });
    expect(ann.lines.slice(-2).map(({ text }) => text)).toEqual(["Bo sits down.", "Welcome"]);
  });

  test("the people on a node that has stopped beating go offline", async () => {
    const { two, gm } = await twoNodes(0.1);
    two.store.peers.beat = async () => true;
    await gm.until(() => gm.online.join() === "gm");
  });
});

test("a crash of the database is no false success, and play and presence come back with it", async () => {
  const { one, gm, ann } = await twoNodes(0.1);
  await ann.act("roll");
  await postgres.crash();
  expect(await ann.attempt({ type: "act", action: "roll" }, "again")).toEqual({ type: "unsaved", id: "again" });
  expect((await one.request("healthz")).status).toBe(503);
  expect(rolls(ann)).toHaveLength(1);

  await postgres.start();
  await ann.send({ type: "act", action: "roll" }, "again");
  await gm.until(() => rolls(gm).length === 2 && gm.online.join() === "gm,p1");
  expect((await one.request("healthz")).status).toBe(200);
});

test("commits wait for the disk even where the database's default is not to", async () => {
  const url = await postgres.database();
  await postgres.query(`ALTER DATABASE ${url.split("/").at(-1)} SET synchronous_commit = off`);
  const { store } = await testNode(url);
  expect(await store.sql.read("SHOW synchronous_commit")).toEqual([{ synchronous_commit: "on" }]);
});
