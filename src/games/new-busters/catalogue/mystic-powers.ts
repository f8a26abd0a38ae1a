import { isKeyOf } from "../../../engine/records.ts";
import { catalogueOf } from "./entries.ts";

export interface MysticPower {
  /** Buys level 1. */
  cost: number;
  /** Power points a use. */
  points: number;
  /** Only for the Fully-Active. */
  starred?: boolean;
  /** It is never rolled. */
  sure?: boolean;
  /** The minutes that it takes to settle into, which nobody can in a fight. */
  settling?: number;
  text: string;
}

// biome-ignore format: a table
export const MYSTIC_POWERS = catalogueOf<MysticPower>()({
  "Sense PKE": { cost: 2, points: 0, text: "TN 10 − Power, for each ghost by its own. One success tells where and how many; each more, the feeling at the core of one." },
  Trance: { cost: 1, points: 0, settling: 10, text: "Ten minutes to settle, then TN 4. You see hidden ghosts for 20 minutes a success, until shaken or in a fight." },
  Exorcise: { cost: 5, points: 2, text: "Opposed by half the ghost's Power. Win, and it is thrown out of its host." },
  "Relive the Moment": { cost: 3, points: 1, text: "See what marked a place, a person or an object: TN 2 for a catastrophe, 8 for years of sorrow, 15 for a quiet quarrel. The strongest hurt." },
  "Follow the Invisible Trail": { cost: 2, points: 1, sure: true, text: "A pendulum points to a ghost that you have seen and Sensed, however far it has gone. No roll." },
  "Harden the Mental Fortress": { cost: 3, points: 0, sure: true, text: "Its level always guards your mind. Shield a friend for the scene with half, rounded up." },
  Forebode: { cost: 6, points: 2, starred: true, text: "TN 4 for a riddling glimpse of what is coming." },
  Empathy: { cost: 2, points: 1, text: "TN their Will. You feel their mood and surface thoughts, and they never know." },
  "Cleanse the Blight": { cost: 8, points: 3, starred: true, text: "TN the ghost's Power. Clears its residue from a place, a person or an object or, face to face, takes 1 Power for a week per 2 successes. At 0 it is disrupted." },
});
export type MysticPowerName = keyof typeof MYSTIC_POWERS;

/** Nothing for a power that the GM has added. */
export function printedMysticPower(name: string): MysticPowerName | undefined {
  return isKeyOf(MYSTIC_POWERS, name) ? name : undefined;
}
