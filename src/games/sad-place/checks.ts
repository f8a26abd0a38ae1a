import { numberField } from "../../engine/kit/fields.ts";
import { type Check, type Forecast, forecast, type Outcomes } from "../../engine/odds.ts";
import type { Modifier } from "../../engine/roll.ts";
import { type Rule, roll } from "../../engine/rule.ts";
import { ALL, NOBODY, type SeatId } from "../../engine/seat.ts";
import type { Result } from "./catalogue/result.ts";
import { MOST_PENDING, PAIR } from "./state/bounds.ts";
import { OPTIONS, type Options } from "./state/schema.ts";

export const RESULTS: Outcomes<Result> = {
  blunder: { label: "Blunder", tone: "bad" },
  faint: { label: "Faint", tone: "even" },
  brief: { label: "Brief", tone: "fair" },
  full: { label: "Full", tone: "good" },
};

export const PICKS_DUE: Readonly<Record<Result, { repercussions: number; developments: number }>> = {
  blunder: { repercussions: 2, developments: 0 },
  faint: { repercussions: 1, developments: 1 },
  brief: { repercussions: 1, developments: 2 },
  full: { repercussions: 0, developments: 2 },
};

export function bandOf(total: number): Result | "nothing" {
  if (total <= 3) return "blunder";
  if (total <= 10) return "nothing";
  if (total <= 15) return "faint";
  return total <= 19 ? "brief" : "full";
}

/** Who rolls a haunting, and what the log calls it. */
interface Attempt {
  by: SeatId;
  label: string;
  /** What the log says when nothing happens. */
  nothing: string;
}

const D20 = [{ count: 1, sides: 20 }];
const D6 = [{ count: 1, sides: 6 }];
const UNNAMED: Attempt = { by: NOBODY, label: "", nothing: "" };
const somethingHappens = (total: number): boolean => bandOf(total) !== "nothing";

/** A d20, rolled again with a bonus until something happens. */
export function* rollHaunting(
  pending: number,
  options: Pick<Options, "rerolls" | "pending">,
  { by, label, nothing } = UNNAMED,
): Rule<Result> {
  const luck: Modifier[] = pending === 0 ? [] : [{ label: "pending", value: pending }];
  const tell = ({ total }: { total: number }): string => {
    const band = bandOf(total);
    return band === "nothing" ? nothing : RESULTS[band].label;
  };
  let { reading } = yield* roll({ by, to: ALL, label, rule: "haunt", pools: D20, modifiers: luck, read: bandOf, tell });

  const flat = options.rerolls === "flat";
  const lastingLuck = options.pending === "lasting" ? luck : [];
  for (let rerolls = 1; reading === "nothing"; rerolls++) {
    const reroll = yield* roll({
      by,
      to: ALL,
      label: "Reroll",
      rule: "reroll-flat",
      pools: D20,
      modifiers: [{ label: "reroll", value: flat ? 2 : 2 * rerolls }, ...lastingLuck],
      read: bandOf,
      // Flat rerolls could go on for ever, and `until` is what keeps their odds exact.
      until: flat ? somethingHappens : undefined,
      tell,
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
    tell: ({ reading: spreads }) => (spreads ? `At or under ${score}: it spreads` : `Over ${score}: no effect`),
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
