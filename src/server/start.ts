import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { type Runtime, type RuntimeOptions, startRuntime } from "../runtime/runtime.ts";
import { callerOf, createApp } from "./app.ts";
import { tuneHeap } from "./heap.ts";
import { createHttpServer } from "./http.ts";
import type { Web } from "./pages.ts";
import { NODE } from "./platform.ts";
import type { Server } from "./server.ts";
import { Sockets } from "./sockets.ts";

export interface ServerOptions extends Omit<RuntimeOptions, "platform" | "build" | "urlIsGiven"> {
  host: string;
  /** 0 takes any free one. */
  port: number;
  /** Without it there are no pages, and the build's name is empty. */
  web?: Web;
  trustProxy?: boolean;
  share?: boolean;
  probeWriting?: Server["probeWriting"];
}

export interface RunningServer {
  port: number;
  runtime: Runtime;
  /** Finishes what has begun and closes every connection. The store stays open. */
  stop(): Promise<void>;
}

/** How long a request may go on once the server is stopping. */
const GRACE_MS = 5_000;

export async function startServer({
  host,
  port,
  web,
  trustProxy = false,
  share = false,
  probeWriting,
  ...options
}: ServerOptions): Promise<RunningServer> {
  const runtime = startRuntime({ ...options, platform: NODE, build: web?.build, urlIsGiven: share || !!options.url });
  const server = { runtime, trustProxy, share, probeWriting };
  const app = createApp(server, web);
  const http = createHttpServer(
    getRequestListener((request, env) => app.fetch(request, callerOf(env as HttpBindings, server)), {
      overrideGlobalObjects: false,
    }),
  );
  // Pages and requests need connections too.
  http.maxConnections = runtime.limits.connections * 2 + 100;
  const sockets = new Sockets(http, server);
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    await runtime.stop();
    throw error;
  }
  http.on("error", (err) => runtime.log.error({ err }, "a connection could not be accepted"));
  const stopTuning = tuneHeap();
  return {
    port: (http.address() as AddressInfo).port,
    runtime,
    async stop() {
      const closed = new Promise((resolve) => http.close(resolve));
      const deadline = setTimeout(() => http.closeAllConnections(), GRACE_MS);
      const sweeper = setInterval(() => http.closeIdleConnections(), 20);
      await runtime.stop();
      await Promise.all([sockets.close(), closed]);
      clearTimeout(deadline);
      clearInterval(sweeper);
      stopTuning();
    },
  };
}
