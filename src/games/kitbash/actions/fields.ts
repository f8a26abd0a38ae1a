import { choicesAmong, type PickField, type PicksField, type TextField } from "../../../engine/fields.ts";
import { blankPickField, pickField, picksField, textField } from "../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../engine/kit/reasons.ts";
import { idsOf } from "../../../engine/lists.ts";
import { MOST } from "../state/bounds.ts";
import type { Buster } from "../state/schema.ts";
import { presentGhosts, standingBusters } from "../view/lookups.ts";
import type { SeenGhost, View } from "../view/view.ts";

export const wordsField: TextField = textField("Describe it", MOST.line, { advanced: true });

export type WhyNot = (ghost: SeenGhost) => string | undefined;

/** Why no ghost in the room will do. */
export function whyNoGhost(view: View, whyNot?: WhyNot): string | undefined {
  const reasons = presentGhosts(view).map((ghost) => whyNot?.(ghost));
  if (reasons.length === 0) return "There is no ghost in the room.";
  return whyAllBlocked(reasons);
}

export function ghostField(view: View, whyNot?: WhyNot): PickField {
  const choices = choicesAmong(presentGhosts(view), (ghost) => ({
    hint: `PKE ${ghost.pke}, Ectoplasm ${ghost.ectoplasm}`,
    blocked: whyNot?.(ghost),
  }));
  return pickField("Ghost", choices, { advanced: choices.length === 1 });
}

export function whyNobody(view: View): string | undefined {
  return whyNone(standingBusters(view), "No buster is in the scene.");
}

export function busterField(view: View, label: string): PickField {
  return blankPickField(label, choicesAmong(standingBusters(view)));
}

export function bustersField(view: View, label: string, initial: readonly Buster[], min = 1): PicksField {
  return picksField(label, choicesAmong(standingBusters(view)), { min, initial: idsOf(initial) });
}
