import { findById } from "../engine/lists.ts";
import type { KnownPlace, Story } from "./state.ts";

export type KnownMap = Pick<Story, "places" | "mapped">;

/** The known places that are one open door away. With no map, that is all of them. */
export function placesNextTo({ places, mapped }: KnownMap, from: string | null | undefined): KnownPlace[] {
  const here = findById(places, from);
  const isJoined = ({ id }: KnownPlace): boolean =>
    !mapped || (!!here?.doors.includes(id) && !here.barred.includes(id));
  return places.filter((place) => place !== here && !place.locked && isJoined(place));
}

/** Every place that the players know a way to, the nearest first, each with the places on the way and itself. */
export function routesFrom(story: KnownMap, from: string): Map<string, string[]> {
  const routes = new Map<string, string[]>([[from, []]]);
  for (const [place, route] of routes) {
    for (const { id } of placesNextTo(story, place)) if (!routes.has(id)) routes.set(id, [...route, id]);
    if (!story.mapped) break;
  }
  routes.delete(from);
  return routes;
}

/** The nearest place that nobody has been to. */
export function placeToExplore(story: Story, from: string): string | undefined {
  if (story.places.every(({ visited }) => visited)) return undefined;
  return [...routesFrom(story, from).keys()].find((id) => !findById(story.places, id)?.visited);
}
