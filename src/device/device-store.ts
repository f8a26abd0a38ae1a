import type { Decision } from "../table/decide.ts";
import type { Entry } from "../table/entry.ts";
import type { Bin, PictureStore } from "../table/keeping.ts";
import type { TableListing } from "../table/protocol.ts";
import { isSnapshotDue, type Peers, type Recovery, type Store, type StoredKey, StoreFailure } from "../table/store.ts";
import { readEntries, readSnapshot, snapshotBody } from "../table/stored.ts";
import type { Table } from "../table/table.ts";
import { allOf, type Database, type Schema, type Writing } from "./database.ts";
import { createBin, createPictureStore } from "./keeping.ts";

type Listed = Schema["tables"]["value"];

async function addEntries(writing: Writing, id: string, { entries, table }: Decision): Promise<void> {
  const log = writing.objectStore("entries");
  for (const { text, ...entry } of entries) {
    await log.add({ table: id, seq: entry.seq, command: entry.command, body: JSON.stringify(entry), text });
    const erased = entry.erases && (await log.get([id, entry.erases]));
    if (erased) await log.put({ ...erased, text: undefined });
  }
  if (isSnapshotDue(entries))
    await writing.objectStore("snapshots").add({ table: id, seq: table.seq, body: snapshotBody(table) });
}

function listingOf(id: string, { entries, table: { room, seq } }: Decision, before?: Listed): Listed {
  const updated = entries.at(-1)?.at ?? Date.now();
  const deleted = room.deleted ? (before?.deleted ?? updated) : undefined;
  return { id, game: room.game, title: room.title, seq, updated, deleted };
}

/** The store in a browser's own IndexedDB. */
export class DeviceStore implements Store {
  readonly pictures: PictureStore;
  readonly bin: Bin;

  constructor(
    private readonly database: Database,
    readonly peers?: Peers,
  ) {
    this.pictures = createPictureStore(database);
    this.bin = createBin(database);
  }

  create(id: string, decision: Decision, keys: readonly StoredKey[]): Promise<void> {
    return this.insert(async (writing) => {
      await addEntries(writing, id, decision);
      await writing.objectStore("tables").add(listingOf(id, decision));
      await writing.objectStore("arrivals").delete(id);
      for (const key of keys) await writing.objectStore("keys").add(key);
    });
  }

  append(id: string, decision: Decision): Promise<boolean> {
    return this.database.write(async (writing) => {
      await addEntries(writing, id, decision);
      const tables = writing.objectStore("tables");
      const before = await tables.get(id);
      if (before) await tables.put(listingOf(id, decision, before));
    });
  }

  async entriesAfter(id: string, seq: number, limit: number): Promise<Entry[]> {
    const after = IDBKeyRange.bound([id, seq], [id, Infinity], true);
    return readEntries(await this.database.read((db) => db.getAll("entries", after, limit)));
  }

  async entriesBefore(id: string, seq: number, limit: number): Promise<Entry[]> {
    // A log has no gaps, so its last entry before that says where the page starts.
    const before = IDBKeyRange.bound([id], [id, seq], false, true);
    const last = await this.database.read((db) => db.transaction("entries").store.openKeyCursor(before, "prev"));
    const upTo = last?.key[1] ?? 0;
    return upTo > 0 ? (await this.entriesAfter(id, Math.max(0, upTo - limit), Math.min(limit, upTo))).reverse() : [];
  }

  async entryOfCommand(id: string, command: string): Promise<Entry | undefined> {
    const row = await this.database.read((db) => db.getFromIndex("entries", "command", [id, command]));
    return row && readEntries([row])[0];
  }

  async snapshot(id: string, upTo: number): Promise<Table | undefined> {
    const range = IDBKeyRange.bound([id], [id, upTo]);
    const latest = await this.database.read((db) => db.transaction("snapshots").store.openCursor(range, "prev"));
    return latest ? (readSnapshot(latest.value) ?? this.snapshot(id, latest.value.seq - 1)) : undefined;
  }

  async gameOf(id: string): Promise<string | undefined> {
    const listed = await this.database.read((db) => db.get("tables", id));
    return listed?.deleted === undefined ? listed?.game : undefined;
  }

  async heads(ids: readonly string[]): Promise<Map<string, number>> {
    return new Map((await this.standing()).filter(({ id }) => ids.includes(id)).map(({ id, seq }) => [id, seq]));
  }

  async tables(): Promise<TableListing[]> {
    const listed = (await this.standing()).map(({ id, title, game, updated }) => ({ id, title, game, updated }));
    return listed.sort((a, b) => b.updated - a.updated);
  }

  countTables(): Promise<number> {
    return this.database.read((db) => db.count("tables"));
  }

  addKey(key: StoredKey): Promise<void> {
    return this.insert((writing) => writing.objectStore("keys").add(key));
  }

  async keys(hashes: readonly string[]): Promise<StoredKey[]> {
    const found = await this.database.read((db) => Promise.all(hashes.map((hash) => db.get("keys", hash))));
    return found.filter((key) => key !== undefined);
  }

  removeKeys(hashes: readonly string[]): Promise<void> {
    return this.insert(async (writing) => {
      for (const hash of hashes) await writing.objectStore("keys").delete(hash);
    });
  }

  async recoveries(id: string): Promise<Recovery[]> {
    const rows = await this.database.read((db) => db.getAll("recoveries", allOf(id)));
    return rows.map(({ person, words, seq }) => ({ person, words, seq }));
  }

  keepRecovery(table: string, recovery: Recovery): Promise<void> {
    return this.insert((writing) => writing.objectStore("recoveries").put({ ...recovery, table }));
  }

  async close(): Promise<void> {
    this.database.close();
  }

  private async standing(): Promise<Listed[]> {
    return (await this.database.read((db) => db.getAll("tables"))).filter(({ deleted }) => deleted === undefined);
  }

  private async insert(work: (writing: Writing) => Promise<unknown>): Promise<void> {
    if (!(await this.database.write(work))) throw new StoreFailure("That is already in the store.");
  }
}
