import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { game } from "../../src/games/sad-place/index.ts";
import { StoreFailure } from "../../src/table/store.ts";
import { testServer } from "../support/server.ts";

async function solo(options = {}) {
  const server = await testServer({ instantBots: true, ...options });
  const { table: id, keys } = await server.json("api/solo", [server.hostKey], { game: "sad-place", name: "Ann" });
  return { server, table: { id }, keys };
}

const seqOf = async (server, { id }) => (await server.runtime.tables.open(id)).table.seq;
const withGm = (act) => ({
  "sad-place": async () => ({ ...game, bots: { ...game.bots, gm: [{ ...game.bots.gm[0], act }] } }),
});

test("only the host can play now, unless guests are allowed", async () => {
  const statusOn = async (options) =>
    (await (await testServer(options)).request("api/solo", [], { game: "sad-place" })).status;
  expect([await statusOn({}), await statusOn({ guests: true })]).toEqual([403, 200]);
});

test("bots wait until somebody is there, set the scene, and then wait for the person", async () => {
  const { server, table, keys } = await solo();
  const made = await seqOf(server, table);
  await sleep(50);
  expect(await seqOf(server, table)).toBe(made);
  const ann = await server.connect(table, keys);
  await ann.until(() => ann.sight.view.scene.text);
  await sleep(50);
  expect(await seqOf(server, table)).toBe(made + 2);
});

test("bots take up a paused action after a restart, and play on to the ending", async () => {
  const { server, table, keys } = await solo({ instantBots: false });
  const ann = await server.connect(table, keys);
  await ann.send({ type: "paceBots", pace: "brisk" });
  await ann.until(() => ann.sight.view.phase === "haunted");
  await ann.send({ type: "realDice", on: true });
  await ann.act("apparition");
  await ann.send({ type: "throwDice", prompt: ann.sight.prompts[0].id, faces: [1] });
  await server.stop();

  const again = await testServer({ folder: server.folder, instantBots: true });
  const back = await again.connect(table, keys);
  expect(back.sight.paused.on).toEqual(["gm"]);
  await back.send({ type: "seatBot", seat: "p1" });
  await back.until(() => back.sight.view.story?.ending);
  expect(again.logged.filter(({ level }) => level >= 40)).toEqual([]);
});

test("two servers on one database make each bot move once", async () => {
  const { server, table, keys } = await solo();
  const other = await testServer({ store: Object.create(server.store, { close: { value() {} } }), instantBots: true });
  const clients = await Promise.all([server.connect(table, keys), other.connect(table, keys)]);
  await Promise.all(clients.map((client) => client.until(() => client.sight.view.scene.text)));
  await sleep(50);
  const entries = await server.store.entriesAfter(table.id, 0, 100);
  expect(entries.flatMap(({ deed }) => deed?.label ?? [])).toEqual(["Begin an adventure", "Set the scene in a room"]);
  expect([...server.logged, ...other.logged].filter(({ level }) => level >= 40)).toEqual([]);
});

test.each([
  ["makes an illegal move", () => ({ action: "epilogue", input: {} })],
  ["throws", () => expect.unreachable()],
])("a bot that %s is tried three times, and then the table is told", async (_, fail) => {
  let tries = 0;
  const act = () => {
    tries++;
    return fail();
  };
  const { server, table, keys } = await solo({ games: withGm(act) });
  const ann = await server.connect(table, keys);
  await ann.until(() => ann.sight.room.botsPaused);
  await sleep(50);
  expect(tries).toBe(3);
  expect(ann.lines.at(-1).text).toMatch(/^The bot in the GM's seat is stuck/);
});

test("bots that go round in circles without a word are stopped", async () => {
  const fidget = { id: "fidget", label: "Fidget", by: "gm", apply() {} };
  const { "sad-place": load } = withGm(() => ({ action: "fidget", input: {} }));
  const { server, table, keys } = await solo({
    games: { "sad-place": async () => ({ ...(await load()), actions: [fidget] }) },
  });
  const ann = await server.connect(table, keys);
  await ann.until(() => ann.sight.room.botsPaused);
  expect(await seqOf(server, table)).toBeLessThan(250);
});

test("a bot whose move could not be saved tries again, and is not called stuck", async () => {
  const { server, table, keys } = await solo();
  const { append } = server.store;
  server.store.append = () => {
    server.store.append = append;
    return Promise.reject(new StoreFailure("The disk is full."));
  };
  const ann = await server.connect(table, keys);
  await ann.until(() => ann.sight.view.scene.text);
  expect(ann.sight.room.botsPaused).toBeUndefined();
});
