import type { Action } from "../../../../engine/action.ts";
import { choicesAmong, choicesOf, type NumberField, type PickField } from "../../../../engine/fields.ts";
import {
  dataField,
  numberField,
  pickAmong,
  pickField,
  pickOf,
  textField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { PLACES } from "../../catalogue/places.ts";
import { NONE } from "../../checks/modifiers.ts";
import { placeOf, reviewPlace } from "../../sheets/place.ts";
import { type PlaceSheet, placeSheet } from "../../sheets/schemas.ts";
import { makeSpace, whyNoSpace } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { House } from "../../state/house.ts";
import { DIFFICULTIES, EFFECTS, TIES, type Tie, type WorldEffect } from "../../state/options.ts";
import { type Emotion, LONGEST, MOST } from "../../state/parts.ts";
import { takeInHand } from "../../state/plot.ts";
import type { Obstacle, Place } from "../../state/scenery.ts";
import type { State } from "../../state/state.ts";
import { ghostOrBeing, lingering, placeFor } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { confide } from "../telling.ts";

export function createPlace(play: Play<State>, sheet: PlaceSheet): Place {
  const place = placeOf(sheet, play.newId());
  makeSpace(play, "places");
  play.state.places.push(place);
  return place;
}

export const addPlace: Action<State, View, { sheet: PlaceSheet }> = {
  id: "add-place",
  label: "Make a place",
  hint: "It is your secret until a scene is set there.",
  by: "gm",
  rule: "pathos",
  blocked: ({ view }) => whyNoSpace(view, "places"),
  form: () => ({ sheet: dataField("Place", placeSheet, () => PLACES) }),
  objection: (_, { sheet }) => firstError(reviewPlace(sheet).problems),
  apply(play, { sheet }) {
    play.say(GM_ONLY, `${createPlace(play, sheet).name} is ready for a scene.`);
  },
};

const TOLD_TIES = {
  [NONE]: "This place is nothing to",
  familiar: "This place is familiar to",
  important: "This place mattered to",
  home: "This place is home to",
  death: "This is where death came for",
};

export function tieTo(play: Play<State>, ghost: Ghost, tie: Tie | typeof NONE): void {
  const { places, scene, house } = play.state;
  ghost.haunts = ghost.haunts.filter(({ id }) => id !== scene.place && findById(places, id));
  if (tie !== NONE && findById(places, scene.place)) ghost.haunts.push({ id: scene.place, tie });
  const sums = `Resonance ${tie === NONE ? 0 : house.resonance[tie]}.`;
  confide(play, ghost, () => `${TOLD_TIES[tie]} ${ghost.name}.`, "resonance-scale", { sums });
}

export const resonate: Action<State, View, { ghost: string; tie: Tie | typeof NONE }> = {
  id: "resonate",
  label: "Set Resonance",
  hint: "What this place was to a ghost in life.",
  by: "gm",
  rule: "resonance-scale",
  blocked: ({ view }) => (placeFor(view) ? whyNone(lingering(view), "There is no ghost.") : "This scene has no place."),
  form: ({ view }) => ({
    ghost: pickAmong("For whom?", lingering(view)),
    tie: pickField<Tie | typeof NONE>("This place is", [
      ...choicesOf(TIES, (tie) => ({ label: `${TIES[tie]} ${view.house.resonance[tie]}` })),
      { value: NONE, label: "Nothing to it" },
    ]),
  }),
  apply(play, { ghost, tie }) {
    byId(play.state.places, play.state.scene.place).generated = false;
    tieTo(play, byId(play.state.ghosts, ghost), tie);
  },
};

interface NewObstacle extends Pick<Obstacle, "name" | "realm"> {
  difficulty?: number;
  effect?: WorldEffect;
  harmless?: boolean;
  serves?: string;
}

export const TOO_MANY_OBSTACLES = `A scene holds ${MOST.obstacles} obstacles. Remove one first.`;

export function raiseObstacle(play: Play<State>, made: NewObstacle): void {
  const { obstacles, house } = play.state;
  const { name, realm, effect = "faint", harmless = false, serves = "" } = made;
  const difficulty = made.difficulty ?? house.effects[effect];
  obstacles.push({ id: play.newId(), name, realm, difficulty, effect, harmless, serves, tries: 0, overcome: false });
  const where = realm === "id" ? "In the Id" : "In the World";
  play.say(ALL, `What must be done: ${name.replace(/[.!]+$/, "")}.`, {
    sums: `${where}, at difficulty ${difficulty}.`,
  });
}

function difficultyField({ difficulties }: House): NumberField {
  const hint = keysOf(DIFFICULTIES)
    .map((level) => `${DIFFICULTIES[level]} ${difficulties[level]}`)
    .join(", ");
  return numberField("Difficulty", 0, MOST.rank, { hint, rule: "difficulties", initial: difficulties.standard });
}

const HARMLESS = toggleField("Failure does no damage", { rule: "where-failure-costs", advanced: true });

function servesField(view: View): PickField {
  const choices = [{ value: "nobody", label: "Nobody" }, ...choicesAmong(lingering(view))];
  return pickField("It is a step towards the Drive of", choices, { rule: "moon", advanced: true });
}

export const addObstacle: Action<State, View, NewObstacle> = {
  id: "obstacle",
  label: "Raise an obstacle",
  by: "gm",
  rule: "obstacle",
  blocked: ({ view }) => (view.obstacles.length >= MOST.obstacles ? TOO_MANY_OBSTACLES : undefined),
  form: ({ view }) => ({
    name: textField("What must be done?", LONGEST.phrase, { required: true }),
    realm: pickOf("Where?", { id: "In the Id", world: "In the World" }),
    difficulty: ({ realm }) => (realm === "id" ? difficultyField(view.house) : undefined),
    effect: ({ realm }) => (realm === "world" ? pickOf("It takes", EFFECTS) : undefined),
    harmless: ({ realm }) => (realm === "id" ? HARMLESS : undefined),
    serves: servesField(view),
  }),
  apply(play, made) {
    takeInHand(play.state);
    raiseObstacle(play, made);
  },
};

function stirrable(view: View) {
  return [...lingering(view), ...view.beings].filter(({ stimuli }) => stimuli.length > 0);
}

export function stirUp(play: Play<State>, who: string, stimulus: string, present?: boolean): void {
  const one = ghostOrBeing(play.state, who);
  const found = one && findById(one.stimuli, stimulus);
  if (!one || !found) return;
  found.present = present ?? !found.present;
  const emotion = findById<Emotion>(one.emotions, found.emotion)?.name ?? "nothing";
  const text = found.present
    ? `Something here stirs ${one.name}'s ${emotion}: “${found.name}”.`
    : `“${found.name}” no longer stirs ${one.name}.`;
  confide(play, one, () => text, "stimuli", { sums: found.present ? `A Stimulus: +1 to ${emotion}.` : undefined });
}

export const stir: Action<State, View, { who: string; stimulus: string }> = {
  id: "stir",
  label: "Switch a Stimulus",
  by: "gm",
  rule: "stimuli",
  blocked: ({ view }) => whyNone(stirrable(view), "Nobody has a Stimulus."),
  form: ({ view }) => ({
    who: pickAmong("Whose?", stirrable(view)),
    stimulus: ({ who }) => pickAmong("Which?", byId(stirrable(view), who).stimuli),
  }),
  apply: (play, { who, stimulus }) => stirUp(play, who, stimulus),
};
