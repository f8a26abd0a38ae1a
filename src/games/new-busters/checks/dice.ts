import { numberField } from "../../../engine/kit/fields.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Check, Outcomes } from "../../../engine/odds.ts";
import type { Modifier, Rolled } from "../../../engine/roll.ts";
import { type Rule, roll } from "../../../engine/rule.ts";
import { ALL, type Audience, GM, GM_ONLY, type SeatId } from "../../../engine/seat.ts";

/** Dice against a target number, with the modifiers that explain both. */
export interface Test {
  by: SeatId;
  label: string;
  rule: RuleId;
  dice: number;
  tn: number;
  modifiers: Modifier[];
  blind?: boolean;
  to: Audience;
  /** Its 1s do collateral damage. */
  ones?: boolean;
}

export function testOf(by: SeatId, label: string, rule: RuleId, dice: number, tn: number): Test {
  return { by, label, rule, dice, tn, modifiers: [], to: ALL };
}

/** Even the number of a ghost's dice is a secret. */
export function secretTest(label: string, rule: RuleId, dice: number, tn: number): Test {
  return { by: GM, label, rule, dice, tn, modifiers: [], to: GM_ONLY };
}

export function adjust(test: Test, label: string, on: "dice" | "target", value: number, secret?: true): Test {
  if (value === 0) return test;
  test[on === "dice" ? "dice" : "tn"] += value;
  test.modifiers.push({ label, on, value, secret });
  return test;
}

function verdict({ faces: [faces = []] }: Rolled): string {
  return faces.length > 0 && faces.every((face) => face === 1) ? "all 1s: a mishap, for the GM to tell" : "";
}

export function rollTest(test: Test, read?: (total: number) => boolean): Rule<Rolled> {
  const { by, label, rule, dice, tn, modifiers, blind, to, ones } = test;
  const target = Math.max(2, tn);
  // A 6 cannot matter to an open TN of 6 or less; a blind one must not show which kind it is.
  const pools = [{ count: Math.max(0, dice), sides: 6, target, explode: blind === true || target > 6, ones }];
  return roll({ by, label, rule, pools, modifiers, blind, to, read, tell: verdict });
}

export function* rollSuccesses(test: Test): Rule<number> {
  return (yield* rollTest(test)).total;
}

/** Net successes. A tie changes nothing. */
export function* rollOpposed(attack: Test, defence: Test): Rule<number> {
  const scored = yield* rollSuccesses(attack);
  return defence.dice > 0 ? scored - (yield* rollSuccesses(defence)) : scored;
}

export const PASSING: Outcomes<"failure" | "success"> = {
  failure: { label: "Fails", tone: "bad" },
  success: { label: "Succeeds", tone: "good" },
};

export function* passes(count: Rule<number>, needed = 1): Rule<keyof typeof PASSING> {
  return (yield* count) >= needed ? "success" : "failure";
}

export const CONTAINING: Outcomes<"miss" | "lead" | "contained"> = {
  miss: { label: "Miss", tone: "bad" },
  lead: { label: "A lead", tone: "even" },
  contained: { label: "Contained", tone: "good" },
};
export type Containment = keyof typeof CONTAINING;

export function* fireStream(stream: Test, dodge: Test): Rule<{ outcome: Containment; shot: Rolled }> {
  const shot = yield* rollTest(stream);
  const net = shot.total - (dodge.dice > 0 ? yield* rollSuccesses(dodge) : 0);
  return { outcome: net >= 3 ? "contained" : net >= 1 ? "lead" : "miss", shot };
}

export function* containment(stream: Test, dodge: Test): Rule<Containment> {
  return (yield* fireStream({ ...stream, ones: false }, dodge)).outcome;
}

export const HOLDING: Outcomes<"free" | "held"> = {
  free: { label: "It tears free", tone: "bad" },
  held: { label: "The hold is good", tone: "good" },
};

/** The ghost escapes only by beating every holder. */
export function* struggle(pull: Test, holds: readonly Test[]): Rule<keyof typeof HOLDING> {
  const strength = yield* rollSuccesses(pull);
  let held = false;
  for (const hold of holds) {
    const rolled = yield* rollTest(hold, (total) => total >= strength);
    held ||= rolled.reading === true;
  }
  return held ? "held" : "free";
}

/** Each holder past the first takes 1 off the TN of them all. */
export function withHolders(hold: Test, holders: number): Test {
  return adjust(hold, "More holders", "target", 1 - holders);
}

export function* rollSum(
  by: SeatId,
  label: string,
  rule: RuleId,
  count: number,
  sides: number,
  to: Audience,
): Rule<number> {
  return count > 0 ? (yield* roll({ by, label, rule, pools: [{ count, sides }], to })).total : 0;
}

const dice = numberField("Dice", 0, 60, { initial: 6 });
const tn = (initial: number) => numberField("Target number", 1, 40, { initial });

const test: Check<{ dice: number; tn: number }> = {
  id: "test",
  label: "Successes in a test",
  form: { dice, tn: tn(4) },
  run: (input) => rollSuccesses(testOf(GM, "Test", "tests", input.dice, input.tn)),
};

const contain: Check<{ dice: number; tn: number; dodge: number }> = {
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

const hold: Check<{ brawn: number; pool: number; holders: number; power: number; pull: number }> = {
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

export const checks: readonly Check[] = [test, contain, hold];
