import { type FaceCount, FaceCounter } from "../../table/faces/count.ts";
import { entriesSince } from "../../table/store.ts";
import type { OpenTable } from "../open-table.ts";
import { type App, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const BETWEEN_BREATHS = 500;

/** A table's log is read through once while it is in memory, and after that only what is new. */
class FaceIndex {
  readonly counter = new FaceCounter();
  private seq = 0;
  private turn: Promise<unknown> = Promise.resolve();

  catchUp({ store, platform }: Runtime, open: OpenTable): Promise<void> {
    const read = async (): Promise<void> => {
      for await (const entry of entriesSince(store, open.id, this.seq, open.table.seq)) {
        this.counter.add(entry, open.table.room);
        this.seq = entry.seq;
        // SQLite answers at once, which would otherwise hold every other table up until the end.
        if (entry.seq % BETWEEN_BREATHS === 0) await platform.nextTurn();
      }
    };
    const done = this.turn.then(read, read);
    this.turn = done;
    return done;
  }
}

export function faceRoutes(app: App, runtime: Runtime): void {
  const countings = new WeakMap<OpenTable, FaceIndex>();

  app.get("/api/tables/:table/faces", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const { seat } = actor();
    const counting = countings.get(open) ?? new FaceIndex();
    countings.set(open, counting);
    await counting.catchUp(runtime, open);
    return call.json<FaceCount[]>(counting.counter.seenBy(open.table.room, seat));
  });
}
