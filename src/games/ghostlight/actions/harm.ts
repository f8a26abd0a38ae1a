import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { beingIntensity, fullWill, isScattered, isTrapped, strongestOf } from "../state/stats.ts";
import { isAtHome, lingers } from "../state/whereabouts.ts";
import { banish, unbindIfBroken } from "./beings/bonds.ts";
import { moveTo } from "./realms/moving.ts";
import { announce, confide } from "./telling.ts";

const TRAPPED = { rule: "trapped", moment: "deciding" } as const;

/** Drives a ghost with no Integrity or Vitality into its Ego. */
export function trapIfUndone(play: Play<State>, ghost: Ghost): void {
  if (!lingers(ghost) || !isTrapped(ghost) || isAtHome(ghost)) return;
  moveTo(play.state, ghost, "ego");
  play.say(ALL, () => `${ghost.name} comes apart, and is trapped in its Ego.`, TRAPPED);
}

export function hurtGhost(play: Play<State>, ghost: Ghost, damage: number, rule: RuleId): void {
  if (damage < 1 || ghost.integrity === 0) return;
  const wasHome = isAtHome(ghost);
  ghost.integrity = Math.max(0, ghost.integrity - damage);
  const text = `${ghost.name} loses ${damage} Integrity`;
  confide(play, ghost, () => `${text}, and has ${ghost.integrity} left.`, rule, { others: `${text}.` });
  if (wasHome && ghost.integrity === 0) play.say(ALL, `${ghost.name}'s Ego closes around it.`, TRAPPED);
  trapIfUndone(play, ghost);
}

export function loseVitality(play: Play<State>, ghost: Ghost, why: string, rule: RuleId): void {
  if (ghost.vitality === 0) return;
  ghost.vitality--;
  ghost.integrity = Math.min(ghost.integrity, ghost.vitality);
  play.say(ALL, () => `${ghost.name} loses 1 Vitality for good, ${why}.`, { rule });
  trapIfUndone(play, ghost);
}

export function loseIntensity(state: State, ghost: Ghost): void {
  ghost.intensity = Math.max(0, ghost.intensity - 1);
  ghost.will = Math.min(ghost.will, fullWill(state, ghost));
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
  settleBeing(play, being);
}

/** Takes one rank from its strongest Emotion. */
export function wither(being: Being): void {
  const emotion = strongestOf(being);
  if (emotion && emotion.rank > 0) emotion.rank--;
}

/** What follows from a being's losses: it ends, scatters or slips its bond. */
export function settleBeing(play: Play<State>, being: Being): void {
  if (being.kind === "power") return;
  const left = being.kind === "cairn" ? beingIntensity(being) : being.integrity;
  if (being.kind === "spectre") settleSpectre(play, being);
  else if (left === 0) banish(play, being, "comes undone, and is gone");
  else unbindIfBroken(play, being);
}

/** Like a ghost, a spectre cannot be killed. It ends only when its Vitality has gone. */
function settleSpectre(play: Play<State>, spectre: Being): void {
  if (spectre.vitality === 0) banish(play, spectre, "has been forgotten, and is gone");
  else if (spectre.present && isScattered(spectre)) {
    announce(play, spectre, () => `${spectre.name} is scattered until the sun next rises or sets.`, "scattering");
    spectre.present = false;
  }
}
