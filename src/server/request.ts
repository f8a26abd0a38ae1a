import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono } from "hono";
import type { ZodType } from "zod";
import { Refusal } from "../dice/refusal.ts";
import type { Actor } from "../table/room.ts";
import type { Grant, StoredKey } from "../table/store.ts";
import { tooFast } from "./allowance.ts";
import { actorOf, grantsOf, type Holding, holdingOf } from "./keys.ts";
import { LIMITS, MOST_KEYS } from "./limits.ts";
import type { OpenTable } from "./open-table.ts";
import { checkDepth, readJson } from "./read-json.ts";
import type { Service } from "./service.ts";

export type App = Hono<{ Bindings: HttpBindings }>;
export type Call = Context<{ Bindings: HttpBindings }>;

export function forbidden(message: string): Refusal {
  return new Refusal(message, "forbidden");
}

export function grantsSent(call: Call, { store }: Service): Promise<StoredKey[]> {
  const keys = /^Bearer +(.+)$/i.exec(call.req.header("authorization") ?? "")?.[1]?.split(",") ?? [];
  if (keys.length > MOST_KEYS) throw new Refusal(`Send at most ${MOST_KEYS} keys.`, "limit");
  return grantsOf(
    store,
    keys.map((key) => key.trim()),
  );
}

export async function isHost(call: Call, service: Service): Promise<boolean> {
  return (await grantsSent(call, service)).some(({ kind }) => kind === "host");
}

const VISIT_COST = 2;

/** A request at the table that its route's `:table` names. */
export interface Visit {
  open: OpenTable;
  /** What the request's keys open at this moment. */
  holding(): Holding;
  /** Who sends it: the seat in `?seat=` if they hold it, else their first. Refuses whoever has none and is not the owner. */
  actor(): Actor;
}

/** `more` are grants that did not come as keys. */
export async function visit(call: Call, service: Service, more: readonly Grant[] = []): Promise<Visit> {
  const id = call.req.param("table") ?? "";
  const grants = [...(await grantsSent(call, service)), ...more];
  const grant = grants.find(({ table, kind }) => table === id || kind === "host");
  if (!grant) throw forbidden("This link does not open that table. Ask the GM for a new one.");
  // Apart from its commands, so that reading a long chronicle does not keep a seat from playing.
  if (!service.allowances.seat.take(`${id} ${grant.kind} ${grant.subject} requests`, VISIT_COST)) throw tooFast();
  const open = await service.tables.open(id);
  await open.refresh();
  const holding = (): Holding => holdingOf(grants, id, open.table.room);
  const actor = (): Actor => {
    const found = actorOf(holding(), open.table.room, { seat: call.req.query("seat") });
    if (!found) throw forbidden("That needs a seat at this table.");
    return found;
  };
  return { open, holding, actor };
}

/** The request's body, refused as soon as it passes `limit` bytes. */
export async function bytesOf(call: Call, limit: number): Promise<Buffer> {
  const tooLarge = (): Refusal => new Refusal(`That is larger than ${Math.round(limit / 1024)} kB.`, "too-large");
  if (Number(call.req.header("content-length")) > limit) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of call.env.incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function jsonOf<T>(call: Call, schema: ZodType<T>): Promise<T> {
  const value = readJson((await bytesOf(call, LIMITS.messageBytes)).toString(), schema);
  checkDepth(value);
  return value;
}
