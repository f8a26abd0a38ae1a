import type { Action, Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { blankPickField, pickOf, proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { ETHOS } from "../../state/scenery.ts";
import type { State } from "../../state/state.ts";
import { lingering, placeFor } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { ghostAction } from "../acting.ts";
import { endGhost } from "../ghosts/endings.ts";
import { loseVitality } from "../harm.ts";

const VISITS = {
  absent: "The name goes out, and nothing answers.",
  just: "Death comes, says nothing, and finds the call a fair one.",
  payment: "Death comes, says nothing, and holds out its hand.",
};

export const deathCalled: Question<View, { ghost: string }, { visit: keyof typeof VISITS }> = {
  id: "death-called",
  rule: "powers",
  title: ({ about }) => `${about.ghost} calls Death by name.`,
  form: () => ({
    visit: pickOf("Death", {
      just: "Comes, and asks nothing",
      payment: "Comes, and takes 1 Vitality",
      absent: "Does not come",
    }),
  }),
};

export const callDeath = ghostAction<{ why: string }>({
  id: "call-death",
  label: "Call Death by name",
  rule: "powers",
  form: () => ({ why: proseField("What do you ask of it?") }),
  confirm: () => "Death usually comes. If it thinks the call idle, it takes 1 Vitality for good.",
  *run(play, ghost, { why }) {
    play.say(ALL, `${ghost.name} calls Death by name.`, { rule: "powers" });
    narrate(play, why);
    const { visit } = yield* ask(deathCalled, GM, { ghost: ghost.name });
    narrate(play, VISITS[visit], GM);
    if (visit === "payment") loseVitality(play, ghost, "in payment", "death-payment");
  },
});

export const deathTakes: Action<State, View, { ghost: string }> = {
  id: "death-takes",
  label: "Death takes a ghost",
  by: "gm",
  rule: "endings",
  blocked: ({ view }) => whyNone(lingering(view), "There is no ghost to take."),
  form: ({ view }) => ({ ghost: blankPickField("Whom?", choicesAmong(lingering(view))) }),
  confirm: ({ view }, { ghost }) => `${byId(view.ghosts, ghost).name} ends for good.`,
  apply(play, { ghost }) {
    endGhost(play, byId(play.state.ghosts, ghost), "taken");
  },
};

export const deluge: Action<State, View, object> = {
  id: "deluge",
  label: "Deluge drowns this place",
  by: "gm",
  rule: "deluge",
  blocked: ({ view }) => (placeFor(view) ? undefined : "This scene has no place."),
  confirm: () => "This place loses its Pathos, its Folds and all its Ethos.",
  apply(play) {
    const place = placeFor(play.state);
    if (!place) return;
    place.pathos = [];
    place.folds = [];
    place.ethos = ETHOS.least;
    play.say(ALL, `Deluge closes over ${place.name}. In the World above it, tempers and hearts break.`, {
      rule: "deluge",
    });
  },
};
