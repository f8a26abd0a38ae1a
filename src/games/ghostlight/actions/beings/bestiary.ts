import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { dataField, nameField, pickAmong, pickField, toggleField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { best, byId, findById } from "../../../../engine/lists.ts";
import { distinctName, withoutNamesakes } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { GM_ONLY } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { BEINGS } from "../../catalogue/beings.ts";
import { beingOf, reviewBeing } from "../../sheets/being.ts";
import { ranksInWords, recordOf } from "../../sheets/ranks.ts";
import { type BeingSheet, beingSheet } from "../../sheets/schemas.ts";
import type { Being } from "../../state/being.ts";
import { makeSpace, whyNoSpace } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { BeingKind, BeingShape } from "../../state/parts.ts";
import type { State } from "../../state/state.ts";
import { drivesOf, isScattered } from "../../state/stats.ts";
import { lingering, siteOf } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { endedHint } from "../removing.ts";
import { announce } from "../telling.ts";
import { showCairns } from "./cairn.ts";

const USUAL_SHAPES: Record<BeingKind, BeingShape[]> = {
  chimera: ["imp", "mask", "serpent", "moth", "hound", "bird", "swarm", "boar"],
  spectre: ["shroud", "gentleman", "lady", "child"],
  cairn: ["stones", "table"],
  power: ["shroud", "wave", "serpent"],
};

/** One that names no shape gets that of its kind which the fewest beings at the table have. */
export function createBeing(play: Play<State>, sheet: BeingSheet): Being {
  const being = beingOf(sheet, play.newId());
  being.shape ??= best(
    USUAL_SHAPES[being.kind],
    (one) => -play.state.beings.filter(({ shape }) => shape === one).length,
  );
  makeSpace(play, "beings");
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
  blocked: ({ view }) => whyNoSpace(view, "beings"),
  form: () => ({ sheet: dataField("Being", beingSheet, () => BEINGS) }),
  objection: (_, { sheet }) => firstError(reviewBeing(sheet).problems),
  apply(play, { sheet }) {
    play.say(GM_ONLY, `${createBeing(play, sheet).name} waits in the wings.`);
  },
};

/** Why a being cannot be brought to this scene. */
function whyAbsent(view: View, being: Being): string | undefined {
  const site = siteOf(view, being);
  if (site) return `It stands at ${site.name}.`;
  return isScattered(being) ? "It is scattered until the sun next rises or sets." : undefined;
}

function summonable(view: View): Choice[] {
  const waiting = view.beings.filter(({ present }) => !present);
  const fresh = whyNoSpace(view, "beings") ? [] : withoutNamesakes(BEINGS, view.beings);
  return [
    ...choicesAmong(waiting, (being) => ({ hint: `Your ${being.kind}`, blocked: whyAbsent(view, being) })),
    ...fresh.map(({ name, nature, emotions }) => ({
      value: name,
      label: name,
      hint: [nature, ...ranksInWords(emotions)].join(", "),
    })),
  ];
}

export const summon: Action<State, View, { being: string; known: boolean }> = {
  id: "summon",
  label: "Bring on a being",
  by: "gm",
  rule: "chimera",
  blocked: ({ view }) =>
    summonable(view).every(({ blocked }) => blocked) ? "There is no being to bring on." : undefined,
  form: ({ view }) => ({
    being: pickField("Which?", summonable(view)),
    known: toggleField("Show the players its stats", { rule: "secrets" }),
  }),
  apply(play, input) {
    const sheet = BEINGS.find(({ name }) => name === input.being);
    const being = sheet ? createBeing(play, sheet) : byId(play.state.beings, input.being);
    being.known ||= input.known;
    bringOn(play, being);
  },
};

function onStage(view: View): Being[] {
  return view.beings.filter((being) => being.present && !being.bond && !siteOf(view, being));
}

export function sendAway(play: Play<State>, being: Being): void {
  announce(play, being, () => `${being.name} leaves.`, "scenes");
  Object.assign(being, { present: false, fled: false, inside: "", follows: "" });
  showCairns(play.state);
}

export const dismiss: Action<State, View, { being: string }> = {
  id: "dismiss",
  label: "Send it away",
  by: "gm",
  blocked: ({ view }) => whyNone(onStage(view), "No loose being is here."),
  form: ({ view }) => ({ being: pickAmong("Which?", onStage(view)) }),
  apply: (play, { being }) => sendAway(play, byId(play.state.beings, being)),
};

/** What a near miss at a Drive breeds: the Drive's own Emotion, soured. */
export function chimeraOfFailure(ghost: Ghost, name: string, look: string): BeingSheet {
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
  blocked: ({ view }) => whyNoSpace(view, "beings") ?? whyNone(lingering(view), "There is no ghost."),
  form: ({ view }) => ({ ghost: pickAmong("Whose?", lingering(view)), name: nameField("Its name") }),
  apply(play, { ghost, name }) {
    const chimera = createBeing(
      play,
      chimeraOfFailure(byId(play.state.ghosts, ghost), name, "It is made of a failure."),
    );
    chimera.inside = ghost;
    bringOn(play, chimera);
  },
};

function withEgos(view: View): Ghost[] {
  return view.ghosts.filter(({ fate, emotions }) => fate !== "fulfilled" && emotions.some(({ first }) => first > 0));
}

export const raiseCairn: Action<State, View, { ghost: string; name: string }> = {
  id: "raise-cairn",
  label: "Split off a cairn",
  hint: "The Ego of a ghost that let go, was taken, or had a change of heart.",
  by: "gm",
  rule: "cairn",
  blocked: ({ view }) => whyNoSpace(view, "beings") ?? whyNone(withEgos(view), "There is no Ego to split off."),
  form: ({ view }) => ({
    ghost: pickAmong("Whose Ego?", withEgos(view), endedHint),
    name: nameField("Its name"),
  }),
  stakes: () => ["The cairn looks as the Ego did, and everybody will read that."],
  apply(play, { ghost: id, name }) {
    const ghost = byId(play.state.ghosts, id);
    const first = ghost.emotions.filter((one) => one.first > 0).map((one) => ({ ...one, rank: one.first }));
    bringOn(
      play,
      createBeing(play, { name, nature: "cairn", look: ghost.ego, emotions: recordOf(first), stimuli: {} }),
    );
  },
};
