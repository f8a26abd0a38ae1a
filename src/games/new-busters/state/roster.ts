import { characterAt, requireCharacter } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { Named } from "../../../engine/names.ts";
import type { SeatId } from "../../../engine/seat.ts";
import type { Buster, Fighter, Mortal } from "./characters.ts";
import { ghostOf } from "./ghosts.ts";
import { busterOf } from "./lookups.ts";
import type { PublicState, WithSecrets } from "./schema.ts";
import type { Thing } from "./site.ts";

export function busterAt(table: PublicState, seat: SeatId): Buster | undefined {
  return characterAt(table.busters, seat);
}

/** The buster of a seat that an action has already checked. */
export function myBuster(table: PublicState, seat: SeatId): Buster {
  return requireCharacter(busterAt(table, seat));
}

/** They have a player, the GM's leave and a rolled Power. */
export function isActive({ seat, leave, power }: Buster): boolean {
  return seat !== null && leave !== "asked" && power > 0;
}

export function mortalsOf(table: PublicState): Mortal[] {
  return [...table.busters, ...table.people];
}

export function mortalsIn(table: PublicState, room: string | null): Mortal[] {
  return mortalsOf(table).filter((one) => one.room === room);
}

export function thingsIn({ things }: PublicState, room: string | null): Thing[] {
  return things.filter((thing) => thing.room === room);
}

/** The people and objects in a room. */
export function contentsOf(table: PublicState, room: string | null): Named[] {
  return [...mortalsIn(table, room), ...thingsIn(table, room)];
}

export function mortalOf(table: PublicState, id: string | null | undefined): Mortal | undefined {
  return busterOf(table, id) ?? (id ? table.people.find((one) => one.id === id) : undefined);
}

export function mortalOrThing(table: PublicState, id: string | undefined): Mortal | Thing | undefined {
  return mortalOf(table, id) ?? findById(table.things, id);
}

export function fighterOf(table: WithSecrets, id: string | undefined): Fighter | undefined {
  return mortalOf(table, id) ?? ghostOf(table, id);
}

/** A list of busters with this one last, and without any who have left the books. */
export function withBuster({ busters }: PublicState, ids: readonly string[], { id }: Buster): string[] {
  return [...ids.filter((other) => other !== id && findById(busters, other)), id];
}

/** Everybody else in the room. */
export function othersWith(table: PublicState, one: Fighter): Mortal[] {
  return mortalsIn(table, one.room).filter(({ id }) => id !== one.id);
}
