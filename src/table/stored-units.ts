import type { Entry } from "./entry.ts";
import type { Store } from "./store.ts";
import type { Table, UndoUnit } from "./table.ts";

// The changes of its undo units are most of an open table's memory. They are seldom wanted, and the log has them too.

/** The table without the changes of the units that began after entry `seq`, but for one that may yet go on. */
export function forgetChanges(table: Table, seq: number): Table {
  const deeds = table.deeds.slice();
  for (let i = deeds.length - 1; i >= 0; i--) {
    const unit = deeds[i] as UndoUnit;
    if (unit.changes && unit.id > seq && unit.id !== table.taped?.deed) deeds[i] = { ...unit, changes: undefined };
  }
  return { ...table, deeds };
}

function entriesOf({ id, madeAt = [id] }: UndoUnit): number[] {
  return [...new Set(madeAt)];
}

/** Neighbours are read together. */
async function readAll(store: Store, id: string, wanted: Set<number>): Promise<Map<number, Entry>> {
  const reads: Promise<Entry[]>[] = [];
  for (const first of wanted) {
    if (wanted.has(first - 1)) continue;
    let count = 1;
    while (wanted.has(first + count)) count++;
    reads.push(store.entriesAfter(id, first - 1, count));
  }
  return new Map((await Promise.all(reads)).flat().map((entry) => [entry.seq, entry]));
}

/** The table with all that it forgot. A unit whose entries have since been damaged can no longer be undone. */
export async function recallChanges(store: Store, id: string, table: Table): Promise<Table> {
  const read = await readAll(store, id, new Set(table.deeds.filter(({ changes }) => !changes).flatMap(entriesOf)));
  const deeds = table.deeds.flatMap((unit) => {
    if (unit.changes) return unit;
    const entries = entriesOf(unit).map((seq) => read.get(seq));
    if (entries.some((entry) => entry?.deed?.id !== unit.id)) return [];
    return { ...unit, changes: entries.flatMap((entry) => entry?.changes ?? []) };
  });
  return { ...table, deeds };
}
