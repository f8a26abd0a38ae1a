import { GM, NOBODY, type SeatId } from "../../../engine/seat.ts";
import { hauntingCount } from "../../../games/sad-place/state/house.ts";
import type { View } from "../../../games/sad-place/view/view.ts";

/** Each lasts for two hauntings, but the first for one. */
const TIPS = [
  "Cheer them all up, to Joy 6.",
  "If they all reach Fear 6, you lose.",
  "Tap a room to look in on somebody.",
];

export function hint(view: View, seat: SeatId): string | undefined {
  if (view.phase !== "haunted" || seat === NOBODY || view.story?.scene) return undefined;
  const sofar = hauntingCount(view);
  if (seat !== GM) return TIPS[Math.ceil(sofar / 2)];
  return sofar === 0 ? "Set a scene, then let the ghosts haunt. You pick whatever goes wrong." : undefined;
}
