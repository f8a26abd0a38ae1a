import {
  type Choice,
  choicesAmong,
  type NumberField,
  type PickField,
  type ToggleField,
} from "../../../engine/fields.ts";
import { numberField, pickField, toggleField } from "../../../engine/kit/fields.ts";
import { findById, sum } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { capitalised, percent, plural } from "../../../engine/words.ts";
import { fittingSkill, type Use } from "../catalogue/skills.ts";
import { type Attribute, FUNDS, type Fund } from "../catalogue/terms.ts";
import type { House } from "../state/house.ts";
import type { Buster, State } from "../state/schema.ts";
import { openJob } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { testOdds } from "./odds.ts";
import type { Hand } from "./rolls.ts";

/** What a roll is for. */
export interface Task {
  attribute: Attribute;
  /** The kind of skill that is known to fit. */
  use?: Use;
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

export function skillChoices({ skills }: Buster): Choice[] {
  return [
    { value: NO_SKILL, label: "None fits" },
    ...choicesAmong(skills, ({ name, dice }) => ({ label: `${name} +${dice}` })),
  ];
}

export function usualEffort(buster: Buster, task: Task): Effort {
  return { skill: fittingSkill(buster.skills, task.use)?.id ?? NO_SKILL, gamble: false };
}

export function attributeFunded({ funds }: House, fund: Fund): Attribute {
  return fund === "information" ? "academics" : funds[fund];
}

export function fundFor({ house, franchise }: View, { attribute, sudden }: Task): Fund | undefined {
  return sudden
    ? undefined
    : FUNDS.find((fund) => franchise[fund].left > 0 && attributeFunded(house, fund) === attribute);
}

interface EffortFields<I> {
  skill(above: I): PickField;
  gamble: ToggleField;
  franchise(above: I): NumberField | undefined;
}

export function effortFields<I>(view: View, buster: Buster, taskOf: (above: I) => Task): EffortFields<I> {
  return {
    skill: (above) =>
      pickField("Skill", skillChoices(buster), {
        rule: "test",
        initial: usualEffort(buster, taskOf(above)).skill,
        advanced: taskOf(above).use !== undefined,
      }),
    gamble: toggleField("Gamble on an extra Stress Die", { rule: "gamble" }),
    franchise(above) {
      const fund = fundFor(view, taskOf(above));
      if (!fund) return undefined;
      const { left } = view.franchise[fund];
      const hint = `The franchise has ${left} left for this job.`;
      return numberField(`${capitalised(fund)} dice`, 0, left, {
        hint,
        rule: fund === "information" ? "franchise" : "funds",
      });
    },
  };
}

/** Attribute dice after slime, and skill dice. */
export function ownDice(buster: Buster, attribute: Attribute, skill: string): number {
  return Math.max(0, buster.attributes[attribute] - buster.slime) + (findById(buster.skills, skill)?.dice ?? 0);
}

function leverageOf(view: View): number {
  return openJob(view)?.leads.filter(({ gain, status }) => gain === "leverage" && status === "cracked").length ?? 0;
}

export function handOf(view: View, buster: Buster, task: Task, effort: Effort, doing = ""): Hand {
  const rating = buster.attributes[task.attribute];
  const modifiers: Modifier[] = [{ label: capitalised(task.attribute), value: rating, on: "dice" }];
  let dice = rating;
  const add = (label: string, value: number): void => {
    if (value !== 0) modifiers.push({ label, value, on: "dice" });
    dice += value;
  };
  add("Slimed", -Math.min(buster.slime, rating));
  const skill = findById(buster.skills, effort.skill);
  if (skill) add(skill.name, skill.dice);
  if (task.pack) add("Pack", buster.pack);
  if (task.leverage) add("Clues", leverageOf(view) * view.house.job.dicePerClue);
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
  };
}

/** The hand, with its Franchise Dice paid for. */
export function takeHand(state: State, buster: Buster, task: Task, effort: Effort, doing: string): Hand {
  const hand = handOf(state, buster, task, effort, doing);
  const fund = effort.franchise ? fundFor(state, task) : undefined;
  if (fund) state.franchise[fund].left = Math.max(0, state.franchise[fund].left - (effort.franchise ?? 0));
  return hand;
}

export function sizeOf({ action, stress }: Hand): number {
  return action + stress;
}

export function handStakes({ action, stress }: Hand): string {
  const dice = plural(action, "Action Die", "Action Dice");
  if (stress === 0) return `${dice}.`;
  const chances = testOdds(0, stress).flatMap((odds) => odds.chances);
  const risk = percent(
    sum(chances.filter(({ outcome }) => outcome.endsWith("panic")).map(({ probability }) => probability)),
  );
  return `${dice} and ${plural(stress, "Stress Die", "Stress Dice")}: ${risk} to call for a Panic roll.`;
}
