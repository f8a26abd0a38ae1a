import * as z from "zod";
import { id, prose } from "../../../engine/kit/schema.ts";
import type { RuleId } from "../../../engine/notes.ts";
import {
  type BeingKind,
  beingKind,
  beingShape,
  count,
  emotionShape,
  generated,
  MOST,
  name,
  rank,
  stimulus,
} from "./parts.ts";

const bond = z.object({
  ghost: id,
  kind: z.enum(["forced", "symbiotic", "artifact"]),
  /** The Emotion that the ghost offered it. */
  emotion: id,
  /** Its Integrity when it was bound. */
  integrity: count,
  metres: count,
  /** A symbiont that helps with a shared Emotion unasked. */
  eager: z.boolean(),
  /** It holds a point of the ghost's Will, which comes back when it is loose. A ghost with none had none to give. */
  withheld: z.boolean(),
  /** An artifact that is left in the ghost's Ego, and one out of reach that the ghost has set out after. */
  stowed: z.boolean(),
  sought: z.boolean(),
});
export type Bond = z.infer<typeof bond>;

/** The id of the note on a kind of being. */
export function ruleFor(kind: BeingKind): RuleId {
  return kind === "power" ? "powers" : kind;
}

export const beingSchema = z.object({
  id,
  kind: beingKind,
  name,
  look: prose,
  shape: beingShape,
  emotions: z.array(z.object(emotionShape)).max(MOST.emotions),
  stimuli: z.array(stimulus).max(MOST.stimuli),
  integrity: count,
  /** Only a spectre has these two. */
  vitality: rank,
  will: rank,
  /** In this scene. The others are the GM's secret. */
  present: z.boolean(),
  /** The players may see its stats. */
  known: z.boolean(),
  hostile: z.boolean(),
  fled: z.boolean(),
  /** The ghost whose Ego it is in. */
  inside: id,
  /** The place where a cairn stands. */
  place: id,
  /** The ghost that fed it, which it follows until sunrise. */
  follows: id,
  /** It has withstood being expelled since the last scene or turn of the sun. */
  dugIn: z.boolean(),
  bond: bond.nullable(),
  /** Sunrises and sunsets since it last faded. It starts to age once it has been in a scene. */
  age: count,
  met: z.boolean(),
  generated,
});
export type Being = z.infer<typeof beingSchema>;
