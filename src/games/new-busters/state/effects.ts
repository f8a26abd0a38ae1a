import { findById, pushCapped, removeWhere } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { type EffectKind, effectInWords, type Unit } from "../catalogue/effects.ts";
import { nameOf, type WithSecrets } from "./lookup.ts";
import type { ActiveEffect, PublicState, State } from "./schema.ts";
import { MOST } from "./shapes.ts";

export function effectOn(
  { effects }: Pick<PublicState, "effects">,
  id: string | null,
  kind: EffectKind,
): ActiveEffect | undefined {
  for (const effect of effects) if (effect.on === id && effect.kind === kind) return effect;
  return undefined;
}

export function secretOn(
  { hidden }: WithSecrets,
  id: string | null | undefined,
  kind: EffectKind,
): ActiveEffect | undefined {
  if (hidden) for (const effect of hidden.effects) if (effect.on === id && effect.kind === kind) return effect;
  return undefined;
}

interface NewEffect {
  kind: EffectKind;
  on: string;
  unit: Unit;
  left?: number;
  amount?: number;
  /** Its maker, when the effect is a secret. */
  from?: string;
}

/** A new effect replaces one of its kind. */
export function addEffect(play: Play<State>, { kind, on, unit, left = 0, amount = 0, from }: NewEffect): void {
  const { state } = play;
  const list = from ? state.hidden.effects : state.effects;
  removeWhere(list, (effect) => effect.kind === kind && effect.on === on);
  // A round or turn in which the victim has no action left does not count against the effect.
  const place = state.fight ? findById(state.fight.order, on) : undefined;
  const acted = place && (place.done || place.score <= 0);
  const spent = (unit === "rounds" && place?.done) || (unit === "turns" && acted && place.score <= 10);
  pushCapped(
    list,
    { id: play.newId(), kind, on, from: from ?? null, amount, unit, left: left + (spent ? 1 : 0) },
    MOST.effects,
  );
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
