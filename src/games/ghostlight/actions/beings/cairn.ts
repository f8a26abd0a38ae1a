import type { Action } from "../../../../engine/action.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import { MOST } from "../../state/parts.ts";
import type { Place } from "../../state/scenery.ts";
import type { Known, State } from "../../state/state.ts";
import { cairnOf } from "../../state/stats.ts";
import type { Figure, View } from "../../view/view.ts";
import { actor, announce, around, freedom, lingering, mine, needs, notFled, theId } from "../acting.ts";
import { moveTo } from "../harm.ts";

/** Where a cairn stands. One that came to a scene with no place has yet to settle. */
export function siteOf(known: Known, being: Being): Place | undefined {
  return being.kind === "cairn" ? findById(known.places, being.place) : undefined;
}

/** A cairn is in every scene that is set where it stands, and in no other. */
export function showCairns(state: State): void {
  for (const being of state.beings) if (siteOf(state, being)) being.present = being.place === state.scene.place;
  for (const ghost of state.ghosts) if (!ghost.elsewhere && !cairnOf(state, ghost)) ghost.cairn = "";
}

export function cairnsAround(view: View, me: Ghost): Figure[] {
  return around(view, me).filter(({ id, kind }) => kind === "cairn" && id !== me.cairn);
}

export const enterCairn: Action<State, View, { cairn: string }> = {
  id: "enter-cairn",
  label: "Go inside",
  hint: "In a cairn, its Emotions aid yours as a Pathos does. It learns from those who stay.",
  by: "anyone",
  rule: "cairn-visits",
  reveals: true,
  blocked: needs(freedom, theId, notFled, (view, me) => whyNone(cairnsAround(view, me), "There is no cairn to enter.")),
  form: (seen) => ({ cairn: pickAmong("Which cairn?", cairnsAround(seen.view, mine(seen))) }),
  apply(play, { cairn }) {
    const ghost = actor(play);
    moveTo(play.state, ghost, "id");
    ghost.cairn = cairn;
    play.say(ALL, `${ghost.name} goes into ${byId(play.state.beings, cairn).name}.`, { rule: "cairn-visits" });
  },
};

/** At a turn of the sun, it picks up one Emotion that it lacks from each ghost inside it. */
export function learnFromVisitors(play: Play<State>, cairn: Being): void {
  for (const visitor of lingering(play.state).filter((ghost) => ghost.cairn === cairn.id)) {
    const felt = visitor.emotions.find(({ name }) => !namesake(name, cairn.emotions));
    if (!felt || cairn.emotions.length >= MOST.emotions) continue;
    cairn.emotions.push({ id: play.newId(), name: felt.name, rank: 1, spent: 0 });
    announce(play, cairn, () => `${cairn.name} has picked up ${felt.name} from ${visitor.name}.`, "cairn-visits");
  }
}
