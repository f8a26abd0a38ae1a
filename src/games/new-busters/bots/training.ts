import { type Move, move } from "../../../engine/action.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { advance, whyNotRaise } from "../actions/crew/experience.ts";
import type { SkillName } from "../catalogue/skills.ts";
import type { Advance } from "../sheets/buster-file.ts";
import type { Buster } from "../state/characters.ts";
import { ratingIn } from "../state/derived.ts";
import { isActive } from "../state/roster.ts";
import type { View } from "../view/view.ts";

const DAILY_WORK: readonly SkillName[] = ["Energy Weapons", "Athletics", "Electronics", "Negotiation", "Research"];

/** Between jobs a bot raises the weakest thing that it uses on one, and saves until it can. */
export function train(view: View, buster: Buster): Move | undefined {
  if (!isActive(buster) || advance.blocked?.({ view, seat: seatOf(buster), about: undefined })) return undefined;
  const rating = ({ of, name }: Advance): number => ratingIn(of === "skill" ? buster.skills : buster.powers, name);
  const [weakest] = [
    ...DAILY_WORK.map((name): Advance => ({ of: "skill", name })),
    ...buster.powers.map(({ name }): Advance => ({ of: "power", name })),
  ]
    .filter((one) => rating(one) > 0 && !whyNotRaise(view, buster, one))
    .sort((a, b) => rating(a) - rating(b));
  return weakest && move(advance, weakest);
}
