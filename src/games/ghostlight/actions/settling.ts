import type { Path } from "../../../engine/changes.ts";
import { findById } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { adopt } from "../state/capacity.ts";
import type { State } from "../state/state.ts";
import { lingers } from "../state/whereabouts.ts";
import { releaseAll } from "./ghosts/endings.ts";
import { settleBeing, trapIfUndone } from "./harm.ts";
import { bringChimerasAlong, moveTo } from "./realms/moving.ts";

/** Draws the consequences of an override or an undo, and mends the links that it left dangling. */
export function settle(play: Play<State>, _paused: boolean, overridden?: Path): void {
  const { state } = play;
  if (overridden) adopt(state, overridden);
  for (const ghost of state.ghosts) {
    if (!lingers(ghost)) releaseAll(play, ghost);
    if (ghost.host && !findById(state.ghosts, ghost.host)) moveTo(state, ghost, "id");
    trapIfUndone(play, ghost);
    bringChimerasAlong(state, ghost);
  }
  for (const being of state.beings.slice()) {
    if (being.inside && !findById(state.ghosts, being.inside)) being.inside = "";
    if (being.bond && !findById(state.ghosts, being.bond.ghost)) being.bond = null;
    being.met ||= being.present;
    if (being.kind === "cairn" && being.present) being.place = state.scene.place;
    settleBeing(play, being);
  }
}
