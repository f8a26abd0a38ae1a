import { inTurn } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL, GM } from "../../engine/seat.ts";
import type { State } from "./state.ts";
import type { View } from "./view.ts";

export function narrate(play: Play<State>, text: string | undefined): void {
  if (text) play.say(ALL, text, { voice: "story", by: GM });
}

/** One of several wordings. It goes by the turn, so that a long fight does not repeat itself and no die is spent. */
export function wordingFor<T>({ fight, busters }: View, wordings: readonly T[]): T {
  const turn = fight.round + 2 * busters.filter(({ acted }) => acted).length;
  return inTurn(wordings, turn);
}
