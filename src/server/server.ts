import type { HttpBindings } from "@hono/node-server";
import type { Hono } from "hono";
import type { Caller } from "../runtime/request.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** A runtime that is reached over the network. */
export interface Server {
  runtime: Runtime;
  /** Only a proxy can reach it, so forwarded headers are true. */
  trustProxy: boolean;
  /** A Cloudflare tunnel on this machine leads to it. */
  share: boolean;
  /** Fails when the store cannot be written. */
  probeWriting?(): Promise<void>;
}

export type HttpApp = Hono<{ Bindings: HttpBindings & Caller }>;
