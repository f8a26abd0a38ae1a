import type { Parsed } from "./parse.ts";
import type { Arithmetic, Dice, Range, Tree } from "./tree.ts";

const NAMES = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const VERBS = { "+": " plus ", "-": " minus ", "*": " times ", "/": " divided by " };

/** How a roll was read, in words. */
export function readingOf({ tree, goal, repeats }: Pick<Parsed, "tree" | "goal" | "repeats">): string {
  const one = goal ? `${inWords(tree)}; 1 if the total is ${rangeInWords(goal)}, and 0 if not` : inWords(tree);
  return repeats > 1 ? `${repeats} separate rolls of ${one}` : one;
}

function inWords(tree: Tree): string {
  if (tree.kind === "idiom") return tree.words;
  if (tree.kind === "number") return tree.value < 0 ? `−${-tree.value}` : `${tree.value}`;
  if (tree.kind === "dice") return diceInWords(tree);
  const { kind, left, right } = tree;
  if (kind === "-" && left.kind === "number" && left.value === 0) return `minus ${bracket(right)}`;
  const words = (runsOn(tree) ? inWords(left) : bracket(left)) + VERBS[kind] + bracket(right);
  return kind === "/" ? `${words}, rounded down` : words;
}

/** Whether the left side reads on without brackets, as in "a plus b minus c". */
function runsOn({ kind, left }: Arithmetic): boolean {
  return kind === "+" || kind === "-" ? left.kind === "+" || left.kind === "-" : left.kind === "*";
}

function bracket(tree: Tree): string {
  const plain =
    tree.kind === "number" ||
    (tree.kind === "idiom" && !tree.words.includes(",")) ||
    (tree.kind === "dice" && !(tree.reroll || tree.explode || tree.choose || tree.target));
  return plain ? inWords(tree) : `(${inWords(tree)})`;
}

function diceInWords({ count, sides, reroll, explode, choose, target }: Dice): string {
  const [name, noun] = [nameOf(sides), count === 1 ? "die" : "dice"];
  let words = name ? `${count} ${name}-sided ${noun}` : `${count} ${noun} of ${sides} sides`;
  if (reroll) words += `, ${matchInWords(reroll.on)} rerolled ${reroll.once ? "once" : "until clear"}`;
  if (explode) words += `, ${matchInWords(explode.on)} ${explode.compound ? "rolled again and added" : "add a die"}`;
  if (choose) words += `; ${choose.verb} the ${choose.end}${choose.count === 1 ? "" : ` ${choose.count}`}`;
  if (target) words += `; count those of ${rangeInWords(target)}`;
  return words;
}

function nameOf(value: number): string | undefined {
  if (value < NAMES.length) return NAMES[value];
  return value === 20 ? "twenty" : value === 100 ? "hundred" : undefined;
}

function matchInWords(range: Range): string {
  if (range.low !== range.high) return `faces of ${rangeInWords(range)}`;
  if (range.low === 6) return "sixes";
  return `${NAMES[range.low] ?? range.low}s`;
}

/** `>4` is told as "5 or more", since some tools would take it for "4 or more". */
function rangeInWords({ low, high }: Range): string {
  if (low === high) return `exactly ${low}`;
  return high === Infinity ? `${low} or more` : `${high} or less`;
}
