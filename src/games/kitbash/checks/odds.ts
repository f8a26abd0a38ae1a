import type { NumberField } from "../../../engine/fields.ts";
import { numberField } from "../../../engine/kit/fields.ts";
import { type Check, type Forecast, forecast, type Outcomes } from "../../../engine/odds.ts";
import type { Rule } from "../../../engine/rule.ts";
import { MOST } from "../state/bounds.ts";
import { bareHand, busterRoll, contest, passes, resistance, trapping } from "./rolls.ts";

const MOST_KEPT = 200;

/** The odds of a check over two counts of dice. A board asks for the same few after every move, so they are kept. */
export function oddsByDice(
  check: (first: number, second: number) => Rule<string>,
  outcomes: Outcomes,
): (first: number, second: number) => Forecast[] {
  const kept = new Map<string, Forecast[]>();
  return (first, second) => {
    const key = `${first} ${second}`;
    if (kept.size >= MOST_KEPT) kept.clear();
    const odds = kept.get(key) ?? [forecast(() => check(first, second), outcomes)];
    kept.set(key, odds);
    return odds;
  };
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
