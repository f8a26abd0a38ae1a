import * as z from "zod";
import { keyOf, name, prose } from "../../../engine/kit/schema.ts";
import { namesOf, sum } from "../../../engine/lists.ts";
import { keysOf } from "../../../engine/records.ts";
import type { Review } from "../../../engine/sheets.ts";
import { capitalised } from "../../../engine/words.ts";
import { diceText, rangeOf } from "../catalogue/entries.ts";
import { BEINGS, CLASSES, GHOST_POWERS, GHOST_TRAITS } from "../catalogue/ghosts.ts";
import { HIGHEST_AT_CREATION, rankOf } from "../catalogue/priorities.ts";
import { ATTRIBUTES, type Attributes } from "../catalogue/skills.ts";
import { ghostFigures } from "../state/derived.ts";
import { customsOf, type Terms, USUAL_TERMS } from "../state/house.ts";
import { line, MOST_POWER, six } from "../state/shapes.ts";
import { additions, reviewAdditions } from "./additions.ts";
import { links, ratings, score } from "./buster-file.ts";
import { reviewKnowledge, reviewSkills } from "./buster-review.ts";
import { type Budget, Findings } from "./findings.ts";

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
  mood: line.default(""),
  motive: line.default(""),
  /** What brings a Repeater back, or lets a Class VII in. */
  source: line.default(""),
  notes: prose.default(""),
  leave: z.boolean().default(false),
  additions,
});
export type GhostFile = z.infer<typeof ghostFileSchema>;

export interface GhostReview extends Review {
  budgets: Record<"attributes" | "skills" | "knowledge" | "powers", Budget>;
}

export function ghostPowerNames(terms: Terms): string[] {
  const printed = keysOf(GHOST_POWERS).filter((power) => power !== "Enhanced");
  return [...printed, ...namesOf(customsOf(terms, "ghost-power"))];
}

export function enhancedOf({ attributes, enhanced }: Pick<GhostFile, "attributes" | "enhanced">): Attributes {
  const total = { ...attributes };
  for (const key of keysOf(ATTRIBUTES)) total[key] += enhanced[key];
  return total;
}

export function reviewGhost(file: GhostFile, table: Terms = USUAL_TERMS): GhostReview {
  const found = new Findings(file.leave);
  const terms = reviewAdditions(found, table, file.additions);
  if (file.name === UNNAMED_GHOST) found.unfinished("name", `It has no name, and will be called "${UNNAMED_GHOST}".`);
  const row = CLASSES[file.class];
  const rank = rankOf(row.rank);
  if (file.power === undefined) found.unfinished("power", `Power is still to roll: ${diceText(row.power)}.`);
  else if (file.byHand) found.within("power", "Power", file.power, 1, MOST_POWER);
  else found.within("power", `Unless set by hand, Class ${file.class} Power`, file.power, ...rangeOf(row.power));
  for (const key of keysOf(ATTRIBUTES)) {
    found.within(`attributes.${key}`, capitalised(key), file.attributes[key], 1, HIGHEST_AT_CREATION);
    found.within(`enhanced.${key}`, `Enhanced ${capitalised(key)}`, file.enhanced[key], 0, MOST_POWER);
  }
  found.once("powers", file.powers);
  file.powers.forEach((power, at) => {
    if (/^\s*enhanced/i.test(power)) found.broken(`powers.${at}`, 'Write this as "enhanced: { brawn: 1 }".');
    else found.known(`powers.${at}`, power, ghostPowerNames(terms), "ghost power");
  });
  if (file.traits.includes("Free Floating") && file.traits.includes("Focused"))
    found.illegal("traits", "A ghost is Free Floating or Focused, not both.");
  const budgets = {
    attributes: { spent: sum(Object.values(file.attributes)), of: rank.attributes },
    skills: {
      spent: reviewSkills(found, Object.entries(file.skills), file.links, file.attributes, terms),
      of: rank.skills,
    },
    knowledge: {
      spent: reviewKnowledge(found, Object.entries(file.knowledge), file.attributes, terms),
      of: rank.knowledge,
    },
    powers: {
      spent: file.powers.length + sum(Object.values(file.enhanced)),
      of: file.byHand ? (file.power ?? 0) : row.powers,
    },
  };
  found.budget("attributes", "attribute points", budgets.attributes);
  found.budget("skills", "active skill points", budgets.skills);
  found.budget("knowledge", "knowledge points", budgets.knowledge);
  found.budget("powers", "powers", budgets.powers);
  const attributes = enhancedOf(file);
  const left = Object.fromEntries(Object.entries(budgets).map(([key, { spent, of }]) => [key, of - spent]));
  const derived = { attributes, ...ghostFigures(attributes), left };
  return { problems: found.problems, derived, budgets };
}
