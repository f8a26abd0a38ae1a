import type { PictureStore } from "../table/keeping.ts";
import type { Sql } from "./sql.ts";

export function createPictureStore(sql: Sql): PictureStore {
  return {
    async add(table, id, bytes, at) {
      await sql.write([["INSERT INTO pictures VALUES (?, ?, ?, ?, ?)", [table, id, at, bytes.length, bytes]]]);
    },

    async read(table, id) {
      const query = "SELECT bytes FROM pictures WHERE table_id = ? AND id = ?";
      const [row] = await sql.read<{ bytes: Uint8Array | ArrayBuffer }>(query, [table, id]);
      return row && new Uint8Array(row.bytes);
    },

    list: (table) => sql.read("SELECT id, size, at FROM pictures WHERE table_id = ?", [table]),

    async remove(table, ids) {
      if (ids.length === 0) return;
      await sql.write(ids.map((id) => ["DELETE FROM pictures WHERE table_id = ? AND id = ?", [table, id]]));
    },
  };
}
