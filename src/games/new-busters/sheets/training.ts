import { sum } from "../../../engine/lists.ts";
import { didYouMean } from "../../../engine/names.ts";
import type { MysticPower } from "../catalogue/mystic-powers.ts";
import type { Terms } from "../state/house.ts";
import type { BusterFile } from "./buster-file.ts";
import { catalogues, linkOf } from "./catalogues.ts";
import type { Budget, Findings } from "./findings.ts";

/** The parts of a sheet that busters and ghosts buy alike. */
type Bought = "attributes" | "skills" | "knowledge";
type Training = Pick<BusterFile, Bought | "links">;

/** At creation, each rank above the linked attribute costs 2. */
export function skillCost(rating: number, attribute: number): number {
  return Math.max(0, rating) + Math.max(0, rating - attribute);
}

export function powerCost(power: MysticPower, level: number): number {
  return level < 1 ? 0 : power.cost + level - 1;
}

/** Gives the points that the skills cost. */
export function reviewSkills(found: Findings, { skills, links, attributes }: Training, terms: Terms): number {
  found.once("skills", Object.keys(skills));
  let spent = 0;
  for (const [typed, rating] of Object.entries(skills)) {
    const path = `skills.${typed}`;
    const [, link] = linkOf(typed, links, terms) ?? [];
    found.within(path, typed, rating, 1, terms.house.highestSkill);
    spent += link ? skillCost(rating, attributes[link]) : rating;
    if (link) continue;
    const help = didYouMean(typed, [...catalogues.skills(terms).keys()]);
    found.broken(path, `There is no skill "${typed}". ${help} For a new one, name its attribute under links.`);
  }
  return spent;
}

export function reviewKnowledge(found: Findings, { knowledge, attributes }: Training, terms: Terms): number {
  found.once("knowledge", Object.keys(knowledge));
  for (const [name, rating] of Object.entries(knowledge))
    found.within(`knowledge.${name}`, name, rating, 1, terms.house.highestSkill);
  return sum(Object.values(knowledge).map((rating) => skillCost(rating, attributes.brains)));
}

export function reviewTrainingBudgets(found: Findings, budgets: Record<Bought, Budget>): void {
  found.budget("attributes", "attribute points", budgets.attributes);
  found.budget("skills", "active skill points", budgets.skills);
  found.budget("knowledge", "knowledge points", budgets.knowledge);
}

export function pointsLeftIn(budgets: Readonly<Record<string, Budget>>): Record<string, number> {
  return Object.fromEntries(Object.entries(budgets).map(([key, { spent, of }]) => [key, of - spent]));
}
