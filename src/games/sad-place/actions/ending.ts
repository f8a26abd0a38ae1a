import { epilogueFor, reachOutcome } from "../../../adventure/running/endings.ts";
import type { Action } from "../../../engine/action.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { byId } from "../../../engine/lists.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { isOver } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { dialect } from "../story/dialect.ts";
import { epilogueOf, runningIn, type View, whoIsRemembering } from "../view/view.ts";
import { clearHouse } from "./house.ts";
import { storyField } from "./narration.ts";

function whyNotOver({ view }: { view: View }): string | undefined {
  return isOver(view) ? undefined : "This story has not ended yet.";
}

export const remember: Action<State, View, { words: string }> = {
  id: "remember",
  label: "Remember who you were",
  by: "player",
  rule: "passed-on",
  blocked: ({ view }) => (view.phase === "passed-on" ? undefined : "Ghosts remember only as they pass on."),
  form: () => ({ words: storyField("Who were you?") }),
  apply(play, { words }) {
    byId(play.state.ghosts, play.seat).memory = words;
    narrate(play, words);
  },
};

export const tellEpilogue: Action<State, View, { words: string }> = {
  id: "epilogue",
  label: "Tell the epilogue",
  by: "gm",
  starts: "The epilogue",
  blocked: whyNotOver,
  form: () => ({ words: storyField("What becomes of the house?") }),
  *run(play, { words }) {
    play.state.epilogue = words;
    narrate(play, words);
    yield* reachOutcome(dialect, play, play.state.phase, false);
  },
};

/** The adventure's ending for the house as it stands, until an epilogue has been told. */
export function writtenEpilogue(view: View) {
  const state = isOver(view) ? runningIn(view) : undefined;
  return state && epilogueFor(dialect, state, view.phase);
}

export const showEpilogue: Action<State, View, object> = {
  id: "show-epilogue",
  label: "Show the adventure's epilogue",
  by: "gm",
  starts: "The epilogue",
  blocked: (seen) => whyNotOver(seen) ?? (writtenEpilogue(seen.view)?.text ? undefined : "None is waiting to be told."),
  run: (play) => reachOutcome(dialect, play, play.state.phase),
};

export const newHouse: Action<State, View, object> = {
  id: "new-house",
  label: "Haunt another house",
  by: "anyone",
  starts: "Another story",
  blocked: whyNotOver,
  confirm({ view, seat }) {
    const untold = seat !== GM && !epilogueOf(view) && "The GM has not told the epilogue yet.";
    const loss = "This clears the house for everybody. The story so far stays in the log.";
    return [whoIsRemembering(view, seat), untold, loss].filter(Boolean).join(" ");
  },
  *run(play) {
    const { state, say } = play;
    yield* reachOutcome(dialect, play, state.phase, !!state.story?.automatic);
    clearHouse(state);
    say(ALL, "Another house, and other ghosts who have forgotten themselves.");
  },
};
