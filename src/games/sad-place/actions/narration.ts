import type { Action } from "../../../engine/action.ts";
import { choicesAmong } from "../../../engine/fields.ts";
import { blankPickField, textField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { byId } from "../../../engine/lists.ts";
import { ALL } from "../../../engine/seat.ts";
import { scoreIn } from "../state/feelings.ts";
import { hauntings } from "../state/house.ts";
import { LENGTHS, type State } from "../state/schema.ts";
import { type View, whyNotHaunted } from "../view.ts";

export const setScene: Action<State, View, { text: string }> = {
  id: "scene",
  label: "Set the scene",
  by: "gm",
  rule: "ghosts",
  starts: "A scene",
  blocked: ({ view }) => whyNotHaunted(view),
  form: () => ({ text: textField("Who is where, doing what?", LENGTHS.story, { required: true, long: true }) }),
  apply({ state, say }, { text }) {
    state.scene = { text, began: hauntings(state) };
    say(ALL, text, { voice: "scene" });
  },
};

export const narration: Action<State, View, { words: string }> = {
  id: "narrate",
  label: "Narrate",
  hint: "Add to the story without a roll.",
  by: "anyone",
  form: () => ({ words: textField("What happens?", LENGTHS.story, { required: true, long: true }) }),
  apply: (play, { words }) => narrate(play, words),
};

export const turningPoint: Action<State, View, { resident: string; words: string }> = {
  id: "turning-point",
  label: "Tell a turning point",
  hint: "What a Resident does with new Joy or Courage.",
  by: "gm",
  blocked: ({ view }) => whyNone(view.residents, "Nobody lives here yet."),
  form: ({ view }) => ({
    resident: blankPickField("Whose?", choicesAmong(view.residents)),
    words: textField("What happens?", LENGTHS.story, { required: true, long: true }),
  }),
  apply(play, { resident: id, words }) {
    const resident = byId(play.state.residents, id);
    resident.toldJoy = Math.max(resident.toldJoy, resident.joy);
    resident.toldCourage = Math.max(resident.toldCourage, scoreIn(resident, "courage"));
    narrate(play, words);
  },
};
