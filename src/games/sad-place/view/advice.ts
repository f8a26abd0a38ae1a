import { best } from "../../../engine/lists.ts";
import { PAIR } from "../state/bounds.ts";
import { houseTotals } from "../state/house.ts";
import type { View } from "./view.ts";

/** Two Blunders in a row could bring this much Fear. */
const TOO_NEAR = 4;

/** The Development that the board highlights: Joy for the saddest or, with the exorcist near, Courage for the most afraid. */
export function advisedPick({ residents }: View): { effect: "joy" | "courage"; resident: string | undefined } {
  const { joy, fear, outOf } = houseTotals(residents);
  const wins = outOf - joy === 1;
  const effect = joy === outOf || (outOf - fear <= TOO_NEAR && !wins) ? "courage" : "joy";
  return { effect, resident: best(residents, (one) => (effect === "joy" ? PAIR - one.joy : one.fear))?.id };
}
