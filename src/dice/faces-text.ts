import type { Outcome, RolledDie, RollResult } from "./roll.ts";

/** The dice of a roll, term by term. */
export function byTerm(dice: readonly RolledDie[]): RolledDie[][] {
  const terms: RolledDie[][] = [];
  for (const die of dice) {
    if (terms.at(-1)?.[0]?.term === die.term) terms.at(-1)?.push(die);
    else terms.push([die]);
  }
  return terms;
}

/** The separate rolls that a result is made of: one, unless it was repeated. */
export function byRepeat(
  roll: Pick<RollResult, "total" | "compared" | "repeats" | "dice">,
): (Outcome & { dice: RolledDie[] })[] {
  return roll.repeats?.map((one, i) => ({ ...one, dice: roll.dice.filter(({ repeat }) => repeat === i) })) ?? [roll];
}

export function totalInWords({ total, compared }: Outcome): string {
  return compared === undefined ? `${total}` : `${compared}, ${total ? "a success" : "a failure"}`;
}

export function fateSign(value: number): string {
  return "−0+".charAt(value + 1);
}

export function dieInWords({ value, faces, rerolled, exploded, dropped, success, fate }: RolledDie): string {
  if (fate) return fateSign(value);
  const notes = [
    faces ? faces.join("+") : exploded && "exploded",
    rerolled && `rerolled ${rerolled.join(" and ")}`,
    dropped && "dropped",
    success && "counts",
  ].filter(Boolean);
  return notes.length > 0 ? `${value} (${notes.join(", ")})` : `${value}`;
}

/** What each die showed, a line for each term: `d6: 6, 5, 3, 1 (dropped)`. */
export function facesInWords(dice: readonly RolledDie[]): string[] {
  return byTerm(dice).map((term) => `d${term[0]?.fate ? "F" : term[0]?.sides}: ${term.map(dieInWords).join(", ")}`);
}
