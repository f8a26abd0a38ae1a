import { backend } from "#backend";
import { equal } from "../../engine/json.ts";
import type { Refusal } from "../../refusal.ts";
import { randomId } from "../../table/command-id.ts";
import { DAY } from "../../table/keeping.ts";
import type { Minted, Remembered } from "../../table/protocol.ts";
import { api } from "./api.ts";
import { addKeys, doorKeys, forgetTable, known, remember } from "./keys.ts";

function markAnswered(table: string, ids: readonly string[]): void {
  const left = Object.entries(known(table).unanswered ?? {}).filter(([, id]) => !ids.includes(id));
  remember(table, { unanswered: Object.fromEntries(left) });
}

/**
 * Makes a request that gives a person a new key, and keeps that key. The request's id is stored first: another try
 * then does nothing twice, and `syncDevice` can fetch a key whose answer was lost.
 */
export async function askForKey<T extends Minted>(table: string, route: "join" | "keys", body: object): Promise<T> {
  const { unanswered } = known(table);
  const id = unanswered?.[route] ?? randomId();
  remember(table, { unanswered: { ...unanswered, [route]: id }, cookied: undefined });
  const answer = await api<T>(`tables/${table}/${route}`, doorKeys(table), { ...body, id }).catch((error: Refusal) => {
    if (error.code === "late") markAnswered(table, [id]);
    throw error;
  });
  addKeys(table, [answer.key]);
  markAnswered(table, [id]);
  return answer;
}

/** Has the server remember this device's people in a cookie, and fetches the keys that the device has missed or lost. */
export async function syncDevice(table: string): Promise<Remembered> {
  // Tables that live on the device are erased with its storage, so a cookie would bring nothing back.
  if (backend.device) return { keys: [], answered: [] };
  const before = known(table);
  const unanswered = Object.values(before.unanswered ?? {});
  const found = await api<Remembered>(`tables/${table}/device`, doorKeys(table), { unanswered });
  if (found.keys.length > 0) addKeys(table, found.keys);
  // Until the cookie is known to hold all that the device does, each visit asks again.
  else if (before.keys.length > 0 && equal(known(table).keys, before.keys) && unanswered.length === 0)
    remember(table, { cookied: Date.now() });
  if (found.answered.length > 0) markAnswered(table, found.answered);
  return found;
}

/** Says whether it has found more keys. The cookie only stands behind storage, so a failure waits for the next visit. */
export async function refreshDevice(table: string): Promise<boolean> {
  if (Date.now() - (known(table).cookied ?? 0) <= DAY) return false;
  return syncDevice(table).then(
    ({ keys }) => keys.length > 0,
    () => false,
  );
}

export async function forgetDevice(table: string): Promise<void> {
  await api(`tables/${table}/forget`, [], {});
  forgetTable(table);
}
