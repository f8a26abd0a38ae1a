import { seatOf } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import { type Forecast, forecast } from "../../../engine/odds.ts";
import { entryOf, isKeyOf } from "../../../engine/records.ts";
import type { Rule } from "../../../engine/rule.ts";
import { GM_ONLY } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { itemOf } from "../catalogue/gear.ts";
import { ATTRIBUTES, SKILLS } from "../catalogue/skills.ts";
import type { TraitName } from "../catalogue/talents.ts";
import { actionPool, powerPool, traitOf } from "../state/derived.ts";
import { effectOn } from "../state/effects.ts";
import { isRigged, lightsFor } from "../state/gear.ts";
import { type Buster, type Fighter, type Gear, isBuster, isGhost } from "../state/people.ts";
import type { PublicState } from "../state/schema.ts";
import { adjust, PASSING, passes, type Test, testOf } from "./dice.ts";

export type Circumstance = "sight" | "hearing" | "smell" | "aim" | "fine" | "charm" | "officials";

export interface Attempt {
  /** A skill's name, or an attribute. */
  skill: string;
  tn: number;
  what: string;
  rule: RuleId;
  pool?: number;
  when?: readonly Circumstance[];
  gear?: Gear;
  /** It is forced on them, and so is not the action that the GM gave a modifier. */
  forced?: boolean;
}

export function ratingIn(list: readonly { name: string; rating: number }[], name: string): number {
  for (const one of list) if (one.name === name) return one.rating;
  return 0;
}

export function skillOf(one: Fighter, skill: string): number {
  return ratingIn(one.skills, skill) || ("knowledge" in one ? ratingIn(one.knowledge, skill) : 0);
}

export const actionLeft = (one: Fighter): number => Math.max(0, actionPool(one.attributes) - one.actionUsed);
export const powerLeft = (buster: Buster): number => Math.max(0, powerPool(buster) - buster.powerUsed);

/** A skill's rating, or an attribute's. */
function diceFor(one: Fighter, skill: string): number {
  return isKeyOf(ATTRIBUTES, skill) ? one.attributes[skill] : skillOf(one, skill);
}

/** Pool dice may at most double a skill or an attribute, and add nothing to a skill that is lacking. */
export function poolFor(table: PublicState, one: Fighter, skill: string): number {
  return table.fight ? Math.min(actionLeft(one), diceFor(one, skill)) : 0;
}

function isDark(table: PublicState, room: string | null): boolean {
  return findById(table.rooms, room)?.dark === true && lightsFor(table, room).length === 0;
}

/** The modifier that the GM has given to somebody's action in this round of a fight. */
export function addGmsCall({ fight }: PublicState, test: Test, id: string): Test {
  return fight ? adjust(test, "The GM's call", "target", findById(fight.order, id)?.modifier ?? 0) : test;
}

/** Every skill test is built here, so that no route misses a modifier. */
export function skillTest(table: PublicState, one: Fighter, trying: Attempt): Test {
  const { skill, pool = 0, when = [], gear } = trying;
  const raw = Object.hasOwn(ATTRIBUTES, skill);
  const rating = diceFor(one, skill);
  const link =
    rating > 0
      ? undefined
      : (entryOf(SKILLS, skill) ?? table.customs.find(({ name }) => name === skill)?.link ?? "brains");
  const test = testOf(seatOf(one), trying.what, trying.rule, 0, trying.tn);
  if (link) adjust(adjust(test, capitalised(link), "dice", one.attributes[link]), `No ${skill}`, "target", 4);
  else adjust(adjust(test, raw ? capitalised(skill) : skill, "dice", rating), "Action Pool", "dice", pool);
  if (!trying.forced) addGmsCall(table, test, one.id);
  if (isGhost(one)) {
    test.to = GM_ONLY;
    return test;
  }
  if (when.includes("sight") || when.includes("aim")) {
    if (effectOn(table, one.room, "mist")) adjust(test, "Mist", "target", 1);
    if (when.includes("sight") && isDark(table, one.room)) adjust(test, "Darkness", "target", table.house.darkTn);
  }
  if (gear) addGear(table, test, gear, link ? undefined : skill);
  if (isBuster(one) && one.traits.length > 0) addTraits(table, test, one, skill, when);
  return test;
}

const RIGGED_DICE = 2;

/** `trained` is the skill that is rolled, when its user has it. */
export function diceFrom({ customs }: PublicState, gear: Gear, trained: string | undefined): number {
  const item = itemOf(gear.name);
  if (!item) return customs.find(({ name }) => name === gear.name)?.dice ?? (isRigged(gear) ? RIGGED_DICE : 0);
  if (item.aids && item.aids !== trained) return 0;
  return item.models?.[gear.grade]?.dice ?? item.dice ?? 0;
}

function addGear(table: PublicState, test: Test, gear: Gear, trained: string | undefined): void {
  const { job } = table;
  adjust(test, gear.name, "dice", diceFrom(table, gear, trained));
  if (gear.quirks.includes("Look at it go!")) adjust(test, "Look at it go!", "dice", 4);
  if (gear.quirks.includes("Out Dated")) adjust(test, "Out Dated", "target", 1);
  if (job?.storm && gear.from === "cash" && !gear.quirks.includes("Weatherproofed")) adjust(test, "Storm", "target", 1);
}

function addTraits(table: PublicState, test: Test, buster: Buster, skill: string, when: readonly Circumstance[]): void {
  const add = (applies: boolean, trait: TraitName, on: "dice" | "target"): void => {
    if (applies) adjust(test, trait, on, traitOf(table, buster, trait));
  };
  const knowing = ratingIn(buster.knowledge, skill) > 0;
  add(knowing, "Genius", "dice");
  add(knowing, "Ignorant", "target");
  add(skill === buster.hotShot, "Hot Shot", "dice");
  add(when.includes(buster.sense), "Acute Sense", "dice");
  add(when.includes("charm"), "Sexy", "dice");
  add(skill === "Athletics", "Old Injury", "target");
  add(when.includes("aim"), "Blind", "target");
  add(when.includes("officials"), "Criminal Record", "target");
  add(when.includes("aim") || when.includes("fine"), "Shaky Hands", "target");
  addCraving(table, test, buster);
}

export function isDeprived(table: PublicState, buster: Buster): boolean {
  const { job, house } = table;
  if (!job || job.ending !== null || traitOf(table, buster, "Addiction") === 0) return false;
  const since = buster.indulged > job.minutes ? 0 : buster.indulged;
  return job.minutes - since >= house.hoursUntilDeprived * 60;
}

export function addCraving(table: PublicState, test: Test, buster: Buster): Test {
  return isDeprived(table, buster) ? adjust(test, "Addiction", "dice", -traitOf(table, buster, "Addiction")) : test;
}

export function whySenseless(table: PublicState, buster: Buster, when: readonly Circumstance[]): string | undefined {
  if (when.includes("sight") && traitOf(table, buster, "Blind")) return `${buster.name} cannot see.`;
  if (!when.includes("hearing")) return undefined;
  if (traitOf(table, buster, "Deaf")) return `${buster.name} cannot hear.`;
  return effectOn(table, buster.room, "silence") && "There is no sound here at all.";
}

export function chanceOf(count: () => Rule<number>, title?: string, needed = 1): Forecast {
  return forecast(() => passes(count(), needed), PASSING, title);
}

/** The odds against a Power that is still secret, over a range; or against the one that has been read. */
export function overPowers(known: number | null | undefined, count: (power: number) => Rule<number>): Forecast[] {
  return (typeof known === "number" ? [known] : [2, 6, 10]).map((power) =>
    chanceOf(() => count(power), typeof known === "number" ? `At Power ${power}:` : `If Power ${power}:`),
  );
}
