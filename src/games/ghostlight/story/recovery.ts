import { idsOf } from "../../../engine/lists.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { banish } from "../actions/beings/bonds.ts";
import { moveTo } from "../actions/realms/moving.ts";
import { pricesFor } from "../actions/realms/trapped.ts";
import { letTimePass } from "../actions/time/passing.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { isTrapped } from "../state/stats.ts";
import { playedGhosts } from "../state/whereabouts.ts";

// What the automated GM does for a ghost that a story has gone badly for.

const RULE = "recovery";

/** It is trapped, and only a GM can get it out. */
export function isPastPaying(ghost: Ghost): boolean {
  return isTrapped(ghost) && (ghost.vitality === 0 || pricesFor(ghost).every(({ blocked }) => blocked));
}

export function helpOut(play: Play<State>, ghost: Ghost): void {
  Object.assign(ghost, { vitality: Math.max(1, ghost.vitality), integrity: 1, fled: false });
  moveTo(play.state, ghost, "id");
  play.say(ALL, `The other dead sit with ${ghost.name} until it can leave its Ego, with 1 Integrity.`, { rule: RULE });
}

export function* restBetweenStories(play: Play<State>): Rule {
  const { state } = play;
  const ghosts = playedGhosts(state);
  if (ghosts.length === 0) return;
  for (const being of state.beings.filter(({ generated, inside, bond }) => generated && inside && !bond)) {
    banish(play, being, "is starved out, and is gone");
  }
  for (const ghost of ghosts) {
    if (isTrapped(ghost)) helpOut(play, ghost);
    else if (ghost.realm === "ego") moveTo(state, ghost, "id");
  }
  yield* letTimePass(play, "week", idsOf(ghosts));
}
