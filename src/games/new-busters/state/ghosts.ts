import { findById } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import type { Buster, Ghost } from "./characters.ts";
import { sightingOf } from "./lookups.ts";
import type { PublicState, WithSecrets } from "./schema.ts";
import { bookAt } from "./script.ts";
import type { Sighting, Spot } from "./site.ts";

export function allGhosts({ hidden }: WithSecrets): Ghost[] {
  return hidden?.ghosts ?? [];
}

export function ghostOf({ hidden }: WithSecrets, id: string | null | undefined): Ghost | undefined {
  return hidden && id ? hidden.ghosts.find((ghost) => ghost.id === id) : undefined;
}

/** Those on the site that have not met their fate. */
export function looseGhosts(table: WithSecrets): Ghost[] {
  return allGhosts(table).filter(({ id, room }) => room !== null && !sightingOf(table, id)?.fate);
}

/** The ghost on the site that a story means by a name or, with none given, the one that the job is chiefly about. */
export function ghostCalled(table: WithSecrets, name: string | undefined): Ghost | undefined {
  const book = bookAt(table);
  const foe = name === undefined ? book?.script.foes.find(({ minor }) => !minor) : book?.find("foes", name);
  const here = allGhosts(table).filter(({ room }) => room !== null);
  if (foe) return here.find((ghost) => ghost.foe === foe.id);
  return name === undefined ? here[0] : namesake(name, here);
}

export function sightingCalled(table: WithSecrets, name: string | undefined): Sighting | undefined {
  return table.sightings.length > 0 ? sightingOf(table, ghostCalled(table, name)?.id) : undefined;
}

export function atLarge(table: PublicState): Sighting[] {
  return table.sightings.filter(({ fate }) => !fate);
}

export function isManifest(table: PublicState, ghost: string): boolean {
  return sightingOf(table, ghost)?.manifest ?? false;
}

export function isHeld(table: PublicState, ghost: string): boolean {
  return (sightingOf(table, ghost)?.holders.length ?? 0) > 0;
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
export function spotAt(
  table: WithSecrets,
  id: string | null | undefined,
): (Readonly<Partial<Spot>> & { id: string }) | undefined {
  return table.hidden ? (findById(table.hidden.spots, id) ?? bookAt(table)?.get("places", id)) : undefined;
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
