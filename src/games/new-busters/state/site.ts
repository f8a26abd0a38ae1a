import * as z from "zod";
import { keyOf, name, whole } from "../../../engine/kit/schema.ts";
import { FIGURES } from "../catalogue/figures.ts";
import { CLASSES } from "../catalogue/ghosts.ts";
import { MOST, MOST_POWER } from "../catalogue/limits.ts";
import { line } from "../sheets/parts.ts";
import { counter, id } from "./bounds.ts";

export const MOST_YARDS = 100_000;

/** A room that the team has been in. Its name and its doors are on the story's map, under the same id. */
export const roomSchema = z.object({
  id,
  /** Yards from the rest of the site. */
  away: whole(0, MOST_YARDS),
  dark: z.boolean(),
  searched: z.boolean(),
});
export type SiteRoom = z.infer<typeof roomSchema>;

export const thingSchema = z.object({ id, name, room: id, damage: counter("damage") });

export type Thing = z.infer<typeof thingSchema>;

export const MEANS = {
  search: "Searching the room",
  interview: "Questioning somebody",
  books: "Research in books",
  specimen: "Studying a specimen",
  moment: "Relive the Moment",
  vision: "Forebode",
  tape: "A recording",
  photo: "An aura in a picture",
};
export type Means = keyof typeof MEANS;

/** What can be learned of a ghost: its class, who it is, what it wants, and what brings it back. */
export const FACTS = ["class", "identity", "motive", "source"] as const;
export type Fact = (typeof FACTS)[number];

/** A room's rating as a place of power, and the Power of whatever left residue. It overrules the adventure's. */
export const spotSchema = z.object({ id, power: whole(0, MOST_POWER), residue: counter("residue") });
export type Spot = z.infer<typeof spotSchema>;

export const FATES = { trapped: "Trapped", disrupted: "Disrupted", rested: "At rest", fled: "Got away" };

/** All that the team knows of a ghost, and the state of its capture. It shares the ghost's id. */
export const sightingSchema = z.object({
  id,
  name,
  /** Where it was last placed. */
  room: id.nullable(),
  manifest: z.boolean(),
  seen: z.boolean(),
  /** What they saw. */
  looks: line.optional(),
  figure: keyOf(FIGURES).optional(),
  sensedBy: z.array(id).max(MOST.busters),
  power: whole(0, 2 * MOST_POWER).nullable(),
  class: keyOf(CLASSES).nullable(),
  identified: z.boolean(),
  mood: line.nullable(),
  motive: line.nullable(),
  source: line.nullable(),
  sourceStopped: z.boolean(),
  /** Successes toward laying it to rest. */
  calm: whole(0, 99),
  fate: keyOf(FATES).nullable(),
  leads: z.array(id).max(MOST.busters),
  holders: z.array(id).max(MOST.busters),
  trap: id.nullable(),
  closing: whole(0, 99),
});
export type Sighting = z.infer<typeof sightingSchema>;
