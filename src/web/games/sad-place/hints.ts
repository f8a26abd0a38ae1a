import { GM, NOBODY, type SeatId } from "../../../engine/seat.ts";
import { hauntingCount } from "../../../games/sad-place/state/house.ts";
import type { View } from "../../../games/sad-place/view.ts";

export function hint(view: View, seat: SeatId): string | undefined {
  if (view.phase !== "haunted" || seat === NOBODY) return undefined;
  const sofar = hauntingCount(view);
  if (seat === GM)
    return sofar === 0 ? "Set a scene, then let the ghosts haunt. You pick whatever goes wrong." : undefined;
  if (sofar === 0) return "Bring everybody to Joy 6 before they all reach Fear 6. Pick a way to haunt.";
  if (sofar < 4)
    return "Joy wins the game, but Courage buys time: one Resident short of Fear 6 keeps the exorcist away.";
  return sofar < 8 ? "A +2 on the next d20 helps whichever ghost rolls next." : undefined;
}
