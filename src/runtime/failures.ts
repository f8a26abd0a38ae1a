import type { Env, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Refusal, type RefusalCode } from "../refusal.ts";
import type { Failure } from "../table/protocol.ts";
import { StoreFailure } from "../table/store.ts";
import type { Logger } from "./platform.ts";

/** What a client is told of an error. One that is no refusal is logged, and its details stay in the log. */
export function failureOf(error: unknown, log: Logger, about: object): Failure {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  if (error instanceof StoreFailure) {
    log.error({ ...about, reason: error.message }, "the store failed");
    return { code: "unsaved", message: "Seance cannot use its storage just now. Try again shortly." };
  }
  log.error({ ...about, err: error }, "unexpected error");
  return { code: "error", message: "Something went wrong in Seance, and that was not done." };
}

const STATUS: Readonly<Partial<Record<RefusalCode, ContentfulStatusCode>>> = {
  forbidden: 403,
  "no-table": 404,
  "not-found": 404,
  late: 409,
  "too-large": 413,
  rate: 429,
  error: 500,
  unsaved: 503,
};

export function statusOf({ code }: Failure): ContentfulStatusCode {
  return STATUS[code] ?? 400;
}

/** Has an app answer with a `Failure` wherever it throws, or has no route. */
export function answerFailures<E extends Env>(app: Hono<E>, log: Logger): Hono<E> {
  app.notFound((call) => call.json<Failure>({ code: "not-found", message: "There is nothing here." }, 404));
  return app.onError((error, call) => {
    const failure = failureOf(error, log, { route: call.req.routePath });
    return call.json(failure, statusOf(failure));
  });
}
