import { facesInWords } from "../dice/faces-text.ts";
import type { Parsed } from "../dice/parse.ts";
import type { FreeRoll } from "./entry.ts";

export function rollTitle({ label, notation }: Parsed): string {
  return label ? `${label} (${notation})` : notation;
}

export function freeRollInWords({ dice, total, reading, typed }: FreeRoll): string {
  return `${facesInWords(dice).join("; ") || "no dice"} = ${total}${typed ? ", on real dice" : ""}. Read as ${reading}.`;
}
