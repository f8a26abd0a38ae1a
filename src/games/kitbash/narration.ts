import { inTurn } from "../../engine/lists.ts";
import type { View } from "./view.ts";

/** One of several wordings. It goes by the turn, so that a long fight does not repeat itself and no die is spent. */
export function wordingFor<T>({ fight, busters }: View, wordings: readonly T[]): T {
  const turn = fight.round + 2 * busters.filter(({ acted }) => acted).length;
  return inTurn(wordings, turn);
}
