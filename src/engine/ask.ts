import type { Question } from "./action.ts";
import type { Asked, Rule } from "./rule.ts";
import type { SeatId } from "./seat.ts";

export function* ask<V, A, I>(question: Question<V, A, I>, seat: SeatId, about: A): Rule<I> {
  const answers = (yield { question: question.id, asked: [{ seat, about }] }) as I[];
  return answers[0] as I;
}

/** Asks several at once. Each answer stays sealed until all are in. A seat may be asked more than once. */
export function* askAll<V, A, I>(question: Question<V, A, I>, asked: readonly Asked<A>[]): Rule<I[]> {
  return asked.length === 0 ? [] : ((yield { question: question.id, asked }) as I[]);
}
