import type { Choice } from "../../../engine/fields.ts";
import type { Named } from "../../../engine/names.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { type Buster, type Fighter, type Ghost, isBuster, isGhost, type Mortal } from "./people.ts";
import type { Hidden, Room, Sighting, Table } from "./state.ts";

/** The state, or the GM's view of it. */
export type Knowing = Table & { hidden: Hidden | null };

export function find<T extends { id: string }>(items: readonly T[], id: string | null | undefined): T | undefined {
  for (const item of items) if (item.id === id) return item;
  return undefined;
}

export function busterAt(table: Table, seat: SeatId): Buster | undefined {
  for (const buster of table.busters) if (buster.seat === seat) return buster;
  return undefined;
}

/** The buster of a seat that an action has already checked. */
export function mine(table: Table, seat: SeatId): Buster {
  const buster = busterAt(table, seat);
  if (!buster) throw new Error(`${seat} has no buster.`);
  return buster;
}

export function mortalsOf(table: Table): Mortal[] {
  return [...table.busters, ...table.people];
}

export function mortalsIn(table: Table, room: string | null): Mortal[] {
  return mortalsOf(table).filter((one) => one.room === room);
}

/** The people and objects in a room. */
export function contentsOf(table: Table, room: string | null): Named[] {
  return [...mortalsIn(table, room), ...table.things.filter((thing) => thing.room === room)];
}

export function mortalOf(table: Table, id: string | null | undefined): Mortal | undefined {
  return find(table.busters, id) ?? find(table.people, id);
}

export function ghostOf({ hidden }: Knowing, id: string | null | undefined): Ghost | undefined {
  return hidden ? find(hidden.ghosts, id) : undefined;
}

export function fighterOf(table: Knowing, id: string | undefined): Fighter | undefined {
  return mortalOf(table, id) ?? ghostOf(table, id);
}

/** The GM plays everybody who has no player. */
export function seatOf(one: Fighter): SeatId {
  return (isBuster(one) && one.seat) || GM;
}

/** What the table calls anybody or anything. */
export function nameOf(table: Table, id: string | null): string {
  const named = mortalOf(table, id) ?? find(table.sightings, id) ?? find(table.things, id) ?? find(table.rooms, id);
  if (named) return named.name;
  for (const buster of table.busters) {
    const gear = find(buster.gear, id);
    if (gear) return `${buster.name}'s ${gear.name}`;
  }
  return "Something";
}

/** A room's name as it stands in a sentence: "the Cellar", but "Room 412" and "Studio A". */
export function theRoom(name: string): string {
  return /^(the|an?) |\d|\b[A-Z]$/i.test(name) ? name : `the ${name}`;
}

export function whereIs(table: Table, room: string | null | undefined): string {
  const found = find(table.rooms, room);
  return found ? theRoom(found.name) : "somewhere else";
}

export function inASentence(table: Table, id: string | null): string {
  return find(table.rooms, id) ? whereIs(table, id) : nameOf(table, id);
}

export function called(table: Table, one: Fighter): string {
  return isGhost(one) ? nameOf(table, one.id) : one.name;
}

export function looseGhosts(table: Knowing): Ghost[] {
  return table.hidden?.ghosts.filter((ghost) => ghost.room !== null && !find(table.sightings, ghost.id)?.fate) ?? [];
}

export function atLarge(table: Table): Sighting[] {
  return table.sightings.filter(({ fate }) => !fate);
}

export function powerOf({ power, drained, surplus }: Ghost): number {
  return Math.max(0, power - drained + surplus);
}

/** The Power of a ghost, or of a place that has used a power. */
export function powerBehind(table: Knowing, maker: string | null | undefined): number {
  const ghost = ghostOf(table, maker);
  return ghost ? powerOf(ghost) : (find(table.hidden?.spots ?? [], maker)?.power ?? 0);
}

export function hostOf({ hidden }: Knowing, ghost: string): string | undefined {
  return hidden?.effects.find(({ kind, from }) => kind === "possessed" && from === ghost)?.on;
}

export function nextTo(table: Table, room: string | null): Room[] {
  const here = find(table.rooms, room);
  return table.rooms.filter(
    (other) => here && other !== here && (here.doors.includes(other.id) || other.doors.includes(here.id)),
  );
}

/** Every room that doors lead to, the nearest first, each with the rooms on the way to it. */
export function waysFrom(table: Table, from: string | null): Map<string | null, string[]> {
  const ways = new Map<string | null, string[]>([[from, []]]);
  for (const [room, way] of ways) {
    for (const { id } of nextTo(table, room)) if (!ways.has(id)) ways.set(id, [...way, id]);
  }
  return ways;
}

/** The rooms on the way, ending with `to`; nothing when no doors lead there. */
export function route(table: Table, from: string | null, to: string | null): string[] | undefined {
  return from === to ? [] : waysFrom(table, from).get(to);
}

export function onSite({ job }: Table): boolean {
  return job !== null && job.ending === null;
}

export function choices(items: readonly { id: string; name: string }[]): Choice[] {
  return items.map(({ id, name }) => ({ value: id, label: name }));
}

/** A choice that starts on the first that is open, to save a tap. */
export function pick<T extends string>(label: string, all: readonly Choice<T>[], initial?: T | null) {
  const open = all.filter(({ blocked }) => !blocked);
  const start = open.find(({ value }) => value === initial) ?? open[0];
  return { type: "pick", label, choices: all, initial: start?.value } as const;
}

export function number(label: string, min: number, max: number, initial = min) {
  return { type: "number", label, min, max, initial } as const;
}

export function text(label: string, max: number, required = false) {
  return { type: "text", label, max, required, long: max > 400 } as const;
}

/** Adds to a list that keeps only its latest. */
export function keep<T>(list: T[], item: T, most: number): void {
  list.push(item);
  if (list.length > most) list.shift();
}

export function drop<T>(list: T[], unwanted: (item: T) => boolean): void {
  for (let at = list.length - 1; at >= 0; at--) if (unwanted(list[at] as T)) list.splice(at, 1);
}

export function whyFull(list: readonly unknown[] | undefined, most: number, what: string): string | undefined {
  return (list?.length ?? 0) >= most ? `A table holds at most ${most} ${what}.` : undefined;
}
