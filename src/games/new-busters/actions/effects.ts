import { findById, removeWhere } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { type EffectKind, effectInWords, type Unit } from "../catalogue/effects.ts";
import { append } from "../state/bounds.ts";
import { nameOf } from "../state/names.ts";
import { PASS_COSTS } from "../state/order.ts";
import type { ActiveEffect, State } from "../state/schema.ts";

interface NewEffect {
  kind: EffectKind;
  on: string;
  unit: Unit;
  left?: number;
  amount?: number;
  /** Its maker, when the effect is a secret. */
  from?: string;
}

/** A round or turn in which the victim has no action left does not count against an effect. */
function isSpent({ fight }: State, { on, unit }: NewEffect): boolean {
  const slot = fight && findById(fight.order, on);
  if (!slot) return false;
  if (unit === "rounds") return slot.done;
  const noActionLeft = slot.score <= (slot.done ? PASS_COSTS : 0);
  return unit === "turns" && noActionLeft;
}

/** A new effect replaces one of its kind. */
export function addEffect(play: Play<State>, effect: NewEffect): void {
  const { kind, on, unit, amount = 0, from = null } = effect;
  const holder = from ? play.state.hidden : play.state;
  const left = (effect.left ?? 0) + (isSpent(play.state, effect) ? 1 : 0);
  removeWhere(holder.effects, (other) => other.kind === kind && other.on === on);
  append(holder, "effects", { id: play.newId(), kind, on, from, amount, unit, left });
}

export function endEffects(play: Play<State>, ended: (effect: ActiveEffect) => boolean): void {
  const { state } = play;
  const { hidden } = state;
  if (state.effects.length + hidden.effects.length === 0) return;
  // What the table sees of a secret effect ends with it.
  const causes = hidden.effects.filter(ended);
  removeWhere(hidden.effects, ended);
  removeWhere(state.effects, (effect) => {
    const over = ended(effect) || causes.some(({ kind, on }) => kind === effect.kind && on === effect.on);
    if (over) play.say(ALL, () => `${nameOf(state, effect.on)} is no longer ${effectInWords(effect.kind)}.`);
    return over;
  });
}

export function endEffectOn(play: Play<State>, id: string, kind: EffectKind): void {
  endEffects(play, (effect) => effect.on === id && effect.kind === kind);
}

export function leaveHost(play: Play<State>, ghost: string): void {
  endEffects(play, ({ kind, from }) => kind === "possessed" && from === ghost);
}

/** Counts down everything that is measured in this unit or, with `on`, only what is on that one. */
export function countDown(play: Play<State>, unit: Unit, by = 1, on?: string): void {
  if (play.state.effects.length + play.state.hidden.effects.length === 0) return;
  const count = (effect: ActiveEffect): void => {
    if (effect.unit === unit && (on ?? effect.on) === effect.on) effect.left = Math.max(0, effect.left - by);
  };
  play.state.effects.forEach(count);
  play.state.hidden.effects.forEach(count);
  endEffects(play, (effect) => effect.unit === unit && effect.left === 0);
}
