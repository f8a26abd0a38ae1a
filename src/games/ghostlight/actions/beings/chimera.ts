import { findById, removeById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { type Being, ruleFor } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Emotion } from "../../state/parts.ts";
import type { Known, State } from "../../state/state.ts";
import { fullWill, isAway, roomOf, unspent } from "../../state/stats.ts";
import { announce, confide } from "../acting.ts";

export function boundTo(known: Known, ghost: Ghost): Being[] {
  return known.beings.filter(({ bond, present }) => present && bond?.ghost === ghost.id);
}

export function isInReach(chimera: Being, ghost: Ghost): boolean {
  return chimera.inside === roomOf(ghost) && !isAway(chimera);
}

/** A bound chimera is fastened to its ghost, and goes with it into an Ego and out. */
export function keepClose(known: Known, ghost: Ghost): void {
  for (const chimera of boundTo(known, ghost)) {
    if (!chimera.bond?.stowed) chimera.inside = isAway(chimera) ? "" : roomOf(ghost);
  }
}

/** The Emotions that a ghost could make its chimeras channel. */
export function loansTo(known: Known, ghost: Ghost) {
  return boundTo(known, ghost)
    .filter((chimera) => isInReach(chimera, ghost))
    .flatMap((chimera) =>
      chimera.emotions.map((emotion) => ({
        id: `${chimera.id}/${emotion.id}`,
        chimera,
        emotion,
        most: Math.min(unspent(emotion), chimera.integrity),
      })),
    )
    .filter(({ most }) => most > 0);
}

export function drain(play: Play<State>, chimera: Being, emotion: Emotion, ranks: number): void {
  const given = Math.min(ranks, unspent(emotion));
  emotion.spent += given;
  chimera.integrity = Math.max(0, chimera.integrity - given);
  const text = (): string => `${chimera.name} channels ${given} ${emotion.name}: Integrity ${chimera.integrity}.`;
  confide(play, chimera, text, "chimera-use");
  if (chimera.integrity === 0) banish(play, chimera, "has given all that it was, and is gone");
  else checkBond(play, chimera);
}

function loosen(play: Play<State>, chimera: Being): void {
  const { bond } = chimera;
  chimera.bond = null;
  const ghost = bond?.kind === "forced" && bond.withheld ? findById(play.state.ghosts, bond.ghost) : undefined;
  if (ghost && ghost.will < fullWill(play.state, ghost)) ghost.will++;
}

export function unbind(play: Play<State>, chimera: Being, why: string): void {
  announce(play, chimera, () => `${chimera.name} is unbound, ${why}.`, "unbinding");
  loosen(play, chimera);
}

export function banish(play: Play<State>, being: Being, how: string): void {
  announce(play, being, () => `${being.name} ${how}.`, ruleFor(being.kind));
  loosen(play, being);
  removeById(play.state.beings, being.id);
  for (const ghost of play.state.ghosts) if (ghost.cairn === being.id) ghost.cairn = "";
}

export function checkBond(play: Play<State>, chimera: Being): void {
  const { bond } = chimera;
  if (!bond || bond.kind === "artifact") return;
  if ((bond.integrity - chimera.integrity) * 2 >= bond.integrity) unbind(play, chimera, "worn to half of what it was");
  else if (isAway(chimera)) unbind(play, chimera, "having strayed past its leash");
}

/** Each point clears a spent rank, if there is one, and brings back 1 Integrity. */
export function mend(chimera: Being, points: number, full: number, first?: Emotion): void {
  for (let point = 0; point < points; point++) {
    const emotion = first?.spent ? first : chimera.emotions.find(({ spent }) => spent > 0);
    if (emotion) emotion.spent--;
    if (chimera.integrity < full) chimera.integrity++;
  }
}
