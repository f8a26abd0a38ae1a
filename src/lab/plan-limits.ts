import { secureDie } from "../dice/die.ts";
import { Refusal } from "../refusal.ts";

export const MOST_SEED = 2 ** 32 - 1;

/** A number from a plan, which a program may have made. */
export function wholeWithin(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(`${name}: it must be a whole number, from ${min} to ${max}.`, "limit");
}

/** The plan's seed, or a new one that is short enough to type. */
export function seedOf({ seed }: { seed?: number }): number {
  return wholeWithin("seed", seed ?? secureDie(999_999), 0, MOST_SEED);
}
