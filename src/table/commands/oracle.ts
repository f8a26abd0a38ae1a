import * as z from "zod";
import { rollLines } from "../../engine/lines.ts";
import { type Roll, throwDice } from "../../engine/roll.ts";
import { ALL } from "../../engine/seat.ts";
import { command } from "../command.ts";
import { LIKELIHOODS, type Likelihood, oracleSays, QUESTION_LIMIT } from "../oracle.ts";

/** Answers yes or no to what the rules do not cover. With `secret`, only the asker and the GM read it. */
export const oracle = command({
  from: "playing",
  plays: true,
  schema: z.object({
    question: z.string().trim().max(QUESTION_LIMIT).optional(),
    likelihood: z.enum(Object.keys(LIKELIHOODS) as Likelihood[]),
    secret: z.boolean().optional(),
    /** From a real d100. */
    face: z.int().min(1).max(100).optional(),
  }),
  decide({ actor, die }, { question, likelihood, secret, face }) {
    const { label, yes } = LIKELIHOODS[likelihood];
    const roll: Roll = {
      by: actor.seat,
      label: `Oracle${question ? `: “${question}”` : ""} (${label.toLowerCase()}: yes on 1 to ${yes})`,
      pools: [{ count: 1, sides: 100 }],
      tell: ({ total }) => oracleSays(likelihood, total),
      to: secret ? [actor.seat] : ALL,
    };
    const rolled = throwDice(roll, (sides) => face ?? die(sides));
    return { lines: rollLines(roll, rolled, face !== undefined) };
  },
});
