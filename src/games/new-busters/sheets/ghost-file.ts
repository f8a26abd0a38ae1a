import * as z from "zod";
import { keyOf, name, prose } from "../../../engine/kit/schema.ts";
import { FIGURES } from "../catalogue/figures.ts";
import { BEINGS, CLASSES, GHOST_TRAITS } from "../catalogue/ghosts.ts";
import { additions, line, links, ratings, score, six } from "./parts.ts";

export const UNNAMED_GHOST = "Nameless";
export const USUAL_ALIAS = "The Ghost";

export const ghostFileSchema = z.object({
  /** Who it is, which the players must find out. */
  name: name.default(UNNAMED_GHOST),
  /** What the players call it until then. */
  alias: name.default(USUAL_ALIAS),
  being: keyOf(BEINGS).default("ghost"),
  class: keyOf(CLASSES).default("III"),
  power: score.optional(),
  /** Power was chosen, not rolled: it then has a power for each point. */
  byHand: z.boolean().default(false),
  traits: z.array(keyOf(GHOST_TRAITS)).max(5).default([]),
  attributes: six(score.default(1)).prefault({}),
  enhanced: six(score.default(0)).prefault({}),
  skills: ratings,
  links,
  knowledge: ratings,
  powers: z.array(name).max(40).default([]),
  looks: line.default(""),
  figure: keyOf(FIGURES).optional(),
  mood: line.default(""),
  motive: line.default(""),
  /** What brings a Repeater back, or lets a Class VII in. */
  source: line.default(""),
  /** For the lab. At a table, the team must stop it. */
  sourceStopped: z.boolean().optional(),
  notes: prose.default(""),
  leave: z.boolean().default(false),
  additions,
});
export type GhostFile = z.infer<typeof ghostFileSchema>;

/** A sample for forms. The ready-made ghosts stay out of the rules, so that no player's page loads their secrets. */
export function plainGhost(powers = ["Scare", "Possession", "Binding", "Conceal", "Telekinesis"]): GhostFile {
  return ghostFileSchema.parse({ name: "Somebody Late", class: "III", power: 6, powers });
}
