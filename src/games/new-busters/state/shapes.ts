import * as z from "zod";
import { whole } from "../../../engine/kit/schema.ts";

export const id = z.string().min(1).max(40);
export const line = z.string().max(400);

export const MOST_MONEY = 1_000_000_000;
export const money = whole(-MOST_MONEY, MOST_MONEY);

export function six<T extends z.ZodType>(score: T) {
  return z.object({ body: score, brains: score, brawn: score, cool: score, moves: score, will: score });
}

export const MOST_RATING = 30;
export const MOST_POWER = 60;
export const MOST_HARM = 9999;

/** The longest that each list may grow. */
export const MOST = {
  /** Busters with a player, and all on the books. */
  crew: 16,
  busters: 40,
  skills: 60,
  gear: 100,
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
  asks: 40,
  effects: 80,
  ledger: 40,
  vault: 100,
};
