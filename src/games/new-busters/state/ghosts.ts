import { findById } from "../../../engine/lists.ts";
import type { Buster, Ghost } from "./characters.ts";
import type { Hidden, PublicState, WithSecrets } from "./schema.ts";
import type { Sighting } from "./site.ts";

export function allGhosts({ hidden }: WithSecrets): Ghost[] {
  return hidden?.ghosts ?? [];
}

export function ghostOf({ hidden }: WithSecrets, id: string | null | undefined): Ghost | undefined {
  return hidden ? findById(hidden.ghosts, id) : undefined;
}

/** Those on the site that have not met their fate. */
export function looseGhosts(table: WithSecrets): Ghost[] {
  return allGhosts(table).filter(({ id, room }) => room !== null && !findById(table.sightings, id)?.fate);
}

export function atLarge(table: PublicState): Sighting[] {
  return table.sightings.filter(({ fate }) => !fate);
}

export function isManifest({ sightings }: PublicState, ghost: string): boolean {
  return findById(sightings, ghost)?.manifest ?? false;
}

export function isHeld({ sightings }: PublicState, ghost: string): boolean {
  return (findById(sightings, ghost)?.holders.length ?? 0) > 0;
}

export function heldBy(table: PublicState, buster: Buster): Sighting | undefined {
  return table.sightings.find(({ holders }) => holders.includes(buster.id));
}

export function hostOf({ hidden }: WithSecrets, ghost: string): string | undefined {
  return hidden?.effects.find(({ kind, from }) => kind === "possessed" && from === ghost)?.on;
}

export function powerOf({ power, drained, surplus }: Ghost): number {
  return Math.max(0, power - drained + surplus);
}

/** What a room, a person or an object carries. */
export function spotAt({ hidden }: WithSecrets, id: string | null | undefined): Hidden["spots"][number] | undefined {
  return hidden ? findById(hidden.spots, id) : undefined;
}

/** The Power of a ghost, or of a place that has used a power. */
export function powerBehind(table: WithSecrets, maker: string | null | undefined): number {
  const ghost = ghostOf(table, maker);
  return ghost ? powerOf(ghost) : (spotAt(table, maker)?.power ?? 0);
}

/** What the team has read, when it knows of just one ghost. */
export function knownPower(table: PublicState): number | null | undefined {
  const [only, another] = atLarge(table);
  return another ? undefined : only?.power;
}
