import { type Choice, choicesAmong, choicesOf } from "../../../engine/fields.ts";
import { byId } from "../../../engine/lists.ts";
import { GM, NOBODY } from "../../../engine/seat.ts";
import { firstError } from "../../../engine/sheets.ts";
import { listed, signed } from "../../../engine/words.ts";
import { PLACES } from "../catalogue/places.ts";
import { type PlaceSheet, placeOf, placeSheet, reviewPlace, sheetOfPlace } from "../sheets/place.ts";
import type { Ghost } from "../state/ghost.ts";
import { TIES, type Tie } from "../state/options.ts";
import { LONGEST } from "../state/parts.ts";
import type { Place } from "../state/scenery.ts";
import { find, type State } from "../state/state.ts";
import { named, placeFor } from "../state/stats.ts";
import type { View } from "../state/view.ts";
import { closeSceneFor } from "../time/drives.ts";
import {
  type Act,
  actor,
  anyone,
  confide,
  endGo,
  inScene,
  isPlayed,
  lingering,
  narrate,
  needs,
  noneOf,
  type Playing,
  pickOf,
  words,
} from "./acting.ts";
import { makeRoom, noRoom } from "./room.ts";

export function closeScene(play: Playing): void {
  const { state } = play;
  for (const ghost of state.ghosts) {
    closeSceneFor(play, ghost);
    ghost.elsewhere = false;
  }
  for (const being of state.beings) {
    if (being.fled) being.present = false;
    being.dugIn = false;
  }
  for (const one of [...state.ghosts, ...state.beings]) {
    one.fled = false;
    for (const stimulus of one.stimuli) stimulus.present = false;
  }
  state.obstacles = [];
  Object.assign(state.scene, { before: "", gentle: false, rounds: 0, moves: 0, passes: 0 });
}

export function openScene(play: Playing, title: string, place: Place | undefined): void {
  const { state } = play;
  const moved = (place?.id ?? "") !== state.scene.place;
  closeScene(play);
  // A person who takes over from the automated GM ends its story; its own beats set the plot again.
  state.plot = null;
  for (const being of state.beings) if (moved && !being.bond && !being.inside && !being.follows) being.present = false;
  state.scene.title = title || (place?.name ?? "Somewhere in the Id");
  state.scene.place = place?.id ?? "";
  play.say(state.scene.title, { voice: "scene" });
  if (place && !place.explored) narrate(play, place.look);
  if (place) place.explored = true;
}

/** Narration that stays on the board. */
export function tellScene(play: Playing, text: string): void {
  play.state.scene.told = text;
  narrate(play, text);
}

export function keepPlace(play: Playing, sheet: PlaceSheet): Place {
  const place = placeOf(sheet, play.newId());
  makeRoom(play, "places");
  play.state.places.push(place);
  return place;
}

function gistOf({ pathos, ethos }: PlaceSheet): string {
  return [...Object.entries(pathos).map((pair) => pair.join(" ")), `Ethos ${signed(ethos).replace("+", "")}`].join(
    ", ",
  );
}

function destinations(view: View): Choice[] {
  const blocked = noRoom(view, "places");
  const fresh = PLACES.filter(({ name }) => !named(view.places, name));
  return [
    ...choicesAmong(view.places, (place) => ({ hint: gistOf(sheetOfPlace(place)) })),
    ...fresh.map((sheet) => ({ value: sheet.name, label: sheet.name, hint: gistOf(sheet), blocked })),
    { value: "nowhere", label: "Nowhere in particular" },
  ];
}

export const setScene: Act<{ place: string; text: string; title: string; ghosts?: string[] }> = {
  id: "scene",
  label: "Set a scene",
  by: "gm",
  rule: "scenes",
  starts: "A scene",
  form: ({ view }) => ({
    place: pickOf("Where?", destinations(view), view.scene.place),
    title: { type: "text", label: "Title", hint: "By default, the place's name.", max: LONGEST.phrase },
    text: words("What is happening?"),
    ghosts() {
      const choices = choicesAmong(view.figures.filter(isPlayed));
      const initial = choices.map(({ value }) => value);
      const hint = "Leave some out to split the party. They can join in at any time.";
      return choices.length > 1 ? { type: "picks", label: "Who is there?", hint, choices, min: 1, initial } : undefined;
    },
  }),
  confirm({ view }) {
    const going = view.ghosts.find(({ fate }) => fate === "last-minutes");
    return going && `${going.name}'s last minutes end with this scene.`;
  },
  apply(play, { place, title, text, ghosts }) {
    const sheet = PLACES.find(({ name }) => name === place);
    openScene(play, title, sheet ? keepPlace(play, sheet) : find(play.state.places, place));
    tellScene(play, text);
    const absent = lingering(play.state).filter(({ id, seat }) => seat !== NOBODY && ghosts?.includes(id) === false);
    for (const ghost of absent) ghost.elsewhere = true;
    if (absent.length > 0) play.say(`Elsewhere: ${listed(absent.map(({ name }) => name))}.`, { rule: "scenes" });
  },
};

export const joinScene: Act = {
  id: "join-scene",
  label: "Join the scene",
  by: "anyone",
  rule: "scenes",
  blocked: needs((_, me) => !me.elsewhere && "You are in this scene already."),
  apply(play) {
    const ghost = actor(play);
    ghost.elsewhere = false;
    play.say(`${ghost.name} arrives.`);
  },
};

export const addPlace: Act<{ sheet: PlaceSheet }> = {
  id: "add-place",
  label: "Make a place",
  hint: "It is your secret until a scene is set there.",
  by: "gm",
  rule: "pathos",
  blocked: ({ view }) => noRoom(view, "places"),
  form: () => ({ sheet: { type: "data", label: "Place", schema: placeSheet, examples: () => PLACES } }),
  objection: (_, { sheet }) => firstError(reviewPlace(sheet).problems),
  apply(play, { sheet }) {
    play.say(`${keepPlace(play, sheet).name} is ready for a scene.`, { to: [] });
  },
};

export const tell: Act<{ text: string }> = {
  id: "narrate",
  label: "Narrate",
  by: "anyone",
  form: () => ({ text: { ...words("What happens?"), required: true } }),
  apply: (play, { text }) => (play.seat === GM ? tellScene : narrate)(play, text),
};

function stirrable(view: View) {
  return [...lingering(view), ...view.beings].filter(({ stimuli }) => stimuli.length > 0);
}

export function stirUp(play: Playing, who: string, stimulus: string, present?: boolean): void {
  const one = anyone(play.state, who);
  const found = one && find(one.stimuli, stimulus);
  if (!one || !found) return;
  found.present = present ?? !found.present;
  const emotion = find<{ id: string; name: string }>(one.emotions, found.emotion)?.name ?? "nothing";
  const text = found.present ? `is here, and stirs ${one.name}'s ${emotion}: +1` : `no longer stirs ${one.name}`;
  confide(play, one, () => `“${found.name}” ${text}.`, "stimuli");
}

export const stir: Act<{ who: string; stimulus: string }> = {
  id: "stir",
  label: "Switch a Stimulus",
  by: "gm",
  rule: "stimuli",
  blocked: ({ view }) => noneOf(stirrable(view), "Nobody has a Stimulus."),
  form: ({ view }) => ({
    who: pickOf("Whose?", choicesAmong(stirrable(view))),
    stimulus: ({ who }) => pickOf("Which?", choicesAmong(byId(stirrable(view), who).stimuli)),
  }),
  apply: (play, { who, stimulus }) => stirUp(play, who, stimulus),
};

export function tieTo(play: Playing, ghost: Ghost, tie: Tie | "none"): void {
  const { places, scene, house }: State = play.state;
  ghost.haunts = ghost.haunts.filter(({ id }) => id !== scene.place && find(places, id));
  if (tie !== "none" && find(places, scene.place)) ghost.haunts.push({ id: scene.place, tie });
  const text =
    tie === "none" ? "no Resonance here" : `Resonance ${house.resonance[tie]} here (${TIES[tie].toLowerCase()})`;
  confide(play, ghost, () => `${ghost.name} has ${text}.`, "resonance-scale");
}

export const resonate: Act<{ ghost: string; tie: Tie | "none" }> = {
  id: "resonate",
  label: "Set Resonance",
  hint: "What this place was to a ghost in life.",
  by: "gm",
  rule: "resonance-scale",
  blocked: ({ view }) => (placeFor(view) ? noneOf(lingering(view), "There is no ghost.") : "This scene has no place."),
  form: ({ view }) => ({
    ghost: pickOf("For whom?", choicesAmong(lingering(view))),
    tie: pickOf<Tie | "none">("This place is", [
      ...choicesOf(TIES).map(({ value, label }) => ({ value, label: `${label} ${view.house.resonance[value]}` })),
      { value: "none", label: "Nothing to it" },
    ]),
  }),
  apply(play, { ghost, tie }) {
    byId(play.state.places, play.state.scene.place).generated = false;
    tieTo(play, byId(play.state.ghosts, ghost), tie);
  },
};

export const pass: Act = {
  id: "pass",
  label: "Let the moment pass",
  by: "player",
  blocked: needs(inScene),
  apply(play) {
    play.say(() => `${actor(play).name} waits.`);
    endGo(play, true);
  },
};
