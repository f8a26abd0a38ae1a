import type { Book } from "../../../adventure/book.ts";
import { carryOn } from "../../../adventure/running/carry-on.ts";
import { tick } from "../../../adventure/running/effects.ts";
import { isRunning, type Running } from "../../../adventure/state.ts";
import { once } from "../../../engine/once.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import type { State } from "../state/schema.ts";
import { bookAt } from "../state/script.ts";
import { dialect } from "./dialect.ts";
import type { Extras } from "./fields.ts";

const timedClocksOf = once(({ script }: Book<Extras>) => script.clocks.filter(({ every }) => every));

function* runClocks(play: Play<Running<State>>): Rule {
  const { job, hidden } = play.state;
  const book = bookAt(play.state);
  if (!book || !job || timedClocksOf(book).length === 0) return;
  const [from, to] = [hidden.clocked, job.minutes];
  hidden.clocked = to;
  for (const clock of timedClocksOf(book)) {
    const { every = 1, size } = clock;
    const ticks = Math.min(size, Math.floor(to / every) - Math.floor(from / every));
    for (let done = 0; done < ticks; done++) yield* tick(dialect, play, clock, 1);
  }
}

function* keepCourse(play: Play<State>): Rule {
  if (isRunning(play.state)) yield* runClocks(play as Play<Running<State>>);
  yield* carryOn(dialect, play);
}

/** Follows every action that can roll: time tells on the clocks, and the story carries on. */
export function afterAction(play: Play<State>): Rule | undefined {
  return isRunning(play.state) ? keepCourse(play) : undefined;
}
