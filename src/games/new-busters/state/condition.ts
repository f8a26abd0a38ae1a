import type { EffectKind } from "../catalogue/effects.ts";
import type { Buster, Mortal } from "./characters.ts";
import { coolPoints, hitPoints, stunPoints, traitOf } from "./derived.ts";
import { isActive } from "./roster.ts";
import type { ActiveEffect, PublicState, State, WithSecrets } from "./schema.ts";

export function effectOn({ effects }: PublicState, id: string | null, kind: EffectKind): ActiveEffect | undefined {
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

/** The greatest amount of this secret effect on any of these, or 0. */
export function secretAmount({ hidden }: State, kind: EffectKind, ...on: (string | null | undefined)[]): number {
  const effects = hidden.effects.filter((one) => one.kind === kind && on.includes(one.on));
  return Math.max(0, ...effects.map(({ amount }) => amount));
}

type Condition = "dead" | "in a coma" | "unconscious" | "passed out" | "out of the scene";

export function conditionOf(table: PublicState, one: Mortal): Condition | undefined {
  const hit = hitPoints(table, one) - one.wounds;
  const stun = stunPoints(one) - one.stun;
  if (hit <= -one.attributes.body) return "dead";
  if (stun < -one.attributes.will) return "in a coma";
  if (hit <= 0) return "unconscious";
  if (stun <= 0) return "passed out";
  return one.coolLost >= coolPoints(one) ? "out of the scene" : undefined;
}

export function isDead(table: PublicState, one: Mortal): boolean {
  return conditionOf(table, one) === "dead";
}

export function isStanding(table: PublicState, buster: Buster): boolean {
  return isActive(buster) && !conditionOf(table, buster);
}

export function standingBusters(table: PublicState): Buster[] {
  return table.busters.filter((buster) => isStanding(table, buster));
}

const HELPLESS: Readonly<Partial<Record<EffectKind, string>>> = {
  fleeing: "fleeing in terror",
  frozen: "frozen in terror",
  controlled: "not in control",
  possessed: "possessed",
};

export function whyUnable(table: PublicState, one: Mortal): string | undefined {
  let reason: string | undefined = conditionOf(table, one);
  for (const { on, kind } of table.effects) if (on === one.id) reason ??= HELPLESS[kind];
  return reason && `${one.name} is ${reason}.`;
}

export const makesHelpless = (kind: EffectKind): boolean => HELPLESS[kind] !== undefined;

/** Somebody possessed or controlled keeps their go, and the GM takes it. */
export function isPuppet(table: PublicState, id: string): boolean {
  return table.effects.some(({ on, kind }) => on === id && (kind === "possessed" || kind === "controlled"));
}

export function whyStuck(table: PublicState, one: Mortal): string | undefined {
  if (effectOn(table, one.id, "bound")) return `${one.name} is bound to the spot.`;
  if (effectOn(table, one.room, "possessed")) return "The room is possessed, and its doors will not open.";
  return effectOn(table, one.id, "lost") && `${one.name} cannot find the way out.`;
}

export function isDeprived(table: PublicState, buster: Buster): boolean {
  const { job, house } = table;
  if (!job || job.ending !== null || traitOf(table, buster, "Addiction") === 0) return false;
  const since = buster.indulged > job.minutes ? 0 : buster.indulged;
  return job.minutes - since >= house.hoursUntilDeprived * 60;
}

export function whySilent(table: PublicState, room: string | null): string | undefined {
  return effectOn(table, room, "silence") && "There is no sound here at all.";
}
