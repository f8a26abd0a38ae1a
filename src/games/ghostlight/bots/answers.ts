import { formOf, type Move, type Offer } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { readForm } from "../../../engine/forms.ts";
import { NONE } from "../checks/modifiers.ts";
import type { Ghost } from "../state/ghost.ts";
import { callableDrives, type Feeling } from "../state/stats.ts";
import type { View } from "../view/view.ts";

/** A bot decides the few answers that matter, and leaves the rest of a long form as a person would find it. */
export function fillForm<A, I>(
  { view, seat }: BotContext<View>,
  offer: Offer<View, A, I>,
  about: A,
  input: Partial<I>,
): I {
  return readForm(formOf(offer, { view, seat, about }), input);
}

export function fullMove<I>(seen: BotContext<View>, action: Offer<View, undefined, I>, input: Partial<I>): Move {
  return { action: action.id, input: fillForm(seen, action, undefined, input) };
}

/** Whether a ghost that has `left` Will may declare a spend now. */
export function maySpend(view: View, left: number): boolean {
  return view.options.will === "before" && left > 0;
}

/** The answer that a form starts on: the Drive that is called on already, or none. */
export function standingDrive(ghost: Ghost): string | undefined {
  return callableDrives(ghost).length > 0 ? ghost.calling || NONE : undefined;
}

/** Up to `wanted` ranks, taken from the sources in turn from the foot of the sheet. */
export function channelRanks(sources: Feeling[], wanted: number): Record<string, number> | undefined {
  if (sources.length === 0) return undefined;
  const channel: Record<string, number> = {};
  let left = Math.max(0, wanted);
  for (const { id, rank } of sources.reverse()) {
    channel[id] = Math.min(rank, left);
    left -= Math.min(rank, left);
  }
  return channel;
}
