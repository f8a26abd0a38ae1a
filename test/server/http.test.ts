import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createHttpServer } from "../../src/server/http.ts";
import { readWeb } from "../../src/server/pages.ts";
import { testServer } from "../support/server.ts";

const H2C = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABk" };
const TABLE = JSON.stringify({ game: "sad-place" });

function post(server, headers = {}) {
  const own = { authorization: `Bearer ${server.hostKey}`, "content-type": "application/json" };
  return request(`${server.url}api/solo`, { method: "POST", headers: { ...own, ...headers } });
}

test("an offer to upgrade that is not for a table's socket is passed over", async () => {
  const server = await testServer();
  for (const headers of [H2C, { connection: "upgrade", upgrade: "websocket" }]) {
    const [health] = await once(request(`${server.url}healthz`, { headers }).end(), "response");
    expect(await text(health)).toBe('{"ok":true}');
    const [made] = await once(post(server, headers).end(TABLE), "response");
    expect(JSON.parse(await text(made))).toHaveProperty("table");
  }
});

test("any range of a file gets the whole of it", async () => {
  const web = await readWeb("dist/web");
  const server = await testServer({ web });
  const [file] = /assets\/shell-[\w-]+\.js/.exec(web.html);
  for (const range of ["bytes=99999999-", "bytes=-5", "bytes=0-0", "bytes=9-2", "bytes=0-1,4-5", "pages=1"]) {
    const response = await server.request(file, [], undefined, { headers: { range } });
    expect(response.status, range).toBe(200);
    expect(await response.text()).toBe(readFileSync(`dist/web/${file}`, "utf8"));
  }
});

test("an idle connection outlasts a proxy's two minutes, and an upload Node's five", () => {
  const { keepAliveTimeout, requestTimeout, headersTimeout } = createHttpServer(() => {});
  expect([keepAliveTimeout / 1000, requestTimeout / 3_600_000, headersTimeout / 1000]).toEqual([125, 12, 60]);
});

test("a slow upload goes on, and a silent one is cut off", async () => {
  const server = await testServer({ limits: { silentSeconds: 0.6 } });
  const [slow, silent] = [post(server), post(server)];
  const [answered, cut] = [once(slow, "response"), once(silent, "error")];
  silent.write("{");
  for (const letter of TABLE) {
    slow.write(letter);
    await sleep(40);
  }
  slow.end();
  expect(JSON.parse(await text((await answered)[0]))).toHaveProperty("table");
  expect((await cut)[0].code).toBe("ECONNRESET");
  expect(server.logged.filter(({ level }) => level >= 50)).toEqual([]);
});

test("a store that can be read but is full is not healthy, until it has room", async () => {
  const server = await testServer();
  const { sql } = server.store;
  await sql.read("PRAGMA max_page_count = 1");
  expect((await server.request("healthz")).status).toBe(503);
  await sql.read("PRAGMA max_page_count = 100000");
  expect((await server.request("healthz")).status).toBe(200);
  expect(await sql.read("SELECT * FROM settings")).toEqual([]);
});
