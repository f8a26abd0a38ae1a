import { numberField, pickAmong, textField } from "../../../../engine/kit/fields.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import { LONGEST } from "../../state/parts.ts";
import type { Facts, State } from "../../state/state.ts";
import { boundTo, chimerasInReach, isAway, leashOf } from "../../state/stats.ts";
import { roomOf } from "../../state/whereabouts.ts";
import { atLeastOne, endGo, freedom, ghostAction, theId, unthreatened } from "../acting.ts";
import { bringChimerasAlong } from "../realms/moving.ts";
import { announce } from "../telling.ts";
import { unbindIfBroken } from "./bonds.ts";

// Sending a bound chimera off, putting an artifact away, and getting one back.

const FARTHEST = 100_000;

export const command = ghostAction<{ chimera: string; order: string; metres: number }>({
  id: "command",
  label: "Command it",
  hint: "Keep it simple. The GM says how well it obeys.",
  rule: "commands",
  needs: [atLeastOne(chimerasInReach, "No chimera of yours is within its leash.")],
  form: (view, me) => ({
    chimera: pickAmong("Which chimera?", chimerasInReach(view, me)),
    order: textField("Your command", LONGEST.phrase, { required: true }),
    metres: ({ chimera }) =>
      numberField("How many metres from you does it end up?", 0, FARTHEST, {
        hint: `Its leash is ${leashOf(byId(view.beings, chimera))} m.`,
        rule: "unbinding",
      }),
  }),
  confirm(view, _, { chimera: id, metres }) {
    const chimera = byId(view.beings, id);
    if (metres <= leashOf(chimera)) return undefined;
    const fate = chimera.bond?.kind === "artifact" ? "out of reach until you go and get it" : "unbound";
    return `That is past its leash: it will be ${fate}.`;
  },
  apply(play, ghost, { chimera: id, order, metres }) {
    const chimera = byId(play.state.beings, id);
    announce(play, chimera, () => `${ghost.name} commands ${chimera.name}: “${order}”`, "commands");
    if (chimera.bond) Object.assign(chimera.bond, { metres, stowed: false, sought: false });
    bringChimerasAlong(play.state, ghost);
    unbindIfBroken(play, chimera);
  },
});

function stowable(facts: Facts, ghost: Ghost): Being[] {
  return boundTo(facts, ghost).filter((chimera) => chimera.bond?.kind === "artifact" && !isAway(chimera));
}

export const stow = ghostAction<{ chimera: string }>({
  id: "stow",
  label: "Stow it, or take it out",
  hint: "An artifact rests in your Ego at no penalty, and mends faster there.",
  rule: "artifact-keeping",
  needs: [atLeastOne(stowable, "You have no artifact within reach.")],
  form: (view, me) => ({ chimera: pickAmong("Which artifact?", stowable(view, me)) }),
  apply(play, ghost, { chimera }) {
    const artifact = byId(play.state.beings, chimera);
    const stowed = !artifact.bond?.stowed;
    // Each is told while the artifact is out, where others can see it.
    if (stowed) announce(play, artifact, () => `${ghost.name} stows ${artifact.name} in its Ego.`, "artifact-keeping");
    if (artifact.bond) Object.assign(artifact.bond, { stowed, metres: 0 });
    artifact.inside = stowed ? ghost.id : roomOf(ghost);
    if (!stowed) announce(play, artifact, () => `${ghost.name} takes out ${artifact.name}.`, "artifact-keeping");
  },
});

/** How far a ghost gets in one go, and between one turn of the sun and the next. */
const METRES = { go: 100, turn: 20_000 };

function seekable(facts: Facts, ghost: Ghost): Being[] {
  return boundTo(facts, ghost).filter((chimera) => isAway(chimera) && !chimera.bond?.sought);
}

function closeIn(play: Play<State>, ghost: Ghost, artifact: Being, metres: number): void {
  const { bond } = artifact;
  if (!bond) return;
  bond.metres = Math.max(0, bond.metres - metres);
  bond.sought = isAway(artifact);
  if (!bond.sought) announce(play, artifact, () => `${ghost.name} has ${artifact.name} within reach again.`, "seeking");
}

export const seek = ghostAction<{ chimera: string }>({
  id: "seek",
  label: "Go and get it",
  hint: `You cover ${METRES.go} m at once, and ${METRES.turn / 1000} km by each sunrise or sunset.`,
  rule: "seeking",
  needs: [freedom, theId, atLeastOne(seekable, "You have no artifact to go after."), unthreatened],
  form: (view, me) => ({ chimera: pickAmong("Which artifact?", seekable(view, me)) }),
  apply(play, ghost, { chimera }) {
    const artifact = byId(play.state.beings, chimera);
    play.say(ALL, `${ghost.name} sets out after ${artifact.name}.`, { rule: "seeking" });
    closeIn(play, ghost, artifact, METRES.go);
    endGo(play);
  },
});

/** One turn of the sun on the way to an artifact. A ghost in an Ego gets no nearer. */
export function travel(play: Play<State>, artifact: Being): void {
  const ghost = artifact.bond?.sought ? findById(play.state.ghosts, artifact.bond.ghost) : undefined;
  if (ghost && ghost.realm !== "ego") closeIn(play, ghost, artifact, METRES.turn);
}
