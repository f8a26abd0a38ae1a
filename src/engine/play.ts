import { madeId } from "./ids.ts";
import { type GameLine, sayLines } from "./lines.ts";
import type { Play } from "./rule.ts";
import type { SeatId } from "./seat.ts";

/** `deed` is a number that no other action at this table has. Lines go to `log`; with none, no text is built. */
export function createPlay<S>(state: S, seat: SeatId, deed: number, log: () => GameLine[] | undefined): Play<S> {
  let made = 0;
  return {
    state,
    seat,
    say(to, text, options) {
      log()?.push(...sayLines(to, typeof text === "string" ? text : text(), options));
    },
    newId: () => madeId(deed, ++made),
  };
}
