import { type Action, formOf, isFor, type OfferContext, whyBlocked } from "../../engine/action.ts";
import type { Answers } from "../../engine/fields.ts";
import { fillForm } from "../../engine/forms.ts";

/**
 * Why a control whose answers are `given` cannot be used. When every choice is blocked, an action gives the first
 * one's reason, so a control for another choice gives its own.
 */
export function whyBlockedFor<S, V, I>(
  action: Action<S, V, I>,
  seen: OfferContext<V>,
  given?: Answers,
): string | undefined {
  const reason = whyBlocked(action, seen);
  if (!reason || !given || !isFor(action, seen.seat)) return reason;
  try {
    for (const { key, field } of fillForm(formOf(action, seen), (_, key) => given[key]).filled) {
      if (field.type !== "pick" || !field.choices.some(({ blocked }) => blocked === reason)) continue;
      const own = field.choices.find(({ value }) => value === given[key])?.blocked;
      if (own) return own;
    }
  } catch {
    // A blocked action need not have a form.
  }
  return reason;
}
