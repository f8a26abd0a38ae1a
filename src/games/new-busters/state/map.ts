import { findById } from "../../../engine/lists.ts";
import type { PublicState } from "./schema.ts";
import type { SiteRoom } from "./site.ts";

const YARDS_A_ROOM = 10;
export const YARDS_A_MILE = 1760;

export function nextTo(table: PublicState, room: string | null): SiteRoom[] {
  const here = findById(table.rooms, room);
  return table.rooms.filter(
    (other) => here && other !== here && (here.doors.includes(other.id) || other.doors.includes(here.id)),
  );
}

/** Every room that doors lead to, the nearest first, each with the rooms on the way to it. */
function waysFrom(table: PublicState, from: string | null): Map<string | null, string[]> {
  const ways = new Map<string | null, string[]>([[from, []]]);
  for (const [room, way] of ways) {
    for (const { id } of nextTo(table, room)) if (!ways.has(id)) ways.set(id, [...way, id]);
  }
  return ways;
}

/** The rooms on the way, ending with `to`; nothing when no doors lead there. */
export function route(table: PublicState, from: string | null, to: string | null): string[] | undefined {
  return from === to ? [] : waysFrom(table, from).get(to);
}

/** In a fight, only next door. */
export function roomsToGoTo(table: PublicState, from: string | null): SiteRoom[] {
  const ways = waysFrom(table, from);
  return table.fight ? nextTo(table, from) : table.rooms.filter(({ id }) => ways.get(id)?.length);
}

function yardsOver(steps: number, from: SiteRoom, to: SiteRoom): number {
  return steps * YARDS_A_ROOM + Math.abs(from.away - to.away);
}

/** By the doors or, where there are none, through the walls. Nothing off the site is within any range. */
export function yardsBetween(table: PublicState, from: string | null, to: string | null): number {
  const [here, there] = [findById(table.rooms, from), findById(table.rooms, to)];
  if (!here || !there) return Number.POSITIVE_INFINITY;
  const steps = route(table, from, to)?.length ?? Math.max(1, Math.abs(here.x - there.x) + Math.abs(here.y - there.y));
  return yardsOver(steps, here, there);
}

/** The rooms that a range reaches into by their doors, starting with its own. */
export function roomsWithin(table: PublicState, from: string | null, yards: number): (string | null)[] {
  const here = findById(table.rooms, from);
  if (!here || yards <= YARDS_A_ROOM) return [from];
  return [...waysFrom(table, from)]
    .filter(([id, way]) => yardsOver(way.length, here, findById(table.rooms, id) ?? here) < yards)
    .map(([id]) => id);
}

/** A minute a room, or for every hundred yards of a longer way. */
export function minutesToWalk(table: PublicState, from: string | null, to: string): number {
  const way = route(table, from, to);
  return way ? Math.max(way.length, Math.ceil(yardsBetween(table, from, to) / 100)) : 1;
}
