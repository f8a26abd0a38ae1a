import type { Odds } from "../dice/odds.ts";
import { Refusal } from "../refusal.ts";
import type { Answers } from "./fields.ts";
import { readForm } from "./forms.ts";
import type { Game } from "./game.ts";
import { didYouMean, matchName } from "./names.ts";
import { type Check, type Forecast, forecast } from "./odds.ts";

export interface CheckOdds extends Odds {
  /** Every key of the check, with its initial value where none was given. */
  keys: Answers;
  outcomes: Forecast["chances"];
}

export function checkOf({ title, checks }: Pick<Game, "title" | "checks">, typed: string): Check {
  const ids = checks.map(({ id }) => id);
  const id = matchName(typed, ids);
  const check = checks.find((one) => one.id === id);
  if (check) return check;
  throw new Refusal(`${title} has no check "${typed.slice(0, 60)}". ${didYouMean(typed, ids)}`, "unknown-check");
}

export function checkOdds(check: Check, given: unknown): CheckOdds {
  const keys = readForm(check.form, given) as Answers;
  const { chances } = forecast(() => check.run(keys), check.outcomes);
  return { reading: check.label, keys, outcomes: chances, remainder: 0 };
}
