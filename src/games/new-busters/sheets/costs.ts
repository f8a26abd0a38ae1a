import { sum } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { entryOf, keysOf } from "../../../engine/records.ts";
import { listed } from "../../../engine/words.ts";
import { EQUIPMENT, GOODS, GRADES, type Grade, type Item, QUIRKS, SPARE_BATTERY } from "../catalogue/gear.ts";
import { type Attribute, SKILLS } from "../catalogue/skills.ts";
import { MYSTIC_POWERS, type MysticPower } from "../catalogue/talents.ts";
import { type Addition, customsOf, type Terms } from "../state/house.ts";
import type { Purchase } from "./buster-file.ts";
import type { Findings } from "./findings.ts";

/** A catalogue with the GM's additions. */
function widened<E>(
  printed: Readonly<Record<string, E>>,
  added: Addition[],
  make: (one: Addition) => E,
): Map<string, E> {
  return new Map([...Object.entries(printed), ...added.map((one): [string, E] => [one.name, make(one)])]);
}

export const catalogues = {
  skills: (terms: Terms): Map<string, Attribute> => widened(SKILLS, customsOf(terms, "skill"), ({ link }) => link),
  equipment: (terms: Terms): Map<string, Item> => widened<Item>(EQUIPMENT, customsOf(terms, "item"), (one) => one),
  goods: (terms: Terms): Map<string, Item> => widened<Item>(GOODS, customsOf(terms, "goods"), (one) => one),
  powers: (terms: Terms): Map<string, MysticPower> =>
    widened<MysticPower>(MYSTIC_POWERS, customsOf(terms, "power"), ({ cost, text }) => ({ cost, text, points: 1 })),
};

/** The entry that a typed name spells, under its proper name. */
export function lookUp<E>(catalogue: Map<string, E>, typed: string): [name: string, entry: E] | undefined {
  const name = catalogue.has(typed) ? typed : matchName(typed, [...catalogue.keys()]);
  return name === undefined ? undefined : [name, catalogue.get(name) as E];
}

export function linkOf(typed: string, links: Record<string, Attribute>, terms: Terms): [string, Attribute] | undefined {
  const own = lookUp(new Map(Object.entries(links)), typed);
  return lookUp(catalogues.skills(terms), typed) ?? (own && [typed, own[1]]);
}

/** At creation, each rank above the linked attribute costs 2. */
export function skillCost(rating: number, attribute: number): number {
  return Math.max(0, rating) + Math.max(0, rating - attribute);
}

export function powerCost(power: MysticPower, level: number): number {
  return level < 1 ? 0 : power.cost + level - 1;
}

const weightsOf = (quirks: readonly string[]): number[] =>
  quirks.map((quirk) => entryOf(QUIRKS, matchName(quirk, keysOf(QUIRKS)) ?? "")?.weight ?? 0);

/** The grade that has just such merits or flaws. */
function gradeWith(quirks: readonly string[]): Grade | undefined {
  const weights = weightsOf(quirks);
  const total = sum(weights);
  return weights.some((one) => one * total <= 0)
    ? undefined
    : keysOf(GRADES).find((one) => GRADES[one].weight === total);
}

/** For a thing that comes in models, `grade` names the model, and its quirks give it its grade. */
export function priceOf({ item, grade, quirks, spares }: Purchase, percentOff: number, terms: Terms): number {
  const [, entry] = lookUp(catalogues.goods(terms), item) ?? [];
  const model = entry?.models?.[grade];
  const { share } = GRADES[model ? (gradeWith(quirks) ?? "average") : grade];
  const list = (model?.price ?? entry?.cost ?? 0) * share + spares * SPARE_BATTERY;
  return Math.floor((list * (100 - percentOff)) / 100);
}

/** A merit that stretches a range or a life does nothing for a thing that has none. */
export function suits(quirk: keyof typeof QUIRKS, item: Item | undefined): boolean {
  const entry = QUIRKS[quirk];
  return !("improves" in entry) || entry.improves.some((figure) => item?.[figure] !== undefined);
}

/** What else a thing can be made to work as: goods that list for no more than it does. */
export function featuresFor(item: string, terms: Terms): string[] {
  const goods = catalogues.goods(terms);
  const [own, entry] = lookUp(goods, item) ?? [];
  return [...goods]
    .filter(([name, { cost, monthly }]) => name !== own && !monthly && cost <= (entry?.cost ?? 0))
    .map(([name]) => name);
}

function reviewFeature(found: Findings, path: string, { item, feature }: Purchase, has: boolean, terms: Terms): void {
  const [other] = lookUp(catalogues.goods(terms), feature) ?? [];
  if (!has && feature.trim()) found.illegal(path, `A feature needs the merit Extra Feature.`);
  else if (has && !feature.trim()) found.unfinished(path, `Say what the ${item}'s extra feature is.`);
  else if (other && !featuresFor(item, terms).includes(other))
    found.illegal(path, `${item} cannot double as ${other}: choose goods that list for no more, with no monthly fee.`);
}

export function reviewPurchase(found: Findings, path: string, purchase: Purchase, terms: Terms): void {
  const name = found.known(`${path}.item`, purchase.item, [...catalogues.goods(terms).keys()], "cash item");
  const quirks = purchase.quirks.map((quirk) => found.known(`${path}.quirks`, quirk, keysOf(QUIRKS), "quirk"));
  found.once(`${path}.quirks`, purchase.quirks);
  if (purchase.spares > 0 && name && !entryOf(GOODS, name)?.hours)
    found.illegal(`${path}.spares`, `${name} takes no spare batteries.`);
  if (quirks.includes(undefined)) return;
  reviewFeature(found, `${path}.feature`, purchase, quirks.includes("Extra Feature"), terms);
  const item = catalogues.goods(terms).get(name ?? "");
  for (const quirk of quirks) {
    if (quirk && name && !suits(quirk, item))
      found.unfinished(`${path}.quirks`, `${quirk} does nothing for the ${name}.`);
  }
  const graded = gradeWith(purchase.quirks);
  if (item?.models) {
    if (!item.models[purchase.grade])
      found.illegal(`${path}.grade`, `A ${name} is ${listed(Object.keys(item.models), "or")}.`);
    if (!graded)
      found.illegal(`${path}.quirks`, `A ${name} has merits or flaws, not both: one major, or up to two minor.`);
  } else if (graded !== purchase.grade) {
    const { text } = GRADES[purchase.grade];
    found.illegal(`${path}.quirks`, `${name ?? purchase.item} is ${purchase.grade}: ${text.toLowerCase()}`);
  }
}
