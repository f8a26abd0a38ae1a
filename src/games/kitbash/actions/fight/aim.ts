import type { Action, OfferContext } from "../../../../engine/action.ts";
import type { Form } from "../../../../engine/fields.ts";
import { byId } from "../../../../engine/lists.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import type { Moment } from "../../../../engine/roll.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { type Effort, sizeOf, type Task } from "../../checks/hand.ts";
import { type Contest, contest, type Hand, resistance } from "../../checks/rolls.ts";
import type { Buster, Ghost, State } from "../../state/schema.ts";
import { whyNotMyTurn } from "../../view/fighters.ts";
import { myBuster } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { loosenLasso } from "../crew/harm.ts";
import { effortFields, handInWords, handStakes, myHand, takeHand } from "../effort.ts";
import { ghostField, type WhyNot } from "../fields.ts";
import { feedOnOnes } from "../ghosts/pke.ts";
import { beginTurn } from "./rounds.ts";

/** A buster's roll at a ghost. */
export interface Aim extends Effort {
  ghost: string;
}

export function whyNoWand(seen: OfferContext<View>): string | undefined {
  return whyNotMyTurn(seen) ?? (myBuster(seen.view, seen.seat).wandDropped ? "Pick up your wand first." : undefined);
}

export function aimForm({ view, seat }: OfferContext<View>, task: Task, whyNot?: WhyNot): Form<Aim> {
  return { ghost: ghostField(view, whyNot), ...effortFields<Aim>(view, myBuster(view, seat), () => task) };
}

/** The dice, odds and stakes of a roll against a ghost's PKE. */
export function aimOffer(
  task: Task,
  oddsOf: (dice: number, pke: number) => Forecast[],
  stakesOf: (ghost: SeenGhost, seen: OfferContext<View>) => string[],
): Pick<Action<State, View, Aim>, "pool" | "odds" | "stakes"> {
  return {
    pool: (seen, aim) => handInWords(myHand(seen, task, aim)),
    odds: (seen, aim) => oddsOf(sizeOf(myHand(seen, task, aim)), byId(seen.view.ghosts, aim.ghost).pke),
    stakes: (seen, aim) => [handStakes(myHand(seen, task, aim)), ...stakesOf(byId(seen.view.ghosts, aim.ghost), seen)],
  };
}

export interface Exchange extends Contest {
  ghost: Ghost;
  hand: Hand;
}

/** Starts the turn of the seat's buster, who lets go of any lasso unless it is on the ghost named. */
export function beginBusterTurn(play: Play<State>, keeping?: string): Buster {
  const buster = myBuster(play.state, play.seat);
  beginTurn(play, buster);
  if (buster.lasso?.ghost !== keeping) loosenLasso(play, buster, "onOtherAction");
  return buster;
}

/** Rolls a buster against a ghost's PKE. Its 1s feed it before any damage is done. */
export function* rollAtGhost(
  play: Play<State>,
  buster: Buster,
  task: Task,
  input: Aim,
  verb: string,
  moment?: Moment,
): Rule<Exchange> {
  const ghost = byId(play.state.ghosts, input.ghost);
  const hand = takeHand(play.state, buster, task, input, `${verb} ${ghost.name}`);
  hand.moment = moment;
  const { mine, theirs, net } = yield* contest(hand, resistance(ghost));
  if (ghost.pke === 0)
    play.say(ALL, () => `${ghost.name} is too spent to resist.`, {
      rule: "no-pke",
      sums: "It has no PKE, so it rolls no dice.",
    });
  feedOnOnes(play, ghost, theirs);
  return { ghost, hand, mine, theirs, net };
}
