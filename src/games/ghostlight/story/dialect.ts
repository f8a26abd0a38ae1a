import type { Dialect, Staging } from "../../../adventure/dialect.ts";
import type { Running } from "../../../adventure/state.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { findById } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { beingFile } from "../sheets/kinds.ts";
import { newPlot } from "../state/plot.ts";
import type { State } from "../state/state.ts";
import { partyOf } from "../state/whereabouts.ts";
import { foeOf, isPlayed, type View } from "../view/view.ts";
import { CONDITIONS } from "./conditions.ts";
import { threatsIn } from "./course.ts";
import { effectsWith } from "./effects.ts";
import { conclude, OUTCOMES } from "./ending.ts";
import { type Additions, FIELDS, type StoryFoe, type StoryPlace, trialSchema } from "./fields.ts";
import { answerStar, enter, keepTold, type StoryPlay, setScene } from "./scenes.ts";
import { ROLES, rolesIn } from "./spotlight.ts";
import { trialRules } from "./trial.ts";

const IN_ORDER = "Its places are scenes, played in order. To skip or add one, make it secret and reveal it.";

function bringOn(play: StoryPlay, foe: StoryFoe): void {
  enter(dialect, play, foe);
}

function arrive(play: StoryPlay, place: StoryPlace): void {
  if (play.state.plot?.place !== place.id) setScene(play, place);
}

export const staging: Staging<View> = {
  unused: { doors: IN_ORDER, locked: IN_ORDER, unlock: IN_ORDER },
  outcomes: OUTCOMES,
  test: trialRules,
  travel: "led",
  partyIn: ({ figures, players }) =>
    figures.flatMap((one) =>
      one.ghost && isPlayed(one) && findById(players, one.ghost.seat)
        ? { id: one.id, name: one.name, seat: one.ghost.seat }
        : [],
    ),
  whyNotBegin: () => undefined,
  whyNotAct({ view, seat }) {
    const me = view.figures.find((one) => one.ghost?.seat === seat && isPlayed(one));
    if (!me) return "You have no ghost yet.";
    if (me.elsewhere) return "This scene is happening without you.";
    if (me.room) return "You must leave the Ego first.";
    return foeOf(view) && "Something here means you harm.";
  },
};

export const dialect: Dialect<Running<State>, View, Additions> = {
  ...staging,
  fields: FIELDS,
  sheets: { foes: beingFile },
  roles: ROLES,
  conditions: CONDITIONS,
  effects: effectsWith(bringOn),
  test: { ...trialRules, schema: trialSchema },
  party: (state) => partyOf(state).map(({ id, name, seat }) => ({ id, name, seat })),
  fillRoles: rolesIn,
  isCalm: (state) => threatsIn(state).length === 0,
  open({ state }) {
    Object.assign(state, { plot: newPlot(), ending: "" });
    state.scene.told = state.story.pitch;
  },
  tellPlace(play, place, text) {
    arrive(play, place);
    narrate(play, text, GM);
  },
  arrive(play, place) {
    arrive(play, place);
    if (!play.state.plot?.last) answerStar(play);
  },
  hear: keepTold,
  learnClue({ state }) {
    for (const ghost of partyOf(state)) ghost.idle = 0;
  },
  bringOn,
  conclude,
};
