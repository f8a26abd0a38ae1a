import { foldName } from "../../../engine/names.ts";
import type { Refusal } from "../../../refusal.ts";
import type { Door, Joined, Joining, Minted } from "../../../table/protocol.ts";
import { writeStored } from "../../ui/stored.ts";
import { api, BUILD } from "../api.ts";
import { askForKey, syncDevice } from "../device.ts";
import { addKeys, doorKeys, hostKeys, type KnownTable, known, remember } from "../keys.ts";
import { setSitting, sittingAt } from "../sitting.ts";

export const SPENT_PASS = "That link has been used, or replaced. It seats one person, once.";

export function readDoor(table: string): Promise<Door> {
  return api(`tables/${table}/door`, doorKeys(table));
}

/** Under a name that this device has sat under before, they are that person again. Under any other, somebody new. */
export function returningAs({ returning }: Door, name: string): string | undefined {
  return returning.find((one) => !one.seat && foldName(one.name) === foldName(name))?.person;
}

/** Where this device keeps that a person has been shown their recovery words. */
export function wordsSeenKey(table: string, person: string): string {
  return `words-seen:${table}:${person}`;
}

export function join(table: string, joining: Omit<Joining, "id">): Promise<Joined> {
  // Coming back gives them new words.
  if (joining.person) writeStored(wordsSeenKey(table, joining.person), undefined);
  return askForKey<Joined>(table, "join", { ...joining, build: BUILD });
}

/** The door, or nothing if these keys do not reach it. */
async function doorIfOpen(table: string, keys = doorKeys(table)): Promise<Door | undefined> {
  if (keys.length === 0) return undefined;
  const shut = (error: Refusal): undefined => {
    if (error.code !== "forbidden") throw error;
  };
  return api<Door>(`tables/${table}/door`, keys).catch(shut);
}

/** Finds out whether the link that opened this window is void, where the device's other keys would hide that. */
export async function checkLink(table: string): Promise<{ voidKey?: string }> {
  const link = sittingAt(table)?.link;
  if (!link || known(table).keys.every((key) => link.includes(key))) return {};
  return (await doorIfOpen(table, link)) ? {} : { voidKey: link[0] };
}

/** Takes the seat that a link was made for. */
async function redeemPass(table: string, door: Door | undefined): Promise<boolean> {
  if (!known(table).pass) return false;
  const seat = door?.seats.find(({ id }) => id === door.pass);
  const refused = (error: Refusal): undefined => {
    if (error.code === "offline" || error.code === "unsaved") throw error;
  };
  const joining = door &&
    seat && { name: seat.name, role: seat.role, seat: seat.id, person: returningAs(door, seat.name) };
  const joined = joining && (await join(table, joining).catch(refused));
  remember(table, { pass: undefined });
  if (joined) setSitting(table, { seat: joined.seat });
  return joined !== undefined;
}

/** Tries each way in that needs nobody's help. It gives "in", or else the door if there is one to stand at. */
async function wayIn(table: string, turnedAway: boolean): Promise<"in" | Door | undefined> {
  const [first, found] = await Promise.all([doorIfOpen(table), syncDevice(table).catch(() => undefined)]);
  if (found?.answered.length) setSitting(table, {});
  const door = found?.keys.length ? await doorIfOpen(table) : first;
  if ((await redeemPass(table, door)) || (!turnedAway && known(table).keys.length > 0) || door?.held.length)
    return "in";
  if (door || hostKeys().length === 0) return door;
  // The host can open any table on their server, as its owner.
  const { key } = await api<Minted>(`tables/${table}/keys`, hostKeys(), { for: "owner" });
  addKeys(table, [key]);
  return "in";
}

interface Approach {
  /** What the device had before it tried. */
  had: KnownTable;
  way: ReturnType<typeof wayIn>;
}

const early = new Map<string, Approach>();

/** Tries the ways in, unless that has been begun already. */
export function approach(table: string, turnedAway: boolean): Approach {
  const begun = early.get(table);
  early.delete(table);
  return begun ?? { had: known(table), way: wayIn(table, turnedAway) };
}

export function approachEarly(table: string): void {
  const begun = approach(table, false);
  // The door tells of a failure, once it is drawn.
  begun.way.catch(() => {});
  early.set(table, begun);
}

export function needsDoor(table: string): boolean {
  const { keys, pass } = known(table);
  return early.has(table) || keys.length === 0 || pass !== undefined;
}
