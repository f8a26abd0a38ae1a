import type { LineOptions } from "./lines.ts";
import type { Roll, Rolled } from "./roll.ts";
import type { Audience, SeatId } from "./seat.ts";

/** One seat that is asked. `about` is plain JSON and is sent to that seat, so it holds no secret. */
export interface Asked<A = unknown> {
  seat: SeatId;
  about: A;
}

export interface Ask {
  question: string;
  asked: readonly Asked[];
}

/** A rule yields two things only: roll these dice, and ask these seats. A driver answers both. */
export type Rule<T = void> = Generator<Roll | Ask, T, unknown>;

export function isAsk(request: Roll | Ask): request is Ask {
  return "question" in request;
}

export function* roll<R = undefined>(request: Roll<R>): Rule<Rolled<R>> {
  return (yield request) as Rolled<R>;
}

/** What a running action holds. It changes `state` in place, and uses no clock and no chance but its rolls. */
export interface Play<S> {
  readonly state: S;
  /** The seat whose action this is. */
  readonly seat: SeatId;
  /** Adds a line to the log. A function is called at once or never, so simulation skips building its text. */
  say(to: Audience, text: string | (() => string), options?: LineOptions): void;
  /** An id that nothing at this table has had, and the same one each time that the action is resumed. */
  newId(): string;
}
