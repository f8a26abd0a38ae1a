import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, choicesOf } from "../../../../engine/fields.ts";
import { equal } from "../../../../engine/json.ts";
import { dataField, pickAmong, pickField, picksField, proseField, textField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, namesOf } from "../../../../engine/lists.ts";
import { withoutNamesakes } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { listed, signed } from "../../../../engine/words.ts";
import { PLACES } from "../../catalogue/places.ts";
import { type PlaceSheet, placeOf, placeSheet, reviewPlace, sheetOfPlace } from "../../sheets/place.ts";
import { makeRoom, noRoom } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import { TIES, type Tie } from "../../state/options.ts";
import { LONGEST } from "../../state/parts.ts";
import type { Place } from "../../state/scenery.ts";
import type { Known, State, Waiting } from "../../state/state.ts";
import { placeFor } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { actor, anyone, confide, endGo, inScene, isPlayed, lingering, mine, needs } from "../acting.ts";
import { leaveScene, NO_PLACE, openScene, playedGhosts, regroup, resumeScene } from "./cutting.ts";

/** Narration that stays on the board. */
export function tellScene(play: Play<State>, text: string): void {
  play.state.scene.told = text;
  narrate(play, text);
}

export function keepPlace(play: Play<State>, sheet: PlaceSheet): Place {
  const place = placeOf(sheet, play.newId());
  makeRoom(play, "places");
  play.state.places.push(place);
  return place;
}

const NOWHERE = "nowhere";

function gistOf({ pathos, ethos }: PlaceSheet): string {
  return [...Object.entries(pathos).map((pair) => pair.join(" ")), `Ethos ${signed(ethos).replace("+", "")}`].join(
    ", ",
  );
}

function destinations(view: View): Choice[] {
  const blocked = noRoom(view, "places");
  const fresh = withoutNamesakes(PLACES, view.places);
  return [
    ...choicesAmong(view.places, (place) => ({ hint: gistOf(sheetOfPlace(place)) })),
    ...fresh.map((sheet) => ({ value: sheet.name, label: sheet.name, hint: gistOf(sheet), blocked })),
    { value: NOWHERE, label: "Nowhere in particular" },
  ];
}

interface NewScene {
  place: string;
  text: string;
  title: string;
  ghosts?: string[];
}

/** The same ghosts at the same place, with no new title, are going on with the scene that waits for them. */
function resumed(known: Known, { place, title, ghosts = [] }: NewScene): Waiting | undefined {
  return known.waiting.find(
    (one) =>
      (one.scene.place || NOWHERE) === place &&
      (title === "" || title === one.scene.title) &&
      equal(one.ghosts.toSorted(), ghosts.toSorted()),
  );
}

function listNames(ghosts: readonly Ghost[]): string {
  return listed(namesOf(ghosts));
}

export const setScene: Action<State, View, NewScene> = {
  id: "scene",
  label: "Set a scene",
  by: "gm",
  rule: "scenes",
  starts: "A scene",
  form: ({ view }) => ({
    place: pickField("Where?", destinations(view), { initial: view.scene.place }),
    title: textField("Title", LONGEST.phrase, { hint: "By default, the place's name." }),
    text: proseField("What is happening?"),
    ghosts() {
      const choices = choicesAmong(view.figures.filter(isPlayed));
      const initial = choices.map(({ value }) => value);
      const hint = "Leave some out to split the party. Their scene waits until you cut back to it.";
      const field = picksField("Who is there?", choices, { rule: "splitting", hint, min: 1, initial });
      return choices.length > 1 ? field : undefined;
    },
  }),
  stakes({ view }, input) {
    if (resumed(view, input))
      return ["Their scene there is waiting, and goes on. Give it a new title to start afresh."];
    const moving = playedGhosts(view).filter(({ id }) => input.ghosts?.includes(id) ?? true);
    const paying = listNames(moving.filter(({ calling }) => calling));
    const fetched = listNames(moving.filter(({ elsewhere }) => elsewhere));
    return [
      fetched && `The scene that is waiting ends for ${fetched}.`,
      paying && `The price of a Drive, 1 Vitality, falls due for ${paying}.`,
    ].filter(Boolean);
  },
  confirm({ view }, input) {
    const going = view.ghosts.find(({ id, fate }) => fate === "last-minutes" && (input.ghosts?.includes(id) ?? true));
    return going && !resumed(view, input) ? `${going.name}'s last minutes end with this scene.` : undefined;
  },
  apply(play, input) {
    const { place, title, text, ghosts } = input;
    const waiting = resumed(play.state, input);
    const sheet = PLACES.find(({ name }) => name === place);
    if (waiting) resumeScene(play, waiting);
    else openScene(play, title, sheet ? keepPlace(play, sheet) : findById(play.state.places, place), ghosts);
    if (text || !waiting) tellScene(play, text);
    const absent = listNames(playedGhosts(play.state).filter(({ elsewhere }) => elsewhere));
    if (absent) play.say(ALL, `Elsewhere: ${absent}.`, { rule: "splitting" });
  },
};

export function waitingScenes(view: View): Choice[] {
  return view.waiting.map(({ id, scene, ghosts }) => ({
    value: id,
    label: listed(ghosts.flatMap((ghost) => findById(view.figures, ghost)?.name ?? [])) || NO_PLACE,
    hint: scene.title || NO_PLACE,
  }));
}

export const cut: Action<State, View, { scene: string }> = {
  id: "cut",
  label: "Cut to the others",
  hint: "This scene waits as it stands, and theirs goes on.",
  by: "gm",
  rule: "splitting",
  starts: "A scene",
  blocked: ({ view }) => whyNone(view.waiting, "No scene is waiting."),
  form: ({ view }) => ({ scene: pickField("To whom?", waitingScenes(view)) }),
  apply: (play, { scene }) => resumeScene(play, byId(play.state.waiting, scene)),
};

export const joinScene: Action<State, View, object> = {
  id: "join-scene",
  label: "Join the scene",
  by: "anyone",
  rule: "splitting",
  blocked: needs((_, me) => !me.elsewhere && "You are in this scene already."),
  confirm: (seen) =>
    mine(seen).calling
      ? "Your own scene ends for you, so the Drive that you called on takes 1 Vitality now."
      : undefined,
  apply(play) {
    const ghost = actor(play);
    leaveScene(play, ghost);
    regroup(play.state);
    play.say(ALL, `${ghost.name} arrives.`);
  },
};

export const addPlace: Action<State, View, { sheet: PlaceSheet }> = {
  id: "add-place",
  label: "Make a place",
  hint: "It is your secret until a scene is set there.",
  by: "gm",
  rule: "pathos",
  blocked: ({ view }) => noRoom(view, "places"),
  form: () => ({ sheet: dataField("Place", placeSheet, () => PLACES) }),
  objection: (_, { sheet }) => firstError(reviewPlace(sheet).problems),
  apply(play, { sheet }) {
    play.say(GM_ONLY, `${keepPlace(play, sheet).name} is ready for a scene.`);
  },
};

export const narration: Action<State, View, { text: string }> = {
  id: "narrate",
  label: "Narrate",
  by: "anyone",
  form: () => ({ text: proseField("What happens?", { required: true }) }),
  apply: (play, { text }) => (play.seat === GM ? tellScene : narrate)(play, text),
};

function stirrable(view: View) {
  return [...lingering(view), ...view.beings].filter(({ stimuli }) => stimuli.length > 0);
}

export function stirUp(play: Play<State>, who: string, stimulus: string, present?: boolean): void {
  const one = anyone(play.state, who);
  const found = one && findById(one.stimuli, stimulus);
  if (!one || !found) return;
  found.present = present ?? !found.present;
  const emotion = findById<{ id: string; name: string }>(one.emotions, found.emotion)?.name ?? "nothing";
  const text = found.present ? `is here, and stirs ${one.name}'s ${emotion}: +1` : `no longer stirs ${one.name}`;
  confide(play, one, () => `“${found.name}” ${text}.`, "stimuli");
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

export function tieTo(play: Play<State>, ghost: Ghost, tie: Tie | "none"): void {
  const { places, scene, house }: State = play.state;
  ghost.haunts = ghost.haunts.filter(({ id }) => id !== scene.place && findById(places, id));
  if (tie !== "none" && findById(places, scene.place)) ghost.haunts.push({ id: scene.place, tie });
  const text =
    tie === "none" ? "no Resonance here" : `Resonance ${house.resonance[tie]} here (${TIES[tie].toLowerCase()})`;
  confide(play, ghost, () => `${ghost.name} has ${text}.`, "resonance-scale");
}

export const resonate: Action<State, View, { ghost: string; tie: Tie | "none" }> = {
  id: "resonate",
  label: "Set Resonance",
  hint: "What this place was to a ghost in life.",
  by: "gm",
  rule: "resonance-scale",
  blocked: ({ view }) => (placeFor(view) ? whyNone(lingering(view), "There is no ghost.") : "This scene has no place."),
  form: ({ view }) => ({
    ghost: pickAmong("For whom?", lingering(view)),
    tie: pickField<Tie | "none">("This place is", [
      ...choicesOf(TIES, (tie) => ({ label: `${TIES[tie]} ${view.house.resonance[tie]}` })),
      { value: "none", label: "Nothing to it" },
    ]),
  }),
  apply(play, { ghost, tie }) {
    byId(play.state.places, play.state.scene.place).generated = false;
    tieTo(play, byId(play.state.ghosts, ghost), tie);
  },
};

export const pass: Action<State, View, object> = {
  id: "pass",
  label: "Let the moment pass",
  by: "player",
  blocked: needs(inScene),
  apply(play) {
    play.say(ALL, () => `${actor(play).name} waits.`);
    endGo(play, true);
  },
};
