import type { Action, OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { dataField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { type Rule, roll } from "../../../../engine/rule.ts";
import { GM, GM_ONLY } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { USABLE_POWERS } from "../../catalogue/ghost-powers.ts";
import { CLASSES } from "../../catalogue/ghosts.ts";
import { MOST } from "../../catalogue/limits.ts";
import { ghostFileOf, ghostFrom } from "../../sheets/convert-ghost.ts";
import { type GhostFile, ghostFileSchema, plainGhost } from "../../sheets/ghost-file.ts";
import { reviewGhost } from "../../sheets/ghost-review.ts";
import { allGhosts, ghostOf } from "../../state/ghosts.ts";
import { onSite } from "../../state/job.ts";
import { sightingOf } from "../../state/lookups.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { allRooms } from "../../state/script.ts";
import type { View } from "../../view/view.ts";
import { adopt, whyNoRoomFor } from "../additions.ts";
import { forewarn } from "../moving.ts";
import { behold } from "../sightings.ts";
import { NOWHERE } from "../site/staging.ts";

/** Between them they have every power. */
function examples(): GhostFile[] {
  return [0, 5, 10, 15].map((from) => plainGhost(USABLE_POWERS.slice(from, from + 5)));
}

const GHOST_SHEET = dataField("Ghost", ghostFileSchema, examples);

function whyIllegal({ view }: OfferContext<View>, { sheet }: { sheet: GhostFile }): string | undefined {
  return firstError(reviewGhost(sheet, view).problems) ?? whyNoRoomFor(view, sheet.additions);
}

function* rollGhostPower({ name, power, class: kind }: GhostFile): Rule<number> {
  if (power !== undefined) return power;
  const { count, sides } = CLASSES[kind].power;
  const pools = [{ count, sides }];
  return (yield* roll({ by: GM, label: `${name}'s Power`, rule: "making-ghosts", pools, to: GM_ONLY })).total;
}

export function placesForGhost(table: PublicState): Choice[] {
  return [
    ...choicesAmong(onSite(table) ? allRooms(table).toReversed() : []),
    { value: NOWHERE, label: "Your files, for later" },
  ];
}

export const addGhost: Action<State, View, { sheet: GhostFile; room: string }> = {
  id: "add-ghost",
  label: "Add a ghost",
  by: "gm",
  rule: "making-ghosts",
  blocked({ view }) {
    const own = view.hidden?.ghosts.filter(({ drawn }) => !drawn);
    return whyFull(own, MOST.ownGhosts, "ghosts of your own") ?? whyFull(view.hidden?.ghosts, MOST.ghosts, "ghosts");
  },
  form: ({ view }) => ({ sheet: GHOST_SHEET, room: pickField("In", placesForGhost(view)) }),
  objection: whyIllegal,
  *run(play, { sheet, room }) {
    const power = yield* rollGhostPower(sheet);
    adopt(play, sheet.additions);
    const ghost = ghostFrom({ ...sheet, power }, play.newId(), room === NOWHERE ? null : room, play.state);
    play.state.hidden.ghosts.push(ghost);
    play.say(GM_ONLY, `${sheet.name} is ready, unseen.`);
    forewarn(play, room);
  },
};

export const reviseGhost: Action<State, View, { ghost: string; sheet: GhostFile }> = {
  id: "revise-ghost",
  label: "Revise a ghost",
  by: "gm",
  rule: "making-ghosts",
  blocked: ({ view }) => whyNone(allGhosts(view), "You have no ghosts."),
  form: ({ view }) => ({ ghost: pickAmong("Ghost", allGhosts(view)), sheet: GHOST_SHEET }),
  edits({ view }, input) {
    const ghost = ghostOf(view, input.ghost);
    return ghost && { sheet: ghostFileOf(ghost, view) };
  },
  objection: whyIllegal,
  *run(play, { ghost: id, sheet }) {
    const power = yield* rollGhostPower(sheet);
    adopt(play, sheet.additions);
    const ghost = byId(play.state.hidden.ghosts, id);
    const { room, foe, ended, actionUsed, drained, surplus, drainedFor, surplusFor, fullFor } = ghost;
    const revised = ghostFrom({ ...sheet, power }, id, room, play.state);
    Object.assign(ghost, revised, { foe, ended, actionUsed, drained, surplus, drainedFor, surplusFor, fullFor });
    const sighting = sightingOf(play.state, id);
    if (sighting?.manifest) behold(play.state, ghost, sighting);
    play.say(GM_ONLY, `${ghost.name}'s sheet is revised.`);
  },
};
