import type { OfferContext } from "../../../engine/action.ts";
import { choicesAmong, type Form, type PickField, type PicksField, type TextField } from "../../../engine/fields.ts";
import { blankPickField, pickField, picksField, textField } from "../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../engine/kit/reasons.ts";
import { byId, idsOf } from "../../../engine/lists.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { type Contest, contest, type Hand, resistance } from "../checks.ts";
import { type Effort, effortFields, handOf, type Task, takeHand } from "../hand.ts";
import { loosen } from "../harm.ts";
import { feedOnOnes } from "../pke.ts";
import { beginTurn, whyNotMyTurn } from "../rounds.ts";
import type { Buster, Ghost, State } from "../state.ts";
import { MOST } from "../terms.ts";
import { myBuster, present, type SeenGhost, standing, type View } from "../view.ts";

/** A buster's roll at a ghost. */
export interface Aim extends Effort {
  ghost: string;
}

export const wordsField: TextField = textField("Describe it", MOST.line, { advanced: true });

type WhyNot = (ghost: SeenGhost) => string | undefined;

/** Why no ghost in the room will do. */
export function whyNoGhost(view: View, whyNot?: WhyNot): string | undefined {
  const reasons = present(view).map((ghost) => whyNot?.(ghost));
  if (reasons.length === 0) return "There is no ghost in the room.";
  return whyAllBlocked(reasons);
}

export function whyNoWand(seen: OfferContext<View>): string | undefined {
  return whyNotMyTurn(seen) ?? (myBuster(seen.view, seen.seat).wandDropped ? "Pick up your wand first." : undefined);
}

export function ghostField(view: View, whyNot?: WhyNot): PickField {
  const choices = choicesAmong(present(view), (ghost) => ({
    hint: `PKE ${ghost.pke}, Ectoplasm ${ghost.ectoplasm}`,
    blocked: whyNot?.(ghost),
  }));

  return pickField("Ghost", choices, { advanced: choices.length === 1 });
}

export function whyNobody(view: View): string | undefined {
  return whyNone(standing(view), "No buster is in the scene.");
}

export function busterField(view: View, label: string): PickField {
  return blankPickField(label, choicesAmong(standing(view)));
}

export function bustersField(view: View, label: string, initial: readonly Buster[], min = 1): PicksField {
  return picksField(label, choicesAmong(standing(view)), { min, initial: idsOf(initial) });
}

export function aimForm({ view, seat }: OfferContext<View>, task: Task, whyNot?: WhyNot): Form<Aim> {
  return { ghost: ghostField(view, whyNot), ...effortFields<Aim>(view, myBuster(view, seat), () => task) };
}

export function aimed({ view, seat }: OfferContext<View>, task: Task, input: Aim): { hand: Hand; ghost: SeenGhost } {
  return { hand: handOf(view, myBuster(view, seat), task, input), ghost: byId(view.ghosts, input.ghost) };
}

export interface Exchange extends Contest {
  ghost: Ghost;
  hand: Hand;
}

/** Starts the turn of the seat's buster, who lets go of any lasso unless it is on the ghost named. */
export function stepUp(play: Play<State>, keeping?: string): Buster {
  const buster = myBuster(play.state, play.seat);
  beginTurn(play, buster);
  if (buster.lasso?.ghost !== keeping) loosen(play, buster, "onOtherAction");
  return buster;
}

/** Rolls a buster against a ghost's PKE. Its 1s feed it before any damage is done. */
export function* exchange(play: Play<State>, buster: Buster, task: Task, input: Aim, verb: string): Rule<Exchange> {
  const ghost = byId(play.state.ghosts, input.ghost);
  const hand = takeHand(play.state, buster, task, input, `${verb} ${ghost.name}`);
  const { mine, theirs, net } = yield* contest(hand, resistance(ghost));
  if (ghost.pke === 0) play.say(ALL, () => `${ghost.name} has no PKE to resist with.`, { rule: "no-pke" });
  feedOnOnes(play, ghost, theirs);
  return { ghost, hand, mine, theirs, net };
}
