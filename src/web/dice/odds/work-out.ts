import { cumulative, meanAndDeviation, readable, trimTails } from "../../../dice/cumulative.ts";
import { type Odds, odds } from "../../../dice/odds.ts";
import type { Tone } from "../../../engine/odds.ts";
import { Refusal } from "../../../refusal.ts";
import type { Answer, Reply } from "./answer.ts";
import type { CheckQuestion, Question } from "./question.ts";

const TONES: readonly Tone[] = ["bad", "poor", "even", "fair", "good"];

function answerOf(result: Odds, names?: string[]): Answer {
  const rows = cumulative(result.outcomes);
  const shown = trimTails(rows);
  const column = (of: (row: (typeof rows)[number]) => number): Float64Array => Float64Array.from(rows, of);
  const from = rows.indexOf(shown[0] as (typeof rows)[number]);
  return {
    reading: result.reading,
    totals: column(({ outcome }) => Number(outcome)),
    probability: column(({ probability }) => probability),
    atLeast: column(({ atLeast }) => atLeast),
    atMost: column(({ atMost }) => atMost),
    names,
    fractions: rows.length <= 2000 && readable(shown) ? rows.map(({ fraction }) => fraction) : undefined,
    from,
    to: from + shown.length - 1,
    ...meanAndDeviation(rows),
    endless: result.remainder > 0,
  };
}

async function checkAnswer({ game, check: id = "", keys }: CheckQuestion): Promise<Answer> {
  const [{ checkOdds, checkOf }, { loadGame }] = await Promise.all([
    import("../../../engine/check-odds.ts"),
    import("../../../games/load.ts"),
  ]);
  const check = checkOf(await loadGame(game), id);
  const result = checkOdds(check, keys);
  if (!check.outcomes) return answerOf(result);
  const named = Object.entries(check.outcomes).sort(([, a], [, b]) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
  const outcomes = named.flatMap(([name], place) =>
    result.outcomes.filter(({ outcome }) => outcome === name).map((one) => ({ ...one, outcome: String(place) })),
  );
  const names = named.map(([, { label }]) => label);
  return answerOf({ ...result, outcomes }, names);
}

export async function workOut(question: Question): Promise<Reply> {
  try {
    return { answer: "roll" in question ? answerOf(odds(question.roll)) : await checkAnswer(question) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
