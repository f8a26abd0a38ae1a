import type { Book } from "../../../adventure/book.ts";
import { type KnownMap, placesNextTo, routesFrom } from "../../../adventure/routes.ts";
import type { KnownPlace } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import { once } from "../../../engine/once.ts";
import type { Extras } from "../story/fields.ts";
import type { PublicState } from "./schema.ts";
import { bookAt, type MaybeScripted } from "./script.ts";

const YARDS_A_ROOM = 10;
export const YARDS_A_MILE = 1760;

/** A table, whose map is what the players know and can walk, unless it comes from `wholeSite`. */
type Site = MaybeScripted & Pick<PublicState, "rooms"> & { plan?: KnownMap };

const NO_MAP: KnownMap = { places: [], mapped: false };
const mapOf = ({ plan, story }: Site): KnownMap => plan ?? story ?? NO_MAP;

const planOf = once((book: Book<Extras>): KnownMap => {
  const places = book.script.places.map((place) => ({
    ...{ id: place.id, name: place.name, ...book.squareOf(place), text: "", visited: true, locked: false, barred: [] },
    doors: (book.ways.get(place.id) ?? []).map(({ to }) => to),
  }));
  return { places, mapped: book.ways.size > 0 };
});

/** The site as a ghost has it: every room, and every door open. */
export function wholeSite(table: Site): Site {
  const book = bookAt(table);
  return book ? { story: table.story, rooms: table.rooms, script: book.script, plan: planOf(book) } : table;
}

export function yardsAway(site: Site, room: string | null): number {
  return (findById(site.rooms, room) ?? bookAt(site)?.get("places", room))?.away ?? 0;
}

export function nextTo(site: Site, room: string | null): KnownPlace[] {
  return room === null ? [] : placesNextTo(mapOf(site), room);
}

/** Every other room that doors lead to, the nearest first, each with the rooms on the way to it. */
export function waysFrom(site: Site, from: string | null): Map<string, string[]> {
  return from === null ? new Map() : routesFrom(mapOf(site), from);
}

/** The rooms on the way, ending with `to`; nothing when no doors lead there. */
export function route(site: Site, from: string | null, to: string | null): string[] | undefined {
  return from === to ? [] : waysFrom(site, from).get(to ?? "");
}

/** In a fight, only next door. */
export function roomsToGoTo(table: PublicState, from: string | null): KnownPlace[] {
  if (table.fight) return nextTo(table, from);
  const ways = waysFrom(table, from);
  return mapOf(table).places.filter(({ id }) => ways.has(id));
}

function yardsOver(site: Site, steps: number, from: string | null, to: string | null): number {
  return steps * YARDS_A_ROOM + Math.abs(yardsAway(site, from) - yardsAway(site, to));
}

/** By the doors or, where there are none, through the walls. Nothing off the site is within any range. */
export function yardsBetween(site: Site, from: string | null, to: string | null): number {
  const { places } = mapOf(site);
  const [here, there] = [findById(places, from), findById(places, to)];
  if (!here || !there) return Number.POSITIVE_INFINITY;
  const steps = route(site, from, to)?.length ?? Math.max(1, Math.abs(here.x - there.x) + Math.abs(here.y - there.y));
  return yardsOver(site, steps, from, to);
}

/** The rooms that a range reaches into by their doors, starting with its own. */
export function roomsWithin(site: Site, from: string | null, yards: number): (string | null)[] {
  if (yards <= YARDS_A_ROOM) return [from];
  const reached = [...waysFrom(site, from)].filter(([id, way]) => yardsOver(site, way.length, from, id) < yards);
  return [from, ...reached.map(([id]) => id)];
}

/** A minute a room, or for every hundred yards of a longer way. */
export function minutesToWalk(site: Site, from: string | null, to: string): number {
  const way = route(site, from, to);
  return way ? Math.max(way.length, Math.ceil(yardsOver(site, way.length, from, to) / 100)) : 1;
}
