import { findById } from "../../../engine/lists.ts";
import { route, waysFrom } from "./lookup.ts";
import type { PublicState, SiteRoom } from "./schema.ts";

const YARDS_A_ROOM = 10;
export const YARDS_A_MILE = 1760;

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
  const reached = [...waysFrom(table, from)].filter(([id, way]) => {
    return yardsOver(way.length, here, findById(table.rooms, id) as SiteRoom) < yards;
  });
  return reached.map(([id]) => id);
}

/** A minute a room, or for every hundred yards of a longer way. */
export function minutesToWalk(table: PublicState, from: string | null, to: string): number {
  const way = route(table, from, to);
  return way ? Math.max(way.length, Math.ceil(yardsBetween(table, from, to) / 100)) : 1;
}
