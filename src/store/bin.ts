import { type Bin, countedFrom, DAY, DAYS_KEPT, type Deletion, expiredBy } from "../table/keeping.ts";
import type { DeletedTable } from "../table/protocol.ts";
import { readWords } from "../table/stored.ts";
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

  const deletions = (): Promise<(DeletedTable & Deletion)[]> =>
    sql.read(
      `SELECT id, title, game, deleted,
      (SELECT at FROM entries WHERE table_id = id ORDER BY seq DESC LIMIT 1) AS logged
      FROM tables WHERE deleted IS NOT NULL ORDER BY deleted DESC`,
    );

  return {
    purge,

    async list(now) {
      const all = (await deletions()).map(({ logged, ...row }) => ({
        ...row,
        title: readWords(row.title),
        deleted: countedFrom({ ...row, logged }, now),
      }));
      return all.filter(({ deleted }) => deleted > now - DAYS_KEPT * DAY);
    },

    async expect(table, now) {
      await sql.write([["INSERT INTO arrivals VALUES (?, ?)", [table, now]]]);
    },

    async sweep(now) {
      for (const row of await deletions()) {
        const from = countedFrom(row, now);
        if (from === row.deleted) continue;
        await sql.write([
          ["UPDATE tables SET deleted = ? WHERE id = ? AND deleted = ?", [Math.round(from), row.id, row.deleted]],
        ]);
      }
      const { deleted, begun } = expiredBy(now);
      const expired = await sql.read<{ id: string }>(
        "SELECT id FROM tables WHERE deleted <= ? UNION SELECT id FROM arrivals WHERE at <= ?",
        [deleted, begun],
      );
      for (const { id } of expired) await purge(id);
    },
  };
}
