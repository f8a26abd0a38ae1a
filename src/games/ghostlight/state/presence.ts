import { clamp } from "../../../engine/lists.ts";
import type { Thing } from "./scenery.ts";

/** How solid a thing is in the Id, by how long it has stood in the World. */
export const STEPS = [
  { stay: "Under an hour", hours: 0, look: "A smudge with no edge" },
  { stay: "An hour", hours: 1, look: "A smudge with the start of an edge" },
  { stay: "A day", hours: 24, look: "Blurred, but a shape" },
  { stay: "A week", hours: 7 * 24, look: "Faint, but you would know it" },
  { stay: "A month", hours: 28 * 24, look: "Nearly whole, and still soft" },
  { stay: "A season", hours: 91 * 24, look: "Whole and fixed" },
  { stay: "A year", hours: 365 * 24, look: "Logos: nothing in the Id can change it" },
] as const;

export const LOGOS = STEPS.length - 1;
const LOSSES = { removed: { steps: 2, speed: 2 }, destroyed: { steps: 3, speed: 3 } };

export function stepAt(step: number): (typeof STEPS)[number] {
  return STEPS[clamp(step, 0, LOGOS)] ?? STEPS[0];
}

function stayOf(thing: Thing): number {
  return STEPS.findLastIndex(({ hours }) => hours <= thing.hours);
}

function liftOf({ human, emotional, related }: Thing): number {
  return human ? 1 + Number(emotional) + Number(related) : 0;
}

export function presenceOf(thing: Thing): number {
  return thing.fading?.step ?? Math.min(thing.human ? LOGOS - 1 : LOGOS, stayOf(thing) + liftOf(thing));
}

/** How long a thing that has been lost from the World takes to fade. */
export function fadingHours({ cause, step }: Pick<NonNullable<Thing["fading"]>, "cause" | "step">): number {
  return Math.ceil(stepAt(step).hours / LOSSES[cause].speed);
}

export function disturb(thing: Thing, cause: "moved" | "removed" | "destroyed"): void {
  if (cause === "moved") {
    thing.hours = stepAt(presenceOf(thing) - 1 - liftOf(thing)).hours;
    return;
  }
  const step = Math.max(0, presenceOf(thing) - LOSSES[cause].steps);
  thing.fading = { cause, step, hours: fadingHours({ cause, step }) };
}

/** Past the last step, more time changes nothing. */
export function lengthenStay(thing: Thing, hours: number): void {
  thing.hours = Math.min(stepAt(LOGOS).hours, thing.hours + hours);
}
