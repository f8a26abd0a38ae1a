import { GM, type SeatId } from "../../../engine/seat.ts";
import { whyDeaf } from "../../../games/kitbash/actions/fight/parley.ts";
import { leadsHere } from "../../../games/kitbash/actions/job/legwork.ts";
import { busterAt, isSmallFry, presentGhosts } from "../../../games/kitbash/view/lookups.ts";
import type { View } from "../../../games/kitbash/view/view.ts";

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
  const ghosts = presentGhosts(view);
  if (ghosts.length === 0 || (on && up !== me.id)) return undefined;
  if (ghosts.every(isSmallFry)) return "Small fry: Blast away its Ectoplasm.";
  if (ghosts.some((ghost) => !whyDeaf(ghost) && ghost.calm === null) && (!on || view.fight.round === 1))
    return "You know what it wants, so try talking.";
  if (me.lasso) return "Hold on while a partner drops the trap.";
  if (view.busters.some(({ lasso }) => lasso)) return "It is lassoed, so drop the trap.";
  return "Lasso it with a Capture Stream. The lower its PKE, the easier.";
}
