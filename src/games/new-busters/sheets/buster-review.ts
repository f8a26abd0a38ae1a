import { sum } from "../../../engine/lists.ts";
import { matchName, sameName } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import type { Review } from "../../../engine/sheets.ts";
import { capitalised, dollars, listed } from "../../../engine/words.ts";
import { diceText, rangeOf } from "../catalogue/entries.ts";
import { ARMOR, GOODS, MOST_ARMOR } from "../catalogue/gear.ts";
import { CATEGORIES, DOLLARS_A_POINT, GOAL_POINTS, HIGHEST_AT_CREATION, rankOf } from "../catalogue/priorities.ts";
import { ATTRIBUTES, mapAttributes, REQUIRED_SKILLS, WEAPON_SKILLS } from "../catalogue/skills.ts";
import { TRAITS, type TraitName } from "../catalogue/traits.ts";
import { derivedOf, traitOf } from "../state/derived.ts";
import { type Terms, USUAL_TERMS } from "../state/house.ts";
import { reviewAdditions, termsWith } from "./additions.ts";
import { type Advance, type BusterFile, type Purchase, UNNAMED_BUSTER } from "./buster-file.ts";
import { catalogues, lookUp } from "./catalogues.ts";
import { type Budget, Findings } from "./findings.ts";
import type { Ratings } from "./parts.ts";
import { priceOf, reviewPurchase } from "./purchases.ts";
import { pointsLeftIn, powerCost, reviewKnowledge, reviewSkills, reviewTrainingBudgets } from "./training.ts";

export type Budgets = Record<
  "attributes" | "skills" | "knowledge" | "mystic" | "equipment" | "merits" | "goals",
  Budget
>;

export interface BusterReview extends Review {
  budgets: Budgets;
  cash: number;
}

export function traitsIn(file: BusterFile): { id: TraitName; points: number }[] {
  const taken = new Map<TraitName, number>();
  for (const [typed, points] of Object.entries({ ...file.merits, ...file.flaws })) {
    const id = matchName(typed, keysOf(TRAITS));
    if (id) taken.set(id, points);
  }
  return [...taken].map(([id, points]) => ({ id, points }));
}

export function percentOff(file: BusterFile, terms: Terms): number {
  return traitOf(terms, { traits: traitsIn(file) }, "Bargain Boy/Girl");
}

export function mostExchanged({ priorities }: BusterFile): number {
  return Math.floor(rankOf(priorities.bonus).bonus / DOLLARS_A_POINT);
}

export function costOfGoods(file: BusterFile, goods: readonly Purchase[], table: Terms): number {
  const terms = termsWith(table, file.additions);
  const off = percentOff(file, terms);
  return sum(goods.map((purchase) => priceOf(purchase, off, terms)));
}

export function cashOf(file: BusterFile, terms: Terms): number {
  const spent = costOfGoods(file, file.goods, terms) + file.exchange * DOLLARS_A_POINT;
  return rankOf(file.priorities.bonus).bonus + file.earned - spent - file.debt;
}

/** The sheet without the raises that experience has bought. */
function beforeAdvances(file: BusterFile): BusterFile {
  const before = (of: Advance["of"], all: Ratings): Ratings => {
    const ratings = Object.entries(all).map(([name, rating]) => [name, rating - advancesIn(file, of, name)] as const);
    return Object.fromEntries(ratings.filter(([, rating]) => rating !== 0));
  };
  return {
    ...file,
    attributes: mapAttributes(file.attributes, (value, key) => value - advancesIn(file, "attribute", key)),
    skills: before("skill", file.skills),
    knowledge: before("knowledge", file.knowledge),
    powers: before("power", file.powers),
  };
}

export function reviewBuster(file: BusterFile, table: Terms = USUAL_TERMS): BusterReview {
  const found = new Findings(file.leave);
  const terms = reviewAdditions(found, table, file.additions);
  const made = beforeAdvances(file);
  if (file.name === UNNAMED_BUSTER)
    found.unfinished("name", `This buster has no name, and will be called "${UNNAMED_BUSTER}".`);
  reviewPriorities(found, file);
  for (const key of keysOf(ATTRIBUTES))
    found.within(`attributes.${key}`, capitalised(key), made.attributes[key], 1, HIGHEST_AT_CREATION);
  for (const skill of REQUIRED_SKILLS) {
    if (!matchName(skill, Object.keys(made.skills)))
      found.illegal(`skills.${skill}`, `Every buster needs ${skill}, at 1 or more.`);
  }
  const rank = rankOf(file.priorities.skills);
  const points = {
    attributes: { spent: sum(Object.values(made.attributes)), of: rankOf(file.priorities.attributes).attributes },
    skills: { spent: reviewSkills(found, made, terms), of: rank.skills },
    knowledge: { spent: reviewKnowledge(found, made, terms), of: rank.knowledge },
    mystic: reviewPowers(found, made, terms),
    equipment: reviewEquipment(found, file, terms),
  };
  const budgets = { ...points, merits: reviewTraits(found, file, terms), goals: reviewGoals(found, file) };
  reviewTrainingBudgets(found, budgets);
  found.budget("powers", "mystic points", budgets.mystic);
  found.budget("equipment", "equipment points", budgets.equipment);
  const cash = cashOf(file, terms);
  const overspent = -cash - file.debt;
  if (overspent > 0) found.illegal("goods", `The bonus is overspent by ${dollars(overspent)}. Buy or exchange less.`);
  const derived = derivedOf(terms, { attributes: file.attributes, power: file.power ?? 0, traits: traitsIn(file) });
  return { problems: found.problems, derived: { ...derived, cash, left: pointsLeftIn(points) }, budgets, cash };
}

export function advancesIn(file: Pick<BusterFile, "advances">, of: Advance["of"], name: string): number {
  return file.advances.filter((advance) => advance.of === of && sameName(advance.name, name)).length;
}

function reviewPriorities(found: Findings, { priorities, power }: BusterFile): void {
  const free = [1, 2, 3, 4, 5].filter((rank) => !CATEGORIES.some((one) => priorities[one] === rank)).map(String);
  for (const category of CATEGORIES) {
    const [path, rank] = [`priorities.${category}`, priorities[category]];
    const first = CATEGORIES.find((one) => priorities[one] === rank);
    if (rank < 1 || rank > 5) found.broken(path, `A rank is from 1 to 5, not ${rank}. Use ${listed(free, "or")}.`);
    else if (first !== category) found.illegal(path, `Rank ${rank} is taken by ${first}. Use ${listed(free, "or")}.`);
  }
  const dice = rankOf(priorities.mysticism).power;
  if (power === undefined) found.unfinished("power", `Power is still to roll: ${diceText(dice)}.`);
  else found.within("power", `Power (${diceText(dice)})`, power, ...rangeOf(dice));
}

function reviewPowers(found: Findings, { priorities, powers }: BusterFile, terms: Terms): Budget {
  const { gift, mystic } = rankOf(priorities.mysticism);
  const catalogue = catalogues.powers(terms);
  found.once("powers", Object.keys(powers));
  let spent = 0;
  for (const [typed, level] of Object.entries(powers)) {
    const path = `powers.${typed}`;
    const name = found.known(path, typed, [...catalogue.keys()], "power");
    const power = catalogue.get(name ?? "");
    if (!power) continue;
    found.within(path, typed, level, 1, terms.house.highestSkill);
    if (!gift) found.illegal(path, `${name} needs Mysticism at rank 1 or 2.`);
    else if (power.starred && gift !== "Fully-Active") found.illegal(path, `${name} needs Mysticism at rank 1.`);
    spent += powerCost(power, level);
  }
  return { spent, of: mystic };
}

function reviewEquipment(found: Findings, file: BusterFile, terms: Terms): Budget {
  const catalogue = catalogues.equipment(terms);
  let spent = Math.max(0, file.armor) * (catalogue.get(ARMOR)?.cost ?? 0);
  file.equipment.forEach((typed, at) => {
    const path = `equipment.${at}`;
    const [name, item] = lookUp(catalogue, typed) ?? [];
    if (name === ARMOR) found.broken(path, `Armor has a rating: write "armor: 1" to "armor: ${MOST_ARMOR}".`);
    else if (item) spent += item.cost;
    else if (matchName(typed, keysOf(GOODS))) found.broken(path, `${typed} is bought with cash: list it under goods.`);
    else found.known(path, typed, [...catalogue.keys()], "equipment");
    if (item?.secondSight) found.unfinished(path, `${name} are rare: tell the GM that you have them.`);
  });
  found.within("armor", "Armor", file.armor, 0, MOST_ARMOR);
  found.within("exchange", "The number of points bought with the bonus", file.exchange, 0, mostExchanged(file));
  file.goods.forEach((purchase, at) => {
    reviewPurchase(found, `goods.${at}`, purchase, terms);
  });
  return { spent, of: rankOf(file.priorities.equipment).equipment + file.exchange };
}

function reviewTraits(found: Findings, file: BusterFile, terms: Terms): Budget {
  const total = (key: "merits" | "flaws"): number => {
    const names = keysOf(TRAITS).filter((name) => (TRAITS[name].flaw ?? false) === (key === "flaws"));
    found.once(key, Object.keys(file[key]));
    for (const [typed, points] of Object.entries(file[key])) {
      const name = found.known(`${key}.${typed}`, typed, names, key.slice(0, -1));
      const legal: readonly number[] = name ? TRAITS[name].points : [points];
      if (!legal.includes(points))
        found.illegal(`${key}.${typed}`, `${name} is worth ${listed(legal.map(String), "or")} points, not ${points}.`);
    }
    return sum(Object.values(file[key]));
  };
  if (traitsIn(file).some(({ id }) => id === "Hot Shot") && !matchName(file.hotShot, WEAPON_SKILLS))
    found.illegal("hotShot", `Hot Shot is for a weapon skill: ${listed(WEAPON_SKILLS, "or")}.`);
  const budget = { spent: total("merits"), of: Math.min(total("flaws"), terms.house.meritPoints) };
  if (!terms.options.traits) return budget;
  const over = budget.spent - budget.of;
  if (over <= 0) found.budget("merits", "merit points", budget);
  else if (budget.spent > terms.house.meritPoints)
    found.illegal("merits", `Merits come to ${budget.spent} points; the most is ${terms.house.meritPoints}.`);
  else
    found.illegal(
      "merits",
      `Merits come to ${budget.spent} points, and flaws pay for ${budget.of}. Take ${over} more in flaws.`,
    );
  return budget;
}

function reviewGoals(found: Findings, { goals }: BusterFile): Budget {
  goals.forEach(({ goal, rating, assigned }, at) => {
    if (goal.trim() === "") found.unfinished(`goals.${at}.goal`, "Say what this goal is.");
    if (!assigned) found.within(`goals.${at}.rating`, "A goal's rating", rating, 1, HIGHEST_AT_CREATION);
  });
  const budget = { spent: sum(goals.map(({ rating, assigned }) => (assigned ? 0 : rating))), of: GOAL_POINTS };
  found.budget("goals", "goal points", budget);
  return budget;
}
