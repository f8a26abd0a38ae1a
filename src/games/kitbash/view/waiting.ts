import { GM, type SeatId } from "../../../engine/seat.ts";
import { isLegworkOver } from "../story/leads.ts";
import { seatInCharge } from "./fighters.ts";
import { openJob, presentGhosts, standingBusters } from "./lookups.ts";
import type { View } from "./view.ts";

/** Outside a fight, why the crew can do nothing until the GM has moved, as a player is told it. */
export function whyWaitingForGm(view: View): string | undefined {
  const { fight, story, busters } = view;
  const job = openJob(view);
  if (fight.on || story?.scene) return undefined;
  if (standingBusters(view).length === 0 && busters.some(({ seat }) => seat))
    return "The whole crew is down. The GM says what happens next.";
  if (presentGhosts(view).length > 0) return undefined;
  if (!view.job) return "Nothing is stirring. The GM has the next call.";
  if (job?.stage === "showdown") return "That is the end of it. The GM is settling the bill.";
  if (!job || !story || job.stalled || !isLegworkOver(story, job)) return undefined;
  return job.time === 0
    ? "The legwork is done. The GM brings on the showdown."
    : "No lead is left to follow. Try something, or wait for the GM.";
}

export function seatsAwaited(view: View): SeatId[] {
  if (view.fight.on) return [seatInCharge(view)];
  return whyWaitingForGm(view) ? [GM] : [];
}
