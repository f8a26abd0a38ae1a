import type { OfferContext } from "../../../engine/action.ts";
import {
  type Choice,
  choicesAmong,
  type NumberField,
  type PickField,
  type ToggleField,
} from "../../../engine/fields.ts";
import { numberField, pickField, toggleField } from "../../../engine/kit/fields.ts";
import { capitalised, percent, plural } from "../../../engine/words.ts";
import { type Effort, fundFor, handOf, NO_SKILL, sizeOf, type Task, usualEffort } from "../checks/hand.ts";
import { panicChance } from "../checks/odds.ts";
import type { Hand } from "../checks/rolls.ts";
import type { Buster, State } from "../state/schema.ts";
import { isFirstJob, myBuster } from "../view/lookups.ts";
import type { View } from "../view/view.ts";

export function skillChoices({ skills }: Buster): Choice[] {
  return [
    { value: NO_SKILL, label: "None fits" },
    ...choicesAmong(skills, ({ name, dice }) => ({ label: `${name} +${dice}` })),
  ];
}

interface EffortFields<I> {
  skill(above: I): PickField;
  gamble: ToggleField;
  franchise(above: I): NumberField | undefined;
}

/** What a player is asked before any roll. */
export function effortFields<I>(view: View, buster: Buster, taskOf: (above: I) => Task): EffortFields<I> {
  return {
    skill: (above) =>
      pickField("Skill", skillChoices(buster), {
        rule: "test",
        initial: usualEffort(buster, taskOf(above)).skill,
        advanced: taskOf(above).use !== undefined,
      }),
    gamble: toggleField("Gamble on an extra Stress Die", {
      rule: "gamble",
      hint: "One more die, which may bring on Panic.",
      advanced: isFirstJob(view) && buster.stress === 0,
    }),
    franchise(above) {
      const fund = fundFor(view, taskOf(above));
      if (!fund) return undefined;
      const { left } = view.franchise[fund];
      const hint = `The franchise has ${left} left for this job.`;
      return numberField(`${capitalised(fund)} dice`, 0, left, {
        hint,
        advanced: isFirstJob(view),
        rule: fund === "information" ? "franchise" : "funds",
      });
    },
  };
}

/** The hand that the seat's buster would throw. */
export function myHand({ view, seat }: OfferContext<View>, task: Task, effort: Effort): Hand {
  return handOf(view, myBuster(view, seat), task, effort);
}

/** The hand, with its Franchise Dice paid for. */
export function takeHand(state: State, buster: Buster, task: Task, effort: Effort, doing: string): Hand {
  const hand = handOf(state, buster, task, effort, doing);
  const fund = effort.franchise ? fundFor(state, task) : undefined;
  if (fund) state.franchise[fund].left = Math.max(0, state.franchise[fund].left - (effort.franchise ?? 0));
  return hand;
}

export function handInWords({ action, stress }: Hand): string {
  const dice = plural(action, "Action Die", "Action Dice");
  return stress === 0 ? dice : `${dice} and ${plural(stress, "Stress Die", "Stress Dice")}`;
}

export function handStakes(hand: Hand): string {
  const rolled = `You roll ${plural(sizeOf(hand), "die", "dice")}, and each 6 counts.`;
  if (hand.stress === 0) return rolled;
  return `${rolled} Stress gives ${hand.stress} of them, and a ${percent(panicChance(hand.stress))} risk of a Panic roll.`;
}
