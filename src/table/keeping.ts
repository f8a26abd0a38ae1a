import type { DeletedTable } from "./protocol.ts";

export const DAYS_KEPT = 30;
export const DAY = 86_400_000;

/** What was deleted, and what began to be imported, by these times is purged. The spare hour keeps clear of a late restore. */
export function expiredBy(now: number): { deleted: number; begun: number } {
  return { deleted: now - DAYS_KEPT * DAY - DAY / 24, begun: now - DAY };
}

const DAYS_OF_GRACE = 7;

export interface Deletion {
  /** When its days are counted from. */
  deleted: number;
  /** The time in its log. The two differ once it has had its grace. */
  logged: number;
}

/**
 * When a deleted table's days are counted from. One that is found long overdue was not seen to run out: either nothing
 * was running, or a clock was wrong. It gets a last few days, once.
 */
export function countedFrom({ deleted, logged }: Deletion, now: number): number {
  const unwatched = deleted === logged && deleted < expiredBy(now).deleted - DAY;
  return unwatched ? now - (DAYS_KEPT - DAYS_OF_GRACE) * DAY : deleted;
}

/** Where a table's pictures are kept. */
export interface PictureStore {
  add(table: string, id: string, bytes: Uint8Array, at: number): Promise<void>;
  read(table: string, id: string): Promise<Uint8Array | undefined>;
  list(table: string): Promise<{ id: string; size: number; at: number }[]>;
  remove(table: string, ids: readonly string[]): Promise<void>;
}

/** What is stored but cannot be opened: deleted tables, and imports that have not ended. */
export interface Bin {
  /** The deleted tables that can still be restored, the most recently deleted first. */
  list(now: number): Promise<DeletedTable[]>;
  /** Marks a log that is about to be written, so that it is swept up if it never becomes a table. */
  expect(table: string, now: number): Promise<void>;
  /** Removes all that is stored of a table, for good. */
  purge(table: string): Promise<void>;
  /** Purges what has been deleted for too long, and what abandoned imports left. */
  sweep(now: number): Promise<void>;
}
