import type { Die } from "../dice/die.ts";
import { type GameLine, rollLines } from "./lines.ts";
import { throwDice } from "./roll.ts";
import { type Asked, isAsk, type Rule } from "./rule.ts";

export interface Responder {
  die: Die;
  answer(question: string, asked: Asked): unknown;
  log?: GameLine[];
}

/** Runs a rule to its end without pausing: the driver for simulation and for tests. */
export function runInPlace<T>(rule: Rule<T>, { die, answer, log }: Responder): T {
  let step = rule.next();
  while (!step.done) {
    const request = step.value;
    if (isAsk(request)) {
      const { question, asked } = request;
      const answers = new Array<unknown>(asked.length);
      for (let i = 0; i < asked.length; i++) answers[i] = answer(question, asked[i] as Asked);
      step = rule.next(answers);
      continue;
    }
    const rolled = throwDice(request, die);
    log?.push(...rollLines(request, rolled, false));
    if (request.until?.(rolled.total) !== false) step = rule.next(rolled);
  }
  return step.value;
}
