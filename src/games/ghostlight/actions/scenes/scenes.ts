import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { equal } from "../../../../engine/json.ts";
import { pickField, picksField, proseField, textField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, namesOf } from "../../../../engine/lists.ts";
import { withoutNamesakes } from "../../../../engine/names.ts";
import { ALL } from "../../../../engine/seat.ts";
import { listed, signed } from "../../../../engine/words.ts";
import { PLACES } from "../../catalogue/places.ts";
import { sheetOfPlace } from "../../sheets/place.ts";
import { ranksInWords } from "../../sheets/ranks.ts";
import type { PlaceSheet } from "../../sheets/schemas.ts";
import { whyNoSpace } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import { LONGEST } from "../../state/parts.ts";
import { takeInHand } from "../../state/plot.ts";
import type { Facts, State, WaitingScene } from "../../state/state.ts";
import { lingers, playedGhosts } from "../../state/whereabouts.ts";
import { isPlayed, type View } from "../../view/view.ts";
import { ghostAction } from "../acting.ts";
import { tellScene } from "../telling.ts";
import { leaveScene, NO_PLACE, openScene, regroup, resumeScene } from "./cutting.ts";
import { createPlace } from "./scenery.ts";

const NOWHERE = "nowhere";

function gistOf({ pathos, ethos }: PlaceSheet): string {
  return [...ranksInWords(pathos), `Ethos ${ethos < 0 ? signed(ethos) : ethos}`].join(", ");
}

function destinations(view: View): Choice[] {
  const blocked = whyNoSpace(view, "places");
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
function sceneToResume(facts: Facts, { place, title, ghosts = [] }: NewScene): WaitingScene | undefined {
  return facts.waiting.find(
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
    if (sceneToResume(view, input)) {
      return ["Their scene there is waiting, and goes on. Give it a new title to start afresh."];
    }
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
    return going && !sceneToResume(view, input) ? `${going.name}'s last minutes end with this scene.` : undefined;
  },
  apply(play, input) {
    const { place, title, text, ghosts } = input;
    const waiting = sceneToResume(play.state, input);
    const sheet = PLACES.find(({ name }) => name === place);
    takeInHand(play.state);
    if (waiting) resumeScene(play, waiting);
    else openScene(play, title, sheet ? createPlace(play, sheet) : findById(play.state.places, place), ghosts);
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

export const joinScene = ghostAction({
  id: "join-scene",
  label: "Join the scene",
  rule: "splitting",
  needs: [(_, me) => !me.elsewhere && "You are in this scene already."],
  confirm(_, { fate, calling }) {
    if (fate === "last-minutes") return "Your last minutes end with your own scene, so your ghost ends for good.";
    return calling ? "Your own scene ends for you, so the Drive that you called on takes 1 Vitality now." : undefined;
  },
  apply(play, ghost) {
    leaveScene(play, ghost);
    regroup(play.state);
    if (lingers(ghost)) play.say(ALL, `${ghost.name} arrives.`);
  },
});
