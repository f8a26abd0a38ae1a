import { Refusal } from "../refusal.ts";
import { secureDie, seededDie } from "./die.ts";
import { type Parsed, parse } from "./parse.ts";
import { readingOf } from "./reading.ts";
import {
  type Choice,
  type Dice,
  FATE_OFFSET,
  keepsHighest,
  keptOf,
  operate,
  scoreOf,
  type Tree,
  within,
} from "./tree.ts";

export interface RolledDie {
  /** Which dice of the roll it belongs to, from 0: in `2d6+d8` the d8 is term 1. */
  term: number;
  sides: number;
  /** Its face, or the sum of its `faces`. */
  value: number;
  /** The faces that a compounding die added up, if it exploded. */
  faces?: number[];
  /** The faces that were thrown away by a reroll. */
  rerolled?: number[];
  exploded?: boolean;
  dropped?: boolean;
  /** With a target: whether it was kept and met it. */
  success?: boolean;
  /** Its value is −1, 0 or 1. */
  fate?: boolean;
  /** Which of several repeats it belongs to, from 0. */
  repeat?: number;
}

export interface Outcome {
  /** Against a goal, 1 or 0. */
  total: number;
  /** What was compared with the goal. */
  compared?: number;
}

export interface RollResult extends Outcome {
  /** Each of several separate rolls. `total` is then their sum. */
  repeats?: Outcome[];
  reading: string;
  /** What was typed, without its label. */
  notation: string;
  label?: string;
  dice: RolledDie[];
}

export interface RollOptions {
  /** Faces to read in place of rolling: the first throw from left to right, then each further wave. */
  faces?: readonly number[];
  /** A whole number. One seed gives one roll, on every platform. */
  seed?: number;
}

/** Rolls dice notation such as `4d6kh3+2`. Throws a `Refusal` for what cannot be rolled. */
export function roll(text: string, options?: RollOptions): RollResult {
  const parsed = parse(text);
  const faces = options?.faces;
  const seed = options?.seed;
  if (seed === undefined) return faces ? readFaces(parsed, faces) : rollWith(parsed, secureDie);
  if (faces) throw new Refusal("Give either faces or a seed, not both.", "malformed");
  if (!Number.isSafeInteger(seed)) throw new Refusal("A seed must be a whole number.", "malformed");
  return rollWith(parsed, seededDie(seed >>> 0, Math.floor(seed / 2 ** 32)));
}

export function readFaces(parsed: Parsed, faces: readonly number[]): RollResult {
  if (!Array.isArray(faces)) throw new Refusal("Give the faces as a list of numbers.", "malformed");
  let used = 0;
  const result = rollWith(parsed, (sides, fate) => {
    const [die, offset] = fate ? ["Fate die", FATE_OFFSET] : [`d${sides}`, 0];
    if (used === faces.length) {
      throw new Refusal(`Too few faces: after the ${used} given, a ${die} is still to be rolled.`, "too-few-faces");
    }
    const face = faces[used++] as number;
    if (Number.isInteger(face) && face + offset >= 1 && face + offset <= sides) return face + offset;
    throw new Refusal(
      `Face number ${used} is ${face}, but a ${die} shows ${1 - offset} to ${sides - offset}.`,
      "impossible-face",
    );
  });
  if (used === faces.length) return result;
  throw new Refusal(`Too many faces: this roll uses ${used} of the ${faces.length} given.`, "too-many-faces");
}

/** A die that has been thrown and must be thrown again. */
interface DiceThrow {
  die: RolledDie;
  /** Its last face was rerolled. */
  rerolling: boolean;
}

/** A `Die` will do. Real dice need to know which are Fate dice. */
type FaceSource = (sides: number, fate?: boolean) => number;

export function rollWith(parsed: Parsed, source: FaceSource): RollResult {
  const first = rollOnce(parsed, source);
  if (parsed.repeats === 1) return first;
  const all = [first, ...Array.from({ length: parsed.repeats - 1 }, () => rollOnce(parsed, source))];
  const { compared: _, ...shared } = first;
  return {
    ...shared,
    total: all.reduce((sum, { total }) => sum + total, 0),
    dice: all.flatMap(({ dice }, repeat) => dice.map((die) => ({ ...die, repeat }))),
    repeats: all.map(({ total, compared }) => (compared === undefined ? { total } : { total, compared })),
  };
}

function rollOnce(parsed: Parsed, source: FaceSource): RollResult {
  const { tree, terms, goal, notation, label } = parsed;
  const pools: RolledDie[][] = [];
  const queue: DiceThrow[] = [];
  for (const dice of terms) {
    const { count, sides, fate } = dice;
    const pool = new Array<RolledDie>(count);
    for (let i = 0; i < count; i++) {
      const die = unthrown(dice, pools.length);
      pool[i] = die;
      land(dice, die, source(sides, fate), false, queue);
    }
    pools.push(pool);
  }
  // Further throws join the end of the queue, so they come wave by wave.
  for (const { die, rerolling } of queue) {
    const dice = terms[die.term] as Dice;
    const thrown = rerolling || dice.explode?.compound ? die : unthrown(dice, die.term);
    if (thrown !== die) pools[die.term]?.push(thrown);
    land(dice, thrown, source(die.sides), rerolling, queue);
  }
  const dice = pools.length === 1 ? (pools[0] as RolledDie[]) : ([] as RolledDie[]).concat(...pools);
  const result: RollResult = { total: totalOf(tree, terms, pools), reading: readingOf(parsed), notation, dice };
  if (goal) Object.assign(result, { total: Number(within(goal, result.total)), compared: result.total });
  if (label) result.label = label;
  return result;
}

function unthrown({ sides, target }: Dice, term: number): RolledDie {
  return target ? { term, sides, value: 0, success: false } : { term, sides, value: 0 };
}

function land({ reroll, explode }: Dice, die: RolledDie, face: number, rerolled: boolean, queue: DiceThrow[]): void {
  if (reroll && within(reroll.on, face) && !(rerolled && reroll.once)) {
    die.rerolled ??= [];
    die.rerolled.push(face);
    queue.push({ die, rerolling: true });
    return;
  }
  if (die.faces) die.faces.push(face);
  else if (die.value > 0) die.faces = [die.value, face];
  die.value += face;
  if (explode && within(explode.on, face)) {
    die.exploded = true;
    queue.push({ die, rerolling: false });
  }
}

function totalOf(tree: Tree, terms: readonly Dice[], pools: readonly RolledDie[][]): number {
  if (tree.kind === "number") return tree.value;
  if (tree.kind === "idiom") return totalOf(tree.means, terms, pools);
  if (tree.kind !== "dice") {
    return operate(tree.kind, totalOf(tree.left, terms, pools), totalOf(tree.right, terms, pools));
  }
  const pool = pools[terms.indexOf(tree)] as RolledDie[];
  if (tree.choose) drop(pool, tree.choose);
  let total = 0;
  for (const die of pool) {
    if (die.dropped) continue;
    const score = scoreOf(tree, die.value);
    if (tree.target) die.success = score === 1;
    if (tree.fate) Object.assign(die, { value: die.value - FATE_OFFSET, fate: true });
    total += score;
  }
  return total;
}

/** Of equal dice, the last goes first. */
function drop(pool: readonly RolledDie[], choice: Choice): void {
  const sign = keepsHighest(choice) ? 1 : -1;
  const kept = keptOf(choice, pool.length);
  if (kept === pool.length - 1) {
    // The usual case, and several times quicker than sorting.
    pool.reduce((worst, die) => (sign * die.value <= sign * worst.value ? die : worst)).dropped = true;
  } else for (const die of pool.toSorted((a, b) => sign * (b.value - a.value)).slice(kept)) die.dropped = true;
}

/** Reads faces as people type them: `6,3,1` or `6 3 1`, and `+ - 0` for Fate dice. */
export function parseFaces(text: string): number[] {
  const words =
    text
      .normalize("NFKC")
      .replaceAll("−", "-")
      .match(/[^\s,;]+/g) ?? [];
  const wrong = words.find((word) => !/^(\d{1,9}|[+-]1?)$/.test(word));
  if (wrong === undefined) return words.map((word) => Number(word.replace(/^[+-]$/, "$&1")));
  throw new Refusal(`"${wrong.slice(0, 20)}" is not a face. Write whole numbers, as in 6,3,1.`, "malformed");
}
