import { placeToExplore } from "../../../adventure/routes.ts";
import { best } from "../../../engine/lists.ts";
import { whyDeaf } from "../actions/fight/parley.ts";
import { BLAST } from "../actions/fight/streams.ts";
import { DROP, whyNoTrap } from "../actions/fight/trap.ts";
import { leadsHere, leadTask } from "../actions/job/legwork.ts";
import { diceFor } from "../checks/hand.ts";
import type { Buster } from "../state/schema.ts";
import { type Fighter, isBuster, yetToAct } from "./fighters.ts";
import { atLegwork, holdersOf, isSmallFry, presentGhosts, standingBusters } from "./lookups.ts";
import type { Lead, SeenGhost, View } from "./view.ts";

// What the board highlights, for a player who does not know the game yet.

/** The one that is held by most lassos, or else the weakest. */
export function targetOf(view: View): SeenGhost | undefined {
  return best(presentGhosts(view), ({ id, pke }) => 100 * holdersOf(view, id).length - pke);
}

export type FightMove = "blast" | "capture" | "trap" | "parley" | "hold" | "pick-up";

/** The id of an action, for use on `targetOf`. */
export function advisedMove(view: View, me: Buster, ghost: SeenGhost): FightMove {
  const mayTrap = !whyNoTrap(view, me, ghost);
  if (!whyDeaf(ghost) && (ghost.calm !== null || !mayTrap)) return "parley";
  if (mayTrap) return "trap";
  const isAlone = standingBusters(view).length === 1;
  if (me.lasso?.ghost === ghost.id && !isAlone && view.fight.on) return "hold";
  if (me.wandDropped) return "pick-up";
  return isAlone || isSmallFry(ghost) ? "blast" : "capture";
}

/** Lets a fresh ghost go, so that it spends; keeps a held one waiting, so that the trap comes first. */
export function advisedNext(view: View): Fighter | undefined {
  const held = view.busters.some(({ lasso }) => lasso);
  return best(yetToAct(view), (fighter) => {
    if (!isBuster(fighter)) return held ? -100 : 100;
    return fighter.lasso ? -10 : diceFor(fighter, BLAST) - diceFor(fighter, DROP);
  });
}

/** Why it haunts is worth two dice, since that opens another way to win. */
export function advisedLead(view: View, me: Buster): Lead | undefined {
  return best(leadsHere(view), (lead) => diceFor(me, leadTask(lead)) + (lead.gain === "motive" ? 2 : 0));
}

/** Where to go once there is no lead left here. */
export function advisedPlace(view: View): string | undefined {
  const { story } = view;
  const job = atLegwork(view);
  if (!story || !job || story.scene || story.asked.length > 0 || leadsHere(view).length > 0) return undefined;
  if (story.hint && story.hint !== story.here) return story.hint;
  return placeToExplore(story, story.here) ?? job.leads?.[0]?.place;
}
