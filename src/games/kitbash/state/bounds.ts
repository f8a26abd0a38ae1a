import { LONGEST_NAME, LONGEST_PROSE } from "../../../engine/kit/lengths.ts";
import { clamp } from "../../../engine/lists.ts";

/** The most that a table can hold of each thing, whatever the GM allows. */
export const MOST = {
  attribute: 10,
  skill: 6,
  skills: 8,
  pack: 5,
  stress: 10,
  bumps: 30,
  cool: 12,
  slime: 30,
  pke: 30,
  ectoplasm: 30,
  ability: 20,
  abilities: 8,
  fund: 12,
  busters: 16,
  ghosts: 30,
  rounds: 999,
  calm: 9,
  damage: 9999,
  fee: 1_000_000,
  time: 300,
  edge: 30,
  money: 999_999_999,
  name: LONGEST_NAME,
  line: 600,
  note: LONGEST_PROSE,
} as const;

/** A count as the state can hold it. It stops at its bounds, so that play is never refused for passing them. */
export function capped(count: keyof typeof MOST, value: number): number {
  return clamp(value, 0, MOST[count]);
}
