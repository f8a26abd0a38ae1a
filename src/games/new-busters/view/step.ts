import type { Action } from "../../../engine/action.ts";
import type { Answers } from "../../../engine/fields.ts";
import type { View } from "./view.ts";

/** The choice that the board highlights, and a sentence that teaches why. */
export interface Step {
  action: Action<unknown, View>;
  input?: Answers;
  /** In place of the action's own. */
  label?: string;
  why: string;
  /** It opens the action's form. */
  asks?: boolean;
}
