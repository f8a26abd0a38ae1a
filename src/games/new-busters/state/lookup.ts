import { characterAt, requireCharacter } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { Named } from "../../../engine/names.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { type Buster, type Fighter, type Ghost, isGhost, type Mortal } from "./people.ts";
import type { Hidden, PublicState, Sighting, SiteRoom } from "./schema.ts";

/** The state, or the GM's view of it. */
export type WithSecrets = PublicState & { hidden: Hidden | null };

export function busterAt(table: PublicState, seat: SeatId): Buster | undefined {
  return characterAt(table.busters, seat);
}

/** The buster of a seat that an action has already checked. */
export function myBuster(table: PublicState, seat: SeatId): Buster {
  return requireCharacter(busterAt(table, seat));
}

export function mortalsOf(table: PublicState): Mortal[] {
  return [...table.busters, ...table.people];
}

export function mortalsIn(table: PublicState, room: string | null): Mortal[] {
  return mortalsOf(table).filter((one) => one.room === room);
}

/** The people and objects in a room. */
export function contentsOf(table: PublicState, room: string | null): Named[] {
  return [...mortalsIn(table, room), ...table.things.filter((thing) => thing.room === room)];
}

export function mortalOf(table: PublicState, id: string | null | undefined): Mortal | undefined {
  return findById(table.busters, id) ?? findById(table.people, id);
}

export function ghostOf({ hidden }: WithSecrets, id: string | null | undefined): Ghost | undefined {
  return hidden ? findById(hidden.ghosts, id) : undefined;
}

export function fighterOf(table: WithSecrets, id: string | undefined): Fighter | undefined {
  return mortalOf(table, id) ?? ghostOf(table, id);
}

/** What the table calls anybody or anything. */
export function nameOf(table: PublicState, id: string | null): string {
  const named =
    mortalOf(table, id) ?? findById(table.sightings, id) ?? findById(table.things, id) ?? findById(table.rooms, id);
  if (named) return named.name;
  for (const buster of table.busters) {
    const gear = findById(buster.gear, id);
    if (gear) return `${buster.name}'s ${gear.name}`;
  }
  return "Something";
}

/** A room's name as it stands in a sentence: "the Cellar", but "Room 412" and "Studio A". */
export function theRoom(name: string): string {
  return /^(the|an?) |\d|\b[A-Z]$/i.test(name) ? name : `the ${name}`;
}

export function whereIs(table: PublicState, room: string | null | undefined): string {
  const found = findById(table.rooms, room);
  return found ? theRoom(found.name) : "somewhere else";
}

export function inASentence(table: PublicState, id: string | null): string {
  return findById(table.rooms, id) ? whereIs(table, id) : nameOf(table, id);
}

export function called(table: PublicState, one: Fighter): string {
  return isGhost(one) ? nameOf(table, one.id) : one.name;
}

export function looseGhosts(table: WithSecrets): Ghost[] {
  return (
    table.hidden?.ghosts.filter((ghost) => ghost.room !== null && !findById(table.sightings, ghost.id)?.fate) ?? []
  );
}

export function atLarge(table: PublicState): Sighting[] {
  return table.sightings.filter(({ fate }) => !fate);
}

export function powerOf({ power, drained, surplus }: Ghost): number {
  return Math.max(0, power - drained + surplus);
}

/** The Power of a ghost, or of a place that has used a power. */
export function powerBehind(table: WithSecrets, maker: string | null | undefined): number {
  const ghost = ghostOf(table, maker);
  return ghost ? powerOf(ghost) : (findById(table.hidden?.spots ?? [], maker)?.power ?? 0);
}

export function hostOf({ hidden }: WithSecrets, ghost: string): string | undefined {
  return hidden?.effects.find(({ kind, from }) => kind === "possessed" && from === ghost)?.on;
}

export function nextTo(table: PublicState, room: string | null): SiteRoom[] {
  const here = findById(table.rooms, room);
  return table.rooms.filter(
    (other) => here && other !== here && (here.doors.includes(other.id) || other.doors.includes(here.id)),
  );
}

/** Every room that doors lead to, the nearest first, each with the rooms on the way to it. */
export function waysFrom(table: PublicState, from: string | null): Map<string | null, string[]> {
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

export function onSite({ job }: PublicState): boolean {
  return job !== null && job.ending === null;
}
