import { backend } from "#backend";
import type { Socket } from "../../client/table-client.ts";

const early = new Map<string, Socket>();

/** A table's socket, which may be open already. */
export function socketOf(table: string): Socket {
  const opened = early.get(table);
  early.delete(table);
  return opened ?? backend.openSocket(table);
}

/** Opens it while a seat is being taken, which saves a round trip. */
export function openEarly(table: string, joining: Promise<unknown>): void {
  early.set(table, socketOf(table));
  joining.catch(() => socketOf(table).close());
}
