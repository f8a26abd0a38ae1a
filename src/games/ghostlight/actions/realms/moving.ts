import type { Ghost } from "../../state/ghost.ts";
import type { Facts, State } from "../../state/state.ts";
import { boundTo, isAway } from "../../state/stats.ts";
import { roomOf } from "../../state/whereabouts.ts";

export function moveTo(state: State, ghost: Ghost, realm: Ghost["realm"], host = ""): void {
  ghost.realm = realm;
  ghost.host = host;
  ghost.cairn = "";
  bringChimerasAlong(state, ghost);
}

/** A bound chimera is fastened to its ghost, and goes with it into an Ego and out. */
export function bringChimerasAlong(facts: Facts, ghost: Ghost): void {
  for (const chimera of boundTo(facts, ghost)) {
    if (!chimera.bond?.stowed) chimera.inside = isAway(chimera) ? "" : roomOf(ghost);
  }
}
