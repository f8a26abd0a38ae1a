import { sum } from "../../../engine/lists.ts";
import { keysOf } from "../../../engine/records.ts";
import type { Review } from "../../../engine/sheets.ts";
import { capitalised } from "../../../engine/words.ts";
import { diceText, rangeOf } from "../catalogue/entries.ts";
import { CLASSES } from "../catalogue/ghosts.ts";
import { MOST_POWER } from "../catalogue/limits.ts";
import { HIGHEST_AT_CREATION, rankOf } from "../catalogue/priorities.ts";
import { ATTRIBUTES, type Attributes, mapAttributes } from "../catalogue/skills.ts";
import { ghostFigures } from "../state/derived.ts";
import { type Terms, USUAL_TERMS } from "../state/house.ts";
import { reviewAdditions } from "./additions.ts";
import { ghostPowerNames } from "./catalogues.ts";
import { type Budget, Findings } from "./findings.ts";
import { type GhostFile, UNNAMED_GHOST } from "./ghost-file.ts";
import { pointsLeftIn, reviewKnowledge, reviewSkills, reviewTrainingBudgets } from "./training.ts";

interface GhostReview extends Review {
  budgets: Record<"attributes" | "skills" | "knowledge" | "powers", Budget>;
}

export function enhancedOf({ attributes, enhanced }: Pick<GhostFile, "attributes" | "enhanced">): Attributes {
  return mapAttributes(attributes, (value, key) => value + enhanced[key]);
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
    skills: { spent: reviewSkills(found, file, terms), of: rank.skills },
    knowledge: { spent: reviewKnowledge(found, file, terms), of: rank.knowledge },
    powers: {
      spent: file.powers.length + sum(Object.values(file.enhanced)),
      of: file.byHand ? (file.power ?? 0) : row.powers,
    },
  };
  reviewTrainingBudgets(found, budgets);
  found.budget("powers", "powers", budgets.powers);
  const attributes = enhancedOf(file);

  const derived = { attributes, ...ghostFigures(attributes), left: pointsLeftIn(budgets) };
  return { problems: found.problems, derived, budgets };
}
