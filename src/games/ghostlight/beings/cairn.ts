import { choicesAmong } from "../../../engine/fields.ts";
import { byId } from "../../../engine/lists.ts";
import { ALL } from "../../../engine/seat.ts";
import { moveTo } from "../dice/harm.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import { MOST } from "../state/parts.ts";
import type { Place } from "../state/scenery.ts";
import { find, type Known, type State } from "../state/state.ts";
import { cairnOf, named } from "../state/stats.ts";
import type { Figure, View } from "../state/view.ts";
import {
  type Act,
  actor,
  announce,
  around,
  freedom,
  lingering,
  mine,
  needs,
  noneOf,
  notFled,
  type Playing,
  pickOf,
  theId,
} from "../table/acting.ts";

/** Where a cairn stands. One that came to a scene with no place has yet to settle. */
export function siteOf(known: Known, being: Being): Place | undefined {
  return being.kind === "cairn" ? find(known.places, being.place) : undefined;
}

/** A cairn is in every scene that is set where it stands, and in no other. */
export function showCairns(state: State): void {
  for (const being of state.beings) if (siteOf(state, being)) being.present = being.place === state.scene.place;
  for (const ghost of state.ghosts) if (!ghost.elsewhere && !cairnOf(state, ghost)) ghost.cairn = "";
}

export function cairnsAround(view: View, me: Ghost): Figure[] {
  return around(view, me).filter(({ id, kind }) => kind === "cairn" && id !== me.cairn);
}

export const enterCairn: Act<{ cairn: string }> = {
  id: "enter-cairn",
  label: "Go inside",
  hint: "In a cairn, its Emotions aid yours as a Pathos does. It learns from those who stay.",
  by: "anyone",
  rule: "cairn-visits",
  reveals: true,
  blocked: needs(freedom, theId, notFled, (view, me) => noneOf(cairnsAround(view, me), "There is no cairn to enter.")),
  form: (seen) => ({ cairn: pickOf("Which cairn?", choicesAmong(cairnsAround(seen.view, mine(seen)))) }),
  apply(play, { cairn }) {
    const ghost = actor(play);
    moveTo(play.state, ghost, "id");
    ghost.cairn = cairn;
    play.say(ALL, `${ghost.name} goes into ${byId(play.state.beings, cairn).name}.`, { rule: "cairn-visits" });
  },
};

/** At a turn of the sun, it picks up one Emotion that it lacks from each ghost inside it. */
export function learnFromVisitors(play: Playing, cairn: Being): void {
  for (const visitor of lingering(play.state).filter((ghost) => ghost.cairn === cairn.id)) {
    const felt = visitor.emotions.find(({ name }) => !named(cairn.emotions, name));
    if (!felt || cairn.emotions.length >= MOST.emotions) continue;
    cairn.emotions.push({ id: play.newId(), name: felt.name, rank: 1, spent: 0 });
    announce(play, cairn, () => `${cairn.name} has picked up ${felt.name} from ${visitor.name}.`, "cairn-visits");
  }
}
