import { numberField } from "../../engine/kit/fields.ts";
import { type Check, type Forecast, forecast, type Outcomes } from "../../engine/odds.ts";
import type { Modifier } from "../../engine/roll.ts";
import { type Rule, roll } from "../../engine/rule.ts";
import { ALL, NOBODY, type SeatId } from "../../engine/seat.ts";
import { listed, plural } from "../../engine/words.ts";
import type { Result } from "./catalogue/result.ts";
import { MOST_PENDING, PAIR } from "./state/bounds.ts";
import { OPTIONS, type Options } from "./state/options.ts";

export const RESULTS: Outcomes<Result> = {
  blunder: { label: "Blunder", tone: "bad" },
  faint: { label: "Faint", tone: "even" },
  brief: { label: "Brief", tone: "fair" },
  full: { label: "Full", tone: "good" },
};

/** Each result, for somebody who does not know its name. */
const PLAINLY: Readonly<Record<Result, string>> = {
  blunder: "It goes wrong",
  faint: "It works, just",
  brief: "It works",
  full: "It works perfectly",
};

export const PICKS_DUE: Readonly<Record<Result, { repercussions: number; developments: number }>> = {
  blunder: { repercussions: 2, developments: 0 },
  faint: { repercussions: 1, developments: 1 },
  brief: { repercussions: 1, developments: 2 },
  full: { repercussions: 0, developments: 2 },
};

/** `1 Repercussion and 2 Developments`. */
export function picksInWords(result: Result): string {
  const { repercussions, developments } = PICKS_DUE[result];
  const due: string[] = [];
  if (repercussions > 0) due.push(plural(repercussions, "Repercussion"));
  if (developments > 0) due.push(plural(developments, "Development"));
  return listed(due);
}

/** The lowest total of each result that does some good. */
const LEAST = { faint: 11, brief: 16, full: 20 } as const;

export function bandOf(total: number): Result | "nothing" {
  if (total <= 3) return "blunder";
  if (total < LEAST.faint) return "nothing";
  if (total < LEAST.brief) return "faint";
  return total < LEAST.full ? "brief" : "full";
}

/** Who rolls a haunting, and what the log calls it. */
interface Attempt {
  by: SeatId;
  label: string;
  /** What the log says when nothing happens. */
  nothing: string;
  /** The house is so near an ending that this roll may settle it. */
  deciding?: boolean;
}

const D20 = [{ count: 1, sides: 20 }];
const D6 = [{ count: 1, sides: 6 }];
const UNNAMED: Attempt = { by: NOBODY, label: "", nothing: "" };
const somethingHappens = (total: number): boolean => bandOf(total) !== "nothing";
const momentOf = ({ total }: { total: number }) => (somethingHappens(total) ? "deciding" : undefined);

function sumsOf({ total }: { total: number }): string {
  const band = bandOf(total);
  return band === "nothing"
    ? "On 4 to 10 nothing happens, and the die is rolled again with a bonus."
    : `${RESULTS[band].label}: ${picksInWords(band)}.`;
}

/** A d20, rolled again with a bonus until something happens. */
export function* rollHaunting(
  pending: number,
  options: Pick<Options, "rerolls" | "pending">,
  { by, label, nothing, deciding } = UNNAMED,
): Rule<Result> {
  const luck: Modifier[] = pending === 0 ? [] : [{ label: "pending", value: pending }];
  const tell = ({ total }: { total: number }): string => {
    const band = bandOf(total);
    return band === "nothing" ? nothing : PLAINLY[band];
  };
  const moment = deciding ? momentOf : undefined;
  let { reading } = yield* roll({
    by,
    to: ALL,
    label,
    rule: "haunt",
    pools: D20,
    modifiers: luck,
    read: bandOf,
    tell,
    sums: sumsOf,
    moment,
  });

  const flat = options.rerolls === "flat";
  const lastingLuck = options.pending === "lasting" ? luck : [];
  for (let rerolls = 1; reading === "nothing"; rerolls++) {
    const reroll = yield* roll({
      by,
      to: ALL,
      label: "Trying again",
      routine: deciding ? undefined : "Trying again",
      rule: "reroll-flat",
      pools: D20,
      modifiers: [{ label: "reroll", value: flat ? 2 : 2 * rerolls }, ...lastingLuck],
      read: bandOf,
      // Flat rerolls could go on for ever, and `until` is what keeps their odds exact.
      until: flat ? somethingHappens : undefined,
      tell,
      sums: sumsOf,
      moment,
    });
    reading = reroll.reading;
  }
  return reading;
}

const INFLUENCE: Outcomes<"success" | "failure"> = {
  success: { label: "It spreads", tone: "good" },
  failure: { label: "No effect", tone: "even" },
};

export function isAutomatic(score: number): boolean {
  return score === 0 || score === PAIR;
}

/** A d6, at or under the giver's score. */
export function* rollInfluence(score: number, modifier: number, by = NOBODY, label = ""): Rule<"success" | "failure"> {
  if (isAutomatic(score)) return score === PAIR ? "success" : "failure";
  const { reading } = yield* roll({
    by,
    to: ALL,
    label,
    rule: "influence",
    pools: D6,
    modifiers: modifier === 0 ? [] : [{ label: modifier > 0 ? "harder" : "easier", value: modifier }],
    read: (total) => total <= score,
    tell: ({ reading: spreads }) => (spreads ? "It catches" : "It does not catch"),
    sums: () => `This is influence, which spreads on ${score} or under.`,
  });
  return reading ? "success" : "failure";
}

export function hauntingOdds(pending: number, options: Options): Forecast {
  return forecast(() => rollHaunting(pending, options), RESULTS);
}

export function influenceChance(score: number, modifier: number): number {
  const { chances } = forecast(() => rollInfluence(score, modifier), INFLUENCE);
  return chances.find(({ outcome }) => outcome === "success")?.probability ?? 0;
}

type HauntingKeys = { modifier: number } & Pick<Options, "rerolls" | "pending">;

const hauntingCheck: Check<HauntingKeys> = {
  id: "action",
  label: "A haunting",
  form: {
    modifier: numberField("Pending modifier", -MOST_PENDING, MOST_PENDING),
    rerolls: OPTIONS.rerolls,
    pending: OPTIONS.pending,
  },
  outcomes: RESULTS,
  run: (keys) => rollHaunting(keys.modifier, keys),
};

const influenceCheck: Check<{ score: number; modifier: number }> = {
  id: "influence",
  label: "Influence",
  form: {
    score: numberField("The giver's score", 0, PAIR, { initial: 3 }),
    modifier: numberField("Modifier on the die", -MOST_PENDING, MOST_PENDING, { hint: "+1 is harder and −1 easier." }),
  },
  outcomes: INFLUENCE,
  run: (keys) => rollInfluence(keys.score, keys.modifier),
};

export const CHECKS: readonly Check[] = [hauntingCheck, influenceCheck];
