import { thePlace } from "../../../adventure/running/text.ts";
import { findById } from "../../../engine/lists.ts";
import { type Fighter, isGhost } from "./characters.ts";
import { sightingOf } from "./lookups.ts";
import { mortalOf } from "./roster.ts";
import type { PublicState } from "./schema.ts";
import { allRooms, bookAt, knownRooms } from "./script.ts";

/** What the table calls anybody or anything. */
export function nameOf(table: PublicState, id: string | null): string {
  const named =
    mortalOf(table, id) ?? sightingOf(table, id) ?? findById(table.things, id) ?? findById(knownRooms(table), id);
  if (named) return named.name;
  for (const buster of table.busters) {
    const gear = findById(buster.gear, id);
    if (gear) return `${buster.name}'s ${gear.name}`;
  }
  return "Something";
}

/** A room as it stands in a sentence that a player may read. */
export function whereIs(table: PublicState, room: string | null | undefined): string {
  const found = findById(knownRooms(table), room);
  return found ? thePlace(found.name) : "another part of the site";
}

/** For the GM's eyes alone: it also names the rooms, people and objects that the players have not come to. */
export function trueName(table: PublicState, id: string | null): string {
  const book = bookAt(table);
  const [room = "", at] = findById(table.things, id) ? [] : (id ?? "").split(/\.(?=\d$)/);
  const name = at ? book?.get("places", room)?.things[Number(at) - 1] : book?.any(room)?.part.name;
  return name ?? nameOf(table, id);
}

export function inASentence(table: PublicState, id: string | null): string {
  return findById(allRooms(table), id) ? whereIs(table, id) : nameOf(table, id);
}

export function called(table: PublicState, one: Fighter): string {
  return isGhost(one) ? nameOf(table, one.id) : one.name;
}

/** "A hurled object" becomes "a hurled object". */
export function midSentence(name: string): string {
  return name.replace(/^A /, "a ");
}
