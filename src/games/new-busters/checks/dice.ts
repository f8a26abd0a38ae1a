import type { RuleId } from "../../../engine/notes.ts";
import type { Outcomes } from "../../../engine/odds.ts";
import type { Modifier, Moment, Rolled } from "../../../engine/roll.ts";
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
  /** Its successes in plain words, where no line that follows tells what came of them. */
  tell?(successes: number): string;
  routine?: string;
  moment?: Moment;
}

/** Every test has all its fields, and so one shape, which is quicker to read. */
export function testOf(by: SeatId, label: string, rule: RuleId, dice: number, tn: number, to: Audience = ALL): Test {
  const unset = undefined;
  return {
    by,
    label,
    rule,
    dice,
    tn,
    modifiers: [],
    to,
    blind: unset,
    ones: unset,
    tell: unset,
    routine: unset,
    moment: unset,
  };
}

/** Even the number of a ghost's dice is a secret. */
export function secretTest(label: string, rule: RuleId, dice: number, tn: number): Test {
  return testOf(GM, label, rule, dice, tn, GM_ONLY);
}

export function adjust(test: Test, label: string, on: "dice" | "target", value: number, secret?: true): Test {
  if (value === 0) return test;
  if (on === "dice") test.dice += value;
  else test.tn += value;
  test.modifiers.push({ label, on, value, secret });
  return test;
}

function effortOf(successes: number): string {
  return successes === 0 ? "no luck" : successes < 3 ? "a fair try" : "a fine try";
}

/** Where only the GM reads a roll's total, it stands as a number. */
function verdict({ tell, by, blind }: Test, { faces: [faces = []], total }: Rolled): string {
  if (faces.length > 0 && faces.every((face) => face === 1)) return "all 1s: a mishap";
  return tell?.(total) ?? (blind || by === GM ? "" : effortOf(total));
}

export function rollTest(test: Test, read?: (total: number) => boolean): Rule<Rolled> {
  const { by, label, rule, dice, tn, modifiers, blind, to, ones, routine, moment } = test;
  const target = Math.max(2, tn);
  // A 6 cannot matter to an open TN of 6 or less; a blind one must not show which kind it is.
  const pools = [{ count: Math.max(0, dice), sides: 6, target, explode: blind === true || target > 6, ones }];
  const tell = (rolled: Rolled): string => verdict(test, rolled);
  return roll({ by, label, rule, pools, modifiers, blind, to, read, tell, routine, moment });
}

export function* rollSuccesses(test: Test): Rule<number> {
  return (yield* rollTest(test)).total;
}

/** With no dice there is no roll. */
export function* rollDefence(defence: Test): Rule<number> {
  return defence.dice > 0 ? (yield* rollTest(defence)).total : 0;
}

/** Net successes. A tie changes nothing. */
export function* rollOpposed(attack: Test, defence: Test): Rule<number> {
  return (yield* rollSuccesses(attack)) - (yield* rollDefence(defence));
}

export const PASSING: Outcomes<"failure" | "success"> = {
  failure: { label: "Fails", tone: "bad" },
  success: { label: "Succeeds", tone: "good" },
};

export function* passes(count: Rule<number>, needed = 1): Rule<keyof typeof PASSING> {
  return (yield* count) >= needed ? "success" : "failure";
}

/** The sum of some d6. */
export function* rollSum(
  by: SeatId,
  label: string,
  rule: RuleId,
  count: number,
  to: Audience,
  sides = 6,
): Rule<number> {
  return count > 0 ? (yield* roll({ by, label, rule, pools: [{ count, sides }], to })).total : 0;
}
