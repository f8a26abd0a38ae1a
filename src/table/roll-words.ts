import type { ShownRoll } from "../engine/lines.ts";
import type { Modifier } from "../engine/roll.ts";
import { capitalised, listed, plural, sentence, signed } from "../engine/words.ts";
import type { Line } from "./entry.ts";
import { freeRollInWords } from "./free-roll.ts";

function facesOf({ pools }: ShownRoll): number[] {
  return pools.flatMap(({ faces }) => faces);
}

/** Nothing for a blind roll, or for one die that is its own total. */
function totalInWords(roll: ShownRoll): string | undefined {
  const { total, pools } = roll;
  if (total === undefined) return undefined;
  if (pools.some(({ target }) => target !== undefined)) return plural(total, "success", "successes");
  return facesOf(roll).join() === `${total}` ? undefined : `${total} in all`.replace("-", "−");
}

/** What a roll came to: the game's words for it or, where it has none, the number. */
export function outcomeOf(roll: ShownRoll): string | undefined {
  return roll.verdict || totalInWords(roll);
}

/** A roll as it is read aloud, as in `Haunt. Full effect. (Rolled 3 and 5.)`, or nothing if the line has no dice. */
export function rollWords({ text, roll, freeRoll }: Pick<Line, "text" | "roll" | "freeRoll">): string | undefined {
  if (freeRoll) return `${text} comes up ${freeRollInWords(freeRoll)}`;
  if (!roll) return undefined;
  const faces = listed(facesOf(roll).map(String));
  const dice = faces ? `Rolled ${faces}${roll.typed ? ", on real dice" : ""}` : "No dice";
  return [sentence(text), capitalised(sentence(outcomeOf(roll) ?? "")), `(${dice}.)`].filter(Boolean).join(" ");
}

function modifierInWords({ label, value, on = "total" }: Modifier): string {
  const unit = { total: "", target: " to the target", dice: Math.abs(value) === 1 ? " die" : " dice" }[on];
  return `${label} ${signed(value)}${unit}`;
}

/** The arithmetic behind a line, which is empty if it has none. */
export function sumsOf({ sums = "", roll, freeRoll }: Pick<Line, "sums" | "roll" | "freeRoll">): string {
  if (freeRoll) return `Read as ${freeRoll.reading}.`;
  if (!roll) return sums;
  const pools = roll.pools
    .filter(({ faces }) => faces.length > 0)
    .map(({ faces, sides, kind, target }) => {
      return `${faces.length}d${sides}${kind ? ` ${kind}` : ""}${target === undefined ? "" : ` needing ${target}`}`;
    });
  const parts = [pools.join(" and "), roll.modifiers?.map(modifierInWords).join(", "), totalInWords(roll), sums];
  if (roll.total === undefined) parts.push("This is a blind roll, against a secret number");
  return parts.flatMap((part) => (part ? capitalised(sentence(part)) : [])).join(" ");
}
