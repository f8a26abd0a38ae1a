import { pino } from "pino";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { ApiClient } from "../../src/client/api-client.ts";
import { TableClient } from "../../src/client/table-client.ts";
import { Connection } from "../../src/runtime/connection/connection.ts";
import { createApi } from "../../src/runtime/routes/index.ts";
import { startRuntime } from "../../src/runtime/runtime.ts";
import { NODE } from "../../src/server/platform.ts";
import { SqlStore } from "../../src/store/sql-store.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { tempFolder } from "../support/server.ts";
import { games } from "../support/tally.ts";

test("the runtime and the client bundle for a browser, with nothing of Node's left to import", async () => {
  const input = [
    "runtime/runtime",
    "runtime/routes/index",
    "runtime/connection/connection",
    "client/table-client",
    "client/api-client",
  ];
  const { output } = await build({ input: input.map((name) => `src/${name}.ts`), platform: "browser", write: false });
  const files = output.map(({ fileName }) => fileName);
  expect(output.flatMap(({ imports }) => imports).filter((name) => !files.includes(name))).toEqual([]);
  expect(output.filter(({ code }) => /\b(Buffer|process)\.\w/.test(code)).map(({ fileName }) => fileName)).toEqual([]);
});

test("a table is made, played and carried off through plain function calls, with no HTTP server and no socket", async () => {
  const store = new SqlStore(new Sqlite(tempFolder()));
  const runtime = startRuntime({ platform: NODE, store, games, log: pino({ enabled: false }), guests: true });
  onTestFinished(() => runtime.stop().then(() => store.close()));
  const app = createApi(runtime);
  const api = new ApiClient("http://seance.test/api/", async (url, init) => {
    const request = new Request(url, init);
    return app.fetch(request, { address: "here", body: () => request.body });
  });
  const { table, keys } = await api.json("tables", [], { game: "tally", title: "Ours", name: "Gil", role: "gm" });

  const inbound = new EventTarget();
  const send = (data) => queueMicrotask(() => inbound.dispatchEvent(new MessageEvent("message", { data })));
  const connection = new Connection({ address: "here", isOpen: true, send, close() {} }, table, runtime);
  const socket = { readyState: 1, send: (text) => connection.receive(text), close: () => connection.end() };
  const client = new TableClient(Object.assign(inbound, socket), { build: "", keys: () => keys });
  await expect.poll(() => client.status).toBe("live");
  await client.send({ type: "act", action: "plot", input: { secret: "the butler" } });
  expect(client.seated.sight.view.secret).toBe("the butler");

  const file = await (await api.request(`tables/${table}/export`, keys, {})).text();
  const copy = await api.json("import", [], file);
  expect((await runtime.tables.open(copy.table)).table.state.secret).toBe("the butler");
  await expect(api.json("nowhere")).rejects.toMatchObject({ code: "not-found" });
});
