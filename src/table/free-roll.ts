import { byRepeat, facesInWords, totalInWords } from "../dice/faces-text.ts";
import type { Parsed } from "../dice/parse.ts";
import type { FreeRoll } from "./entry.ts";

export function rollTitle({ label, notation }: Parsed): string {
  return label ? `${label} (${notation})` : notation;
}

export function freeRollInWords(roll: FreeRoll): string {
  const rolls = byRepeat(roll).map((one) => `${facesInWords(one.dice).join("; ") || "no dice"} = ${totalInWords(one)}`);
  return `${rolls.join(". ")}${roll.typed ? ", on real dice" : ""}. Read as ${roll.reading}.`;
}
