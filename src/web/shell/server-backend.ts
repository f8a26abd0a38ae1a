import ReconnectingWebSocket from "partysocket/ws";
import type { Backend } from "./backend.ts";
import { ROOT } from "./root.ts";

const TIMES = { minReconnectionDelay: 300, maxReconnectionDelay: 4_000, connectionTimeout: 10_000 };

export const backend: Backend = {
  fetch: (url, init) => fetch(url, init),
  openSocket(table) {
    const url = new URL(`api/tables/${table}/socket`, ROOT).href.replace(/^http/, "ws");
    return new ReconnectingWebSocket(url, [], { ...TIMES, maxEnqueuedMessages: 0 });
  },
  router: { base: ROOT.pathname.slice(0, -1) },
  addressOf: (page, search = "") => `${ROOT}${page}${search}`,
};
