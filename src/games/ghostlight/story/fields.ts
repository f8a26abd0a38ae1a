import * as z from "zod";
import { type Book, bookOf } from "../../../adventure/book.ts";
import { MOST as MOST_PARTS, type PartOf, type Script, type Scripted } from "../../../adventure/format.ts";
import { keyOf, name, prose, whole } from "../../../engine/kit/schema.ts";
import { namesOf } from "../../../engine/lists.ts";
import { PLACES } from "../catalogue/places.ts";
import type { BeingSheet } from "../sheets/schemas.ts";
import { effect, tie } from "../state/house.ts";
import { MOST, phrase, rank } from "../state/parts.ts";
import { ETHOS, PATHOS } from "../state/scenery.ts";

// The fields that Ghostlight adds to an adventure.

const label = phrase.trim().min(1);
const flag = z.boolean().optional();

/** With an `effect` it is a reach into the World, and otherwise a roll in the Id. */
export const trialSchema = z.object({ difficulty: rank.optional(), effect: effect.optional(), harmless: flag });
export type Trial = z.infer<typeof trialSchema>;

const lastReach = z.object({
  text: prose.optional(),
  /** What must be done, by the effect that it takes. */
  dialogue: label.optional(),
  form: label.optional(),
  forceful: label.optional(),
  triumph: prose.optional(),
  miss: prose.optional(),
  again: prose.optional(),
  defeat: prose.optional(),
});

const adventure = z.object({
  enough: whole(0, MOST_PARTS.clues).optional(),
  offers: label.optional(),
  lastReach: flag,
});

const places = z.object({
  like: z.enum(namesOf(PLACES)).optional(),
  look: prose.optional(),
  pathos: z.record(name, whole(PATHOS.least, PATHOS.most)).optional(),
  ethos: whole(ETHOS.least, ETHOS.most).optional(),
  corpus: whole(1, MOST.rank).optional(),
  logos: phrase.optional(),
  folds: z.array(phrase).max(MOST.folds).optional(),
  answers: keyOf({ any: 0, drive: 0, faintest: 0, nothing: 0 }).optional(),
  tie: tie.optional(),
  obstacles: z
    .array(z.object({ name: label, ...trialSchema.shape }))
    .max(MOST.obstacles)
    .optional(),
  keepsake: name.optional(),
  rest: flag,
  reach: lastReach.optional(),
});

const foes = z.object({ hostile: flag, outranks: whole(-6, 12).optional() });

export const FIELDS = { adventure: adventure.shape, places: places.shape, foes: foes.shape };

export interface Additions {
  adventure: z.infer<typeof adventure>;
  places: z.infer<typeof places>;
  foes: z.infer<typeof foes> & BeingSheet;
}

export type PlacePart = PartOf<"places", Additions>;
export type FoePart = PartOf<"foes", Additions>;
export type StoryPlace = Scripted<"places", Additions>;
export type StoryFoe = Scripted<"foes", Additions>;

export function bookIn({ script }: { script: Script }): Book<Additions> {
  return bookOf<Additions>(script);
}
