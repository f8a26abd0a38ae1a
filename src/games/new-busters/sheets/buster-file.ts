import * as z from "zod";
import { keyOf, name, prose, whole } from "../../../engine/kit/schema.ts";
import { GRADES } from "../catalogue/gear.ts";
import { MOST, MOST_HARM, MOST_MONEY } from "../catalogue/limits.ts";
import { additions, line, links, money, ratings, score, six } from "./parts.ts";

export const detailsShape = {
  player: line.default(""),
  chronicle: line.default(""),
  role: line.default(""),
  nature: line.default(""),
  team: line.default(""),
  location: line.default(""),
  supervisor: line.default(""),
  resources: line.default(""),
  past: prose.default(""),
  notes: prose.default(""),
};

export const purchaseSchema = z.object({
  item: name,
  grade: keyOf(GRADES).default("average"),
  quirks: z.array(name).max(4).default([]),
  spares: whole(0, 20).default(0),
  /** Its Extra Feature: other goods that it works as, or a few words. */
  feature: line.default(""),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const advanceSchema = z.object({ of: z.enum(["attribute", "skill", "knowledge", "power"]), name });
export type Advance = z.infer<typeof advanceSchema>;

const lost = whole(0, MOST_HARM).default(0);

export const SENSES = ["sight", "hearing", "smell"] as const;
export const GIFTS = ["mystic", "psychic"] as const;

export const UNNAMED_BUSTER = "New recruit";

export const busterFileSchema = z.object({
  name: name.default(UNNAMED_BUSTER),
  priorities: z
    .object({
      mysticism: score.default(5),
      skills: score.default(2),
      attributes: score.default(1),
      equipment: score.default(3),
      bonus: score.default(4),
    })
    .prefault({}),
  attributes: six(score.default(1)).prefault({}),
  /** Left out until it has been rolled. */
  power: score.optional(),
  gift: z.enum(GIFTS).default("mystic"),
  skills: ratings,
  /** The attribute of each active skill that is not in the list. */
  links,
  knowledge: ratings,
  powers: ratings,
  merits: ratings,
  flaws: ratings,
  hotShot: name.default("Energy Weapons"),
  sense: z.enum(SENSES).default("sight"),
  equipment: z.array(name).max(MOST.gearOfAKind).default([]),
  armor: score.default(0),
  /** Equipment points bought with the bonus. */
  exchange: score.default(0),
  goods: z.array(purchaseSchema).max(MOST.gearOfAKind).default([]),
  goals: z
    .array(z.object({ goal: line, rating: score.default(1), assigned: z.boolean().default(false) }))
    .max(MOST.goals)
    .default([]),
  ...detailsShape,
  leave: z.boolean().default(false),
  // The rest comes from play. The ratings above include each advance.
  experience: whole(0, 9999).default(0),
  advances: z.array(advanceSchema).max(MOST.advances).default([]),
  granted: z.array(name).max(MOST.gearOfAKind).default([]),
  earned: money.default(0),
  /** Bills that there was no cash for. */
  debt: whole(0, MOST_MONEY).default(0),
  lost: z.object({ hitPoints: lost, stunPoints: lost, coolPoints: lost, powerPoints: lost }).prefault({}),
  additions,
});
export type BusterFile = z.infer<typeof busterFileSchema>;
