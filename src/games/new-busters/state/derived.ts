import type { Attributes } from "../catalogue/skills.ts";
import { TRAITS, type TraitName } from "../catalogue/talents.ts";
import type { Terms } from "./house.ts";

export interface Scores {
  attributes: Attributes;
  power?: number;
  traits?: readonly { id: string; points: number }[];
}

/** The size of a merit's or flaw's effect on somebody, or 0. */
export function traitOf(terms: Terms, { traits }: Pick<Scores, "traits">, name: TraitName): number {
  if (!traits || !terms.options.traits) return 0;
  for (const { id, points } of traits) {
    if (id === name) return terms.house.traits[name] * (TRAITS[name].points.length > 1 ? Math.floor(points / 2) : 1);
  }
  return 0;
}

export function actionPool({ moves, brawn, body }: Attributes): number {
  return Math.floor((moves + brawn + body) / 2);
}

export function initiativeDice({ moves }: Attributes): number {
  return Math.floor(moves / 3);
}

export function hitPoints(terms: Terms, one: Scores): number {
  return one.attributes.body * 5 + traitOf(terms, one, "Huge");
}

export const stunPoints = ({ attributes }: Scores): number => attributes.will * 5;
export const coolPoints = ({ attributes }: Scores): number => attributes.cool * 5;
export const powerPool = ({ attributes, power = 0 }: Scores): number => Math.floor((power + attributes.will) / 3);

export function powerPoints(terms: Terms, one: Scores): number {
  return (one.power ?? 0) + traitOf(terms, one, "Power Buffer");
}

/** A ghost has no tracks. */
export function ghostFigures(attributes: Attributes) {
  return { actionPool: actionPool(attributes), initiativeDice: initiativeDice(attributes) };
}

export function derivedOf(terms: Terms, one: Scores) {
  return {
    hitPoints: hitPoints(terms, one),
    stunPoints: stunPoints(one),
    coolPoints: coolPoints(one),
    powerPoints: powerPoints(terms, one),
    actionPool: actionPool(one.attributes),
    powerPool: powerPool(one),
    initiativeDice: initiativeDice(one.attributes),
  };
}
