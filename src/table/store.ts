import type { SeatId } from "../engine/seat.ts";
import type { Decision } from "./decide.ts";
import type { Entry } from "./entry.ts";
import type { Bin, PictureStore } from "./keeping.ts";
import type { PersonId } from "./person.ts";
import type { TableListing } from "./protocol.ts";
import { Replay } from "./replay.ts";
import type { Table } from "./table.ts";
import type { WebhookStore } from "./webhooks.ts";

/** What a key opens. */
export interface Grant {
  /** A `pass` seats one person in a reissued seat, once. A `cookie` is good only for fetching a key. */
  kind: "host" | "owner" | "invite" | "person" | "pass" | "cookie";
  /** Empty for the host's key. */
  table: string;
  /** The person, or the seat of a pass. Otherwise empty, as in the cookie for an owner's key. */
  subject: string;
  /** The table's last entry when the key was minted, or when the words or cookie that it was fetched with were. */
  seq: number;
}

export interface StoredKey extends Grant {
  hash: string;
}

/** A person's recovery words. They are shown to their person again, so they are not hashed. */
export interface Recovery {
  person: PersonId;
  words: string;
  /** The table's last entry when they were chosen. */
  seq: number;
}

/** The store could not do its work. After a write, the change may or may not have been saved. */
export class StoreFailure extends Error {}

/** Where tables are kept. A write is whole or not at all, and durable once its promise resolves. */
export interface Store {
  readonly pictures: PictureStore;
  readonly bin: Bin;
  /** Absent where nothing runs while nobody is there. */
  readonly webhooks?: WebhookStore;
  /** The other nodes, when several may serve from this store. */
  readonly peers?: Peers;
  /** Appends, and makes the table one that can be opened and listed. A long log is appended first, and ends here. */
  create(id: string, decision: Decision, keys: readonly StoredKey[]): Promise<void>;
  /** False, with nothing saved, when an entry's number or its command's id is already in the log. */
  append(id: string, decision: Decision): Promise<boolean>;
  /** Oldest first. */
  entriesAfter(id: string, seq: number, limit: number): Promise<Entry[]>;
  /** Newest first. */
  entriesBefore(id: string, seq: number, limit: number): Promise<Entry[]>;
  entryOfCommand(id: string, command: string): Promise<Entry | undefined>;
  /** The latest undamaged one that is no later than entry `upTo`. */
  snapshot(id: string, upTo: number): Promise<Table | undefined>;
  /** Which game a table plays, if it exists and is not deleted. */
  gameOf(id: string): Promise<string | undefined>;
  /** The last entry of each of these tables that exists. */
  heads(ids: readonly string[]): Promise<Map<string, number>>;
  /** The most recently played first. */
  tables(): Promise<TableListing[]>;
  countTables(): Promise<number>;
  addKey(key: StoredKey): Promise<void>;
  keys(hashes: readonly string[]): Promise<StoredKey[]>;
  removeKeys(hashes: readonly string[]): Promise<void>;
  recoveries(id: string): Promise<Recovery[]>;
  /** In place of that person's earlier words. */
  keepRecovery(id: string, recovery: Recovery): Promise<void>;
  close(): Promise<void>;
}

/** How the nodes of one store keep each other informed. Any of it may be lost, and nothing saved depends on it. */
export interface Peers {
  /** Hears which tables another node has told of. */
  onNews?: (tables: string[]) => void;
  /** Says that this node will live for so long yet. False when the others had forgotten it and all that it showed. */
  beat(seconds: number): Promise<boolean>;
  tell(tables: readonly string[]): Promise<void>;
  /** Says who is connected to this node, at each of these tables. */
  show(present: ReadonlyMap<string, readonly SeatId[]>): Promise<void>;
  /** Who is connected to the other living nodes. */
  elsewhere(tables: readonly string[]): Promise<Map<string, SeatId[]>>;
  leave(): Promise<void>;
}

const SNAPSHOT_EVERY = 200;

/** Whether the whole table is stored beside these entries. */
export function isSnapshotDue(entries: readonly Entry[]): boolean {
  return entries.some(({ seq }) => seq % SNAPSHOT_EVERY === 0);
}

const PAGE = 500;

/** The entries after `seq`, oldest first, read a page at a time. */
export async function* entriesSince(store: Store, id: string, seq: number, upTo = Infinity): AsyncGenerator<Entry> {
  for (let last = seq; last < upTo; last += PAGE) {
    const page = await store.entriesAfter(id, last, Math.min(PAGE, upTo - last));
    yield* page;
    if (page.length < PAGE) return;
  }
}

/** A table as it is now or was after entry `upTo`, in the version that it then had. */
export async function loadTable(store: Store, id: string, upTo = Number.MAX_SAFE_INTEGER): Promise<Table | undefined> {
  return (await store.gameOf(id)) === undefined ? undefined : tableAt(store, id, upTo);
}

/** The same, for a table that is known to be stored, even if it is deleted. */
export async function tableAt(store: Store, id: string, upTo = Number.MAX_SAFE_INTEGER): Promise<Table> {
  const replay = replayOf(store, id, await store.snapshot(id, upTo));
  for await (const entry of entriesSince(store, id, replay.table?.seq ?? 0, upTo)) await replay.next(entry);
  if (!replay.table) throw new StoreFailure("The table's log is gone.");
  return replay.table;
}

export function replayOf(store: Store, id: string, from?: Table): Replay {
  return new Replay(from, async (seq) => {
    const table = await store.snapshot(id, seq + 2 * SNAPSHOT_EVERY);
    if (!table || table.seq < seq) return undefined;
    return { table, entries: table.seq > seq ? await store.entriesAfter(id, seq, table.seq - seq) : [] };
  });
}
