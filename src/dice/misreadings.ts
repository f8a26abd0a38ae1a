import type { Scanner } from "./scanner.ts";
import { type Dice, facesWithin, type Range, weightWithin } from "./tree.ts";

// These could be rolled, but would not be the roll that was meant.

export function refuseSignedDie(scan: Scanner): void {
  const { next: sign, text, at } = scan;
  if (sign !== "+" && sign !== "-") return;
  const [, sides, rest = ""] = /^\s*d\s*(\d+|%)([^#]*)/i.exec(text.slice(at + 1).normalize("NFKC")) ?? [];
  if (sides === undefined) return;
  const [rule, meaning, plain] = sign === "+" ? ["kh", "advantage", "1"] : ["kl", "disadvantage", "-1"];
  const advice = `Write 2d${sides}${rule}${rest.trim()} for that, or ${plain}d${sides}${rest.trim()} for one die.`;
  scan.refuse(`some tools read ${sign}d${sides} as ${meaning}. ${advice}`, at, "ambiguous");
}

/** Whether any die could meet its target. One that compounds on its top face never stops at a multiple of that. */
function canCount(dice: Dice, target: Range): boolean {
  const { sides, explode } = dice;
  if (!explode?.compound) return weightWithin(dice, target) > 0;
  const skipped = target.low === target.high && explode.on.low === sides && target.low % sides === 0;
  return target.high >= 1 && !skipped;
}

/** Whoever asks for a count that cannot vary meant the total. */
export function refuseEmptyCount(scan: Scanner, terms: readonly Dice[], start: number, end: number): void {
  const first = terms.find(({ target }) => target);
  if (!first?.target) return;
  const { target, count, sides, explode } = first;
  const always = terms.length === 1 && count > 1 && !explode && target.low < 1 && facesWithin(target, sides) === sides;
  if (!always && terms.some((dice) => dice.target && canCount(dice, dice.target))) return;
  const [, dice, compared] = /^([^<>=]*?)(?:cs)?([<>=]=?\s*\d+)$/i.exec(scan.text.slice(start, end)) ?? [];
  const advice = dice ? `(${dice.trim()})${compared}` : "as in (2d6)>=7";
  const reason = `this counts dice, and ${always ? "every" : "no"} d${sides} would count. To compare the total, write ${advice}.`;
  scan.refuse(reason, start, "ambiguous");
}
