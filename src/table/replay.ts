import { type Change, diff, revertChanges, valueAt } from "../engine/changes.ts";
import { equal } from "../engine/json.ts";
import { Refusal } from "../refusal.ts";
import type { Entry } from "./entry.ts";
import { damagedEntry, isLost } from "./stored.ts";
import { fold, type Table } from "./table.ts";

/** A snapshot from entry `seq` or later, with the entries between. */
type Ahead = (seq: number) => Promise<{ table: Table; entries: Entry[] } | undefined>;

export function follows(root: unknown, changes: readonly Change[] = []): boolean {
  return changes.every(({ path, was }) => equal(valueAt(root, path), was));
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function fits(root: unknown, changes: readonly Change[] = []): boolean {
  return follows(root, changes) && changes.every(({ path }) => valueAt(root, path.slice(0, -1)) !== undefined);
}

/** Changes can be reversed, so a later table says what the table was before the entries that led to it. */
function rewound({ room, state }: Table, entries: readonly Entry[]): Entry["base"] {
  if (entries.some((entry) => entry.base || isLost(entry))) return undefined;
  const ofRoom = revertChanges(
    room,
    entries.flatMap((entry) => entry.room ?? []),
  );
  const ofState = revertChanges(
    state,
    entries.flatMap((entry) => entry.changes ?? []),
  );
  return ofRoom.clashes.length + ofState.clashes.length > 0
    ? undefined
    : { room: ofRoom.result, state: ofState.result };
}

/** An entry without those of its effects that rest on something lost. Its lines stay. */
function fitted(table: Table, entry: Entry): Entry {
  const room = fits(table.room, entry.room) ? entry.room : undefined;
  const kept = { ...entry, room };
  if (!fits(table.state, entry.changes)) return { ...kept, changes: undefined, tape: undefined };
  return entry.tape?.move || table.taped ? kept : { ...kept, tape: undefined };
}

/** Folds a stored log, and gets past its damaged entries. */
export class Replay {
  readonly damaged: number[] = [];

  constructor(
    public table: Table | undefined,
    private readonly ahead: Ahead,
  ) {}

  /** Gives the entry as it was folded. Those given make a log that follows from its start to its end. */
  async next(stored: Entry): Promise<Entry> {
    const before = this.table;
    let entry = (before && this.damaged.length > 0 && attempt(() => fitted(before, stored))) || stored;
    let table = isLost(stored) ? undefined : attempt(() => fold(before, entry));
    if (!table) {
      entry = { ...(await this.standIn(stored)), text: stored.text };
      table = fold(before, entry);
      this.damaged.push(entry.seq);
    }
    this.table = table;
    return entry;
  }

  private async standIn({ seq, at, version }: Entry): Promise<Entry> {
    const before = this.table;
    const later = await this.ahead(seq);
    const after = later && attempt(() => rewound(later.table, later.entries));
    const entry = damagedEntry(seq, { at, version: (after ? later.table : before)?.version ?? version });
    if (after && before?.version === entry.version) {
      return { ...entry, room: diff(before.room, after.room), changes: diff(before.state, after.state) };
    }
    if (after) return { ...entry, base: after };
    if (before?.seq === seq - 1) return entry;
    const lost = (before?.seq ?? 0) + 1;
    throw new Refusal(
      `Entry ${lost} of this table's log is damaged, and the rest depends on it. Restore a backup.`,
      "damaged",
    );
  }
}
