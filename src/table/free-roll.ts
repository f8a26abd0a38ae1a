import { facesInWords } from "../dice/faces-text.ts";
import type { FreeRoll } from "./entry.ts";

/** Who sees a free roll: everybody, the roller and the GM, or the GM alone. */
export const ROLL_AUDIENCES = ["all", "gm", "blind"] as const;
export type RollAudience = (typeof ROLL_AUDIENCES)[number];

export function freeRollInWords({ dice, total, reading, typed }: FreeRoll): string {
  return `${facesInWords(dice).join("; ") || "no dice"} = ${total}${typed ? ", on real dice" : ""}. Read as ${reading}.`;
}
