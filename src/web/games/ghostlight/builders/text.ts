import type { TextField } from "../../../../engine/fields.ts";
import { textField } from "../../../../engine/kit/fields.ts";
import { LONGEST } from "../../../../games/ghostlight/state/parts.ts";

/** A text field of one of the game's sizes. */
export function textOf(label: string, size: keyof typeof LONGEST, hint?: string): TextField {
  return textField(label, LONGEST[size], { hint, long: size === "story" });
}
