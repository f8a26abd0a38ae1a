import { GM, type SeatId } from "../../../engine/seat.ts";
import { canRest } from "../../../games/new-busters/actions/site/peace.ts";
import { atLarge } from "../../../games/new-busters/state/ghosts.ts";
import { onSite } from "../../../games/new-busters/state/job.ts";
import { declaring } from "../../../games/new-busters/state/order.ts";
import { busterAt } from "../../../games/new-busters/state/roster.ts";
import type { View } from "../../../games/new-busters/view.ts";

export function hint(view: View, seat: SeatId): string | undefined {
  if (!onSite(view)) return undefined;
  if (seat === GM)
    return view.fight
      ? undefined
      : "Tap a room to stock it. Rooms, people, clues and ghosts stay secret until they are reached.";
  const ghosts = atLarge(view);
  if (!busterAt(view, seat)) return undefined;
  if (declaring(view)) return "Say what you mean to do. If it has become impossible by your go, you may choose again.";
  if (view.fight) return "One of you contains it and holds on. Somebody else throws the trap, then closes it.";
  if (ghosts.some(canRest)) return "You know what it wants. Face it, and you can lay it to rest without a shot.";
  if (ghosts.some(({ room }) => room))
    return "Power up before you go in. Or first learn who it was, and what it wants.";
  return "Question people, search rooms and take readings. Tap a room on the map to go there, and see where its doors lead.";
}
