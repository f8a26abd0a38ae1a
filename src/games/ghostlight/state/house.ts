import * as z from "zod";
import { keyOf, whole } from "../../../engine/kit/schema.ts";
import { EFFECTS, TIES } from "./options.ts";
import { rank } from "./parts.ts";

export const effect = keyOf(EFFECTS);
export const tie = keyOf(TIES);

/** The tables and numbers that a GM may edit. */
export const houseSchema = z.object({
  difficulties: z.object({ easy: rank, standard: rank, hard: rank, extreme: rank }),
  effects: z.object({ faint: rank, dialogue: rank, form: rank, forceful: rank, violent: rank }),
  strongestEffect: effect,
  resonance: z.object({ familiar: rank, important: rank, home: rank, death: rank }),
  maintaining: z.object({ first: rank, step: rank }),
  /** Added to a chimera's side of these contests. */
  chimeraEdge: z.object({ escaping: whole(-12, 12), expelling: whole(-12, 12) }),
  /** Taken off an Emotion under Intensity that acts on the World. */
  lesserEmotionPenalty: rank,
  /** A ghost with less Vitality than this must roll against it to leave its Ego. */
  leavingTheEgo: rank,
  fadingDays: whole(1, 365),
  moonDays: whole(1, 365),
  /** Separated by commas. */
  emotions: z.string().max(1000),
  onlyListed: z.boolean(),
});
export type House = z.infer<typeof houseSchema>;

export const HOUSE: House = {
  difficulties: { easy: 4, standard: 7, hard: 9, extreme: 11 },
  effects: { faint: 5, dialogue: 7, form: 9, forceful: 11, violent: 14 },
  strongestEffect: "violent",
  resonance: { familiar: 1, important: 3, home: 5, death: 7 },
  maintaining: { first: 5, step: 1 },
  chimeraEdge: { escaping: 0, expelling: 0 },
  lesserEmotionPenalty: 1,
  leavingTheEgo: 3,
  fadingDays: 7,
  moonDays: 28,
  emotions:
    "Anger, Awe, Calm, Curiosity, Defiance, Despair, Devotion, Envy, Fear, Gratitude, Greed, Guilt, Hate, Hope, Joy, " +
    "Loneliness, Longing, Love, Mischief, Nostalgia, Pride, Protectiveness, Regret, Shame, Sorrow, Spite, Worry",
  onlyListed: false,
};

export function listedEmotions(house: House): string[] {
  return house.emotions
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);
}
