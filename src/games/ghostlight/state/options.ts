import * as z from "zod";
import { pickOf, toggleField } from "../../../engine/kit/fields.ts";
import { keyOf, type OptionsOf, whole } from "../../../engine/kit/schema.ts";
import { rank } from "./parts.ts";

export const options = {
  openSheets: toggleField("Players see each other's stats", { rule: "secrets" }),
  objects: toggleField("Objects and Actions", {
    hint: "A ghost may put points into a thing or a deed, such as Water or Hunting.",
    rule: "objects",
  }),
  artifacts: toggleField("Artifacts", {
    hint: "A bound chimera can be made permanent.",
    rule: "artifact",
    initial: true,
  }),
  naturals: toggleField("Two sixes always win, two ones always lose", { rule: "naturals" }),
  will: pickOf("Will is spent", { before: "Before the dice", after: "After seeing your dice" }, { rule: "will" }),
  criticals: pickOf(
    "A critical success is",
    { stat: "12 over the opposing stat", margin: "12 over the opposing total" },
    { rule: "criticals", advanced: true },
  ),
  corpus: pickOf(
    "The usual Corpus is",
    { "7": "7, as in the rules", "9": "9, as in the glossary" },
    { rule: "corpus", advanced: true },
  ),
  worldPathos: pickOf(
    "In the World, Pathos is",
    { list: "The place's own", glossary: "Always −3" },
    { rule: "world-pathos", advanced: true },
  ),
  refill: pickOf(
    "Will refills",
    { anywhere: "Anywhere", ego: "Only in your Ego" },
    { rule: "will-refill", advanced: true },
  ),
  chimeraGuard: pickOf(
    "Attacking a chimera suffers",
    { none: "No penalty", intensity: "Its Intensity" },
    { rule: "chimera-guard", advanced: true },
  ),
};
export type Options = OptionsOf<typeof options>;

export const DIFFICULTIES = { easy: "Easy", standard: "Standard", hard: "Hard", extreme: "Extreme" };
export const EFFECTS = {
  faint: "A whisper or a faint outline",
  dialogue: "Quiet dialogue",
  form: "A clear form or a small push",
  forceful: "Something forceful",
  violent: "Something violent",
};
export const TIES = { familiar: "Familiar", important: "Important", home: "Home", death: "Where it died" };

export type WorldEffect = keyof typeof EFFECTS;
export type Tie = keyof typeof TIES;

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
