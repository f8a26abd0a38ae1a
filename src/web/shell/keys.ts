import { backend } from "#backend";
import type { SeatId } from "../../engine/seat.ts";
import { PASS_PREFIX } from "../../table/protocol.ts";
import { readStored, storedNames, writeStored } from "../ui/stored.ts";
import { ROOT } from "./root.ts";
import { setSitting } from "./sitting.ts";

/** What this device remembers of a table. */
export interface KnownTable {
  keys: string[];
  /** The invite that brought it here. */
  invite?: string;
  /** A link to a reissued seat that is yet to be used. */
  pass?: string;
  /** The id of each request for a key that has had no answer. */
  unanswered?: { join?: string; keys?: string };
  /** When the server last put its keys' people into a cookie. */
  cookied?: number;
  /** The invite that it hands out, and the `invited` of the room that it was minted for. */
  minted?: { key: string; invited: number };
  /** The seat that it last sat in, where a new window starts. */
  seat?: SeatId;
  /** Its game, if Play now made it. */
  solo?: string;
  title?: string;
  game?: string;
  visited?: number;
}

/** A device with more keys than this forgets its oldest, which were voided long since. */
const MOST_KEYS = 64;

export function knownTables(): Record<string, KnownTable> {
  return readStored("tables") ?? {};
}

export function known(table: string): KnownTable {
  const tables = knownTables();
  return Object.hasOwn(tables, table) ? (tables[table] as KnownTable) : { keys: [] };
}

export function remember(table: string, changes: Partial<KnownTable>): void {
  writeStored("tables", { ...knownTables(), [table]: { ...known(table), ...changes } });
}

/** The newest come first, so that a link opens its own seat and not one that the device had before. */
export function addKeys(table: string, keys: readonly string[]): void {
  const all = [...new Set([...keys, ...known(table).keys])].slice(0, MOST_KEYS);
  remember(table, { keys: all, seat: undefined, cookied: undefined });
}

/** All that this device can show at a table's door. */
export function doorKeys(table: string): string[] {
  const { keys, pass, invite } = known(table);
  return [...keys, pass ?? [], invite ?? []].flat();
}

export function forgetTable(table: string): void {
  const { [table]: _, ...others } = knownTables();
  writeStored("tables", others);
  for (const name of storedNames("")) if (name.split(":")[1] === table) writeStored(name, undefined);
}

export function hostKeys(): string[] {
  const key = backend.device?.hostKey ?? readStored<string>("host");
  return key ? [key] : [];
}

export function keysIn(link: string): { kind?: string; key?: string } {
  const [, kind, key] = /(?:#|%23)(host|invite|key)(?:=|%3D)([\w,-]+)/i.exec(link.replace(/%2C/gi, ",")) ?? [];
  return { kind, key };
}

export function tableInAddress(): string | undefined {
  return /^t\/([\w-]+)/.exec(location.pathname.slice(ROOT.pathname.length))?.[1];
}

/** Keys travel after the `#`, which browsers send to nobody. They leave the address bar at once, also where a chat app has escaped it. */
export function takeKeysFromLink(): boolean {
  const { kind, key } = keysIn(location.href);
  if (!key) return false;
  const table = tableInAddress();
  if (kind === "host") writeStored("host", key);
  else if (table && kind === "invite") remember(table, { invite: key });
  else if (table) takeKeys(table, key);
  history.replaceState(null, "", location.pathname.replace(/%23.*/, "") + location.search);
  return true;
}

/** Keeps what follows `#key=` in a link. */
export function takeKeys(table: string, key: string): void {
  const link = key.split(",");
  if (key.startsWith(PASS_PREFIX)) remember(table, { pass: key });
  else addKeys(table, link);
  setSitting(table, { link });
}
