import type { Action } from "../../../engine/action.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { byId, namesOf } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { ENDINGS } from "../catalogue/endings.ts";
import { endingOf, isOver, presentGhosts } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view.ts";
import { storyField } from "./narration.ts";

/** Ends the story if the house calls for it, and says whether it is over. */
export function checkEnding({ state, say }: Play<State>): boolean {
  const ending = state.phase === "haunted" && endingOf(state.residents);
  if (ending) {
    state.phase = ending;
    say(ALL, `${ENDINGS[ending].title}. ${ENDINGS[ending].text}`, { voice: "ending", rule: ending });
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
  blocked: ({ view }) => (isOver(view) ? undefined : "The story has not ended yet."),
  form: () => ({ words: storyField("What becomes of the house?") }),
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
    const warnings: string[] = [];
    if (busy.length > 0) {
      warnings.push(`${listed(busy)} ${busy.length === 1 ? "is" : "are"} still remembering who they were.`);
    }
    if (seat !== GM && !view.epilogue) warnings.push("The GM has not told the epilogue yet.");
    return [...warnings, "This clears the house for everybody. The story so far stays in the log."].join(" ");
  },
  apply({ state, say }) {
    Object.assign(state, { phase: "empty", residents: [], pending: 0, scene: { text: "", began: 0 } });
    for (const ghost of state.ghosts) ghost.acted = 0;
    forgetEnding(state);
    say(ALL, "Another house, and other ghosts who have forgotten themselves.");
  },
};
