import { byRepeat, dieInWords, totalInWords } from "../dice/faces-text.ts";
import type { Parsed } from "../dice/parse.ts";
import { listed } from "../engine/words.ts";
import type { FreeRoll } from "./entry.ts";

export function rollTitle({ label, notation }: Parsed): string {
  return label ? `${label} (${notation})` : notation;
}

/** As it is read aloud: `3 and 2, for a total of 5.` */
export function freeRollInWords(roll: FreeRoll): string {
  const rolls = byRepeat(roll).map((one) => {
    const [faces, total] = [listed(one.dice.map(dieInWords)), totalInWords(one)];
    return faces && faces !== total ? `${faces}, for a total of ${total}` : total;
  });
  return `${rolls.join("; then ")}${roll.typed ? ", on real dice" : ""}.`;
}
