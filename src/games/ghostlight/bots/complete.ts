import { formOf, type Move, type Offer } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { readForm } from "../../../engine/forms.ts";
import type { View } from "../view/view.ts";

/** A bot decides the few answers that matter, and leaves the rest of a long form as a person would find it. */
export function completed<A, I>(
  { view, seat }: BotContext<View>,
  offer: Offer<View, A, I>,
  about: A,
  input: Partial<I>,
): I {
  return readForm(formOf(offer, { view, seat, about }), input);
}

export function fullMove<I>(seen: BotContext<View>, action: Offer<View, undefined, I>, input: Partial<I>): Move {
  return { action: action.id, input: completed(seen, action, undefined, input) };
}
