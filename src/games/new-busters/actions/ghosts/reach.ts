import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { mapped } from "../../../../engine/lists.ts";
import { itemOf } from "../../catalogue/gear.ts";
import type { GhostPower } from "../../catalogue/ghost-powers.ts";
import type { Ghost, Mortal } from "../../state/characters.ts";
import { isDead } from "../../state/condition.ts";
import { ghostOf, looseGhosts, powerOf, spotAt } from "../../state/ghosts.ts";
import { roomsWithin, wholeSite, yardsAway, yardsBetween } from "../../state/map.ts";
import { nameOf } from "../../state/names.ts";
import { mortalOf, mortalsOf } from "../../state/roster.ts";
import type { PublicState, WithSecrets } from "../../state/schema.ts";
import { allRooms, knownRooms } from "../../state/script.ts";
import type { View } from "../../view/view.ts";

/** A ghost, or a place of power. */
export interface Haunter {
  id: string;
  name: string;
  room: string;
  power: number;
}

export function haunterOf(ghost: Ghost): Haunter {
  return { id: ghost.id, name: ghost.name, room: ghost.room ?? "", power: powerOf(ghost) };
}

/** The loose ghosts, and the places of power that the team knows of. */
export function hauntersOf(table: WithSecrets): Haunter[] {
  const haunters = mapped(looseGhosts(table), haunterOf);
  for (const { id, name } of knownRooms(table)) {
    const power = spotAt(table, id)?.power ?? 0;
    if (power > 0) haunters.push({ id, name, room: id, power });
  }
  return haunters;
}

/** The rooms that its ranges count from: its own, those of the victims it has marked, and a Class VII's servants'. */
export function vantagesOf(table: WithSecrets, haunter: Haunter): string[] {
  const marks = table.hidden?.effects.filter(({ kind, from }) => kind === "marked" && from === haunter.id) ?? [];
  const eyes = marks.flatMap(({ on }) => mortalOf(table, on) ?? []).filter((one) => !isDead(table, one));
  const commands = ghostOf(table, haunter.id)?.class === "VII";
  const servants = commands ? looseGhosts(table).filter((ghost) => ghost.class !== "VII") : [];
  return [...new Set([haunter.room, ...[...eyes, ...servants].flatMap(({ room }) => room ?? [])])];
}

export function mortalsInReach(table: WithSecrets, haunter: Haunter, { yards }: GhostPower): Mortal[] {
  const vantages = vantagesOf(table, haunter);
  const reached = ({ room }: Mortal): boolean =>
    vantages.some(
      (from) =>
        from === room || (yards !== undefined && yardsBetween(wholeSite(table), from, room) < yards * haunter.power),
    );
  return mortalsOf(table).filter((one) => reached(one) && !isDead(table, one));
}

export function targetsInReach(view: View, haunter: Haunter, power: GhostPower): Choice[] {
  const near = mortalsInReach(view, haunter, power);
  if (power.on !== "anything" && power.on !== "machine") return choicesAmong(near);
  const rooms: (string | null)[] = vantagesOf(view, haunter);
  const things = view.things.filter(({ room }) => rooms.includes(room));
  if (power.on === "machine") {
    const carriers = view.busters.filter(({ room }) => rooms.includes(room));
    const gear = carriers.flatMap((buster) => buster.gear.filter(({ name }) => itemOf(name)));
    return [...choicesAmong(things), ...choicesAmong(gear, ({ id }) => ({ label: nameOf(view, id) }))];
  }
  const hidesItself = power.leaves?.kind === "concealed" && ghostOf(view, haunter.id);
  const itself = hidesItself ? [{ id: haunter.id, name: "Itself" }] : [];
  return choicesAmong([...near, ...things, ...allRooms(view).filter(({ id }) => rooms.includes(id)), ...itself]);
}

/** The rooms that a power fills from this one. */
export function roomsFilled(
  table: PublicState,
  from: string,
  power: GhostPower,
  haunter: Haunter,
  scored: number,
): string[] {
  const within = (yards: number): string[] =>
    roomsWithin(wholeSite(table), from, yards).filter((room) => room !== null);
  if (!power.fills) return [from];
  if (power.fills === "by range") return within((power.yards ?? 0) * haunter.power);
  // Mist creeps from door to door, and not across town.
  const near = (room: string): boolean => yardsAway(table, room) === yardsAway(table, from);
  return within(Number.POSITIVE_INFINITY).filter(near).slice(0, scored);
}
