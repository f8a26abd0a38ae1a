import { findById } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { capitalised } from "../../../engine/words.ts";
import { fittingSkill, type SkillUse } from "../catalogue/skills.ts";
import { ATTRIBUTES, type Attribute, FUNDS, type Fund } from "../catalogue/terms.ts";
import type { House } from "../state/house.ts";
import type { Buster } from "../state/schema.ts";
import { openJob } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import type { Hand } from "./rolls.ts";

/** What a roll is for. */
export interface Task {
  attribute: Attribute;
  /** The kind of skill that is known to fit. */
  use?: SkillUse;
  rule: RuleId;
  pack?: boolean;
  /** The job's clues add to it. */
  leverage?: boolean;
  /** There is no time to call on the franchise. */
  sudden?: boolean;
}

/** What a player decides before any roll. */
export interface Effort {
  skill: string;
  gamble: boolean;
  franchise?: number;
}

export const NO_SKILL = "none";

export function usualEffort(buster: Buster, task: Task): Effort {
  return { skill: fittingSkill(buster.skills, task.use)?.id ?? NO_SKILL, gamble: false };
}

export function attributeFunded({ funds }: House, fund: Fund): Attribute {
  return fund === "information" ? "academics" : funds[fund];
}

/** The fund that has dice left for such a task. */
export function fundFor({ house, franchise }: View, { attribute, sudden }: Task): Fund | undefined {
  if (sudden) return undefined;
  return FUNDS.find((fund) => franchise[fund].left > 0 && attributeFunded(house, fund) === attribute);
}

/** Attribute dice after slime, and skill dice. */
export function ownDice(buster: Buster, attribute: Attribute, skill: string): number {
  return Math.max(0, buster.attributes[attribute] - buster.slime) + (findById(buster.skills, skill)?.dice ?? 0);
}

const ATTRIBUTE_NAMES = Object.fromEntries(ATTRIBUTES.map((one) => [one, capitalised(one)])) as Record<
  Attribute,
  string
>;

export function handOf(view: View, buster: Buster, task: Task, effort: Effort, doing = ""): Hand {
  const rating = buster.attributes[task.attribute];
  const modifiers: Modifier[] = [{ label: ATTRIBUTE_NAMES[task.attribute], value: rating, on: "dice" }];
  let dice = rating;
  const add = (label: string, value: number): void => {
    if (value !== 0) modifiers.push({ label, value, on: "dice" });
    dice += value;
  };
  add("Slimed", -Math.min(buster.slime, rating));
  const skill = findById(buster.skills, effort.skill);
  if (skill) add(skill.name, skill.dice);
  if (task.pack) add("Pack", buster.pack);
  if (task.leverage) add("Clues", (openJob(view)?.edge ?? 0) * view.house.job.dicePerClue);
  const fund = effort.franchise ? fundFor(view, task) : undefined;
  if (fund) add(capitalised(fund), Math.min(effort.franchise ?? 0, view.franchise[fund].left));
  const action = dice;
  add("Stress", buster.stress);
  add("Gamble", effort.gamble ? 1 : 0);
  return {
    by: buster.seat,
    label: `${buster.name} ${doing}`,
    rule: task.rule,
    action,
    stress: dice - action,
    modifiers,
    moment: undefined,
  };
}

export function sizeOf({ action, stress }: Hand): number {
  return action + stress;
}

/** A buster's own dice for a task, with the skill that fits it. */
export function diceFor(me: Buster, task: Task): number {
  return ownDice(me, task.attribute, usualEffort(me, task).skill);
}
