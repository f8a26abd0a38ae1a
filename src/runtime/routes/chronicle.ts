import { Refusal } from "../../refusal.ts";
import { pastSight } from "../../table/past.ts";
import type { LogPage, Moment } from "../../table/protocol.ts";
import { tableAt } from "../../table/store.ts";
import { logPage } from "../log-page.ts";
import type { OpenTable } from "../open-table.ts";
import { type App, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

/** Few enough that other tables do not feel one page being made. */
const LINES = 2_000;

/** The entry that a request names. */
export function momentOf({ table }: OpenTable, typed: string, last = table.seq): number {
  const seq = /^\d{1,15}$/.test(typed) ? Number(typed) : 0;
  if (seq < 1 || seq > last) throw new Refusal("This table has no such moment.", "not-found");
  return seq;
}

export function chronicleRoutes(app: App, runtime: Runtime): void {
  const { store } = runtime;

  app.get("/api/tables/:table/chronicle", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const { seat } = actor();
    const { seq } = open.table;
    const before = momentOf(open, call.req.query("before") ?? `${seq + 1}`, seq + 1);
    return call.json<LogPage>(await logPage(store, open, seat, before, LINES));
  });

  app.get("/api/tables/:table/past/:seq", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const { seat } = actor();
    const then = await tableAt(store, open.id, momentOf(open, call.req.param("seq")));
    return call.json<Moment>({ seq: then.seq, sight: pastSight(open.game, then, open.table.room, seat) });
  });
}
