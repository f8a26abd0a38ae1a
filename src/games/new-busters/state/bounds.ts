import * as z from "zod";
import { whole } from "../../../engine/kit/schema.ts";
import { clamp, pushCapped } from "../../../engine/lists.ts";
import { LONGEST_LINE, MOST, MOST_HARM, MOST_MONEY, MOST_POWER } from "../catalogue/limits.ts";

// The schema bounds every number and list. The rules do not know it: they count through here, and stop at the cap.

/** Unlike the kit's id it is never empty, since null stands for none. */
export const id = z.string().min(1).max(40);

const DOLLARS = [-MOST_MONEY, MOST_MONEY] as const;

const RANGES = {
  wounds: [0, MOST_HARM],
  stun: [0, MOST_HARM],
  scared: [0, MOST_HARM],
  damage: [0, MOST_HARM],
  drain: [0, 9999],
  experience: [0, 9999],
  drained: [0, MOST_POWER],
  surplus: [0, MOST_POWER],
  residue: [0, MOST_POWER],
  score: [-20, 200],
  turn: [0, 9999],
  pass: [0, 99],
  beats: [0, 9999],
  fought: [0, 9999],
  minutes: [0, 9_999_999],
  jobs: [0, 999_999],
  bill: [0, 99_999_999],
  amount: DOLLARS,
  cash: DOLLARS,
  funds: DOLLARS,
  paid: DOLLARS,
} as const;
type Counter = keyof typeof RANGES;

export function counter(key: Counter): z.ZodNumber {
  const [low, high] = RANGES[key];
  return whole(low, high);
}

/** The nearest value that the counter can hold. */
export function fit(key: Counter, value: number): number {
  const [low, high] = RANGES[key];
  return clamp(value, low, high);
}

export function fitLine(text: string): string {
  return text.slice(0, LONGEST_LINE);
}

export function addTo<K extends Counter>(holder: Record<NoInfer<K>, number>, key: K, amount: number): void {
  holder[key] = fit(key, holder[key] + amount);
}

/** A full list lets its oldest go. */
export function append<K extends keyof typeof MOST, T>(holder: Record<NoInfer<K>, T[]>, key: K, item: T): void {
  pushCapped(holder[key], item, MOST[key]);
}
