import { carryOn, survey } from "../../../adventure/running/carry-on.ts";
import { whyChoosing } from "../../../adventure/running/legwork.ts";
import { moveTo } from "../../../adventure/running/places.ts";
import type { Running } from "../../../adventure/state.ts";
import type { Action } from "../../../engine/action.ts";
import { choicesAmong, type TextField } from "../../../engine/fields.ts";
import { blankPickField, pickField, textField, toggleField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { LENGTHS } from "../state/bounds.ts";
import { scoreIn } from "../state/feelings.ts";
import { addToTally, hauntingCount } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { arcDue, tellArc } from "../story/arcs.ts";
import { dialect } from "../story/dialect.ts";
import { runningIn, type View, whyNotHaunted } from "../view/view.ts";

export function storyField(label: string): TextField {
  return textField(label, LENGTHS.story, { required: true, long: true });
}

function frame({ state, say }: Play<State>, text: string): void {
  state.scene = { text, began: hauntingCount(state) };
  addToTally(state, "scene");
  if (text) say(ALL, text, { voice: "scene" });
}

export const setScene: Action<State, View, { text: string }> = {
  id: "scene",
  label: "Set the scene",
  by: "gm",
  rule: "ghosts",
  starts: "A scene",
  blocked: ({ view }) => whyNotHaunted(view),
  form: () => ({ text: storyField("Who is where, doing what?") }),
  apply: (play, { text }) => frame(play, text),
};

export const setSceneIn: Action<Running<State>, View, { room: string; text: string; shown: boolean }> = {
  id: "scene-in",
  label: "Set the scene in a room",
  by: "gm",
  rule: "ghosts",
  starts: "A scene",
  blocked: ({ view }) => whyNotHaunted(view) ?? (runningIn(view) ? whyChoosing(view) : "Rooms come with an adventure."),
  form({ view: { story, backstage } }) {
    const rooms = choicesAmong(backstage?.script?.places ?? [], ({ id, secret }) => ({
      hint: findById(story?.places ?? [], id)?.visited ? undefined : secret ? "Secret" : "Not seen yet",
    }));
    return {
      room: pickField("Where?", rooms, { initial: story?.here }),
      text: textField("Who is there, doing what?", LENGTHS.story, { long: true }),
      shown: toggleField("Show a new room's text", { initial: true }),
    };
  },
  *run(play, { room, text, shown }) {
    moveTo(dialect, play, room);
    survey(dialect, play, shown);
    frame(play, text);
    yield* carryOn(dialect, play);
  },
};

export const addToStory: Action<State, View, { words: string }> = {
  id: "narrate",
  label: "Narrate",
  hint: "Add to the story without a roll.",
  by: "anyone",
  form: () => ({ words: storyField("What happens?") }),
  apply: (play, { words }) => narrate(play, words),
};

export const tellTurningPoint: Action<State, View, { resident: string; words: string }> = {
  id: "turning-point",
  label: "Tell a turning point",
  hint: "What a Resident does with new Joy or Courage.",
  by: "gm",
  blocked: ({ view }) => whyNone(view.residents, "Nobody lives here yet."),
  form: ({ view }) => ({
    resident: blankPickField("Whose?", choicesAmong(view.residents)),
    words: storyField("What happens?"),
  }),
  apply(play, { resident: id, words }) {
    const resident = byId(play.state.residents, id);
    const courage = scoreIn(resident, "courage");
    if (resident.joy > resident.toldJoy) addToTally(play.state, "stirring");
    if (courage > resident.toldCourage) addToTally(play.state, `bravery-${courage}`);
    resident.toldJoy = Math.max(resident.toldJoy, resident.joy);
    resident.toldCourage = Math.max(resident.toldCourage, courage);
    narrate(play, words);
  },
};

/** The Residents whose arcs wait for the GM, with what there is to tell. */
export function arcsWaiting(view: View): { id: string; name: string; words: string }[] {
  const state = runningIn(view);
  const arcs = view.residents.map((one) => ({ id: one.id, name: one.name, words: state ? arcDue(state, one) : "" }));
  return arcs.filter(({ words }) => words);
}

export const showArc: Action<State, View, { resident: string; shown: boolean }> = {
  id: "show-arc",
  label: "Tell the next of a Resident's arc",
  by: "gm",
  blocked: ({ view }) => whyNone(arcsWaiting(view), "No arc has anything new to tell."),
  form: ({ view }) => ({
    resident: pickField("Whose?", choicesAmong(arcsWaiting(view))),
    shown: toggleField("Show it", { initial: true }),
  }),
  apply: (play, { resident, shown }) => tellArc(play, byId(play.state.residents, resident), shown),
};
