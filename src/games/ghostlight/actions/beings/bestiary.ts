import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import {
  blankPickField,
  dataField,
  nameField,
  numberField,
  pickAmong,
  pickField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, namesOf, removeById } from "../../../../engine/lists.ts";
import { distinctName, namesake, withoutNamesakes } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { GM_ONLY } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { listed } from "../../../../engine/words.ts";
import { BEINGS } from "../../catalogue/beings.ts";
import { type BeingSheet, beingOf, beingSheet, reviewBeing } from "../../sheets/being.ts";
import { recordOf } from "../../sheets/ranks.ts";
import type { Being } from "../../state/being.ts";
import { discard, hasScene, makeRoom, noRoom } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import { MOST } from "../../state/parts.ts";
import type { State } from "../../state/state.ts";
import { drivesOf, isScattered, lingers } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { announce, anyone, confide, lingering } from "../acting.ts";
import { releaseAll } from "../harm.ts";
import { showCairns, siteOf } from "./cairn.ts";
import { banish } from "./chimera.ts";

export function keepBeing(play: Play<State>, sheet: BeingSheet): Being {
  const being = beingOf(sheet, play.newId());
  makeRoom(play, "beings");
  play.state.beings.push(being);
  return being;
}

export function bringOn(play: Play<State>, being: Being): void {
  const beside = play.state.beings.filter(({ present, inside }) => present && (!inside || inside === being.inside));
  being.name = distinctName(being.name, [...lingering(play.state), ...beside]);
  being.present = true;
  being.met = true;
  being.fled = false;
  if (being.kind === "cairn") being.place = play.state.scene.place;
  for (const waiting of play.state.waiting) waiting.beings = waiting.beings.filter((id) => id !== being.id);
  announce(play, being, () => `${being.name} is here.${being.look && ` ${being.look}`}`);
}

export const addBeing: Action<State, View, { sheet: BeingSheet }> = {
  id: "add-being",
  label: "Make a being",
  hint: "It is your secret until you bring it on.",
  by: "gm",
  rule: "chimera",
  blocked: ({ view }) => noRoom(view, "beings"),
  form: () => ({ sheet: dataField("Being", beingSheet, () => BEINGS) }),
  objection: (_, { sheet }) => firstError(reviewBeing(sheet).problems),
  apply(play, { sheet }) {
    play.say(GM_ONLY, `${keepBeing(play, sheet).name} waits in the wings.`);
  },
};

/** Why a being cannot be brought to this scene. */
function whyAbsent(view: View, being: Being): string | undefined {
  const site = siteOf(view, being);
  if (site) return `It stands at ${site.name}.`;
  return isScattered(being) ? "It is scattered until the sun next rises or sets." : undefined;
}

function summonable(view: View): Choice[] {
  const fresh = withoutNamesakes(BEINGS, view.beings);
  const waiting = view.beings.filter(({ present }) => !present);
  return [
    ...choicesAmong(waiting, (being) => ({ hint: `Your ${being.kind}`, blocked: whyAbsent(view, being) })),
    ...(noRoom(view, "beings") ? [] : fresh).map(({ name, nature, emotions }) => ({
      value: name,
      label: name,
      hint: [nature, ...Object.entries(emotions).map((pair) => pair.join(" "))].join(", "),
    })),
  ];
}

export const summon: Action<State, View, { being: string; known: boolean }> = {
  id: "summon",
  label: "Bring on a being",
  by: "gm",
  rule: "chimera",
  blocked: ({ view }) =>
    whyNone(
      summonable(view).filter(({ blocked }) => !blocked),
      "There is no being to bring on.",
    ),
  form: ({ view }) => ({
    being: pickField("Which?", summonable(view)),
    known: toggleField("Show the players its stats", { rule: "secrets" }),
  }),
  apply(play, input) {
    const sheet = BEINGS.find(({ name }) => name === input.being);
    const being = sheet ? keepBeing(play, sheet) : byId(play.state.beings, input.being);
    being.known ||= input.known;
    bringOn(play, being);
  },
};

function onStage(view: View): Being[] {
  return view.beings.filter((being) => being.present && !being.bond && !siteOf(view, being));
}

export const dismiss: Action<State, View, { being: string }> = {
  id: "dismiss",
  label: "Send it away",
  by: "gm",
  blocked: ({ view }) => whyNone(onStage(view), "No loose being is here."),
  form: ({ view }) => ({ being: pickAmong("Which?", onStage(view)) }),
  apply(play, input) {
    const being = byId(play.state.beings, input.being);
    announce(play, being, () => `${being.name} leaves.`, "scenes");
    Object.assign(being, { present: false, fled: false, inside: "", follows: "" });
    showCairns(play.state);
  },
};

/** What a near miss at a Drive breeds: the Drive's own Emotion, soured. */
export function failureOf(ghost: Ghost, name: string, look: string): BeingSheet {
  const emotion = findById(ghost.emotions, drivesOf(ghost)[0]?.emotion) ?? ghost.emotions[0];
  const half = Math.max(2, Math.ceil((emotion?.rank ?? 0) / 2));
  return { name, nature: "chimera", look, emotions: { Despair: 1, [emotion?.name ?? "Despair"]: half }, stimuli: {} };
}

export const breed: Action<State, View, { ghost: string; name: string }> = {
  id: "breed",
  label: "Breed a chimera in an Ego",
  hint: "For a ghost that came close to its Drive, and failed.",
  by: "gm",
  rule: "breeding",
  blocked: ({ view }) => noRoom(view, "beings") ?? whyNone(lingering(view), "There is no ghost."),
  form: ({ view }) => ({ ghost: pickAmong("Whose?", lingering(view)), name: nameField("Its name") }),
  apply(play, { ghost, name }) {
    const chimera = keepBeing(play, failureOf(byId(play.state.ghosts, ghost), name, "It is made of a failure."));
    chimera.inside = ghost;
    bringOn(play, chimera);
  },
};

function endedHint(one: { id: string } | Ghost): Pick<Choice, "hint"> {
  return { hint: "fate" in one && !lingers(one) ? "It has ended" : undefined };
}

function withEgos(view: View): Ghost[] {
  return view.ghosts.filter(({ fate, emotions }) => fate !== "fulfilled" && emotions.some(({ first }) => first > 0));
}

export const raiseCairn: Action<State, View, { ghost: string; name: string }> = {
  id: "raise-cairn",
  label: "Split off a cairn",
  hint: "The Ego of a ghost that let go, was taken, or had a change of heart.",
  by: "gm",
  rule: "cairn",
  blocked: ({ view }) => noRoom(view, "beings") ?? whyNone(withEgos(view), "There is no Ego to split off."),
  form: ({ view }) => ({
    ghost: pickAmong("Whose Ego?", withEgos(view), endedHint),
    name: nameField("Its name"),
  }),
  stakes: () => ["The cairn looks as the Ego did, and everybody will read that."],
  apply(play, { ghost: id, name }) {
    const ghost = byId(play.state.ghosts, id);
    const first = ghost.emotions.filter((one) => one.first > 0).map((one) => ({ ...one, rank: one.first }));
    bringOn(play, keepBeing(play, { name, nature: "cairn", look: ghost.ego, emotions: recordOf(first), stimuli: {} }));
  },
};

function growing(view: View) {
  const all = [...lingering(view), ...view.beings.filter(({ kind }) => kind !== "power")];
  return all.filter(({ emotions }) => emotions.length < MOST.emotions);
}

export const grow: Action<State, View, { who: string; name: string; rank: number }> = {
  id: "grow",
  label: "Give a new Emotion",
  hint: "For a ghost that the story has changed, or a cairn that has learnt from a visitor.",
  by: "gm",
  rule: "lasting-damage",
  blocked: ({ view }) => whyNone(growing(view), "There is nobody to give one to."),
  form: ({ view }) => ({
    who: pickAmong("To whom?", growing(view)),
    name: nameField("The Emotion"),
    rank: numberField("Its rank", 1, 12),
  }),
  objection: ({ view }, { who, name }) =>
    namesake<{ name: string }>(name, byId(growing(view), who).emotions) &&
    "It has that Emotion. Change its rank on the sheet.",
  apply(play, { who, name, rank }) {
    const one = anyone(play.state, who);
    if (!one) return;
    const emotion = { id: play.newId(), name, rank, spent: 0 };
    one.generated = false;
    if ("seat" in one) one.emotions.push({ ...emotion, kind: "emotion", first: 0, forged: 0 });
    else {
      one.emotions.push(emotion);
      if (one.kind === "chimera") one.integrity += rank;
    }
    confide(play, one, () => `${one.name} now feels ${name} ${rank}.`, "lasting-damage");
  },
};

function removable(view: View) {
  const unplayed = view.ghosts.filter((ghost) => !lingers(ghost) || !findById(view.players, ghost.seat));
  const places = view.places.filter(({ id }) => !hasScene(view, id));
  return [...view.obstacles, ...view.things, ...view.beings, ...places, ...unplayed];
}

/** What a person made that would go with it. An obstacle's few words stay in the log. */
function handMade(view: View, id: string): string[] {
  const going = [...view.ghosts, ...view.beings, ...view.places, ...view.things].filter(
    (one) => one.id === id || ("human" in one && one.place === id),
  );
  return namesOf(going.filter(({ generated }) => !generated));
}

export const remove: Action<State, View, { what: string }> = {
  id: "remove",
  label: "Remove",
  by: "gm",
  blocked: ({ view }) => whyNone(removable(view), "There is nothing to remove."),
  form: ({ view }) => ({ what: blankPickField("What?", choicesAmong(removable(view), endedHint)) }),
  confirm({ view }, { what }) {
    const lost = listed(handMade(view, what));
    return lost
      ? `This removes ${lost}, with all that was written. Undo can take it back only for a while.`
      : undefined;
  },
  apply(play, { what }) {
    const { state } = play;
    const ghost = findById(state.ghosts, what);
    const being = findById(state.beings, what);
    if (ghost) releaseAll(play, ghost);
    if (being) return banish(play, being, "is gone");
    const { name } = byId([...state.ghosts, ...state.places, ...state.obstacles, ...state.things], what);
    play.say(GM_ONLY, `Removed: ${name}.`);
    removeById(state.obstacles, what);
    discard(state, what);
  },
};
