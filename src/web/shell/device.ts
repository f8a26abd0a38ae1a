import { DAY } from "../../table/keeping.ts";
import type { Remembered } from "../../table/protocol.ts";
import { api } from "./api.ts";
import { forgetTable, known, remember } from "./keys.ts";

/** Has the server remember this device's people in a cookie, and takes back the keys of any whom storage has lost. */
export async function syncDevice(table: string): Promise<void> {
  const sent = known(table).keys;
  const { keys } = await api<Remembered>(`tables/${table}/device`, sent, {});
  const now = known(table).keys;
  if (keys.length + now.length === 0) return;
  remember(table, { keys: [...now, ...keys], cookied: now.length === sent.length ? Date.now() : undefined });
}

/** The cookie only stands behind storage, so a failure here waits for the next visit. */
export function refreshDevice(table: string): void {
  if (Date.now() - (known(table).cookied ?? 0) > DAY) syncDevice(table).catch(() => {});
}

export async function forgetDevice(table: string): Promise<void> {
  await api(`tables/${table}/forget`, [], {});
  forgetTable(table);
}
