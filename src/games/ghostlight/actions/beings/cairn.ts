import { pickAmong } from "../../../../engine/kit/fields.ts";
import { byId } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Being } from "../../state/being.ts";
import { hasSpaceForEmotion } from "../../state/capacity.ts";
import type { State } from "../../state/state.ts";
import { cairnOf, lingering, siteOf } from "../../state/whereabouts.ts";
import { cairnsAround } from "../../view/view.ts";
import { atLeastOne, freedom, ghostAction, notFled, theId } from "../acting.ts";
import { moveTo } from "../realms/moving.ts";
import { announce } from "../telling.ts";

/** A cairn is in every scene that is set where it stands, and in no other. */
export function showCairns(state: State): void {
  for (const being of state.beings) if (siteOf(state, being)) being.present = being.place === state.scene.place;
  for (const ghost of state.ghosts) if (!ghost.elsewhere && !cairnOf(state, ghost)) ghost.cairn = "";
}

export const enterCairn = ghostAction<{ cairn: string }>({
  id: "enter-cairn",
  label: "Go inside",
  hint: "In a cairn, its Emotions aid yours as a Pathos does. It learns from those who stay.",
  rule: "cairn-visits",
  reveals: true,
  needs: [freedom, theId, notFled, atLeastOne(cairnsAround, "There is no cairn to enter.")],
  form: (view, me) => ({ cairn: pickAmong("Which cairn?", cairnsAround(view, me)) }),
  apply(play, ghost, { cairn }) {
    moveTo(play.state, ghost, "id");
    ghost.cairn = cairn;
    play.say(ALL, `${ghost.name} goes into ${byId(play.state.beings, cairn).name}.`, { rule: "cairn-visits" });
  },
});

/** At a turn of the sun, it picks up one Emotion that it lacks from each ghost inside it. */
export function learnFromVisitors(play: Play<State>, cairn: Being): void {
  for (const visitor of lingering(play.state).filter((ghost) => ghost.cairn === cairn.id)) {
    const felt = visitor.emotions.find(({ name }) => !namesake(name, cairn.emotions));
    if (!felt || !hasSpaceForEmotion(cairn)) continue;
    cairn.emotions.push({ id: play.newId(), name: felt.name, rank: 1, spent: 0 });
    announce(play, cairn, () => `${cairn.name} has picked up ${felt.name} from ${visitor.name}.`, "cairn-visits");
  }
}
