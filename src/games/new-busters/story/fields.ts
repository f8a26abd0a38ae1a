import * as z from "zod";
import { type Adventure, LIMITS, type Scripted } from "../../../adventure/format.ts";
import { keyOf, name, prose, whole } from "../../../engine/kit/schema.ts";
import { MOST, MOST_POWER } from "../catalogue/limits.ts";
import { WEAPONS } from "../catalogue/skills.ts";
import { busterFileSchema } from "../sheets/buster-file.ts";
import type { GhostFile } from "../sheets/ghost-file.ts";
import { additions, line } from "../sheets/parts.ts";
import { fee } from "../state/schema.ts";
import { FACTS, MEANS, MOST_YARDS } from "../state/site.ts";

export const USUAL_FEE = 5000;

const flag = z.boolean().optional();
const wordings = z.array(prose).max(LIMITS.variants).default([]);

/** What this game adds to an adventure's file. */
export const FIELDS = {
  adventure: {
    client: line.optional(),
    fee: fee.default(USUAL_FEE),
    storm: flag,
    additions,
    busters: z.array(busterFileSchema).max(MOST.crew).default([]),
  },
  places: {
    dark: flag,
    things: z.array(name).max(MOST.thingsInARoom).default([]),
    power: whole(0, MOST_POWER).optional(),
    residue: whole(0, MOST_POWER).optional(),
    away: whole(0, MOST_YARDS).optional(),
  },
  people: {
    thoughts: line.optional(),
    story: z.enum(["true", "lying", "mistaken"]).optional(),
    official: flag,
    rating: whole(1, 8).optional(),
    weapon: keyOf(WEAPONS).optional(),
  },
  clues: {
    by: keyOf(MEANS).optional(),
    tn: whole(2, 20).default(4),
    tells: z.enum(FACTS).optional(),
    /** The ghost that it tells of, where there are several. */
    of: name.optional(),
    /** The object that holds a moment or an aura. */
    on: name.optional(),
  },
  foes: {
    /** The person or object that it starts inside. */
    inside: name.optional(),
    /** The job is over without it. */
    minor: flag,
    /** The rest are for the automated GM: the rounds that it waits to be found, and what is seen and heard of it. */
    patience: whole(1, 999).optional(),
    signs: wordings,
    lines: wordings,
  },
  clocks: {
    /** Minutes on the job to each tick. */
    every: whole(1, 9999).optional(),
  },
};

type Read<K extends keyof typeof FIELDS> = z.output<z.ZodObject<(typeof FIELDS)[K]>>;

export interface Extras {
  adventure: Read<"adventure">;
  places: Read<"places">;
  people: Read<"people">;
  clues: Read<"clues">;
  foes: Read<"foes"> & Omit<GhostFile, "notes">;
  clocks: Read<"clocks">;
}

export type Case = Adventure<Extras>;
export type Room = Scripted<"places", Extras>;
export type Witness = Scripted<"people", Extras>;
export type Clue = Scripted<"clues", Extras>;
export type Foe = Scripted<"foes", Extras>;
