import { type Move, move } from "../../../engine/action.ts";
import { whyUnable } from "../actions/crew/condition.ts";
import { advance, whyNotRaise } from "../actions/crew/experience.ts";
import { isActive } from "../actions/fight/order.ts";
import { ratingIn } from "../checks/tests.ts";
import type { Advance } from "../sheets/buster-file.ts";
import { onSite } from "../state/lookup.ts";
import type { Buster } from "../state/people.ts";
import type { View } from "../state/schema.ts";
import { MOST } from "../state/shapes.ts";

const DAILY_WORK = ["Energy Weapons", "Athletics", "Electronics", "Negotiation", "Research"];

/** Between jobs a bot raises the weakest thing that it uses on one, and saves until it can. */
export function train(view: View, buster: Buster): Move | undefined {
  if (
    buster.experience === 0 ||
    onSite(view) ||
    !isActive(buster) ||
    whyUnable(view, buster) ||
    buster.advances.length >= MOST.advances
  )
    return undefined;
  const rating = ({ of, name }: Advance): number => ratingIn(of === "skill" ? buster.skills : buster.powers, name);
  const [weakest] = [
    ...DAILY_WORK.map((name): Advance => ({ of: "skill", name })),
    ...buster.powers.map(({ name }): Advance => ({ of: "power", name })),
  ]
    .filter((one) => rating(one) > 0 && !whyNotRaise(view, buster, one))
    .sort((a, b) => rating(a) - rating(b));
  return weakest && move(advance, weakest);
}
