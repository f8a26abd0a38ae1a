import type { Buster } from "./characters.ts";
import type { PublicState } from "./schema.ts";
import type { Sighting } from "./site.ts";

// A fight looks these up at every step. `findById` serves every kind of list, and so cannot be compiled for one.

export function busterOf({ busters }: Pick<PublicState, "busters">, id: string | null | undefined): Buster | undefined {
  if (id) for (const buster of busters) if (buster.id === id) return buster;
  return undefined;
}

export function sightingOf(
  { sightings }: Pick<PublicState, "sightings">,
  id: string | null | undefined,
): Sighting | undefined {
  if (id) for (const sighting of sightings) if (sighting.id === id) return sighting;
  return undefined;
}
