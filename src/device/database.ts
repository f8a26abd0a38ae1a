import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import { Refusal } from "../refusal.ts";
import type { TableListing } from "../table/protocol.ts";
import { type Recovery, type StoredKey, StoreFailure } from "../table/store.ts";

type OfTable<T> = T & { table: string };

/** Bodies are JSON, so that what is read back is just what a server would give. */
export interface Schema extends DBSchema {
  tables: { key: string; value: TableListing & { seq: number; deleted?: number } };
  arrivals: { key: string; value: { id: string; at: number } };
  entries: {
    key: [string, number];
    value: OfTable<{ seq: number; command?: string; body: string; text?: string }>;
    indexes: { command: [string, string] };
  };
  snapshots: { key: [string, number]; value: OfTable<{ seq: number; body: string }> };
  pictures: { key: [string, string]; value: OfTable<{ id: string; at: number; size: number }> };
  bytes: { key: [string, string]; value: OfTable<{ id: string; bytes: Uint8Array }> };
  keys: { key: string; value: StoredKey; indexes: { table: string } };
  recoveries: { key: [string, string]; value: OfTable<Recovery> };
}

export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

const FORMAT = 1;

/** Every key that starts with this table's id. An array sorts after any number or text. */
export function allOf(table: string): IDBKeyRange {
  return IDBKeyRange.bound([table], [table, []]);
}

function failure(cause: unknown): StoreFailure {
  return new StoreFailure((cause as Error).name, { cause });
}

/** Seance's IndexedDB database. Each method fails with a `StoreFailure`. */
export class Database {
  private constructor(private readonly db: IDBPDatabase<Schema>) {}

  static async open(name: string): Promise<Database> {
    const db = await openDB<Schema>(name, FORMAT, {
      upgrade(empty) {
        for (const store of ["tables", "arrivals"] as const) empty.createObjectStore(store, { keyPath: "id" });
        for (const store of ["pictures", "bytes"] as const)
          empty.createObjectStore(store, { keyPath: ["table", "id"] });
        const entries = empty.createObjectStore("entries", { keyPath: ["table", "seq"] });
        entries.createIndex("command", ["table", "command"], { unique: true });
        empty.createObjectStore("snapshots", { keyPath: ["table", "seq"] });
        empty.createObjectStore("keys", { keyPath: "hash" }).createIndex("table", "table");
        empty.createObjectStore("recoveries", { keyPath: ["table", "person"] });
      },
      // A newer Seance in another tab cannot upgrade it while this one has it open.
      blocking: () => db.close(),
    }).catch((error: Error) => {
      if (error.name !== "VersionError") throw failure(error);
      throw new Refusal("This device's tables were saved by a newer Seance. Open that one.", "newer-version");
    });
    return new Database(db);
  }

  async read<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    try {
      return await work(this.db);
    } catch (error) {
      throw failure(error);
    }
  }

  /** Does the work as one durable whole. False, with nothing changed, when it repeats a unique key. */
  async write(work: (writing: Writing) => Promise<unknown>): Promise<boolean> {
    let writing: Writing | undefined;
    try {
      // By default a browser may report a commit before it is on the disk.
      writing = this.db.transaction([...this.db.objectStoreNames], "readwrite", { durability: "strict" });
      await Promise.all([writing.done, work(writing)]);
      return true;
    } catch (error) {
      if ((error as Error).name === "ConstraintError") return false;
      throw failure(writing?.error ?? error);
    }
  }

  close(): void {
    this.db.close();
  }
}
