import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { type ContestSide, oddsAgainst, withLate, won } from "../../checks/contest.ts";
import { feelingFor, type Push, pushOdds, readyPush } from "../../checks/push.ts";
import { beingEmotionSide, beingPushSide } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { ghostOrBeing, isGhost } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { outwardName } from "../telling.ts";
import { rollerForm } from "./fields.ts";
import { settleClaim } from "./kinship.ts";
import { driveWarning, payBeingPush, payPush, playPush, pushStakes } from "./playing.ts";
import { lateWillOf } from "./will.ts";

/** For a question that is put to a ghost or a being. Only a ghost has anything at stake. */
export function ghostStakes(view: View, id: string, push: Push): string[] {
  const ghost = findById(view.ghosts, id);
  return ghost ? pushStakes(view, ghost, push) : [];
}

export function ghostWarning(view: View, id: string, push: Push): string | undefined {
  const ghost = findById(view.ghosts, id);
  return ghost && driveWarning(view, ghost, push);
}

export const resist: Question<View, { ghost: string; rival: string }, Push> = {
  id: "resist",
  rule: "contest",
  title({ view, about }) {
    const spectre = findById(view.beings, about.ghost);
    if (spectre) return `${spectre.name} and ${about.rival} strive. What does ${spectre.name} put into it?`;
    return `${about.rival} strives against you. How do you answer?`;
  },
  form({ view, about }) {
    const one = ghostOrBeing(view, about.ghost);
    return one ? rollerForm(view, one) : { emotion: pickField("Emotion", []) };
  },
  stakes: ({ view, about }, push) => ghostStakes(view, about.ghost, push),
  confirm: ({ view, about }, push) => ghostWarning(view, about.ghost, push),
};

/** The side of one who is drawn into a contest, with its costs paid. A chimera or a cairn has nothing to choose. */
export function* readyRival(play: Play<State>, one: Ghost | Being, rival: string): Rule<ContestSide> {
  if (!isGhost(one) && one.kind !== "spectre") return beingEmotionSide(play.state, one);
  const push = yield* ask(resist, seatOf(one), { ghost: one.id, rival });
  if (!isGhost(one)) {
    const side = beingPushSide(play.state, one, push);
    payBeingPush(one, push);
    return withLate(side, lateWillOf(play, one));
  }
  yield* settleClaim(play, one, push);
  const { side, lent } = yield* readyPush(play.state, one, push, { late: lateWillOf(play, one) });
  payPush(play, one, push, lent);
  return side;
}

/** A contest of Emotions, which costs the loser nothing but the matter in hand. It gives whether the ghost won. */
export function* strive(play: Play<State>, ghost: Ghost, push: Push, rival: Ghost | Being): Rule<boolean> {
  yield* settleClaim(play, ghost, push);
  const theirs = yield* readyRival(play, rival, ghost.name);
  const what = `${ghost.name} sets ${feelingFor(play.state, ghost, push).name} against ${outwardName(rival)}`;
  return won(yield* playPush(play, ghost, push, { theirs, rule: "contest", what, open: theirs.knownTo === ALL }));
}

export function strivingOdds(view: View, ghost: Ghost, push: Push, rival: string): Forecast[] {
  const being = findById(view.beings, rival);
  return oddsAgainst(being && beingEmotionSide(view, being), (theirs, title) =>
    pushOdds(view, ghost, push, { theirs, rule: "contest" }, title),
  );
}
