/** A roll as it was read. Rolling, the reading in words and the odds all work from this one tree. */
export type Tree = Constant | Dice | Arithmetic | Idiom;

interface Constant {
  kind: "number";
  value: number;
}

export type Operator = "+" | "-" | "*" | "/";

export interface Arithmetic {
  kind: Operator;
  left: Tree;
  right: Tree;
}

/** Dice with a name of their own, such as d66, and the arithmetic that they stand for. */
export interface Idiom {
  kind: "idiom";
  words: string;
  means: Tree;
}

/** The numbers from `low` to `high`. One end may be infinite. */
export interface Range {
  low: number;
  high: number;
}

/** Dice of one size. Their rules apply in the order given here, however they were written. */
export interface Dice {
  kind: "dice";
  count: number;
  sides: number;
  reroll: { on: Range; once: boolean } | undefined;
  /** A compounding die adds its further rolls to itself; otherwise each is a die of its own. */
  explode: { on: Range; compound: boolean } | undefined;
  choose: Choice | undefined;
  /** The dice within it are counted, not summed. */
  target: Range | undefined;
  /** Three-sided dice whose faces are read as −1, 0 and +1. */
  fate: boolean;
}

/** What is taken off a Fate die's face. */
export const FATE_OFFSET = 2;

export function plainDice(count: number, sides: number, fate = false): Dice {
  return {
    kind: "dice",
    count,
    sides,
    reroll: undefined,
    explode: undefined,
    choose: undefined,
    target: undefined,
    fate,
  };
}

export interface Choice {
  verb: "keep" | "drop";
  end: "highest" | "lowest";
  count: number;
}

export function within({ low, high }: Range, value: number): boolean {
  return value >= low && value <= high;
}

/** How many faces of a die lie within a range. */
export function facesWithin({ low, high }: Range, sides: number): number {
  return Math.max(0, Math.min(high, sides) - Math.max(low, 1) + 1);
}

export function keptOf({ verb, count }: Choice, dice: number): number {
  return verb === "keep" ? Math.min(count, dice) : Math.max(0, dice - count);
}

export function keepsHighest({ verb, end }: Choice): boolean {
  return (verb === "keep") === (end === "highest");
}

/** What a die that is kept adds to the total. */
export function scoreOf({ target }: Dice, value: number): number {
  if (!target) return value;
  // Without a branch, which a random face would make the processor guess wrong.
  return +(value >= target.low) & +(value <= target.high);
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  // Adding 0 turns −0 into 0.
  return (operator === "*" ? left * right : Math.floor(left / right)) + 0;
}

/** The weight with which one die, after any rerolls, shows a face within `range`. */
export function weightWithin({ sides, reroll }: Dice, range: Range): number {
  const faces = facesWithin(range, sides);
  if (!reroll) return faces;
  const both = { low: Math.max(range.low, reroll.on.low), high: Math.min(range.high, reroll.on.high) };
  const standing = faces - facesWithin(both, sides);
  return reroll.once ? standing * sides + facesWithin(reroll.on, sides) * faces : standing;
}

export const ANY_FACE: Range = { low: 1, high: Infinity };

/** The chance that one die explodes. */
export function chanceToExplode(dice: Dice): number {
  return dice.explode ? weightWithin(dice, dice.explode.on) / weightWithin(dice, ANY_FACE) : 0;
}
