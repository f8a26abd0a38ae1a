import { type Book, bookOf } from "../../../adventure/book.ts";
import type { Backstage } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import type { Named } from "../../../engine/names.ts";
import type { Extras, Foe, Witness } from "../story/fields.ts";
import type { Ghost } from "./characters.ts";
import type { PublicState } from "./schema.ts";

/** The state or any view of it. The state and the GM's view have the adventure. */
export type MaybeScripted = Pick<PublicState, "story"> & Partial<Backstage> & { backstage?: Backstage };

export function bookAt({ script, backstage }: MaybeScripted): Book<Extras> | undefined {
  const known = script ?? backstage?.script;
  return known ? bookOf<Extras>(known) : undefined;
}

/** The rooms on the players' map. */
export function knownRooms({ story }: MaybeScripted): readonly Named[] {
  return story?.places ?? [];
}

export function isKnownRoom(table: MaybeScripted, id: string | null | undefined): boolean {
  return findById(knownRooms(table), id) !== undefined;
}

/** For the GM: every room, whether or not the players know of it. */
export function allRooms(table: MaybeScripted): readonly Named[] {
  return bookAt(table)?.script.places ?? knownRooms(table);
}

/** What the adventure says of somebody. */
export function mindOf(table: MaybeScripted, id: string | null | undefined): Witness | undefined {
  return bookAt(table)?.get("people", id);
}

export function foeOf(table: MaybeScripted, { foe }: Ghost): Foe | undefined {
  return foe ? bookAt(table)?.get("foes", foe) : undefined;
}

/** The id that an object has once its room has been entered. */
export const thingId = (room: Named, at: number): string => `${room.id}.${at + 1}`;
