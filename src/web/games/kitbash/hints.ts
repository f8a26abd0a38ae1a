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
  if (leadsHere(view).length > 0) return "One 6 cracks a lead. Each says what it would win you.";
  if (on && !up && last === me.id)
    return "Let a ghost go early and it may spend its PKE. Once it is lassoed, pick a partner to trap it.";
  const ghosts = presentGhosts(view);
  if (ghosts.length === 0 || (on && up !== me.id)) return undefined;
  if (ghosts.every(isSmallFry)) return "This one is not worth a trap. Blast away its Ectoplasm.";
  if (ghosts.some((ghost) => !whyDeaf(ghost) && ghost.calm === null) && (!on || view.fight.round === 1))
    return "You know what it wants, so you can talk it down instead of trapping it.";
  if (me.lasso) return "Hold steady: your dice join in when a partner drops the trap.";
  if (view.busters.some(({ lasso }) => lasso))
    return "It is lassoed. Drop the trap now, or add a second lasso for more dice.";
  return "To trap it, lasso it first. That is easiest when Blasts and its own attacks have run its PKE down.";
}
