import { DAY } from "../../table/keeping.ts";
import { noTable, type TablesInStore } from "../open-tables.ts";

/** Sends everybody away from a table once it is deleted, and empties the bin of what is old. Gives what stops it. */
export function startUpkeep({ store, tables, log }: TablesInStore): () => Promise<void> {
  tables.listen({
    changed(open) {
      if (open.table.room.deleted) tables.close(open.id, noTable());
    },
    closed() {},
  });
  let sweeping = Promise.resolve();
  const sweep = (): void => {
    sweeping = sweeping
      .then(() => store.bin.sweep(Date.now()))
      .catch((err: unknown) => log.error({ err }, "deleted tables could not be purged"));
  };
  sweep();
  const timer = setInterval(sweep, DAY / 24);
  return () => {
    clearInterval(timer);
    return sweeping;
  };
}
