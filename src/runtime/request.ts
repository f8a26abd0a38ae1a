import type { Context, Hono } from "hono";
import type { ZodType } from "zod";
import { Refusal } from "../refusal.ts";
import type { Actor } from "../table/room.ts";
import type { Grant, StoredKey } from "../table/store.ts";
import { type Access, accessOf, actorOf } from "./access.ts";
import { concat } from "./bytes.ts";
import { grantsOf } from "./keys.ts";
import { LIMITS, MOST_KEYS } from "./limits.ts";
import { retireEarlierProofs } from "./new-keys.ts";
import type { OpenTable } from "./open-table.ts";
import { tooFast } from "./rate-limiter.ts";
import { checkDepth, readJson } from "./read-json.ts";
import type { Runtime } from "./runtime.ts";

/** What the transport knows of a request, beside its address and headers. */
export interface Caller {
  /** Whom limits count against. */
  readonly address: string;
  /** Reading may stop half-way, and the request must still be able to take an answer. */
  body(): AsyncIterable<Uint8Array>;
}

export type App = Hono<{ Bindings: Caller }>;
export type RequestContext = Context<{ Bindings: Caller }>;

export function forbidden(message: string): Refusal {
  return new Refusal(message, "forbidden");
}

export function grantsSent(call: RequestContext, runtime: Runtime): Promise<StoredKey[]> {
  const keys = /^Bearer +(.+)$/i.exec(call.req.header("authorization") ?? "")?.[1]?.split(",") ?? [];
  if (keys.length > MOST_KEYS) throw new Refusal(`Send at most ${MOST_KEYS} keys.`, "limit");
  return grantsOf(
    runtime,
    keys.map((key) => key.trim()),
  );
}

export async function isHost(call: RequestContext, runtime: Runtime): Promise<boolean> {
  return (await grantsSent(call, runtime)).some(({ kind }) => kind === "host");
}

const VISIT_COST = 2;

/** A request at the table that its route's `:table` names. */
export interface TableRequest {
  open: OpenTable;
  /** What the request's keys open at this moment, with any that it has just earned. */
  access(...earned: Grant[]): Access;
  /** Who sends it: the seat in `?seat=` if they hold it, else their first. Refuses whoever has none and is not the owner. */
  actor(): Actor;
}

/** `more` are grants that did not come as keys. */
export async function requestAtTable(
  call: RequestContext,
  runtime: Runtime,
  more: readonly Grant[] = [],
): Promise<TableRequest> {
  const id = call.req.param("table") ?? "";
  const grants = [...(await grantsSent(call, runtime)), ...more];
  const grant = grants.find(({ table, kind }) => table === id || kind === "host");
  if (!grant) throw forbidden("This link does not open that table. Ask the GM for a new one.");
  // Apart from its commands, so that reading a long chronicle does not keep a seat from playing.
  if (!runtime.rates.seat.take(`${id} ${grant.kind} ${grant.subject} requests`, VISIT_COST)) throw tooFast();
  const open = await runtime.tables.open(id);
  await open.refresh();
  await retireEarlierProofs(open, grants);
  const access = (...earned: Grant[]): Access => accessOf([...earned, ...grants], id, open.table.room);
  const actor = (): Actor => {
    const found = actorOf(access(), open.table.room, { seat: call.req.query("seat") });
    if (!found) throw forbidden("That needs a seat at this table.");
    return found;
  };
  return { open, access, actor };
}

/** The request's body, refused as soon as it passes `limit` bytes. */
export async function readBytes(call: RequestContext, limit: number): Promise<Uint8Array> {
  const tooLarge = (): Refusal => new Refusal(`That is larger than ${Math.round(limit / 1024)} kB.`, "too-large");
  if (Number(call.req.header("content-length")) > limit) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of call.env.body()) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return concat(chunks);
}

export async function readBody<T>(call: RequestContext, schema: ZodType<T>, limit = LIMITS.messageBytes): Promise<T> {
  const value = readJson(new TextDecoder().decode(await readBytes(call, limit)), schema);
  checkDepth(value);
  return value;
}
