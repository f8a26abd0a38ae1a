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
  rooms: 24,
  people: 16,
  things: 24,
  clues: 40,
  /** The GM's own ghosts, and all in the files: a drawn case always finds room. */
  ownGhosts: 12,
  ghosts: 16,
  found: 200,
  effects: 80,
  ledger: 40,
  vault: 100,
  tried: 60,
  caught: 4,
  went: 40,
  awarded: 40,
};
