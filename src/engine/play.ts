import { type GameLine, toldLines } from "./lines.ts";
import type { Play } from "./rule.ts";
import type { SeatId } from "./seat.ts";

/** `deed` is a number that no other action at this table has. Lines go to `log`; with none, no text is built. */
export function playOf<S>(state: S, seat: SeatId, deed: number, log: () => GameLine[] | undefined): Play<S> {
  let made = 0;
  return {
    state,
    seat,
    say(text, telling) {
      log()?.push(...toldLines(typeof text === "string" ? text : text(), telling));
    },
    newId: () => `x${deed}-${++made}`,
  };
}

export function isMadeId(id: string): boolean {
  return /\bx\d+-\d+\b/.test(id);
}
