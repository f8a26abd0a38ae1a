import { randomBytes, randomUUID } from "node:crypto";
import type { Sql } from "./sql.ts";

/** More than a move takes, so that the last few free bytes of a disk do not pass for room. */
const PROBE_BYTES = 16_384;

/** Commits a write that leaves nothing behind, and fails as a move would. */
export async function probeWriting(sql: Sql): Promise<void> {
  const name = `probe ${randomUUID()}`;
  await sql.write([
    ["INSERT INTO settings VALUES (?, ?)", [name, randomBytes(PROBE_BYTES).toString("hex")]],
    ["DELETE FROM settings WHERE name = ?", [name]],
  ]);
}
