import type { Form, NumberField } from "../../../engine/fields.ts";
import { numberField } from "../../../engine/kit/fields.ts";
import type { Check } from "../../../engine/odds.ts";
import type { Rule } from "../../../engine/rule.ts";
import { options } from "../state/options.ts";
import { type ContestResult, contest, type DiceOptions, difficultySide, OUTCOMES, outcomeOf } from "./contest.ts";
import { REACH_OUTCOMES, rollCrossing } from "./reach.ts";

function statField(label: string, initial: number): NumberField {
  return numberField(label, -30, 99, { initial });
}

interface Stats extends DiceOptions {
  stat: number;
  against: number;
}

function rollStats(stats: Stats): Rule<ContestResult> {
  return contest(difficultySide("", stats.stat), difficultySide("", stats.against), stats, "contest");
}

const dice = { naturals: options.naturals, criticals: options.criticals } as Form<DiceOptions>;

const contestCheck: Check<Stats> = {
  id: "contest",
  label: "A contest or an obstacle",
  form: { stat: statField("Your stat, with its modifiers", 4), against: statField("The opposing stat", 7), ...dice },
  outcomes: OUTCOMES,
  run: (stats) => outcomeOf(rollStats(stats)),
};

const reachCheck: Check<Stats & { intensity: number; corpus: number }> = {
  id: "reach",
  label: "Reaching into the World",
  form: {
    intensity: statField("Intensity, with its modifiers", 5),
    corpus: statField("Corpus", 7),
    stat: statField("The Emotion, with its modifiers", 5),
    against: statField("The effect's difficulty", 5),
    ...dice,
  },
  outcomes: REACH_OUTCOMES,
  run: (stats) =>
    outcomeOf(rollCrossing(difficultySide("", stats.intensity), stats.corpus, stats, () => rollStats(stats))),
};

export const CHECKS: Check[] = [contestCheck, reachCheck];
