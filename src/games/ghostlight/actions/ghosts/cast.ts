import type { Action, OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { blankPickField, dataField, nameField, pickAmong, proseField } from "../../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, removeById } from "../../../../engine/lists.ts";
import { didYouMean, distinctName, matchName, namesake, sameName } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM, NOBODY } from "../../../../engine/seat.ts";
import { firstError, warningsIn } from "../../../../engine/sheets.ts";
import { GHOSTS } from "../../catalogue/ghosts.ts";
import { ghostOf } from "../../sheets/ghost.ts";
import { reviewGhost } from "../../sheets/ghost-review.ts";
import { type GhostSheet, ghostSheet } from "../../sheets/schemas.ts";
import { fullMessage, makeSpace } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import { listedEmotions } from "../../state/house.ts";
import { MOST } from "../../state/parts.ts";
import type { Facts, State } from "../../state/state.ts";
import { lingering, lingers } from "../../state/whereabouts.ts";
import { lingeringFigures, type View } from "../../view/view.ts";
import { ghostAction } from "../acting.ts";
import { trapIfUndone } from "../harm.ts";
import { confide } from "../telling.ts";

/** A player's view lacks the other ghosts' sheets, so this counts figures. */
export function whyFullOfGhosts(view: View): string | undefined {
  const lasting = view.figures.filter(({ ghost }) => ghost && (lingers(ghost) || !ghost.generated));
  return lasting.length >= MOST.ghosts ? fullMessage("ghosts") : undefined;
}

function whyPlaying({ view, seat }: OfferContext<View>): string | undefined {
  return seat !== GM && view.me ? "You have a ghost already." : undefined;
}

function arrive(play: Play<State>, sheet: GhostSheet, generated: boolean): void {
  const { state, seat } = play;
  const name = distinctName(sheet.name.trim(), lingering(state));
  const ghost = { ...ghostOf(sheet, play.newId(), seat), name, generated };
  makeSpace(play, "ghosts");
  state.ghosts.push(ghost);
  if (seat === GM) state.voiced = ghost.id;
  play.say(ALL, `${ghost.name} wakes in the Id.${ghost.concept && ` ${ghost.concept}`}`);
  if (sheet.now) {
    const stats = `Intensity ${ghost.intensity} and Vitality ${ghost.vitality}`;
    confide(play, ghost, () => `${ghost.name} brings what earlier play changed, unchecked: ${stats}.`);
  }
  trapIfUndone(play, ghost);
}

function whyNameTaken(view: View, name: string): string | undefined {
  const other = namesake(name, lingeringFigures(view));
  return other && `There is a ghost called ${other.name} here already. Choose another name.`;
}

/** Why this table would not take a sheet that is legal in itself. */
export function tableObjection(view: View, sheet: GhostSheet): string | undefined {
  return houseObjection(view, sheet) ?? whyNameTaken(view, sheet.name);
}

function houseObjection({ options, house }: Facts, sheet: GhostSheet): string | undefined {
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
  blocked: (seen) => whyPlaying(seen) ?? whyFullOfGhosts(seen.view),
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
  const idle = lingeringFigures(view).filter(({ ghost }) => ghost?.seat === NOBODY);
  const blocked = whyFullOfGhosts(view);
  return [
    ...choicesAmong(idle, () => ({ hint: "At this table, and waiting for a player" })),
    ...GHOSTS.map(({ name, concept }) => ({ value: name, label: name, hint: concept, blocked })),
  ];
}

export const takeGhost: Action<State, View, { ghost: string }> = {
  id: "take-ghost",
  label: "Take a ready-made ghost",
  anyScene: true,
  by: "anyone",
  reveals: true,
  blocked: (seen) => whyPlaying(seen) ?? whyAllBlocked(takeable(seen.view).map(({ blocked }) => blocked)),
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

export function leave({ state, seat }: Play<State>): void {
  removeById(state.players, seat);
  for (const ghost of state.ghosts) if (ghost.seat === seat) ghost.seat = NOBODY;
}

export const setAside = ghostAction({
  id: "set-aside",
  label: "Set this ghost aside",
  hint: "It waits at the table, and anybody may take it up.",
  apply(play, ghost) {
    ghost.seat = NOBODY;
    play.say(ALL, `${ghost.name} grows still, and waits for a player.`);
  },
});

export type Description = Pick<Ghost, "name" | "concept" | "ego">;

export function descriptionOf({ name, concept, ego }: Ghost): Description {
  return { name, concept, ego };
}

export const describe = ghostAction<Description>({
  id: "describe",
  label: "Rewrite name, concept or Ego",
  rule: "ego",
  form: (_, me) => ({
    name: nameField("Name", { initial: me.name }),
    concept: proseField("Concept", { hint: "Everybody can read this.", initial: me.concept }),
    ego: proseField("Ego", { hint: "Only the GM and your guests can read this.", initial: me.ego }),
  }),
  edits: (_, me) => descriptionOf(me),
  objection: (view, me, { name }) => (sameName(name, me.name) ? undefined : whyNameTaken(view, name)),
  apply(play, ghost, input) {
    if (input.name !== ghost.name) play.say(ALL, `${ghost.name} is now called ${input.name}.`);
    Object.assign(ghost, input, { generated: false });
  },
});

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
    state.voiced = ghost;
  },
};
