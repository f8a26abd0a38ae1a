import type { Die } from "../dice/die.ts";
import { mapped, sum } from "./lists.ts";
import type { RuleId } from "./notes.ts";
import type { Audience, SeatId } from "./seat.ts";

/** Dice of one kind. They are summed, or counted when they have a target. */
export interface Pool {
  count: number;
  sides: number;
  /** Each die at or over this number counts 1. */
  target?: number;
  /** The top face is rolled again and added to its own die. Only for a pool with a target. */
  explode?: boolean;
  /** Its 1s matter: they are counted in `ones`, and marked when drawn. */
  ones?: boolean;
  /** What players call these dice, such as "stress". A theme styles `.die[data-kind]`. */
  kind?: string;
}

/** One named part of a roll. Those on the total are added here; the others explain a pool's count or target. */
export interface Modifier {
  label: string;
  value: number;
  on?: "total" | "dice" | "target";
  /** Shown to the GM alone in a blind roll. */
  secret?: boolean;
}

/** What gets a beat on screen: a deciding roll, and a trap that snaps shut. */
export const MOMENTS = ["deciding", "caught"] as const;
export type Moment = (typeof MOMENTS)[number];

/** A value, or a way to work it out from the dice. The method keeps any roll assignable to `Roll<unknown>`. */
type FromDice<R, T> = T | { of(rolled: Rolled<R>): T | undefined }["of"];

export interface Roll<R = unknown> {
  /** Who throws the dice, and types them in when they use real ones. */
  by: SeatId;
  label: string;
  pools: readonly Pool[];
  modifiers?: readonly Modifier[];
  /** The id of the rule that calls for it. */
  rule?: RuleId;
  /** Groups totals into the bands that the rule branches on, which keeps exact odds cheap. */
  read?(total: number): R;
  /** The same roll is made again until its total passes. Every try is shown. */
  until?(total: number): boolean;
  /** What the roll came to, in a few plain words of the fiction. Not called in odds or simulation. */
  tell?(rolled: Rolled<R>): string;
  /** The arithmetic and the terms of art, which a tap opens with the targets, modifiers and total. Called as `tell` is. */
  sums?: FromDice<NoInfer<R>, string>;
  /** A short heading, such as "Initiative". Neighbouring lines with the same one are gathered into one. */
  routine?: string;
  /** If it is a function, a blind roll's public form has none. */
  moment?: FromDice<NoInfer<R>, Moment>;
  to: Audience;
  /** Against a secret number: others than the GM see the faces, but no target, total, verdict, sums or secret modifier. */
  blind?: boolean;
  /** Seats that see a blind roll whole, as the GM does: the secret number is their own. */
  knownTo?: readonly SeatId[];
}

/**
 * What a roll came to. The odds driver branches on `reading`, `total` and `ones` only as a check looks at them,
 * so a check should look at no more than it needs and hand the rest on. It has no `faces`.
 */
export interface Rolled<R = unknown> {
  readonly reading: R;
  /** The sum or the count of successes, with the modifiers on the total. */
  readonly total: number;
  readonly ones: number;
  /** For each pool, each die. An exploded die holds its sum. */
  readonly faces: readonly (readonly number[])[];
}

export function bonusOf(roll: Roll): number {
  let bonus = 0;
  if (roll.modifiers) for (const { on = "total", value } of roll.modifiers) if (on === "total") bonus += value;
  return bonus;
}

export function scoreOf(target: Pool["target"], face: number): number {
  return target === undefined ? face : +(face >= target);
}

/** Told how many dice of each pool are about to be thrown. Returning false abandons the roll. */
export type BeforeThrow = (counts: number[], again: boolean) => boolean;

/** Throws the dice once: all of them from left to right, then each wave of exploded dice in the same order. */
export function throwDice(roll: Roll, die: Die): Rolled;
export function throwDice(roll: Roll, die: Die, before: BeforeThrow): Rolled | undefined;
export function throwDice(roll: Roll, die: Die, before?: BeforeThrow): Rolled | undefined {
  const { pools } = roll;
  if (
    before &&
    !before(
      pools.map((pool) => Math.max(0, pool.count)),
      false,
    )
  )
    return undefined;
  // Lists are made at their full length, since growing them slows a simulation.
  const faces = new Array<number[]>(pools.length);
  let explodes = false;
  for (let p = 0; p < pools.length; p++) {
    const { count, sides, explode } = pools[p] as Pool;
    const thrown = new Array<number>(Math.max(0, count));
    for (let i = 0; i < count; i++) thrown[i] = die(sides);
    faces[p] = thrown;
    if (explode) explodes = true;
  }
  if (explodes && !explode(pools, faces, die, before)) return undefined;
  let total = bonusOf(roll);
  let ones = 0;
  for (let p = 0; p < pools.length; p++) {
    const { target, ones: counted } = pools[p] as Pool;
    const thrown = faces[p] as number[];
    for (let i = 0; i < thrown.length; i++) total += scoreOf(target, thrown[i] as number);
    if (counted) ones += countOf(thrown, 1);
  }
  return { reading: roll.read?.(total), total, ones, faces };
}

function explode(pools: readonly Pool[], faces: number[][], die: Die, before?: BeforeThrow): boolean {
  for (let wave = 1; ; wave++) {
    const counts = mapped(pools, ({ explode, sides }, p) =>
      explode ? countOf(faces[p] as number[], wave * sides) : 0,
    );
    if (sum(counts) === 0) return true;
    if (before && !before(counts, true)) return false;
    for (let p = 0; p < pools.length; p++) {
      if (counts[p] === 0) continue;
      const { sides } = pools[p] as Pool;
      const thrown = faces[p] as number[];
      for (let i = 0; i < thrown.length; i++) if (thrown[i] === wave * sides) thrown[i] = wave * sides + die(sides);
    }
  }
}

function countOf(faces: readonly number[], wanted: number): number {
  let count = 0;
  for (let i = 0; i < faces.length; i++) count += +(faces[i] === wanted);
  return count;
}
