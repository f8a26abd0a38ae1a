import type { NumberField } from "../../engine/fields.ts";
import { numberField } from "../../engine/kit/fields.ts";
import type { RuleId } from "../../engine/notes.ts";
import type { Check, Outcomes } from "../../engine/odds.ts";
import type { Modifier, Rolled } from "../../engine/roll.ts";
import { type Rule, roll } from "../../engine/rule.ts";
import { ALL, GM, NOBODY, type SeatId } from "../../engine/seat.ts";
import { plural } from "../../engine/words.ts";
import { oddsByDice } from "./forecasts.ts";
import { MOST } from "./terms.ts";

/** The dice that a buster picks up for one roll. */
export interface Hand {
  by: SeatId;
  label: string;
  rule: RuleId;
  action: number;
  stress: number;
  modifiers?: readonly Modifier[];
}

/** The dice that a ghost picks up. */
export interface GhostHand {
  label: string;
  rule: RuleId;
  dice: number;
  modifiers?: readonly Modifier[];
}

export type Thrown = Pick<Rolled, "total" | "ones">;

export function successes(count: number): string {
  return count === 0 ? "no successes" : plural(count, "success", "successes");
}

export function bareHand(action: number, stress = 0): Hand {
  return { by: NOBODY, label: "", rule: "test", action, stress };
}

export function resistance({ name, pke }: { name?: string; pke: number }): GhostHand {
  return {
    label: `${name} resists`,
    rule: "ghost-dice",
    dice: pke,
    modifiers: [{ label: "PKE", value: pke, on: "dice" }],
  };
}

const tellBuster = ({ ones }: Thrown): string => (ones > 0 ? "a Stress Die shows 1" : "");

export function busterRoll({ by, label, rule, action, stress, modifiers }: Hand): Rule<Thrown> {
  const pools = [
    { count: action, sides: 6, target: 6, kind: "action" },
    { count: stress, sides: 6, target: 6, kind: "stress", ones: true },
  ];
  return roll({ by, to: ALL, label, rule, modifiers, pools, tell: tellBuster });
}

export function* ghostRoll({ label, rule, dice, modifiers }: GhostHand): Rule<Thrown> {
  if (dice <= 0) return { total: 0, ones: 0 };
  const pools = [{ count: dice, sides: 6, target: 6, kind: "ghost", ones: true }];
  return yield* roll({ by: GM, to: ALL, label, rule, modifiers, pools });
}

/** By how much an attack wins. A tie goes to the defender. */
export function netOf(attack: number, defence: number): number {
  return Math.max(0, attack - defence);
}

export function passes(thrown: Thrown): boolean {
  return thrown.total > 0;
}

export interface Contest {
  mine: Thrown;
  theirs: Thrown;
  net: number;
}

/** A buster's roll against a ghost's PKE: a Blast, a Capture Stream, a punch or a plea. */
export function* contest(hand: Hand, ghost: GhostHand): Rule<Contest> {
  const mine = yield* busterRoll(hand);
  const theirs = yield* ghostRoll(ghost);
  return { mine, theirs, net: netOf(mine.total, theirs.total) };
}

export interface Trapping {
  theirs: Thrown;
  throws: Thrown[];
  total: number;
  needed: number;
  trapped: boolean;
}

export function* trapping(team: readonly Hand[], ghost: GhostHand): Rule<Trapping> {
  const theirs = yield* ghostRoll(ghost);
  const needed = Math.max(1, 2 * theirs.total);
  const throws: Thrown[] = [];
  let total = 0;
  for (const hand of team) {
    const thrown = yield* busterRoll(hand);
    throws.push(thrown);
    total += thrown.total;
  }
  return { theirs, throws, total, needed, trapped: total >= needed };
}

const TEST: Outcomes = {
  "failure-panic": { label: "Failure and a Panic roll", tone: "bad" },
  failure: { label: "Failure", tone: "poor" },
  "success-panic": { label: "Success and a Panic roll", tone: "fair" },
  success: { label: "Success", tone: "good" },
};

function* testOutcome(action: number, stress: number): Rule<string> {
  const thrown = yield* busterRoll(bareHand(action, stress));
  return (passes(thrown) ? "success" : "failure") + (thrown.ones > 0 ? "-panic" : "");
}

const CAPTURE: Outcomes = { miss: { label: "Miss", tone: "poor" }, lassoed: { label: "Lassoed", tone: "good" } };

export function* captureOutcome(dice: number, pke: number): Rule<string> {
  return (yield* contest(bareHand(dice), resistance({ pke }))).net > 0 ? "lassoed" : "miss";
}

const TRAP: Outcomes = {
  free: { label: "Breaks free", tone: "poor" },
  trapped: { label: "Trapped", tone: "good" },
};

/** Sixes add up whoever throws them, so the team's odds are those of one big hand. */
function* trapOutcome(dice: number, pke: number): Rule<string> {
  return (yield* trapping([bareHand(dice)], resistance({ pke }))).trapped ? "trapped" : "free";
}

export const testOdds = oddsByDice(testOutcome, TEST);
export const captureOdds = oddsByDice(captureOutcome, CAPTURE);
export const trapOdds = oddsByDice(trapOutcome, TRAP);

const diceField = (label: string, initial: number): NumberField => numberField(label, 0, 60, { initial });
const pkeField: NumberField = numberField("The ghost's PKE", 0, MOST.pke, { initial: 9 });

const test: Check<{ dice: number; stress: number }> = {
  id: "test",
  label: "An unopposed test",
  form: {
    dice: diceField("Action Dice", 4),
    stress: numberField("Stress Dice", 0, MOST.stress + 1),
  },
  outcomes: TEST,
  run: ({ dice, stress }) => testOutcome(dice, stress),
};

const capture: Check<{ dice: number; pke: number }> = {
  id: "capture",
  label: "A Capture Stream",
  form: { dice: diceField("The buster's whole pool", 6), pke: pkeField },
  outcomes: CAPTURE,
  run: ({ dice, pke }) => captureOutcome(dice, pke),
};

const trap: Check<{ dice: number; pke: number }> = {
  id: "trap",
  label: "A trap",
  form: { dice: diceField("The whole team's dice", 12), pke: pkeField },
  outcomes: TRAP,
  run: ({ dice, pke }) => trapOutcome(dice, pke),
};

export const checks: readonly Check[] = [test, capture, trap];
