import { numberField } from "../../../engine/kit/fields.ts";
import { type Check, dependingOn, type Forecast, forecast } from "../../../engine/odds.ts";
import type { Rule } from "../../../engine/rule.ts";
import { GM } from "../../../engine/seat.ts";
import { CONTAINING, containment, HOLDING, struggle, withHolders } from "./capture.ts";
import { PASSING, passes, rollSuccesses, secretTest, type Test, testOf } from "./dice.ts";

/** The odds against a Power that is still secret are given at each of these. */
const LIKELY_POWERS = { "If it is weak:": 2, "If middling:": 6, "If strong:": 10 };

/** The Power that has been read or else each likely one, with the words for supposing it. */
export function powersToSuppose(known: number | null | undefined): [title: string | undefined, power: number][] {
  return typeof known === "number" ? [[undefined, known]] : Object.entries(LIKELY_POWERS);
}

export function chanceOf(count: () => Rule<number>, title?: string, needed = 1): Forecast {
  return forecast(() => passes(count(), needed), PASSING, title);
}

/** The odds against the Power that has been read, or else against each likely one. */
export function overPowers(
  known: number | null | undefined,
  count: (power: number) => Rule<number>,
  needed = 1,
): Forecast[] {
  return dependingOn(
    "how strong it is",
    powersToSuppose(known).map(([title, power]) => chanceOf(() => count(power), title, needed)),
  );
}

const dice = numberField("Dice", 0, 60, { initial: 6 });
const tn = (initial: number) => numberField("Target number", 1, 40, { initial });

const testCheck: Check<{ dice: number; tn: number }> = {
  id: "test",
  label: "Successes in a test",
  form: { dice, tn: tn(4) },
  run: (input) => rollSuccesses(testOf(GM, "Test", "tests", input.dice, input.tn)),
};

const containCheck: Check<{ dice: number; tn: number; dodge: number }> = {
  id: "contain",
  label: "Containing a ghost",
  form: { dice, tn: tn(5), dodge: { ...dice, label: "The ghost's dodge dice", initial: 3 } },
  outcomes: CONTAINING,
  run: (input) =>
    containment(
      testOf(GM, "Stream", "containing", input.dice, input.tn),
      secretTest("Dodge", "defence", input.dodge, 4),
    ),
};

const holdCheck: Check<{ brawn: number; pool: number; holders: number; power: number; pull: number }> = {
  id: "hold",
  label: "Holding a ghost for a round",
  form: {
    brawn: { ...dice, label: "Each holder's Brawn", min: 1, max: 30, initial: 4 },
    pool: { ...dice, label: "Each holder's Action Pool dice", max: 30, initial: 0 },
    holders: numberField("Holders", 1, 16),
    power: { ...tn(6), label: "The ghost's Power" },
    pull: { ...dice, label: "The ghost's Brawn and Action Pool dice", initial: 4 },
  },
  outcomes: HOLDING,
  run({ brawn, pool, holders, power, pull }) {
    const each = withHolders(testOf(GM, "Hold", "holding", brawn + pool, power), holders);
    return struggle(secretTest("Pull", "holding", pull, brawn), Array<Test>(holders).fill(each));
  },
};

export const CHECKS: readonly Check[] = [testCheck, containCheck, holdCheck];
