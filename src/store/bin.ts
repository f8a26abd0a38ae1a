import { type Bin, DAY, DAYS_KEPT, expiredBy } from "../table/keeping.ts";
import type { DeletedTable } from "../table/protocol.ts";
import type { Sql } from "./sql.ts";

/** Other tables wait for each write, so a long log goes a part at a time. */
const PART = 2_000;

export function createBin(sql: Sql): Bin {
  const purge = async (table: string): Promise<void> => {
    const query = "SELECT coalesce(max(seq), 0) AS last FROM entries WHERE table_id = ?";
    const [row] = await sql.read<{ last: number }>(query, [table]);
    for (let seq = (row?.last ?? 0) - PART; seq > -PART; seq -= PART) {
      await sql.write([
        ["DELETE FROM snapshots WHERE table_id = ? AND seq > ?", [table, seq]],
        ["DELETE FROM entries WHERE table_id = ? AND seq > ?", [table, seq]],
        // Deleting these rows would have SQLite move their neighbours, and leave copies that no later erasing reaches.
        ["UPDATE messages SET message = NULL WHERE table_id = ? AND seq > ? AND seq <= ?", [table, seq, seq + PART]],
      ]);
    }
    // These rows go last: after a crash, they lead the next sweep back here.
    await sql.write([
      ["DELETE FROM pictures WHERE table_id = ?", [table]],
      ["DELETE FROM keys WHERE table_id = ?", [table]],
      ["DELETE FROM recoveries WHERE table_id = ?", [table]],
      ["DELETE FROM webhooks WHERE table_id = ?", [table]],
      ["DELETE FROM discord_users WHERE table_id = ?", [table]],
      ["DELETE FROM arrivals WHERE id = ?", [table]],
      ["DELETE FROM tables WHERE id = ?", [table]],
    ]);
    sql.scrub();
  };

  return {
    purge,

    async list(now) {
      const query = "SELECT id, title, game, deleted FROM tables WHERE deleted > ? ORDER BY deleted DESC";
      const rows = await sql.read<DeletedTable>(query, [now - DAYS_KEPT * DAY]);
      return rows.map((row) => ({ ...row, title: JSON.parse(row.title) as string }));
    },

    async expect(table, now) {
      await sql.write([["INSERT INTO arrivals VALUES (?, ?)", [table, now]]]);
    },

    async sweep(now) {
      const { deleted, begun } = expiredBy(now);
      const expired = await sql.read<{ id: string }>(
        "SELECT id FROM tables WHERE deleted <= ? UNION SELECT id FROM arrivals WHERE at <= ?",
        [deleted, begun],
      );
      for (const { id } of expired) await purge(id);
    },
  };
}
