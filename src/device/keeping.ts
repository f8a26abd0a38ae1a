import { type Bin, countedFrom, DAY, DAYS_KEPT, expiredBy, type PictureStore } from "../table/keeping.ts";
import { allOf, type Database } from "./database.ts";

export function createPictureStore(database: Database): PictureStore {
  return {
    async add(table, id, bytes, at) {
      await database.write(async (writing) => {
        await writing.objectStore("pictures").add({ table, id, at, size: bytes.length });
        // A view would be stored with the whole of its buffer.
        await writing.objectStore("bytes").add({ table, id, bytes: bytes.slice() });
      });
    },

    read: async (table, id) => (await database.read((db) => db.get("bytes", [table, id])))?.bytes,

    async list(table) {
      const rows = await database.read((db) => db.getAll("pictures", allOf(table)));
      return rows.map(({ id, size, at }) => ({ id, size, at }));
    },

    async remove(table, ids) {
      await database.write(async (writing) => {
        for (const store of ["pictures", "bytes"] as const)
          for (const id of ids) await writing.objectStore(store).delete([table, id]);
      });
    },
  };
}

export function createBin(database: Database): Bin {
  const purge = async (table: string): Promise<void> => {
    await database.write(async (writing) => {
      for (const store of ["entries", "snapshots", "pictures", "bytes", "recoveries"] as const)
        await writing.objectStore(store).delete(allOf(table));
      for (const store of ["arrivals", "tables"] as const) await writing.objectStore(store).delete(table);
      const keys = writing.objectStore("keys");
      for (const hash of await keys.index("table").getAllKeys(table)) await keys.delete(hash);
    });
  };

  return {
    purge,

    async list(now) {
      const rows = await database.read((db) => db.getAll("tables"));
      const kept = rows.flatMap(({ id, title, game, deleted, updated }) =>
        deleted === undefined ? [] : { id, title, game, deleted: countedFrom({ deleted, logged: updated }, now) },
      );
      return kept.filter(({ deleted }) => deleted > now - DAYS_KEPT * DAY).sort((a, b) => b.deleted - a.deleted);
    },

    async expect(id, at) {
      await database.write((writing) => writing.objectStore("arrivals").add({ id, at }));
    },

    async sweep(now) {
      await database.write(async (writing) => {
        const listed = writing.objectStore("tables");
        for (const row of await listed.getAll()) {
          if (row.deleted === undefined) continue;
          const deleted = countedFrom({ deleted: row.deleted, logged: row.updated }, now);
          if (deleted !== row.deleted) await listed.put({ ...row, deleted });
        }
      });
      const limit = expiredBy(now);
      const [tables, arrivals] = await database.read((db) => Promise.all([db.getAll("tables"), db.getAll("arrivals")]));
      for (const { id, deleted = Infinity } of tables) if (deleted <= limit.deleted) await purge(id);
      for (const { id, at } of arrivals) if (at <= limit.begun) await purge(id);
    },
  };
}
