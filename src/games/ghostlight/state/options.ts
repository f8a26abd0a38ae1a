import * as z from "zod";
import type { Form } from "../../../engine/fields.ts";
import type { RuleId } from "../../../engine/notes.ts";
import { rank } from "./parts.ts";

export const optionsSchema = z.object({
  openSheets: z.boolean(),
  objects: z.boolean(),
  artifacts: z.boolean(),
  naturals: z.boolean(),
  will: z.enum(["before", "after"]),
  criticals: z.enum(["stat", "margin"]),
  corpus: z.enum(["7", "9"]),
  worldPathos: z.enum(["list", "glossary"]),
  refill: z.enum(["anywhere", "ego"]),
  chimeraGuard: z.enum(["none", "intensity"]),
});
export type Options = z.infer<typeof optionsSchema>;

function either<T extends string>(label: string, rule: RuleId, usual: [T, string], other: [T, string]) {
  const choices = [usual, other].map(([value, text]) => ({ value, label: text }));
  return { type: "pick", label, rule, choices, initial: usual[0], advanced: true } as const;
}

export const options: Form<Options> = {
  openSheets: { type: "toggle", label: "Players see each other's stats", rule: "secrets" },
  objects: {
    type: "toggle",
    label: "Objects and Actions",
    hint: "A ghost may put points into a thing or a deed, such as Water or Hunting.",
    rule: "objects",
  },
  artifacts: {
    type: "toggle",
    label: "Artifacts",
    hint: "A bound chimera can be made permanent.",
    rule: "artifact",
    initial: true,
  },
  naturals: { type: "toggle", label: "Two sixes always win, two ones always lose", rule: "naturals" },
  will: {
    ...either("Will is spent", "will", ["before", "Before the dice"], ["after", "After seeing your dice"]),
    advanced: false,
  },
  criticals: either(
    "A critical success is",
    "criticals",
    ["stat", "12 over the opposing stat"],
    ["margin", "12 over the opposing total"],
  ),
  corpus: either("The usual Corpus is", "corpus", ["7", "7, as in the rules"], ["9", "9, as in the glossary"]),
  worldPathos: either(
    "In the World, Pathos is",
    "world-pathos",
    ["list", "The place's own"],
    ["glossary", "Always −3"],
  ),
  refill: either("Will refills", "will-refill", ["anywhere", "Anywhere"], ["ego", "Only in your Ego"]),
  chimeraGuard: either(
    "Attacking a chimera suffers",
    "chimera-guard",
    ["none", "No penalty"],
    ["intensity", "Its Intensity"],
  ),
};

export const DIFFICULTIES = { easy: "Easy", standard: "Standard", hard: "Hard", extreme: "Extreme" };
export const EFFECTS = {
  faint: "A whisper or a faint outline",
  dialogue: "Quiet dialogue",
  form: "A clear form or a small push",
  forceful: "Something forceful",
  violent: "Something violent",
};
export const TIES = { familiar: "Familiar", important: "Important", home: "Home", death: "Where it died" };

export type Difficulty = keyof typeof DIFFICULTIES;
export type Effect = keyof typeof EFFECTS;
export type Tie = keyof typeof TIES;

export const effect = z.enum(Object.keys(EFFECTS) as Effect[]);
export const tie = z.enum(Object.keys(TIES) as Tie[]);

/** The tables and numbers that a GM may edit. */
export const houseSchema = z.object({
  difficulties: z.object({ easy: rank, standard: rank, hard: rank, extreme: rank }),
  effects: z.object({ faint: rank, dialogue: rank, form: rank, forceful: rank, violent: rank }),
  strongestEffect: effect,
  resonance: z.object({ familiar: rank, important: rank, home: rank, death: rank }),
  maintaining: z.object({ first: rank, step: rank }),
  /** Added to a chimera's side of these contests. */
  chimeraEdge: z.object({ escaping: z.int().min(-12).max(12), expelling: z.int().min(-12).max(12) }),
  /** Taken off an Emotion under Intensity that acts on the World. */
  lesserEmotionPenalty: rank,
  /** A ghost with less Vitality than this must roll against it to leave its Ego. */
  leavingTheEgo: rank,
  fadingDays: z.int().min(1).max(365),
  moonDays: z.int().min(1).max(365),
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
