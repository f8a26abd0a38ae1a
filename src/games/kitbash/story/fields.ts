import * as z from "zod";
import { type Book, bookOf } from "../../../adventure/book.ts";
import type { Script, Scripted } from "../../../adventure/format.ts";
import { keyOf, prose, whole } from "../../../engine/kit/schema.ts";
import { SKILL_USES } from "../catalogue/skills.ts";
import { ATTRIBUTES, GAINS } from "../catalogue/terms.ts";
import { busterSheet, type GhostSheet } from "../sheets/schemas.ts";
import { MOST } from "../state/bounds.ts";
import { label, line } from "../state/texts.ts";

/** An unopposed test. `use` says which skills are offered first. */
export const testSchema = z.object({ attribute: z.enum(ATTRIBUTES), use: keyOf(SKILL_USES).optional() });
export type Test = z.infer<typeof testSchema>;

const complication = z.object({
  text: line,
  attribute: z.enum(ATTRIBUTES).default("athletics"),
  passed: line.default(""),
  failed: line.default(""),
});
export type Complication = z.infer<typeof complication>;

const MOST_GUESTS = 6;
const USUAL_FEE = 3000;

/** What this game adds to an adventure's file. */
export const FIELDS = {
  adventure: {
    client: label.optional(),
    site: label.optional(),
    fee: whole(0, MOST.fee).default(USUAL_FEE),
    time: whole(0, MOST.time).optional(),
    complication: complication.optional(),
    busters: z.array(busterSheet).max(MOST_GUESTS).optional(),
  },
  clues: { lead: line.optional(), test: testSchema.optional(), gain: keyOf(GAINS).optional(), scare: prose.optional() },
  foes: { lesser: z.boolean().optional(), farewell: prose.optional() },
};

type Added<K extends keyof typeof FIELDS> = z.infer<z.ZodObject<(typeof FIELDS)[K]>>;

export interface Extras {
  adventure: Added<"adventure">;
  clues: Added<"clues">;
  foes: Added<"foes"> & GhostSheet;
}

export type Clue = Scripted<"clues", Extras>;
export type Foe = Scripted<"foes", Extras>;

export function jobBook(script: Script): Book<Extras> {
  return bookOf<Extras>(script);
}
