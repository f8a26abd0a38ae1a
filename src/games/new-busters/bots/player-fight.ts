import { type Move, move } from "../../../engine/action.ts";
import { bindingSlot, declarable, targetsOf, whyCannot } from "../actions/fight/intents.ts";
import { contain, letGo, powerUp } from "../actions/fight/stream.ts";
import { trap } from "../actions/fight/trap.ts";
import { declare, pass } from "../actions/fight/turn-actions.ts";
import { usePower, whyNotMystic } from "../actions/mystic/use-power.ts";
import { go } from "../actions/site/legwork.ts";
import { layToRest, restable } from "../actions/site/peace.ts";
import type { MysticPowerName } from "../catalogue/mystic-powers.ts";
import { poolFor } from "../checks/tests.ts";
import type { Buster } from "../state/characters.ts";
import { effectOn, isPuppet, whySilent, whyUnable } from "../state/condition.ts";
import { levelOf, powerLeft } from "../state/derived.ts";
import { freeTraps } from "../state/gear.ts";
import { heldBy } from "../state/ghosts.ts";
import { busterOf } from "../state/lookups.ts";
import { route } from "../state/map.ts";
import { mustDeclare, nextUp } from "../state/order.ts";
import { contentsOf, isActive } from "../state/roster.ts";
import type { Intent } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import type { Restraint } from "./orders.ts";

interface Manner {
  gentle: boolean;
  restraint: Restraint;
}

function stepToward(view: View, buster: Buster): string | undefined {
  const foe = view.sightings.find(({ fate, manifest }) => !fate && manifest);
  return foe && foe.room !== buster.room ? route(view, buster.room, foe.room)?.[0] : undefined;
}

export const canPlead = (view: View, buster: Buster): boolean =>
  restable(view, buster).length > 0 && !whySilent(view, buster.room);

/** Somebody or something here that is known to be possessed, when this buster can do something about it. */
export function hostToFree(view: View, buster: Buster): string | undefined {
  if (view.effects.length === 0 || levelOf(buster, "Exorcise") === 0) return undefined;
  const here = contentsOf(view, buster.room);
  const host = here.find(({ id }) => id !== buster.id && effectOn(view, id, "possessed"));
  return host && !whyNotMystic(view, buster, "Exorcise") ? host.id : undefined;
}

export function usingPower(buster: Buster, power: MysticPowerName, target?: string): Move {
  return move(usePower, { power, target, pool: Math.min(2, levelOf(buster, power), powerLeft(buster)) });
}

export function intentFor(view: View, buster: Buster, { gentle, restraint }: Manner): Intent {
  const { defers, holdsFire, leavesTrap } = restraint;
  if (heldBy(view, buster)) return "hold";
  if (!leavesTrap && !whyCannot(view, buster, "trap")) return "trap";
  if (stepToward(view, buster) && !whyCannot(view, buster, "move")) return "move";
  if (gentle && !defers && view.fight?.turn === 1 && restable(view, buster)[0]?.calm && canPlead(view, buster))
    return "other";
  if (hostToFree(view, buster)) return "power";
  if (!whyCannot(view, buster, "pack")) return "pack";
  return holdsFire || whyCannot(view, buster, "contain") ? "other" : "contain";
}

function slowestBuster(view: View): Buster | undefined {
  let slowest: Buster | undefined;
  for (const { id, score } of view.fight?.order ?? []) if (score > 0) slowest = busterOf(view, id) ?? slowest;
  return slowest;
}

function intentToDeclare(view: View, buster: Buster, manner: Manner): Intent {
  const intent = intentFor(view, buster, manner);
  // The slowest bets on the others catching it first; if they do not, it may fire after all.
  const mayBet = intent === "contain" && !manner.restraint.leavesTrap;
  if (mayBet && slowestBuster(view) === buster && freeTraps(view, buster).length > 0) return "trap";
  return intent === "hold" ? "other" : intent;
}

/** When everybody has a stream on it, somebody must put theirs down and work the trap. */
function mustLetGo(view: View, buster: Buster): boolean {
  const held = heldBy(view, buster);
  const hasTrap = (one: Buster): boolean => held?.trap !== null || freeTraps(view, one).length > 0;
  if (!held || held.holders.length < 2 || !hasTrap(buster)) return false;
  return !view.busters.some(
    (one) => isActive(one) && !held.holders.includes(one.id) && !whyUnable(view, one) && hasTrap(one),
  );
}

export function takeFightGo(view: View, buster: Buster, manner: Manner): Move | undefined {
  const slot = nextUp(view);
  if (slot?.id !== buster.id || isPuppet(view, buster.id)) return undefined;
  if (mustDeclare(view, slot)) {
    const intent = intentToDeclare(view, buster, manner);
    const [target, another] = view.sightings.length > 1 ? declarable(view, buster, intent) : [];
    return move(declare, { deed: intent, target: another && target?.value });
  }
  if (whyUnable(view, buster)) return move(pass, {});
  if (mustLetGo(view, buster) || (manner.restraint.holdsFire && heldBy(view, buster))) return move(letGo, {});
  const intent = bindingSlot(view, buster)?.declared ?? intentFor(view, buster, manner);
  const room = intent === "move" && stepToward(view, buster);
  if (room) return move(go, { room });
  if (intent === "pack") return move(powerUp, {});
  const ghost = targetsOf(view, buster, intent)[0]?.value ?? "";
  if (intent === "contain") return move(contain, { ghost, pool: poolFor(view, buster, "Energy Weapons") });
  if (intent === "trap") return move(trap, { ghost, pool: poolFor(view, buster, "Athletics") });
  const host = intent === "power" && hostToFree(view, buster);
  if (host) return usingPower(buster, "Exorcise", host);
  const pleads = intent === "other" && manner.gentle && !manner.restraint.defers && canPlead(view, buster);
  return pleads ? move(layToRest, { ghost: restable(view, buster)[0]?.id ?? "" }) : move(pass, {});
}
