import type { BotContext } from "../../../engine/bots.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { restable } from "../actions/site/peace.ts";
import type { Buster } from "../state/characters.ts";
import { whyUnable } from "../state/condition.ts";
import { freeTraps, packOf } from "../state/gear.ts";
import { heldBy } from "../state/ghosts.ts";
import { hasTriedAnywhere } from "../state/job.ts";
import { isActive } from "../state/roster.ts";
import type { View } from "../view/view.ts";

/** What a partner leaves to a person. */
export interface Restraint {
  /** The clues, and the words that lay a ghost to rest. */
  defers: boolean;
  holdsFire: boolean;
  leavesTrap: boolean;
}

export const UNRESTRAINED: Restraint = { defers: false, holdsFire: false, leavesTrap: false };

/** Only a person who is in the room, and able to act, is waited for. */
export function restraintOf({ view, people, order }: BotContext<View>, partner: Buster): Restraint {
  if (!people || order === "free") return UNRESTRAINED;
  const beside = view.busters.filter(
    (one) => people.includes(seatOf(one)) && one.room === partner.room && isActive(one) && !whyUnable(view, one),
  );
  if (beside.length === 0) return UNRESTRAINED;
  const mayChoose = (one: Buster): boolean => packOf(view, one) !== undefined || restable(view, one).length > 0;
  return {
    defers: true,
    holdsFire: order === "hold" || (!hasTriedAnywhere(view, "stream") && beside.some(mayChoose)),
    leavesTrap: beside.some((one) => !heldBy(view, one) && freeTraps(view, one).length > 0),
  };
}
