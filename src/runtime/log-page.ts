import type { SeatId } from "../engine/seat.ts";
import { bulkOf, type Entry } from "../table/entry.ts";
import { linesOf, type ShownLine } from "../table/log.ts";
import type { LogPage } from "../table/protocol.ts";
import type { Store } from "../table/store.ts";
import type { OpenTable } from "./open-table.ts";

const LINES = 60;
const ENTRIES_A_READ = 200;
/** A long run of entries that a seat may not read gives it a short page, rather than a slow one. */
const READS = 10;

/** Each open table's last entries, newest first, with only what their lines need. An entry may hold a whole adventure. */
const latest = new WeakMap<OpenTable, Entry[]>();

function withLinesAlone({ base, changes, room, tape, text, ...entry }: Entry): Entry {
  const isMessage = entry.lines?.some(({ kind }) => kind === "chat" || kind === "whisper");
  return isMessage ? { ...entry, text } : entry;
}

async function latestEntries(store: Store, open: OpenTable): Promise<Entry[]> {
  const { seq } = open.table;
  const known = latest.get(open) ?? [];
  const wanted = Math.min(LINES, seq - (known[0]?.seq ?? 0));
  const fresh = wanted > 0 ? await store.entriesBefore(open.id, seq + 1, wanted) : [];
  // Words that have been erased since must be read again.
  const entries = [...fresh.map(withLinesAlone), ...(fresh.some(({ erases }) => erases) ? [] : known)].slice(0, LINES);
  latest.set(open, entries);
  return entries;
}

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
    const entries = await (oldest > open.table.seq
      ? latestEntries(store, open)
      : store.entriesBefore(open.id, oldest, Math.min(most, ENTRIES_A_READ)));
    for (const entry of entries) {
      const lines = linesOf(entry, open.table.room, seat);
      newestFirst.push(lines);
      oldest = entry.seq;
      count += lines.length + bulkOf(entry);
      if (count >= most) break;
    }
  }
  return { lines: newestFirst.reverse().flat(), before: oldest > 1 ? oldest : undefined };
}
