import type { EffectKind } from "../../catalogue/effects.ts";
import { coolPoints, hitPoints, stunPoints } from "../../state/derived.ts";
import { effectOn } from "../../state/effects.ts";
import type { Mortal } from "../../state/people.ts";
import type { PublicState } from "../../state/schema.ts";

export type Condition = "dead" | "in a coma" | "unconscious" | "passed out" | "out of the scene";

export function conditionOf(table: PublicState, one: Mortal): Condition | undefined {
  const hit = hitPoints(table, one) - one.wounds;
  const stun = stunPoints(one) - one.stun;
  if (hit <= -one.attributes.body) return "dead";
  if (stun < -one.attributes.will) return "in a coma";
  if (hit <= 0) return "unconscious";
  if (stun <= 0) return "passed out";
  return one.coolLost >= coolPoints(one) ? "out of the scene" : undefined;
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
