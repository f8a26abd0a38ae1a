import { findById } from "../../../../engine/lists.ts";
import type { GhostPower } from "../../catalogue/ghosts.ts";
import { roomsWithin, yardsBetween } from "../../state/distance.ts";
import { ghostOf, looseGhosts, mortalOf, mortalsOf, powerOf, type WithSecrets } from "../../state/lookup.ts";
import type { Ghost, Mortal } from "../../state/people.ts";
import type { PublicState } from "../../state/schema.ts";
import { conditionOf } from "../crew/condition.ts";
import type { Haunter } from "./powers.ts";

export function haunterOf(ghost: Ghost): Haunter {
  return { id: ghost.id, name: ghost.name, room: ghost.room ?? "", power: powerOf(ghost) };
}

/** The rooms that its ranges count from: its own, those of the victims it has marked, and a Class VII's servants'. */
export function vantagesOf(table: WithSecrets, haunter: Haunter): string[] {
  const marks = table.hidden?.effects.filter(({ kind, from }) => kind === "marked" && from === haunter.id) ?? [];
  const eyes = marks.flatMap(({ on }) => mortalOf(table, on) ?? []).filter((one) => conditionOf(table, one) !== "dead");
  const commands = ghostOf(table, haunter.id)?.class === "VII";
  const servants = commands ? looseGhosts(table).filter((ghost) => ghost.class !== "VII") : [];
  return [...new Set([haunter.room, ...[...eyes, ...servants].flatMap(({ room }) => room ?? [])])];
}

export function mortalsInReach(table: WithSecrets, haunter: Haunter, { yards }: GhostPower): Mortal[] {
  const vantages = vantagesOf(table, haunter);
  const reached = ({ room }: Mortal): boolean =>
    vantages.some(
      (from) => from === room || (yards !== undefined && yardsBetween(table, from, room) < yards * haunter.power),
    );
  return mortalsOf(table).filter((one) => reached(one) && conditionOf(table, one) !== "dead");
}

/** The rooms that a power fills from this one. */
export function roomsFilled(
  table: PublicState,
  from: string,
  { fills, yards = 0 }: GhostPower,
  power: number,
  scored: number,
): string[] {
  if (!fills) return [from];
  const all = roomsWithin(table, from, fills === "by range" ? yards * power : Number.POSITIVE_INFINITY);
  const rooms = all.filter((room) => room !== null);
  // Mist creeps from door to door, and not across town.
  const near = (room: string): boolean => findById(table.rooms, room)?.away === findById(table.rooms, from)?.away;
  return fills === "by range" ? rooms : rooms.filter(near).slice(0, scored);
}
