import * as z from "zod";
import { beingKind, beingShape, LONGEST, MOST } from "../state/parts.ts";

const sheetName = z.string().max(LONGEST.name).default("");
const sheetText = z.string().max(LONGEST.story).default("");
const sheetPhrase = z.string().max(LONGEST.phrase);

/** Names with their ranks, as in `{ Anger: 4 }`. The range is left to the review, which can say more. */
const ranks = z.record(z.string().max(LONGEST.name), z.number()).default({});
const stimuli = z.record(z.string().max(LONGEST.name), z.array(sheetPhrase).max(MOST.stimuli)).default({});

const stat = z.number().optional();

export const ghostSheet = z.object({
  name: sheetName,
  concept: sheetText,
  emotions: ranks,
  objects: ranks,
  actions: ranks,
  stimuli,
  drives: z
    .array(z.object({ goal: sheetPhrase.default(""), emotion: sheetName, fulfilled: z.boolean().optional() }))
    .max(MOST.drivesEver)
    .default([]),
  ego: sheetText,
  /** What play has changed since the ghost was made. */
  now: z
    .object({ intensity: stat, vitality: stat, will: stat, integrity: stat, ranks, spent: ranks, forged: ranks })
    .optional(),
});
export type GhostSheet = z.infer<typeof ghostSheet>;

export const beingSheet = z.object({
  name: sheetName,
  nature: beingKind.default("chimera"),
  look: sheetText,
  shape: beingShape,
  emotions: ranks,
  stimuli,
});
export type BeingSheet = z.infer<typeof beingSheet>;

export const placeSheet = z.object({
  name: sheetName,
  look: sheetText,
  pathos: ranks,
  ethos: z.number().default(0),
  corpus: z.number().optional(),
  logos: sheetPhrase.default(""),
  folds: z.array(sheetPhrase).max(MOST.folds).default([]),
});
export type PlaceSheet = z.infer<typeof placeSheet>;
