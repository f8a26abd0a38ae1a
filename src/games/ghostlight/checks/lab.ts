import type { Form, NumberField } from "../../../engine/fields.ts";
import { numberField } from "../../../engine/kit/fields.ts";
import type { Check } from "../../../engine/odds.ts";
import { crossing, REACH_OUTCOMES } from "../actions/realms/reach.ts";
import { options } from "../state/options.ts";
import { contest, type DiceOptions, difficulty, OUTCOMES, outcomeOf } from "./contest.ts";

function stat(label: string, initial: number): NumberField {
  return numberField(label, -30, 99, { initial });
}

const dice = { naturals: options.naturals, criticals: options.criticals } as Form<DiceOptions>;

const contestCheck: Check<{ stat: number; against: number } & DiceOptions> = {
  id: "contest",
  label: "A contest or an obstacle",
  form: { stat: stat("Your stat, with its modifiers", 4), against: stat("The opposing stat", 7), ...dice },
  outcomes: OUTCOMES,
  run: (input) => outcomeOf(contest(difficulty("", input.stat), difficulty("", input.against), input, "contest")),
};

const reachCheck: Check<{ intensity: number; corpus: number; stat: number; against: number } & DiceOptions> = {
  id: "reach",
  label: "Reaching into the World",
  form: {
    intensity: stat("Intensity, with its modifiers", 5),
    corpus: stat("Corpus", 7),
    stat: stat("The Emotion, with its modifiers", 5),
    against: stat("The effect's difficulty", 5),
    ...dice,
  },
  outcomes: REACH_OUTCOMES,
  run: (input) =>
    outcomeOf(
      crossing(difficulty("", input.intensity), input.corpus, input, () =>
        contest(difficulty("", input.stat), difficulty("", input.against), input, "reach"),
      ),
    ),
};

export const checks: Check[] = [contestCheck, reachCheck];
