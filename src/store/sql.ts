import { type Peers, StoreFailure } from "../table/store.ts";

export type Value = string | number | Uint8Array | null;

/** SQL that SQLite and PostgreSQL both take, with `?` for each value. */
export type Statement = readonly [sql: string, values?: readonly Value[]];

/** All that differs between the two databases. Each method fails with a `StoreFailure`. */
export interface Sql {
  readonly peers?: Peers;
  read<Row>(sql: string, values?: readonly Value[]): Promise<Row[]>;
  /** Runs the statements as one durable whole. False, with nothing changed, when one repeats a unique key. */
  write(statements: readonly Statement[]): Promise<boolean>;
  /** Clears what was just deleted out of the database's own files, as far as it can. */
  scrub(): void;
  close(): Promise<void>;
}

export function failure(cause: unknown): StoreFailure {
  const { message, code } = cause as NodeJS.ErrnoException;
  return new StoreFailure(message || code, { cause });
}
