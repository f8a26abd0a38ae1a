import { foldName } from "../../../engine/names.ts";
import type { Refusal } from "../../../refusal.ts";
import { randomId } from "../../../table/command-id.ts";
import type { Door, Joined, Joining, Minted } from "../../../table/protocol.ts";
import { writeStored } from "../../ui/stored.ts";
import { api } from "../api.ts";
import { syncDevice } from "../device.ts";
import { addKeys, doorKeys, hostKeys, known, remember } from "../keys.ts";

export function readDoor(table: string): Promise<Door> {
  return api(`tables/${table}/door`, doorKeys(table));
}

/** Under a name that this device has sat under before, they are that person again. Under any other, somebody new. */
export function returningAs({ returning }: Door, name: string): string | undefined {
  return returning.find((one) => foldName(one.name) === foldName(name))?.person;
}

/** Where this device keeps that a person has been shown their recovery words. */
export function wordsSeenKey(table: string, person: string): string {
  return `words-seen:${table}:${person}`;
}

export async function join(table: string, joining: Joining): Promise<Joined> {
  const joined = await api<Joined>(`tables/${table}/join`, doorKeys(table), joining);
  addKeys(table, [joined.key]);
  remember(table, { seat: joined.seat });
  // Coming back voids their words.
  if (joining.person) writeStored(wordsSeenKey(table, joining.person), undefined);
  return joined;
}

/** The door, or nothing if this device's keys do not reach it. */
async function doorIfOpen(table: string): Promise<Door | undefined> {
  if (doorKeys(table).length === 0) return undefined;
  return readDoor(table).catch((error: Refusal) => (error.code === "forbidden" ? undefined : Promise.reject(error)));
}

/** Takes the seat that a link was made for. Its request is kept, since only that can fetch an answer that was lost. */
async function redeemPass(table: string, door: Door | undefined): Promise<boolean> {
  const { pass } = known(table);
  if (!pass) return false;
  const seat = door?.seats.find(({ id }) => id === door.pass);
  const fresh = door &&
    seat && { id: randomId(), name: seat.name, role: seat.role, seat: seat.id, person: returningAs(door, seat.name) };
  const joining = pass.joining ?? fresh;
  remember(table, { pass: { ...pass, joining } });
  const refused = (error: Refusal): undefined => {
    if (error.code === "offline" || error.code === "unsaved") throw error;
  };
  const joined = joining && (await join(table, joining).catch(refused));
  remember(table, { pass: undefined });
  return joined !== undefined;
}

/** Tries each way in that needs nobody's help. It gives "in", or else the door if there is one to stand at. */
export async function wayIn(table: string, turnedAway: boolean): Promise<"in" | Door | undefined> {
  const had = known(table).keys.length;
  const [first] = await Promise.all([doorIfOpen(table), syncDevice(table).catch(() => {})]);
  const recalled = known(table).keys.length > had;
  const door = recalled ? await doorIfOpen(table) : first;
  if ((await redeemPass(table, door)) || (!turnedAway && known(table).keys.length > 0) || door?.held.length)
    return "in";
  if (door || hostKeys().length === 0) return door;
  // The host can open any table on their server, as its owner.
  const { key } = await api<Minted>(`tables/${table}/keys`, hostKeys(), { for: "owner" });
  addKeys(table, [key]);
  return "in";
}
