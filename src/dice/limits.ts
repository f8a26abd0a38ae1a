import { chanceToExplode, type Dice, facesWithin, type Operator, operate, type Range, type Tree } from "./tree.ts";

export const MOST_CHARACTERS = 500;
export const MOST_DICE = 1000;
export const MOST_REPEATS = 30;
/** The totals that odds may list. */
export const MOST_TOTALS = 100_000;
export const MOST_SIDES = 1000;
/** On average, with rerolls and explosions. */
export const MOST_THROWS = 3000;
export const LARGEST_NUMBER = 1e9;
/** Low enough that the longest sum of products is still a whole number in floating point. */
export const LARGEST_PRODUCT = 1e12;

/** How many throws these dice take on average: infinitely many if they can never end. */
export function throwsOf(dice: Dice): number {
  const { count, sides, reroll, explode } = dice;
  if (!reroll && !explode) return count;
  const again = reroll ? facesWithin(reroll.on, sides) / sides : 0;
  const each = (reroll?.once ? 1 + again : 1 / (1 - again)) / (1 - chanceToExplode(dice));
  return Number.isFinite(each) ? count * each : Infinity;
}

/** Bounds on the total. An endless roll is taken to stop within a hundred times its usual length. */
export function rangeOf(tree: Tree): Range {
  if (tree.kind === "number") return { low: tree.value, high: tree.value };
  if (tree.kind === "idiom") return rangeOf(tree.means);
  if (tree.kind !== "dice") return rangeAfter(tree.kind, rangeOf(tree.left), rangeOf(tree.right));
  const { count, sides, explode, choose, target } = tree;
  const fewest = choose?.verb === "drop" ? count - choose.count : Math.min(count, choose?.count ?? count);
  const most = explode ? Math.ceil(100 * throwsOf(tree)) : count;
  return target ? { low: 0, high: most } : { low: Math.max(0, fewest), high: most * sides };
}

export function rangeAfter(operator: Operator, left: Range, right: Range): Range {
  const corners = [
    operate(operator, left.low, right.low),
    operate(operator, left.low, right.high),
    operate(operator, left.high, right.low),
    operate(operator, left.high, right.high),
  ];
  return { low: Math.min(...corners), high: Math.max(...corners) };
}
