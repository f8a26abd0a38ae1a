import type { Action } from "../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../engine/fields.ts";
import { blankPickField } from "../../../engine/kit/fields.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { byId, findById, namesOf, removeById } from "../../../engine/lists.ts";
import { GM_ONLY } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { discard } from "../state/capacity.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { hasScene, lingers } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import { banish } from "./beings/bonds.ts";
import { releaseAll } from "./ghosts/endings.ts";

export function endedHint(one: { id: string } | Ghost): Pick<Choice, "hint"> {
  return { hint: "fate" in one && !lingers(one) ? "It has ended" : undefined };
}

function removable(view: View) {
  const unplayed = view.ghosts.filter((ghost) => !lingers(ghost) || !findById(view.players, ghost.seat));
  const places = view.places.filter(({ id }) => !hasScene(view, id));
  return [...view.obstacles, ...view.things, ...view.beings, ...places, ...unplayed];
}

/** What a person made that would go with it. An obstacle's few words stay in the log. */
function handMade(view: View, id: string): string[] {
  const itself = [...view.ghosts, ...view.beings, ...view.places].filter((one) => one.id === id);
  const things = view.things.filter((thing) => thing.id === id || thing.place === id);
  return namesOf([...itself, ...things].filter(({ generated }) => !generated));
}

export const remove: Action<State, View, { what: string }> = {
  id: "remove",
  label: "Remove",
  by: "gm",
  blocked: ({ view }) => whyNone(removable(view), "There is nothing to remove."),
  form: ({ view }) => ({ what: blankPickField("What?", choicesAmong(removable(view), endedHint)) }),
  confirm({ view }, { what }) {
    const lost = listed(handMade(view, what));
    return lost
      ? `This removes ${lost}, with all that was written. Undo can take it back only for a while.`
      : undefined;
  },
  apply(play, { what }) {
    const { state } = play;
    const ghost = findById(state.ghosts, what);
    const being = findById(state.beings, what);
    if (ghost) releaseAll(play, ghost);
    if (being) return banish(play, being, "is gone");
    const { name } = byId([...state.ghosts, ...state.places, ...state.obstacles, ...state.things], what);
    play.say(GM_ONLY, `Removed: ${name}.`);
    removeById(state.obstacles, what);
    discard(state, what);
  },
};
