import type { Action } from "../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../engine/fields.ts";
import { blankPickField, dataField, nameField, pickAmong, proseField } from "../../../engine/kit/fields.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { byId, findById, removeById } from "../../../engine/lists.ts";
import { didYouMean, distinctName, matchName, namesake, sameName } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM, NOBODY } from "../../../engine/seat.ts";
import { firstError, warningsIn } from "../../../engine/sheets.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { type GhostSheet, ghostSheet, reviewGhost } from "../sheets/ghost.ts";
import { ghostOf } from "../sheets/ghost-of.ts";
import { fullOf, makeRoom } from "../state/capacity.ts";
import type { Ghost } from "../state/ghost.ts";
import { listedEmotions } from "../state/options.ts";
import { MOST } from "../state/parts.ts";
import type { Known, State } from "../state/state.ts";
import { lingers } from "../state/stats.ts";
import type { View } from "../view/view.ts";
import { actor, confide, lingering, mine, needs } from "./acting.ts";
import { checkTrapped } from "./harm.ts";

export function leave({ state, seat }: Play<State>): void {
  removeById(state.players, seat);
  for (const ghost of state.ghosts) if (ghost.seat === seat) ghost.seat = NOBODY;
}

function isFull(view: View): boolean {
  return view.figures.filter(({ ghost }) => ghost && (lingers(ghost) || !ghost.generated)).length >= MOST.ghosts;
}

const FULL = fullOf("ghosts");

function alreadyPlaying({ view, seat }: { view: View; seat: string }): string | undefined {
  return seat !== GM && view.me ? "You have a ghost already." : undefined;
}

function arrive(play: Play<State>, sheet: GhostSheet, generated: boolean): void {
  const { state, seat } = play;
  const name = distinctName(sheet.name.trim(), lingering(state));
  const ghost = { ...ghostOf(sheet, play.newId(), seat), name, generated };
  makeRoom(play, "ghosts");
  state.ghosts.push(ghost);
  if (seat === GM) state.voiced = ghost.id;
  play.say(ALL, `${ghost.name} wakes in the Id.${ghost.concept && ` ${ghost.concept}`}`);
  if (sheet.now) {
    const stats = `Intensity ${ghost.intensity} and Vitality ${ghost.vitality}`;
    confide(play, ghost, () => `${ghost.name} brings what earlier play changed, unchecked: ${stats}.`);
  }
  checkTrapped(play, ghost);
}

function nameTaken(view: View, name: string): string | undefined {
  const other = namesake(
    name,
    view.figures.filter(({ ghost }) => ghost && lingers(ghost)),
  );
  return other && `There is a ghost called ${other.name} here already. Choose another name.`;
}

/** Why this table would not take a sheet that is legal in itself. */
export function tableObjection(view: View, sheet: GhostSheet): string | undefined {
  return houseObjection(view, sheet) ?? nameTaken(view, sheet.name);
}

function houseObjection({ options, house }: Known, sheet: GhostSheet): string | undefined {
  if (!options.objects && Object.keys({ ...sheet.objects, ...sheet.actions }).length > 0) {
    return "This table plays without Objects and Actions.";
  }
  const allowed = listedEmotions(house);
  const stray = house.onlyListed ? Object.keys(sheet.emotions).find((name) => !matchName(name, allowed)) : undefined;
  return stray === undefined ? undefined : `"${stray}" is not on the GM's list. ${didYouMean(stray, allowed)}`;
}

export const makeGhost: Action<State, View, { sheet: GhostSheet }> = {
  id: "make-ghost",
  label: "Make a ghost",
  by: "anyone",
  rule: "making",
  blocked: (seen) => alreadyPlaying(seen) ?? (isFull(seen.view) ? FULL : undefined),
  form: () => ({ sheet: dataField("Ghost", ghostSheet, () => GHOSTS) }),
  objection: ({ view }, { sheet }) => firstError(reviewGhost(sheet).problems) ?? tableObjection(view, sheet),
  confirm(_, { sheet }) {
    const unfinished = warningsIn(reviewGhost(sheet).problems).map(({ message }) => message);
    if (unfinished.length === 0) return undefined;
    return `This ghost is unfinished. ${unfinished.join(" ")} Once it wakes, only the GM can add to it.`;
  },
  apply: (play, { sheet }) => arrive(play, sheet, false),
};

/** The ghosts here that nobody plays, then the ready-made ones. */
export function takeable(view: View): Choice[] {
  const idle = view.figures.filter(({ ghost }) => ghost?.seat === NOBODY && lingers(ghost));
  const blocked = isFull(view) ? FULL : undefined;
  return [
    ...choicesAmong(idle, () => ({ hint: "At this table, and waiting for a player" })),
    ...GHOSTS.map(({ name, concept }) => ({ value: name, label: name, hint: concept, blocked })),
  ];
}

export const takeGhost: Action<State, View, { ghost: string }> = {
  id: "take-ghost",
  label: "Take a ready-made ghost",
  by: "anyone",
  reveals: true,
  blocked: (seen) => alreadyPlaying(seen) ?? (takeable(seen.view).every(({ blocked }) => blocked) ? FULL : undefined),
  form: ({ view }) => ({ ghost: blankPickField("Who?", takeable(view)) }),
  apply(play, { ghost: wanted }) {
    const sheet = GHOSTS.find(({ name }) => name === wanted);
    if (sheet) return arrive(play, sheet, true);
    const ghost = byId(play.state.ghosts, wanted);
    ghost.seat = play.seat;
    if (play.seat === GM) play.state.voiced = ghost.id;
    play.say(ALL, `${ghost.name} stirs again.`);
  },
};

export const setAside: Action<State, View, object> = {
  id: "set-aside",
  label: "Set this ghost aside",
  hint: "It waits at the table, and anybody may take it up.",
  by: "anyone",
  blocked: needs(),
  apply(play) {
    const ghost = actor(play);
    ghost.seat = NOBODY;
    play.say(ALL, `${ghost.name} grows still, and waits for a player.`);
  },
};

export type Description = Pick<Ghost, "name" | "concept" | "ego">;

export function descriptionOf({ name, concept, ego }: Ghost): Description {
  return { name, concept, ego };
}

export const describe: Action<State, View, Description> = {
  id: "describe",
  label: "Rewrite name, concept or Ego",
  by: "anyone",
  rule: "ego",
  blocked: needs(),
  form: (seen) => ({
    name: nameField("Name", { initial: mine(seen).name }),
    concept: proseField("Concept", { hint: "Everybody can read this.", initial: mine(seen).concept }),
    ego: proseField("Ego", { hint: "Only the GM and your guests can read this.", initial: mine(seen).ego }),
  }),
  edits: (seen) => descriptionOf(mine(seen)),
  objection: (seen, { name }) => (sameName(name, mine(seen).name) ? undefined : nameTaken(seen.view, name)),
  apply(play, input) {
    const ghost = actor(play);
    if (input.name !== ghost.name) play.say(ALL, `${ghost.name} is now called ${input.name}.`);
    Object.assign(ghost, input, { generated: false });
  },
};

function understudies(view: View) {
  return lingering(view).filter(({ id, seat }) => seat === GM && id !== view.me?.id);
}

export const voice: Action<State, View, { ghost: string }> = {
  id: "voice",
  label: "Play this ghost",
  by: "gm",
  blocked: ({ view }) => whyNone(understudies(view), "You have no other ghost of your own."),
  form: ({ view }) => ({ ghost: pickAmong("Which?", understudies(view)) }),
  apply({ state }, { ghost }) {
    state.voiced = findById(state.ghosts, ghost)?.id ?? "";
  },
};
