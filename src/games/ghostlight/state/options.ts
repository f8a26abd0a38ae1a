import { pickOf, toggleField } from "../../../engine/kit/fields.ts";
import type { OptionsOf } from "../../../engine/kit/schema.ts";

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
