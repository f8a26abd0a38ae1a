import { clamp } from "../../../engine/lists.ts";

/** Each pair of a Resident's attributes holds this many points between them. */
export const PAIR = 6;
export const MOST_RESIDENTS = 16;
export const MOST_IN_CAST = 60;
export const MOST_THINGS = 12;
export const MOST_PENDING = 1000;
export const LENGTHS = { name: 60, who: 80, sorrow: 400, thing: 80, story: 1000 } as const;

export const LOOKS = ["child", "youth", "tall", "round", "elder"] as const;

/** Adds to a pending modifier, which stops at the most that the state can hold. */
export function stackPending(pending: number, by: number): number {
  return clamp(pending + by, -MOST_PENDING, MOST_PENDING);
}
