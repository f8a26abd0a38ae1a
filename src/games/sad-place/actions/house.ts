import { MOST } from "../../../adventure/format.ts";
import { storyUnderWay } from "../../../adventure/state.ts";
import { findById, removeById } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { CAST } from "../catalogue/cast.ts";
import { ENDINGS } from "../catalogue/endings.ts";
import { addToTally, endingOf, isOver, type Newcomer, newResident } from "../state/house.ts";
import type { Resident, State } from "../state/schema.ts";

// What happens to a house, whether the GM or an adventure brings it about.

export function welcome({ state, say }: Play<State>, person: Newcomer): void {
  const { id, name, who, sorrow, part } = person;
  state.residents.push(newResident(person));
  const rule = part ? "adventure-household" : findById(CAST, id) ? "cast" : undefined;
  say(ALL, `${who ? `${name}, ${who},` : name} lives here. ${sorrow}`.trim(), { rule });

  const story = storyUnderWay(state);
  const met = findById(story?.people ?? [], part || id);
  if (met) Object.assign(met, { about: who, at: met.at || story?.here });
  else if (story && story.people.length < MOST.people) story.people.push(metAs(person));
}

/** One of the cast, as the story and the casebook have them. They have no room of their own. */
export function metAs({ id, name, who }: Newcomer) {
  return { id, name: name.trim() || "Somebody", about: who, at: "", said: "" };
}

export function sendAway({ state, say }: Play<State>, { id, name }: Resident): void {
  say(ALL, `${name} moves out.`, { rule: "cast-change" });
  removeById(state.residents, id);
}

/** Ends the haunting if the house calls for it, and says whether it is over. An adventure stays open for its epilogue. */
export function checkEnding({ state, say }: Play<State>): boolean {
  const ending = state.phase === "haunted" && endingOf(state.residents);
  if (ending) {
    state.phase = ending;
    if (state.story) [state.story.scene, state.progress.due] = [null, []];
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
  if (state.story?.ending) [state.story.ending, state.casebook] = [null, state.casebook.slice(0, -1)];
  say(ALL, "That ending no longer holds, so the story goes on. What was told of it stays in the log.", {
    rule: "ending-holds",
  });
}

export function clearHouse(state: State): void {
  if (isOver(state)) addToTally(state, "house");
  Object.assign(state, { phase: "empty", residents: [], pending: 0, scene: { text: "", began: 0 } });
  for (const ghost of state.ghosts) ghost.acted = 0;
  forgetEnding(state);
}
