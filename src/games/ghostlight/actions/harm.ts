import { findById } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { strongestOf } from "../checks/being-sides.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { fullWill, isAtHome, isScattered, isTrapped, lingers } from "../state/stats.ts";
import { announce, confide } from "./acting.ts";
import { banish, checkBond, keepClose, unbind } from "./beings/chimera.ts";

/** The Integrity that a failure costs, by Ethos + difficulty. */
export function failureDamage(danger: number): number {
  if (danger >= 14) return 3 + Math.floor((danger - 14) / 2);
  return Number(danger >= 7) + Number(danger >= 11);
}

export function moveTo(state: State, ghost: Ghost, realm: Ghost["realm"], host = ""): void {
  ghost.realm = realm;
  ghost.host = host;
  ghost.cairn = "";
  keepClose(state, ghost);
}

/** Drives a ghost with no Integrity or Vitality into its Ego. */
export function checkTrapped(play: Play<State>, ghost: Ghost): void {
  if (!lingers(ghost) || !isTrapped(ghost) || isAtHome(ghost)) return;
  moveTo(play.state, ghost, "ego");
  play.say(ALL, () => `${ghost.name} comes apart, and is trapped in its Ego.`, { rule: "trapped" });
}

export function hurtGhost(play: Play<State>, ghost: Ghost, damage: number, rule: RuleId): void {
  if (damage < 1 || ghost.integrity === 0) return;
  const wasHome = isAtHome(ghost);
  ghost.integrity = Math.max(0, ghost.integrity - damage);
  const text = `${ghost.name} loses ${damage} Integrity`;
  confide(play, ghost, () => `${text}, and has ${ghost.integrity} left.`, rule, `${text}.`);
  if (wasHome && ghost.integrity === 0) play.say(ALL, `${ghost.name}'s Ego closes around it.`, { rule: "trapped" });
  checkTrapped(play, ghost);
}

export function hurtBeing(play: Play<State>, being: Being, damage: number, rule: RuleId): void {
  if (damage < 1 || being.kind === "power") return;
  if (being.kind === "cairn") {
    for (let hit = 0; hit < damage; hit++) wither(being);
    announce(play, being, () => `${being.name} is drained by ${damage}.`, "cairn-hit");
  } else {
    being.integrity = Math.max(0, being.integrity - damage);
    announce(play, being, () => `${being.name} loses ${damage} Integrity.`, rule);
  }
  checkBeing(play, being);
}

/** Takes one rank from its strongest Emotion. */
export function wither(being: Being): void {
  const emotion = strongestOf(being);
  if (emotion && emotion.rank > 0) emotion.rank--;
}

/** Like a ghost, a spectre cannot be killed. It ends only when its Vitality has gone. */
function checkSpectre(play: Play<State>, spectre: Being): void {
  if (spectre.vitality === 0) banish(play, spectre, "has been forgotten, and is gone");
  else if (spectre.present && isScattered(spectre)) {
    announce(play, spectre, () => `${spectre.name} is scattered until the sun next rises or sets.`, "scattering");
    spectre.present = false;
  }
}

export function checkBeing(play: Play<State>, being: Being): void {
  if (being.kind === "power") return;
  const spent = being.kind === "cairn" ? being.emotions.every(({ rank }) => rank === 0) : being.integrity === 0;
  if (being.kind === "spectre") checkSpectre(play, being);
  else if (spent) banish(play, being, "comes undone, and is gone");
  else checkBond(play, being);
}

export function loseVitality(play: Play<State>, ghost: Ghost, why: string, rule: RuleId): void {
  if (ghost.vitality === 0) return;
  ghost.vitality--;
  ghost.integrity = Math.min(ghost.integrity, ghost.vitality);
  play.say(ALL, () => `${ghost.name} loses 1 Vitality for good, ${why}.`, { rule });
  checkTrapped(play, ghost);
}

function capWill(state: State, ghost: Ghost): void {
  ghost.will = Math.min(ghost.will, fullWill(state, ghost));
}

export function loseIntensity(state: State, ghost: Ghost): void {
  ghost.intensity = Math.max(0, ghost.intensity - 1);
  capWill(state, ghost);
}

/** Lets go of all that a ghost that has ended was holding. */
export function releaseAll(play: Play<State>, ghost: Ghost): void {
  const { state } = play;
  for (const being of state.beings) {
    if (being.inside === ghost.id) being.inside = "";
    if (being.follows === ghost.id) being.follows = "";
    if (being.bond?.ghost === ghost.id) unbind(play, being, "with nobody left to hold it");
  }
  for (const thing of state.things) {
    if (thing.keeper === ghost.id) thing.keeper = "";
    if (thing.follower === ghost.id) thing.follower = "";
  }
  for (const guest of state.ghosts) if (guest.host === ghost.id) moveTo(state, guest, "id");
}

/** After an override. */
export function settle(play: Play<State>): void {
  const { state } = play;
  for (const ghost of state.ghosts) {
    if (!lingers(ghost)) releaseAll(play, ghost);
    if (ghost.host && !findById(state.ghosts, ghost.host)) moveTo(state, ghost, "id");
    checkTrapped(play, ghost);
    keepClose(state, ghost);
  }
  for (const being of state.beings.slice()) {
    if (being.inside && !findById(state.ghosts, being.inside)) being.inside = "";
    if (being.bond && !findById(state.ghosts, being.bond.ghost)) being.bond = null;
    being.met ||= being.present;
    if (being.kind === "cairn" && being.present) being.place = state.scene.place;
    checkBeing(play, being);
  }
}
