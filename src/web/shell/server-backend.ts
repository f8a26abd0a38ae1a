import ReconnectingWebSocket from "partysocket/ws";
import type { Backend } from "./backend.ts";
import { ROOT } from "./root.ts";

const TIMES = { minReconnectionDelay: 300, maxReconnectionDelay: 4_000, connectionTimeout: 10_000 };

/** Throws while the server is away. A proxy then answers for it, with a 5xx. */
async function reachServer(): Promise<void> {
  const signal = AbortSignal.timeout(TIMES.connectionTimeout);
  const { status } = await fetch(new URL("api/server", ROOT), { method: "HEAD", cache: "no-store", signal });
  if (status >= 500) throw new Error(`The server answered ${status}.`);
}

export const backend: Backend = {
  fetch: (url, init) => fetch(url, init),
  openSocket(table) {
    const url = new URL(`api/tables/${table}/socket`, ROOT).href.replace(/^http/, "ws");
    // Firefox holds a socket back, for up to a minute, where others have been failing. Failed requests do not count.
    const address = async (): Promise<string> => {
      if (socket.retryCount > 1) await reachServer();
      return url;
    };
    const socket: ReconnectingWebSocket = new ReconnectingWebSocket(address, [], { ...TIMES, maxEnqueuedMessages: 0 });
    return socket;
  },
  router: { base: ROOT.pathname.slice(0, -1) },
  addressOf: (page, search = "") => `${ROOT}${page}${search}`,
};
