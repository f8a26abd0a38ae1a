import type { SeatId } from "../engine/seat.ts";
import { bulkOf } from "../table/entry.ts";
import { linesOf, type ShownLine } from "../table/log.ts";
import type { LogPage } from "../table/protocol.ts";
import type { Store } from "../table/store.ts";
import type { OpenTable } from "./open-table.ts";

const LINES = 60;
const ENTRIES_A_READ = 200;
/** A long run of entries that a seat may not read gives it a short page, rather than a slow one. */
const READS = 10;

/** About `most` of the lines that a seat may read from before entry `before`, or fewer when they are bulky. */
export async function logPage(
  store: Store,
  open: OpenTable,
  seat: SeatId,
  before: number,
  most = LINES,
): Promise<LogPage> {
  const newestFirst: ShownLine[][] = [];
  let oldest = Math.min(before, open.table.seq + 1);
  let count = 0;
  for (let reads = 0; reads < READS && oldest > 1 && count < most; reads++) {
    for (const entry of await store.entriesBefore(open.id, oldest, Math.min(most, ENTRIES_A_READ))) {
      const lines = linesOf(entry, open.table.room, seat);
      newestFirst.push(lines);
      oldest = entry.seq;
      count += lines.length + bulkOf(entry);
      if (count >= most) break;
    }
  }
  return { lines: newestFirst.reverse().flat(), before: oldest > 1 ? oldest : undefined };
}
