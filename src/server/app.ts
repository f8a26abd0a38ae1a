import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { answerFailures } from "../runtime/failures.ts";
import type { Caller } from "../runtime/request.ts";
import { createApi } from "../runtime/routes/index.ts";
import { addressOf, checkCaller, checkHost } from "./gate.ts";
import { createHealthCheck } from "./health.ts";
import { bodyOf } from "./http.ts";
import { servePages, type Web } from "./pages.ts";
import { createAddressApi, PROOF_PATH } from "./pasted-address.ts";
import { POLICY } from "./policy.ts";
import type { HttpApp, Server } from "./server.ts";

/** On every response that does not set its own. */
const HEADERS = Object.entries({
  "content-security-policy": [...POLICY, "frame-ancestors 'none'"].join("; "),
  "x-content-type-options": "nosniff",
  // Under `no-referrer` a browser may send `Origin: null` to its own server. Keys are in no referrer either way.
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
});

/** Against its address's rate, a request weighs as much as this many socket messages. */
const REQUEST_COST = 5;

export function createApp(server: Server, web?: Web): HttpApp {
  const { runtime } = server;
  const app: HttpApp = new Hono();
  app.use(async ({ env: { incoming, outgoing }, req: { path } }, next) => {
    for (const [name, value] of HEADERS) outgoing.setHeader(name, value);
    if (path !== "/healthz" && !path.startsWith(PROOF_PATH)) checkHost(incoming, server);
    if (path.startsWith("/api/")) checkCaller(incoming, server, REQUEST_COST);
    await next();
  });
  const checkHealth = createHealthCheck(server);
  app.get("/healthz", async (call) => {
    await checkHealth();
    return call.json({ ok: true });
  });
  for (const route of ["preview", "join"]) app.use(`/api/tables/:table/${route}`, compress());
  app.route("/", createAddressApi(runtime));
  app.route("/", createApi(runtime));
  if (web) servePages(app, runtime, web);
  return answerFailures(app, runtime.log);
}

export function callerOf(http: HttpBindings, server: Server): HttpBindings & Caller {
  const { incoming } = http;
  const { silentSeconds } = server.runtime.limits;
  return { ...http, address: addressOf(incoming, server), body: () => bodyOf(incoming, silentSeconds) };
}
