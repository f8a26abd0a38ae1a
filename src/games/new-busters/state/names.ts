import { findById } from "../../../engine/lists.ts";
import { type Fighter, isGhost } from "./characters.ts";
import { mortalOf } from "./roster.ts";
import type { PublicState } from "./schema.ts";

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

/** "A hurled object" becomes "a hurled object". */
export function midSentence(name: string): string {
  return name.replace(/^A /, "a ");
}
