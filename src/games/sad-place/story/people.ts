import * as z from "zod";
import { bookOf } from "../../../adventure/book.ts";
import type { Script, Scripted } from "../../../adventure/format.ts";
import { clamp, findById } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import type { ResidentSheet } from "../sheets/schema.ts";
import { LENGTHS, PAIR } from "../state/bounds.ts";
import type { Newcomer } from "../state/house.ts";
import { type Resident, type State, things } from "../state/schema.ts";

const MOST_LINES = 12;
const lines = (most: number) => z.array(z.string().trim().min(1).max(LENGTHS.sorrow)).max(most).default([]);

/** What an adventure's people have beside the fields of a character file. */
export const LIFE = {
  /** What a ghost might move. */
  things: things.default([]),
  /** How they are found while they are still sad. */
  habits: lines(MOST_LINES),
  /** How Sadness takes them. */
  aches: lines(MOST_LINES),
  /** Their story, a beat for each point of Joy. The last is told at 6. */
  arc: lines(PAIR),
};

export type Life = { [K in keyof typeof LIFE]: readonly string[] };

export interface Fields {
  people: ResidentSheet & Life & { like?: string };
}

export type Written = Scripted<"people", Fields>;

export function peopleOf(script: Script | null | undefined): readonly Written[] {
  return script ? bookOf<Fields>(script).script.people : [];
}

/** What the adventure says of a Resident. */
export function writtenOf(script: Script | null | undefined, { part }: Resident): Written | undefined {
  return script ? bookOf<Fields>(script).get("people", part) : undefined;
}

/** The Resident whom the adventure calls this, if they live here now. */
export function residentCalled({ script, residents }: State, name: string): Resident | undefined {
  const id = script && bookOf(script).find("people", name)?.id;
  return id ? residents.find(({ part }) => part === id) : undefined;
}

/** The adventure's people who do not live here. */
export function stillToCome(script: Script | null | undefined, residents: readonly Resident[]): Written[] {
  return peopleOf(script).filter(({ id }) => !residents.some(({ part }) => part === id));
}

/** Somebody with the name of one of the cast is that person, and so has their id. */
export function asNewcomer({ cast, residents }: Pick<State, "cast" | "residents">, person: Written): Newcomer {
  const { name, who, about = "", sorrow, look, joy, fear, things } = person;
  const known = namesake(name, cast)?.id;
  return {
    id: known && !findById(residents, known) ? known : person.id,
    part: person.id,
    name: name.slice(0, LENGTHS.name),
    who: about.slice(0, LENGTHS.who) || who,
    ...{ sorrow, look, joy: clamp(joy, 0, PAIR), fear: clamp(fear, 0, PAIR), things: [...things] },
  };
}
