import type { MysticPowerName } from "../catalogue/mystic-powers.ts";
import type { Attributes, SkillName } from "../catalogue/skills.ts";
import { TRAITS, type TraitName } from "../catalogue/traits.ts";
import type { Buster, Fighter } from "./characters.ts";
import type { Terms } from "./house.ts";

interface Scores {
  attributes: Attributes;
  power?: number;
  traits?: readonly { id: string; points: number }[];
}

/** The points that somebody has taken a merit or flaw at, where the table plays with them. */
export function pointsIn(terms: Terms, { traits }: Pick<Scores, "traits">, name: TraitName): number | undefined {
  return traits && terms.options.traits ? traits.find(({ id }) => id === name)?.points : undefined;
}

/** The size of a merit's or flaw's effect on somebody, or 0. */
export function traitOf(terms: Terms, one: Pick<Scores, "traits">, name: TraitName): number {
  const points = pointsIn(terms, one, name);
  if (points === undefined) return 0;
  const steps = TRAITS[name].points.length > 1 ? Math.floor(points / 2) : 1;
  return terms.house.traits[name] * steps;
}

function actionPool({ moves, brawn, body }: Attributes): number {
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
const powerPool = ({ attributes, power = 0 }: Scores): number => Math.floor((power + attributes.will) / 3);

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

export const actionLeft = (one: Fighter): number => Math.max(0, actionPool(one.attributes) - one.actionUsed);
export const powerLeft = (buster: Buster): number => Math.max(0, powerPool(buster) - buster.powerUsed);

export function ratingIn(list: readonly { name: string; rating: number }[], name: string): number {
  for (const one of list) if (one.name === name) return one.rating;
  return 0;
}

/** An active skill's rating, or a knowledge skill's. */
export function skillOf<Name extends string = SkillName>(one: Fighter, skill: NoInfer<Name>): number {
  return ratingIn(one.skills, skill) || ("knowledge" in one ? ratingIn(one.knowledge, skill) : 0);
}

export function levelOf({ powers }: Buster, power: MysticPowerName): number {
  return ratingIn(powers, power);
}
