import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { TableClient } from "../../src/client/table-client.ts";
import { testServer } from "../support/server.ts";
import { games } from "./access.ts";

async function evening() {
  const server = await testServer({ games });
  const table = await server.makeTable("tally");
  const gm = await server.connect(table, table.keys);
  const ann = await server.join(table, "Ann");
  const preview = (keys = [ann.key], seat = "") =>
    server.json(`api/tables/${table.id}/preview?build=&seat=${seat}`, keys);
  /** Ann's page, which has been given `welcome`. */
  const page = (welcome, options = {}) => {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}api/tables/${table.id}/socket`);
    const client = new TableClient(socket, { build: "", keys: () => [ann.key], preview: welcome, ...options });
    const heard = [];
    client.onChange = (message) => message && message.type !== "online" && heard.push(message.type);
    onTestFinished(() => socket.terminate());
    return { client, heard, live: () => vi.waitUntil(() => client.status === "live", { timeout: 10_000 }) };
  };
  return { server, table, gm, ann, preview, page };
}

test("a preview is the welcome that the socket would bring, and no more", async () => {
  const { server, table, gm, ann, preview } = await evening();
  const bo = await server.join(table, "Bo");
  await gm.send({ type: "chat", text: "It is the butler.", to: bo.seat });
  await gm.send({ type: "chat", text: "Welcome." });
  const shown = await preview([ann.key], bo.seat);
  const welcome = await server.socket(table).hello([ann.key], { seat: bo.seat });
  expect({ ...shown, online: [] }).toEqual({ ...welcome, online: [] });
  expect(shown.actor.seat).toBe(ann.seat);
  expect(JSON.stringify(shown)).toContain("Welcome.");
  expect(JSON.stringify(shown)).not.toContain("butler");
});

test("a page of another build is given no preview, and is seated without one", async () => {
  const { server, table, ann } = await evening();
  await expect(server.json(`api/tables/${table.id}/preview?build=old`, [ann.key])).rejects.toThrow("reload");
  const joining = { id: randomUUID(), name: "Bo", role: "player", build: "old" };
  const joined = await server.json(`api/tables/${table.id}/join`, [table.invite], joining);
  expect(joined).toEqual({ seat: "p2", key: expect.any(String) });
});

test("joining brings the welcome to the new seat alone, and a knock brings none", async () => {
  const { server, table, ann } = await evening();
  const join = (keys, more) =>
    server.json(`api/tables/${table.id}/join`, keys, { id: randomUUID(), role: "player", build: "", ...more });
  const { seat, key, welcome } = await join([table.invite], { name: "Bo" });
  expect(welcome).toMatchObject({ actor: { seat, owner: false }, held: [seat] });
  expect(welcome.sight).toEqual((await server.connect(table, [key])).sight);
  expect(await join([table.invite], { name: "Eve", seat: ann.seat, knock: true })).toEqual({ key: expect.any(String) });
});

test("the socket does not repeat a preview that is still true, and updates follow from it", async () => {
  const { gm, ann, preview, page } = await evening();
  const { client, heard, live } = page(preview());
  await live();
  expect(heard).toEqual(["welcome", "current"]);
  expect(client.seated.online).toContain(ann.seat);
  await gm.send({ type: "retitle", title: "Tomorrow" });
  await vi.waitUntil(() => client.seated.sight.room.title === "Tomorrow");
});

test("what happens between the preview and the socket is not lost", async () => {
  const { gm, preview, page } = await evening();
  const early = await preview();
  await gm.send({ type: "chat", text: "Meanwhile" });
  const { client, heard, live } = page(Promise.resolve(early));
  await live();
  expect(heard).toEqual(["welcome", "welcome"]);
  expect(client.seated.lines.at(-1).text).toBe("Meanwhile");
});

test("a tap on the preview waits for the socket, and is made once", async () => {
  const { gm, preview, page } = await evening();
  const { client } = page(Promise.resolve(await preview()));
  await new Promise((resolve) => {
    client.onChange = resolve;
  });
  expect(client.status).toBe("connecting");
  await client.send({ type: "chat", text: "Boo" });
  await gm.settle();
  expect(gm.lines.filter(({ text }) => text === "Boo")).toHaveLength(1);
});

test.each([
  ["fails", () => Promise.reject(new Error("Lost"))],
  ["never comes", () => new Promise(() => {})],
])("when the preview %s, the socket brings the welcome", async (_, preview) => {
  const { page } = await evening();
  const { heard, live } = page(preview());
  await live();
  expect(heard).toEqual(["welcome"]);
});

test("a window whose person has gone knows so from the preview", async () => {
  const { preview, page } = await evening();
  const { client } = page(preview(), { person: "u999" });
  await new Promise((resolve) => {
    client.onChange = resolve;
  });
  expect(client.displaced).toBe(true);
});

test("a tap on the preview is shown as not saved while the socket stays silent", async () => {
  const { preview } = await evening();
  const silent = Object.assign(new EventTarget(), { readyState: 1, send() {}, close() {} });
  const client = new TableClient(silent, { build: "", keys: () => [], preview: preview() });
  await vi.waitUntil(() => client.seated);
  client.send({ type: "chat", text: "Boo" });
  await expect.poll(() => client.status, { timeout: 10_000 }).toBe("slow");
});
