import { MOST as PARTS } from "../../../adventure/format.ts";

export const MOST_MONEY = 1_000_000_000;

export const MOST_RATING = 30;
export const MOST_POWER = 60;
export const MOST_HARM = 9999;

export const LONGEST_LINE = 400;

/** The longest that each list may grow. */
export const MOST = {
  /** Busters with a player, and all on the books. */
  crew: 16,
  busters: 40,
  skills: 60,
  /** The skills, subjects or powers that a file lists. */
  ratings: 40,
  gear: 100,
  /** Bought with points, bought with cash, or issued. */
  gearOfAKind: 20,
  goals: 20,
  advances: 300,
  customs: 40,
  charges: 99,
  rooms: PARTS.places,
  people: PARTS.people,
  /** Those that an adventure lists for one room, and all on a site. */
  thingsInARoom: 8,
  things: 8 * PARTS.places,
  /** The GM's own ghosts, and all in the files: an adventure's foes always find room. */
  ownGhosts: 12,
  ghosts: 16 + PARTS.foes,
  effects: 80,
  ledger: 40,
  vault: 100,
  tried: 60,
  caught: 4,
  went: 40,
  awarded: 40,
};
