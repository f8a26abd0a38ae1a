import type { Webhook, WebhookStore } from "../table/webhooks.ts";
import type { Sql, Statement } from "./sql.ts";

type Row = Omit<Webhook, "pinged"> & { pinged: string };

export function createWebhookStore(sql: Sql): WebhookStore {
  const write = async (...statements: Statement[]): Promise<void> => void (await sql.write(statements));
  const removal = (table: string): Statement => ["DELETE FROM webhooks WHERE table_id = ?", [table]];
  return {
    set: (table, address, seq) =>
      write(removal(table), ["INSERT INTO webhooks VALUES (?, ?, ?, 0, '[]', '', 0)", [table, address, seq]]),

    async remove(table) {
      await write(removal(table));
      sql.scrub();
    },

    async claim(table, node, now, until) {
      const taking = "UPDATE webhooks SET holder = ?, held = ? WHERE table_id = ? AND (holder = ? OR held < ?)";
      await write([taking, [node, until, table, node, now]]);
      const query = "SELECT address, seq, moved, pinged, holder FROM webhooks WHERE table_id = ?";
      const [row] = await sql.read<Row>(query, [table]);
      return row && { ...row, pinged: JSON.parse(row.pinged) as string[] };
    },

    advance(table, node, { seq, moved, pinged }) {
      const update = "UPDATE webhooks SET seq = ?, moved = ?, pinged = ? WHERE table_id = ? AND holder = ?";
      return write([update, [seq, moved, JSON.stringify(pinged), table, node]]);
    },

    release: (table, node) => write(["UPDATE webhooks SET held = 0 WHERE table_id = ? AND holder = ?", [table, node]]),

    async behind() {
      const rows = await sql.read<{ id: string }>(
        `SELECT id FROM webhooks JOIN tables ON id = table_id WHERE deleted IS NULL
        AND (moved > 0 OR seq < (SELECT max(entries.seq) FROM entries WHERE entries.table_id = id))`,
      );
      return rows.map(({ id }) => id);
    },

    async users(table) {
      const query = "SELECT person, discord FROM discord_users WHERE table_id = ?";
      const rows = await sql.read<{ person: string; discord: string }>(query, [table]);
      return new Map(rows.map(({ person, discord }) => [person, discord]));
    },

    setUser(table, person, user) {
      const forgetting: Statement = ["DELETE FROM discord_users WHERE table_id = ? AND person = ?", [table, person]];
      return user
        ? write(forgetting, ["INSERT INTO discord_users VALUES (?, ?, ?)", [table, person, user]])
        : write(forgetting);
    },
  };
}
