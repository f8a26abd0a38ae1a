import type { Question } from "../../../../engine/action.ts";
import { ask, askAll } from "../../../../engine/ask.ts";
import { blankPickField } from "../../../../engine/kit/fields.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { sum } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import type { LateWill } from "../../checks/contest.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import type { View } from "../../view/view.ts";
import { confide } from "../telling.ts";

interface Moment {
  why: string;
  will: number;
  /** What the dice came to, where Will is spent after them. */
  total?: number;
  /** The roll is in a round of a fight, where Will is a guard too. */
  fighting?: boolean;
}

/** For a roll that had no form to spend Will on, and for every roll where it is spent after the dice. */
export const addWill: Question<View, Moment, { will: "spend" | "keep" }> = {
  id: "add-will",
  rule: "will",
  instant: true,
  title: ({ about }) => about.why,
  form: ({ about: { will, total } }) => ({
    will: blankPickField("Add your Will to the roll?", [
      {
        value: "spend",
        label: total === undefined ? `Spend 1 Will to add ${will}` : `Spend 1 Will to make it ${total + will}`,
      },
      { value: "keep", label: "Save my Will" },
    ]),
  }),
};

export function spendWill(one: Ghost | Being): void {
  one.will = Math.max(0, one.will - 1);
}

/** Whether Will is declared on a roll that is about to be made. It is not yet paid. */
export function* askWill(play: Play<State>, one: Ghost | Being, why: string): Rule<boolean> {
  if (play.state.options.will === "after" || one.will < 1) return false;
  return (yield* ask(addWill, seatOf(one), { why, will: one.will })).will === "spend";
}

/** A roll that has fallen, and may yet have Will added to it. */
export interface Fallen {
  one: Ghost | Being;
  total: number;
}

/** Asks them all at once, so that none hears another's answer first. It gives what each adds. */
export function* addLateWill(play: Play<State>, rolls: readonly Fallen[], fighting?: boolean): Rule<number[]> {
  const able = play.state.options.will === "after" ? rolls.filter(({ one }) => one.will > 0) : [];
  const answers = yield* askAll(
    addWill,
    able.map(({ one, total }) => ({
      seat: seatOf(one),
      about: { why: `${one.name}'s total is ${total}.`, total, fighting, will: one.will },
    })),
  );
  return rolls.map((fallen) => {
    if (answers[able.indexOf(fallen)]?.will !== "spend") return 0;
    const { one, total } = fallen;
    const { will } = one;
    spendWill(one);
    const text = `${one.name} spends Will.`;
    confide(play, one, () => text, "will", { others: text, sums: () => `+${will} makes ${total + will}.` });
    return will;
  });
}

export function lateWillOf(play: Play<State>, one: Ghost | Being): LateWill | undefined {
  if (play.state.options.will === "before" || one.will < 1) return undefined;
  return function* (total) {
    return sum(yield* addLateWill(play, [{ one, total }]));
  };
}
