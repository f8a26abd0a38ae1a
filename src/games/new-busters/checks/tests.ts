import { seatOf } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import { entryOf, isKeyOf } from "../../../engine/records.ts";
import { GM_ONLY } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { itemOf } from "../catalogue/gear.ts";
import { ATTRIBUTES, type Attribute, SKILLS, type SkillName } from "../catalogue/skills.ts";
import type { TraitName } from "../catalogue/traits.ts";
import { type Buster, type Fighter, type Gear, isBuster, isGhost, type Mortal } from "../state/characters.ts";
import { effectOn, isDeprived, whySilent } from "../state/condition.ts";
import { actionLeft, levelOf, ratingIn, skillOf, traitOf } from "../state/derived.ts";
import { isRigged, lightsFor } from "../state/gear.ts";
import type { PublicState } from "../state/schema.ts";
import { adjust, type Test, testOf } from "./dice.ts";

export type Circumstance = "sight" | "hearing" | "smell" | "aim" | "fine" | "charm" | "officials";
/** What is rolled. Only a test that a person names for themselves takes any other. */
export type Rollable = SkillName | Attribute;

interface Attempt<Name extends string> {
  skill: Name;
  tn: number;
  what: string;
  rule: RuleId;
  pool?: number;
  when?: readonly Circumstance[];
  gear?: Gear;
  /** It is forced on them, and so is not the action that the GM gave a modifier. */
  forced?: boolean;
}

/** A skill's rating, or an attribute's. */
function diceFor(one: Fighter, skill: string): number {
  return isKeyOf(ATTRIBUTES, skill) ? one.attributes[skill] : skillOf<string>(one, skill);
}

/** Pool dice may at most double a skill or an attribute, and add nothing to a skill that is lacking. */
export function poolFor<Name extends string = Rollable>(
  table: PublicState,
  one: Fighter,
  skill: NoInfer<Name>,
): number {
  return table.fight ? Math.min(actionLeft(one), diceFor(one, skill)) : 0;
}

function isDark(table: PublicState, room: string | null): boolean {
  return findById(table.rooms, room)?.dark === true && lightsFor(table, room).length === 0;
}

/** The modifier that the GM has given to somebody's action in this round of a fight. */
export function addGmsCall({ fight }: PublicState, test: Test, id: string): Test {
  return fight ? adjust(test, "The GM's call", "target", findById(fight.order, id)?.modifier ?? 0) : test;
}

/** Anybody can try: with the skill if it is the better, or else with the plain attribute. */
export function betterOf(buster: Buster, skill: SkillName, attribute: Attribute): Rollable {
  return skillOf(buster, skill) >= buster.attributes[attribute] ? skill : attribute;
}

const UNTRAINED_TN = 4;

/** Every skill test is built here, so that no route misses a modifier. */
export function skillTest<Name extends string = Rollable>(
  table: PublicState,
  one: Fighter,
  attempt: Attempt<NoInfer<Name>>,
): Test {
  const { skill, pool = 0, when = [], gear } = attempt;
  const test = testOf(seatOf(one), attempt.what, attempt.rule, 0, attempt.tn);
  const rating = diceFor(one, skill);
  if (rating > 0) {
    adjust(test, isKeyOf(ATTRIBUTES, skill) ? capitalised(skill) : skill, "dice", rating);
    adjust(test, "Action Pool", "dice", pool);
  } else {
    const link = entryOf(SKILLS, skill) ?? table.customs.find(({ name }) => name === skill)?.link ?? "brains";
    adjust(test, capitalised(link), "dice", one.attributes[link]);
    adjust(test, `No ${skill}`, "target", UNTRAINED_TN);
  }
  if (!attempt.forced) addGmsCall(table, test, one.id);
  if (isGhost(one)) {
    test.to = GM_ONLY;
    return test;
  }
  const looking = when.includes("sight");
  if ((looking || when.includes("aim")) && effectOn(table, one.room, "mist")) adjust(test, "Mist", "target", 1);
  if (looking && isDark(table, one.room)) adjust(test, "Darkness", "target", table.house.darkTn);
  if (gear) addGear(table, test, gear, rating > 0 ? skill : undefined);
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

export function addCraving(table: PublicState, test: Test, buster: Buster): Test {
  return isDeprived(table, buster) ? adjust(test, "Addiction", "dice", -traitOf(table, buster, "Addiction")) : test;
}

export function whySenseless(table: PublicState, buster: Buster, sense: Circumstance | undefined): string | undefined {
  if (sense === "sight" && traitOf(table, buster, "Blind")) return `${buster.name} cannot see.`;
  if (sense !== "hearing") return undefined;
  return traitOf(table, buster, "Deaf") ? `${buster.name} cannot hear.` : whySilent(table, buster.room);
}

/** The level that guards somebody's mind: their own, or what a friend has lent. */
export function fortressOf(table: PublicState, one: Mortal): number {
  const own = isBuster(one) ? levelOf(one, "Harden the Mental Fortress") : 0;
  return Math.max(own, effectOn(table, one.id, "shielded")?.amount ?? 0);
}
