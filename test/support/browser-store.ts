import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { build } from "rolldown";
import { afterAll, beforeAll } from "vitest";
import { programPath } from "../../scripts/programs.js";
import { StoreFailure } from "../../src/table/store.ts";

/** JSON that also carries bytes and maps. Its text is put into the page as well. */
const WIRE = {
  write: (value) =>
    JSON.stringify([value], function (key, one) {
      if (this[key] instanceof Uint8Array) return { $bytes: [...this[key]] };
      return one instanceof Map ? { $map: [...one] } : one;
    }),
  read: (text) =>
    JSON.parse(text, (_, one) =>
      one?.$bytes ? Uint8Array.from(one.$bytes) : one?.$map ? new Map(one.$map) : one,
    )[0] ?? undefined,
};

const IN_THE_PAGE = `
  import { Database } from "./src/device/database.ts";
  import { DeviceStore } from "./src/device/device-store.ts";
  import { StoreFailure } from "./src/table/store.ts";
  import { openDB } from "idb";
  const WIRE = { write: ${WIRE.write}, read: ${WIRE.read} };
  const stores = [];
  const own = {
    open: async (name) => stores.push(new DeviceStore(await Database.open(name))) - 1,
    call: (at, path, ...values) => path.slice(0, -1).reduce((on, key) => on[key], stores[at])[path.at(-1)](...values),
    upgrade: async (name) => (await openDB(name, 999)).close(),
    entries: async (name) => (await openDB(name)).getAll("entries"),
  };
  globalThis.ask = (name, values) =>
    own[name](...WIRE.read(values)).then(
      (value) => ({ value: WIRE.write(value) }),
      (error) => ({ message: error.message, failure: error instanceof StoreFailure }),
    );
`;

/** Runs Chromium for the tests of one file. Each call on a store that it opens is made there, on real IndexedDB. */
export function useBrowserStores() {
  let [browser, page, server] = [];
  beforeAll(async () => {
    const entry = {
      name: "entry",
      resolveId: (id) => (id === "entry.js" ? id : null),
      load: (id) => (id === "entry.js" ? IN_THE_PAGE : null),
    };
    const { output } = await build({ input: "entry.js", plugins: [entry], write: false, output: { format: "iife" } });
    server = createServer((_, response) => response.end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await chromium.launch({ executablePath: programPath("chromium"), args: ["--no-proxy-server"] });
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.evaluate(output[0].code);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });
  const ask = async (name: string, ...values) => {
    const { value, message, failure } = await page.evaluate(
      (all) => globalThis.ask(...all),
      [name, WIRE.write(values)],
    );
    if (value === undefined) throw failure ? new StoreFailure(message) : new Error(message);
    return WIRE.read(value);
  };
  const remote = (at: number, path: string[] = []) =>
    new Proxy(() => {}, {
      get: (_, key) => (key === "then" ? undefined : remote(at, [...path, key])),
      apply: (_, __, values) => ask("call", at, path, ...values),
    });
  return { ask, open: async (name: string) => remote(await ask("open", name)) };
}
