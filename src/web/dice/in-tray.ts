import type { Answers } from "../../engine/fields.ts";
import type { RollAudience } from "../../table/roll-audience.ts";
import { type Draft, useDraft } from "../ui/draft.ts";

/** What is in the tray. All of it stays for the next roll, so the same dice never come back in front of more eyes. */
export interface InTray {
  hand: number[];
  manner: Answers;
  /** Notation that was typed in place of tapping. */
  typed?: string;
  audience: RollAudience;
}

const EMPTY: InTray = { hand: [], manner: {}, audience: "all" };

export function useTray(): Draft<InTray> {
  return useDraft("tray", EMPTY);
}
