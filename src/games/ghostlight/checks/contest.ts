import { mapped } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import { dependingOn, type Forecast, forecast, type Outcomes } from "../../../engine/odds.ts";
import type { Modifier, Roll, Rolled } from "../../../engine/roll.ts";
import { type Rule, roll } from "../../../engine/rule.ts";
import { ALL, type Audience, GM, type SeatId } from "../../../engine/seat.ts";
import type { Options } from "../state/options.ts";
import type { Facts } from "../state/state.ts";

export const OUTCOMES = {
  "critical-failure": { label: "Critical failure", tone: "bad" },
  failure: { label: "Failure", tone: "poor" },
  tie: { label: "Tie", tone: "even" },
  success: { label: "Success", tone: "fair" },
  "critical-success": { label: "Critical success", tone: "good" },
} as const satisfies Outcomes;
type Outcome = keyof typeof OUTCOMES;

/** Where Will is spent after the dice: sees the total, and gives what is added to it. */
export type LateWill = (total: number) => Rule<number>;

/** One side of a contest. */
export interface ContestSide {
  label: string;
  by: SeatId;
  modifiers: Modifier[];
  /** The seats that may see its numbers. */
  knownTo: Audience;
  /** Odds leave it out, since they cannot stop to ask. */
  late?: LateWill;
}

export function withLate({ label, by, modifiers, knownTo }: ContestSide, late: LateWill | undefined): ContestSide {
  return { label, by, modifiers, knownTo, late };
}

export interface ContestResult {
  outcome: Outcome;
  /** Absent when the opposition did not need to roll. Call it only outside a check, since it looks at both totals. */
  margin?(): number;
}

export type DiceOptions = Pick<Options, "naturals" | "criticals">;

/** A roll with no reading of its own. */
export type UnreadRoll = Omit<Roll, "read" | "tell">;

export const TWO_DICE = [{ count: 2, sides: 6 }];
const CRITICAL = 12;

export function statOf(modifiers: readonly Modifier[]): number {
  let stat = 0;
  for (const { value } of modifiers) stat += value;
  return stat;
}

export function asSecret({ label, value }: Modifier): Modifier {
  return { label, value, secret: true };
}

/** Others see the faces fall, but no stat. */
export function rollOf({ label, by, modifiers, knownTo }: ContestSide, rule: RuleId): UnreadRoll {
  if (knownTo === ALL) return { by, label, pools: TWO_DICE, modifiers, rule, to: ALL };
  return { by, label, pools: TWO_DICE, modifiers: mapped(modifiers, asSecret), rule, to: ALL, blind: true, knownTo };
}

/** 1 for two sixes and −1 for two ones, where the table plays so. */
export function naturalOf(dice: number, { naturals }: DiceOptions): number {
  if (!naturals) return 0;
  return Number(dice === 12) - Number(dice === 2);
}

export function* contest(
  mine: ContestSide,
  theirs: ContestSide,
  options: DiceOptions,
  rule: RuleId,
): Rule<ContestResult> {
  const thrown = (yield* roll(rollOf(mine, rule))).total;
  const total = mine.late ? thrown + (yield* mine.late(thrown)) : thrown;
  const stat = statOf(theirs.modifiers);
  const hopeless = total < stat;
  if (!options.naturals && hopeless) return { outcome: "critical-failure" };
  const isUnbeatable = (added: number): boolean => options.criticals === "stat" && total >= stat + added + CRITICAL;
  // One who may yet add Will is never beaten before rolling.
  if (!options.naturals && !theirs.late && isUnbeatable(0)) return { outcome: "critical-success" };
  const natural = naturalOf(thrown - statOf(mine.modifiers), options);
  const read = (against: number, added = 0): Outcome => {
    const margin = total - against - added;
    const lead = natural - naturalOf(against - stat, options) || margin;
    if (lead > 0) return isUnbeatable(added) || margin >= CRITICAL ? "critical-success" : "success";
    if (lead < 0) return hopeless ? "critical-failure" : "failure";
    return "tie";
  };
  const { label, by, modifiers, knownTo } = theirs;
  const against: Rolled<Outcome> = yield* roll({ by, label, pools: TWO_DICE, modifiers, rule, read, to: knownTo });
  const added = theirs.late ? yield* theirs.late(against.total) : 0;
  return {
    outcome: added > 0 ? read(against.total, added) : against.reading,
    margin: () => total - against.total - added,
  };
}

export function won({ outcome }: Pick<ContestResult, "outcome">): boolean {
  return outcome === "success" || outcome === "critical-success";
}

export function lost({ outcome }: Pick<ContestResult, "outcome">): boolean {
  return outcome === "failure" || outcome === "critical-failure";
}

export function difficultySide(label: string, value: number): ContestSide {
  return { label, by: GM, modifiers: [{ label: "Difficulty", value }], knownTo: ALL };
}

export function corpusSide(corpus: number): ContestSide {
  return { label: "The World resists", by: GM, modifiers: [{ label: "Corpus", value: corpus }], knownTo: ALL };
}

export function* outcomeOf<T extends string>(rule: Rule<{ outcome: T }>): Rule<T> {
  return (yield* rule).outcome;
}

/** A critical changes only the telling, so the odds on a button count it with its kind. */
const PLAIN_OUTCOMES = {
  "shut-out": { label: "Shut out", tone: "bad" },
  failure: { label: "It fails", tone: "poor" },
  tie: { label: "A tie", tone: "even" },
  success: { label: "It works", tone: "good" },
} as const satisfies Outcomes;

export function oddsOf(check: () => Rule<ContestResult | { outcome: "shut-out" }>, title?: string): Forecast {
  function* plainly(): Rule<keyof typeof PLAIN_OUTCOMES> {
    const { outcome } = yield* check();
    if (outcome === "critical-success") return "success";
    return outcome === "critical-failure" ? "failure" : outcome;
  }
  return forecast(plainly, PLAIN_OUTCOMES, title);
}

export function contestOdds({ options }: Facts, mine: ContestSide, theirs: ContestSide, title?: string): Forecast {
  return oddsOf(() => contest(mine, theirs, options, "contest"), title);
}

const STRENGTHS = Object.entries({ weak: 2, middling: 4, strong: 6, mighty: 9 });

/** The odds against a stat, or against a range of them while it is secret. */
export function oddsAgainst(
  theirs: ContestSide | undefined,
  odds: (theirs: ContestSide, title?: string) => Forecast,
): Forecast[] {
  if (theirs) return [odds(theirs)];
  const cases = STRENGTHS.map(([word, strength]) =>
    odds(difficultySide("", strength), `If it is ${word} (${strength})`),
  );
  return dependingOn("how strong it is", cases);
}
