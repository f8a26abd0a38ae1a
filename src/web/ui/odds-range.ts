import { sum } from "../../engine/lists.ts";
import type { Forecast, Tone } from "../../engine/odds.ts";
import { percent } from "../../engine/words.ts";

/** A forecast as it is drawn. */
export interface ShownOdds {
  title?: string;
  /** The secret that makes it a range. */
  hangsOn?: string;
  chances: { outcome: string; label: string; tone: Tone; share: number; words: string; fraction?: string }[];
}

export function shownAlone({ title, chances }: Forecast): ShownOdds {
  return {
    title,
    chances: chances.map((one) => ({ ...one, share: one.probability, words: percent(one.probability) })),
  };
}

function rangeOf(cases: readonly Forecast[], hangsOn: string): ShownOdds {
  // One case may lack an outcome that another has, so they keep the order of the fullest.
  const all = cases.toSorted((a, b) => b.chances.length - a.chances.length).flatMap(({ chances }) => chances);
  const chances = [...new Map(all.map((one) => [one.outcome, one])).values()].map(({ outcome, label, tone }) => {
    const each = cases.map((one) => one.chances.find((chance) => chance.outcome === outcome)?.probability ?? 0);
    const [least, most] = [percent(Math.min(...each)), percent(Math.max(...each))];
    return {
      outcome,
      label,
      tone,
      share: sum(each) / each.length,
      words: least === most ? most : `${least} to ${most}`,
    };
  });
  return { hangsOn, chances };
}

/** The forecasts, with those that hang on one secret made into a range. */
export function shownOdds(forecasts: readonly Forecast[]): ShownOdds[] {
  return forecasts.flatMap((forecast) => {
    const { hangsOn } = forecast;
    const cases = forecasts.filter((other) => other.hangsOn === hangsOn);
    if (!hangsOn || cases.length === 1) return shownAlone(forecast);
    return forecast === cases[0] ? rangeOf(cases, hangsOn) : [];
  });
}
