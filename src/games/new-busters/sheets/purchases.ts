import { sum } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { entryOf, keysOf } from "../../../engine/records.ts";
import { listed } from "../../../engine/words.ts";
import { GOODS, GRADES, type Grade, type Item, QUIRKS, SPARE_BATTERY } from "../catalogue/gear.ts";
import type { Terms } from "../state/house.ts";
import type { Purchase } from "./buster-file.ts";
import { catalogues, lookUp } from "./catalogues.ts";
import type { Findings } from "./findings.ts";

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
