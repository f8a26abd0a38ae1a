import { GM, type SeatId } from "../../../engine/seat.ts";
import { leadsHere } from "../../../games/kitbash/actions/job/legwork.ts";
import { advisedMove, type FightMove, targetOf } from "../../../games/kitbash/view/advice.ts";
import { busterAt, isSmallFry, presentGhosts } from "../../../games/kitbash/view/lookups.ts";
import type { View } from "../../../games/kitbash/view/view.ts";

/** A tip is about the move that the board highlights. */
const WHY: Readonly<Record<FightMove, string>> = {
  parley: "You know what it wants, so try talking.",
  trap: "Now is the moment to drop the trap.",
  hold: "Hold on while a partner drops the trap.",
  capture: "Lasso it with a Capture Stream. The lower its PKE, the easier.",
  blast: "With nobody to help you trap it, Blast away its Ectoplasm.",
  "pick-up": "Pick up your wand before you fire again.",
};

export function hint(view: View, seat: SeatId): string | undefined {
  const { on, up, last } = view.fight;
  if (seat === GM)
    return presentGhosts(view).some(({ id }) => id === up)
      ? "PKE that it spends on an attack is missing from its defence."
      : undefined;
  const me = busterAt(view, seat);
  if (!me || view.story?.scene) return undefined;
  if (leadsHere(view).length > 0) return "Follow a lead. One 6 cracks it.";
  if (on && !up && last === me.id) return "You pick who is next. A ghost that attacks may tire itself.";
  const ghost = targetOf(view);
  if (!ghost || (on && up !== me.id)) return undefined;
  const move = advisedMove(view, me, ghost);
  return move === "blast" && isSmallFry(ghost) ? "Small fry: Blast away its Ectoplasm." : WHY[move];
}
