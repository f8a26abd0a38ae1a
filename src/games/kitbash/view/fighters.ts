import type { OfferContext } from "../../../engine/action.ts";
import { best, findById } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Ability, Buster } from "../state/schema.ts";
import { busterAt, presentGhosts, standingBusters } from "./lookups.ts";
import type { SeenGhost, View } from "./view.ts";

export type Fighter = Buster | SeenGhost;

export function isBuster(fighter: Fighter): fighter is Buster {
  return "seat" in fighter;
}

export function fighters(view: View): Fighter[] {
  const all: Fighter[] = standingBusters(view);
  for (const ghost of presentGhosts(view)) all.push(ghost);
  return all;
}

export function yetToAct(view: View): Fighter[] {
  return fighters(view).filter(({ acted }) => !acted);
}

export function fighterById({ busters, ghosts }: View, id: string): Fighter | undefined {
  return findById(busters, id) ?? findById(ghosts, id);
}

/** The seat that a fight is waiting for: to act, or else to pick who is next. */
export function seatInCharge(view: View): SeatId {
  const id = view.fight.up || view.fight.last;
  return findById(view.busters, id)?.seat || GM;
}

/** Whoever has started a turn whose dice or questions are still open. */
export function inMidTurn(view: View): Fighter | undefined {
  const up = fighterById(view, view.fight.up);
  return up?.acted && fighters(view).includes(up) ? up : undefined;
}

export function whyNotTurnOf(view: View, fighter: Fighter): string | undefined {
  const { on, up, last } = view.fight;
  if (!on) return undefined;
  if (fighter.acted) return `${fighter.name} has already acted this round.`;
  if (up === fighter.id) return undefined;
  if (up) return `It is ${fighterById(view, up)?.name ?? "somebody else"}'s turn.`;
  return `${findById(view.busters, last)?.name ?? "The GM"} is picking who goes next.`;
}

export function whyNotMyTurn({ view, seat }: OfferContext<View>): string | undefined {
  const buster = busterAt(view, seat);
  if (!buster) return "Take a buster first.";
  return buster.out ? `${buster.name} is out of the scene.` : whyNotTurnOf(view, buster);
}

export function speedAbility({ abilities }: SeenGhost): Ability | undefined {
  return best(
    abilities.filter(({ kind }) => kind === "speed"),
    ({ dice }) => dice,
  );
}

export function speedOf(fighter: Fighter): number {
  if (!isBuster(fighter)) return speedAbility(fighter)?.dice ?? 0;
  return fighter.attributes.athletics + (findById(fighter.skills, fighter.speedSkill)?.dice ?? 0);
}

/** The table's agreement ranks the busters. A ghost that is faster than all of them still goes first. */
export function fastestAmong(waiting: Fighter[], agreedId: string): Fighter {
  const quickest = best(waiting, speedOf) as Fighter;
  const agreed = findById(waiting, agreedId);
  if (!agreed) return quickest;
  return isBuster(agreed) && !isBuster(quickest) ? quickest : agreed;
}
