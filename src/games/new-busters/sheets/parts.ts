import * as z from "zod";
import { keyOf, name, whole } from "../../../engine/kit/schema.ts";
import { RESULTS } from "../catalogue/effects.ts";
import { LONGEST_LINE, MOST, MOST_MONEY } from "../catalogue/limits.ts";
import { ATTRIBUTES } from "../catalogue/skills.ts";

// What the three kinds of file, and the state that they become, are made of.

export const line = z.string().max(LONGEST_LINE);
export const money = whole(-MOST_MONEY, MOST_MONEY);

export function six<T extends z.ZodType>(score: T) {
  return z.object({ body: score, brains: score, brawn: score, cool: score, moves: score, will: score });
}

/** Wide enough that the review, which can say what would be legal, is what turns a number down. */
export const score = whole(-999, 9999);

export const ratings = z
  .record(name, score)
  .refine((all) => Object.keys(all).length <= MOST.ratings, `List at most ${MOST.ratings}.`)
  .default({});

export type Ratings = Readonly<Record<string, number>>;

export const links = z.record(name, keyOf(ATTRIBUTES)).default({});

export const CUSTOM_KINDS = {
  skill: "Active skill",
  item: "Equipment, for points",
  goods: "Goods, for cash",
  power: "Mystic power",
  "ghost-power": "Ghost power",
  room: "Headquarters room",
};

/** Something that the GM has added to a catalogue. */
export const additionSchema = z.object({
  kind: keyOf(CUSTOM_KINDS),
  name,
  text: line.default(""),
  cost: whole(0, 1_000_000).default(0),
  link: keyOf(ATTRIBUTES).default("brains"),
  tn: whole(2, 20).default(4),
  result: keyOf(RESULTS).default("told"),
  /** What an item adds to a test that uses it. */
  dice: whole(0, 12).default(0),
  /** How many tests an item lasts for in a day. With none, it never runs out. */
  charges: whole(0, MOST.charges).optional(),
});
export type Addition = z.infer<typeof additionSchema>;

/** A file carries the GM's additions that it uses, so that it means the same at any table. */
export const additions = z.array(additionSchema).max(MOST.customs).default([]);
