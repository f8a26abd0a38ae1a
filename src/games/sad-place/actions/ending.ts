import type { Action } from "../../../engine/action.ts";
import { textField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { byId, namesOf } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { ENDINGS } from "../catalogue/endings.ts";
import { endingOf, isOver, presentGhosts } from "../state/house.ts";
import { LENGTHS, type State } from "../state/schema.ts";
import type { View } from "../view.ts";

/** Ends the story if the house calls for it, and says whether it is over. */
export function checkEnding(play: Play<State>): boolean {
  const { state } = play;
  const ending = state.phase === "haunted" ? endingOf(state.residents) : undefined;
  if (ending) {
    state.phase = ending;
    play.say(ALL, `${ENDINGS[ending].title}. ${ENDINGS[ending].text}`, { voice: "ending", rule: ending });
  }
  return isOver(state);
}

function forgetEnding(state: State): void {
  state.epilogue = "";
  for (const ghost of state.ghosts) ghost.memory = "";
}

/** Takes back an ending that the house no longer calls for. */
export function reopen({ state, say }: Play<State>): void {
  if (!isOver(state) || endingOf(state.residents) === state.phase) return;
  state.phase = "haunted";
  forgetEnding(state);
  say(ALL, "That ending no longer holds, so the story goes on. What was told of it stays in the log.", {
    rule: "ending-holds",
  });
}

export const remember: Action<State, View, { words: string }> = {
  id: "remember",
  label: "Remember who you were",
  by: "player",
  rule: "passed-on",
  blocked: ({ view }) => (view.phase === "passed-on" ? undefined : "Ghosts remember only as they pass on."),
  form: () => ({ words: textField("Who were you?", LENGTHS.story, { required: true, long: true }) }),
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
  blocked: ({ view }) => (isOver(view) ? undefined : "The story has not ended yet."),
  form: () => ({ words: textField("What becomes of the house?", LENGTHS.story, { required: true, long: true }) }),
  apply(play, { words }) {
    play.state.epilogue = words;
    narrate(play, words);
  },
};

export const newHouse: Action<State, View, object> = {
  id: "new-house",
  label: "Haunt another house",
  by: "anyone",
  starts: "Another story",
  blocked: ({ view }) => (isOver(view) ? undefined : "This story has not ended yet."),
  confirm({ view, seat }) {
    const ghosts = view.phase === "passed-on" ? presentGhosts(view) : [];
    const busy = namesOf(ghosts.filter(({ id, memory }) => id !== seat && !memory));
    return [
      busy.length > 0 && `${listed(busy)} ${busy.length === 1 ? "is" : "are"} still remembering who they were.`,
      seat !== GM && !view.epilogue && "The GM has not told the epilogue yet.",
      "This clears the house for everybody. The story so far stays in the log.",
    ]
      .filter(Boolean)
      .join(" ");
  },
  apply({ state, say }) {
    Object.assign(state, { phase: "empty", residents: [], pending: 0, scene: { text: "", began: 0 } });
    for (const ghost of state.ghosts) ghost.acted = 0;
    forgetEnding(state);
    say(ALL, "Another house, and other ghosts who have forgotten themselves.");
  },
};
