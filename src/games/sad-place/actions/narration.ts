import type { Action } from "../../../engine/action.ts";
import { choicesAmong, type TextField } from "../../../engine/fields.ts";
import { blankPickField, textField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { byId } from "../../../engine/lists.ts";
import { ALL } from "../../../engine/seat.ts";
import { LENGTHS } from "../state/bounds.ts";
import { scoreIn } from "../state/feelings.ts";
import { hauntingCount } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { type View, whyNotHaunted } from "../view.ts";

export function storyField(label: string): TextField {
  return textField(label, LENGTHS.story, { required: true, long: true });
}

export const setScene: Action<State, View, { text: string }> = {
  id: "scene",
  label: "Set the scene",
  by: "gm",
  rule: "ghosts",
  starts: "A scene",
  blocked: ({ view }) => whyNotHaunted(view),
  form: () => ({ text: storyField("Who is where, doing what?") }),
  apply({ state, say }, { text }) {
    state.scene = { text, began: hauntingCount(state) };
    say(ALL, text, { voice: "scene" });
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
    resident.toldJoy = Math.max(resident.toldJoy, resident.joy);
    resident.toldCourage = Math.max(resident.toldCourage, scoreIn(resident, "courage"));
    narrate(play, words);
  },
};
