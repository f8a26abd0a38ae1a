import type { NumberField } from "../../../engine/fields.ts";
import { numberField } from "../../../engine/kit/fields.ts";
import { sum } from "../../../engine/lists.ts";
import { type Check, type Forecast, forecast, type Outcomes } from "../../../engine/odds.ts";
import type { Rule } from "../../../engine/rule.ts";
import { MOST } from "../state/bounds.ts";
import { bareHand, busterRoll, contest, passes, resistance, trapping } from "./rolls.ts";

const MOST_KEPT = 200;

/** The odds of a check over two counts of dice. A board asks for the same few after every move, so they are kept. */
function oddsByDice(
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

type TestOutcome = "failure-panic" | "failure" | "success-panic" | "success";

const TEST: Outcomes<TestOutcome> = {
  "failure-panic": { label: "Failure and a Panic roll", tone: "bad" },
  failure: { label: "Failure", tone: "poor" },
  "success-panic": { label: "Success and a Panic roll", tone: "fair" },
  success: { label: "Success", tone: "good" },
};

function* testOutcome(action: number, stress: number): Rule<TestOutcome> {
  const thrown = yield* busterRoll(bareHand(action, stress));
  const result = passes(thrown) ? "success" : "failure";
  return thrown.ones > 0 ? `${result}-panic` : result;
}

const PASS: Outcomes = { failure: { label: "It fails", tone: "poor" }, success: { label: "It works", tone: "good" } };

/** As a player is shown it. The risk of Panic is told apart. */
function* passOutcome(action: number, stress: number): Rule<string> {
  return passes(yield* busterRoll(bareHand(action, stress))) ? "success" : "failure";
}

const BLAST: Outcomes = {
  miss: { label: "Miss", tone: "poor" },
  hit: { label: "Hit", tone: "fair" },
  more: { label: "Solid hit", tone: "good" },
};

function* blastOutcome(dice: number, pke: number): Rule<string> {
  const { net } = yield* contest(bareHand(dice), resistance({ pke }));
  if (net === 0) return "miss";
  return net === 1 ? "hit" : "more";
}

const CAPTURE: Outcomes = { miss: { label: "Miss", tone: "poor" }, lassoed: { label: "Lassoed", tone: "good" } };

function* captureOutcome(dice: number, pke: number): Rule<string> {
  return (yield* contest(bareHand(dice), resistance({ pke }))).net > 0 ? "lassoed" : "miss";
}

/** Talking is the same contest as a Capture Stream. */
const PARLEY: Outcomes = { miss: { label: "Unmoved", tone: "poor" }, lassoed: { label: "It listens", tone: "good" } };

const TRAP: Outcomes = {
  free: { label: "Breaks free", tone: "poor" },
  trapped: { label: "Trapped", tone: "good" },
};

/** Sixes add up whoever throws them, so the team's odds are those of one big hand. */
function* trapOutcome(dice: number, pke: number): Rule<string> {
  return (yield* trapping([bareHand(dice)], resistance({ pke }))).trapped ? "trapped" : "free";
}

export const passOdds = oddsByDice(passOutcome, PASS);
const testOdds = oddsByDice(testOutcome, TEST);
export const blastOdds = oddsByDice(blastOutcome, BLAST);
export const captureOdds = oddsByDice(captureOutcome, CAPTURE);
export const parleyOdds = oddsByDice(captureOutcome, PARLEY);
export const trapOdds = oddsByDice(trapOutcome, TRAP);

/** The chance of a 1 among so many Stress Dice. */
export function panicChance(stress: number): number {
  const chances = testOdds(0, stress).flatMap((odds) => odds.chances);
  const panics = chances.filter(({ outcome }) => outcome === "failure-panic" || outcome === "success-panic");
  return sum(panics.map(({ probability }) => probability));
}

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

export const CHECKS: readonly Check[] = [test, capture, trap];
