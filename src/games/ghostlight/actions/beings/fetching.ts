import type { Action } from "../../../../engine/action.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Known, State } from "../../state/state.ts";
import { isAway } from "../../state/stats.ts";
import type { View } from "../../view/view.ts";
import { actor, announce, endGo, freedom, mine, needs, theId, unthreatened } from "../acting.ts";
import { boundTo, keepClose } from "./chimera.ts";

/** How far a ghost gets in one go, and between one turn of the sun and the next. */
const METRES = { go: 100, turn: 20_000 };

function stowable(known: Known, ghost: Ghost): Being[] {
  return boundTo(known, ghost).filter((chimera) => chimera.bond?.kind === "artifact" && !isAway(chimera));
}

export const stow: Action<State, View, { chimera: string }> = {
  id: "stow",
  label: "Stow it, or take it out",
  hint: "An artifact rests in your Ego at no penalty, and mends faster there.",
  by: "anyone",
  rule: "artifact-keeping",
  blocked: needs((view, me) => whyNone(stowable(view, me), "You have no artifact within reach.")),
  form: (seen) => ({ chimera: pickAmong("Which artifact?", stowable(seen.view, mine(seen))) }),
  apply(play, { chimera: id }) {
    const ghost = actor(play);
    const chimera = byId(play.state.beings, id);
    const stowed = !chimera.bond?.stowed;
    const tell = (deed: string): void => announce(play, chimera, () => `${ghost.name} ${deed}.`, "artifact-keeping");
    if (stowed) tell(`stows ${chimera.name} in its Ego`);
    if (chimera.bond) Object.assign(chimera.bond, { stowed, metres: 0 });
    chimera.inside = ghost.id;
    keepClose(play.state, ghost);
    if (!stowed) tell(`takes out ${chimera.name}`);
  },
};

function seekable(known: Known, ghost: Ghost): Being[] {
  return boundTo(known, ghost).filter((chimera) => isAway(chimera) && !chimera.bond?.sought);
}

function closeIn(play: Play<State>, ghost: Ghost, artifact: Being, metres: number): void {
  const { bond } = artifact;
  if (!bond) return;
  bond.metres = Math.max(0, bond.metres - metres);
  bond.sought = isAway(artifact);
  if (!bond.sought) announce(play, artifact, () => `${ghost.name} has ${artifact.name} within reach again.`, "seeking");
}

export const seek: Action<State, View, { chimera: string }> = {
  id: "seek",
  label: "Go and get it",
  hint: `You cover ${METRES.go} m at once, and ${METRES.turn / 1000} km by each sunrise or sunset.`,
  by: "anyone",
  rule: "seeking",
  blocked: needs(
    freedom,
    theId,
    (view, me) => whyNone(seekable(view, me), "You have no artifact to go after."),
    unthreatened,
  ),
  form: (seen) => ({ chimera: pickAmong("Which artifact?", seekable(seen.view, mine(seen))) }),
  apply(play, { chimera: id }) {
    const ghost = actor(play);
    const artifact = byId(play.state.beings, id);
    play.say(ALL, `${ghost.name} sets out after ${artifact.name}.`, { rule: "seeking" });
    closeIn(play, ghost, artifact, METRES.go);
    endGo(play);
  },
};

/** One turn of the sun on the way to an artifact. A ghost in an Ego gets no nearer. */
export function travel(play: Play<State>, artifact: Being): void {
  const ghost = artifact.bond?.sought ? findById(play.state.ghosts, artifact.bond.ghost) : undefined;
  if (ghost && ghost.realm !== "ego") closeIn(play, ghost, artifact, METRES.turn);
}
