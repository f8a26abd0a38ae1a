import type { Action } from "../../../../engine/action.ts";
import { byId, mapped, sum } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import { type Effort, handOf, sizeOf, type Task } from "../../checks/hand.ts";
import { trapOdds } from "../../checks/odds.ts";
import { type Hand, resistance, successes, type Thrown, trapping } from "../../checks/rolls.ts";
import type { Buster, State } from "../../state/schema.ts";
import { whyNotMyTurn } from "../../view/fighters.ts";
import { holdersOf, myBuster, standingBusters } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { loosenLasso } from "../crew/harm.ts";
import { checkNerve } from "../crew/panic.ts";
import { handInWords, handStakes, myHand, takeHand } from "../effort.ts";
import { whyNoGhost } from "../fields.ts";
import { depart, feedOnOnes } from "../ghosts/pke.ts";
import { type Aim, aimForm, beginBusterTurn } from "./aim.ts";
import { endTurn } from "./rounds.ts";
import { STREAM } from "./streams.ts";

export const DROP: Task = { attribute: "technology", use: "trap", rule: "trap", pack: true, leverage: true };
const HOLD: Task = { ...STREAM, rule: "team-trap" };

export function whyNoTrap(view: View, trapper: Buster, ghost: SeenGhost): string | undefined {
  const { lassoFirst } = view.options;
  const holders = holdersOf(view, ghost.id);
  const counted = lassoFirst === "another" ? holders.filter((holder) => holder !== trapper) : holders;
  if (lassoFirst === "no" || counted.length > 0) return undefined;
  if (lassoFirst === "another" && standingBusters(view).length === 1) {
    return "It takes two: one to lasso, and one to trap.";
  }
  if (holders.length > 0) return "Another buster must hold the lasso while you drop the trap.";
  return `${ghost.name} must be lassoed first.`;
}

function helpersOf(view: View, ghost: string, trapper?: Buster): Buster[] {
  return view.options.trapDice === "team" ? holdersOf(view, ghost).filter((holder) => holder !== trapper) : [];
}

function holdingHand(view: View, holder: Buster): Hand {
  return handOf(view, holder, HOLD, holder.lasso as Effort, "hauls on the lasso");
}

/** The dice that the lassos on a ghost would add to a trap. */
export function lassoDice(view: View, ghost: string, trapper?: Buster): number {
  return sum(mapped(helpersOf(view, ghost, trapper), (helper) => sizeOf(holdingHand(view, helper))));
}

export function teamDice(view: View, trapper: Buster, input: Aim): number {
  return sizeOf(handOf(view, trapper, DROP, input)) + lassoDice(view, input.ghost, trapper);
}

export const trap: Action<State, View, Aim> = {
  id: "trap",
  label: "Drop the trap",
  hint: "Between you, roll twice as many 6s as it does.",
  by: "player",
  rule: "trap",
  blocked: (seen) =>
    whyNotMyTurn(seen) ?? whyNoGhost(seen.view, (ghost) => whyNoTrap(seen.view, myBuster(seen.view, seen.seat), ghost)),
  form: (seen) => aimForm(seen, DROP, (ghost) => whyNoTrap(seen.view, myBuster(seen.view, seen.seat), ghost)),
  pool: (seen, aim) => handInWords(myHand(seen, DROP, aim)),
  odds: ({ view, seat }, aim) => trapOdds(teamDice(view, myBuster(view, seat), aim), byId(view.ghosts, aim.ghost).pke),
  stakes(seen, input) {
    const { view } = seen;
    const helpers = helpersOf(view, input.ghost, myBuster(view, seen.seat));
    const shares = helpers.map((helper) => `${sizeOf(holdingHand(view, helper))} from ${helper.name}`);
    const stakes = [handStakes(myHand(seen, DROP, input))];
    if (helpers.length > 0) stakes.push(`More dice: ${listed(shares)}.`);
    if (view.house.lassoEnds.onFailedTrap) stakes.push("If it breaks free, every lasso goes.");
    return stakes;
  },
  *run(play, input) {
    const { state } = play;
    const trapper = beginBusterTurn(play);
    const ghost = byId(state.ghosts, input.ghost);
    const helpers = helpersOf(state, ghost.id, trapper);
    const hands = [
      { ...takeHand(state, trapper, DROP, input, "opens the trap"), moment: "deciding" as const },
      ...mapped(helpers, (one) => holdingHand(state, one)),
    ];
    play.say(ALL, () => `${trapper.name} slides a trap under ${ghost.name}.`);
    const { theirs, throws, total, needed, trapped } = yield* trapping(hands, resistance(ghost));
    feedOnOnes(play, ghost, theirs);
    ghost.calm = null;
    const verdict = trapped ? `The doors snap shut on ${ghost.name}!` : `${ghost.name} tears free.`;
    play.say(ALL, verdict, {
      rule: "trap",
      sums: () => `The trap needs ${successes(needed)} and gets ${total}.`,
      moment: trapped ? "caught" : undefined,
    });
    if (trapped) depart(state, ghost, "trapped");
    else for (const holder of holdersOf(state, ghost.id)) loosenLasso(play, holder, "onFailedTrap");
    for (const [i, buster] of [trapper, ...helpers].entries())
      yield* checkNerve(play, buster, hands[i] as Hand, throws[i] as Thrown);
    endTurn(play, trapper);
  },
};
