import * as z from "zod";
import type { StoryState } from "../../../adventure/state.ts";
import { id, optionsSchemaOf, prose, whole } from "../../../engine/kit/schema.ts";
import { RESULT_IDS } from "../catalogue/result.ts";
import { WAY_IDS } from "../catalogue/ways.ts";
import { LENGTHS, LOOKS, MOST_IN_CAST, MOST_PENDING, MOST_RESIDENTS, MOST_THINGS, PAIR } from "./bounds.ts";
import { OPTIONS } from "./options.ts";

const score = whole(0, PAIR);
const pending = whole(-MOST_PENDING, MOST_PENDING);

export const things = z.array(z.string().trim().min(1).max(LENGTHS.thing)).max(MOST_THINGS);

const person = z.object({
  id,
  name: z.string().min(1).max(LENGTHS.name),
  who: z.string().max(LENGTHS.who),
  sorrow: z.string().max(LENGTHS.sorrow),
  look: z.enum(LOOKS),
  joy: score,
  fear: score,
});

/** Sadness and Courage are what Joy and Fear leave of their pairs. `positive` and `negative` wait for the next such influence. */
const resident = person.extend({
  positive: pending,
  negative: pending,
  /** Which of the adventure's people they are, if any. */
  part: id,
  things,
  /** The Joy that they moved in with. */
  firstJoy: score,
  /** The most Joy and Courage that the story has marked with a turning point. */
  toldJoy: score,
  toldCourage: score,
});

const ghost = z.object({
  /** Its player's seat. */
  id,
  name: z.string().min(1).max(LENGTHS.name),
  present: z.boolean(),
  /** The number of its latest haunting, counting everybody's. */
  acted: z.int().min(0),
  memory: z.string().max(LENGTHS.story),
});

export const schema = z.object({
  options: optionsSchemaOf(OPTIONS),
  phase: z.enum(["empty", "haunted", "passed-on", "exorcised"]),
  cast: z.array(person).max(MOST_IN_CAST),
  residents: z.array(resident).max(MOST_RESIDENTS),
  ghosts: z.array(ghost).max(500),
  /** Waits for the next d20. */
  pending,
  /** `began` is the number of hauntings before it, and `told` the latest that an adventure has told in it. */
  scene: z.object({ text: z.string().max(LENGTHS.story), began: z.int().min(0), told: prose.optional() }),
  /** A choice's haunting, whose picks are made once the story has told what came of it. */
  unpicked: z.object({ way: z.enum(WAY_IDS), result: z.enum(RESULT_IDS) }).optional(),
  /** The GM's own, in place of the adventure's. */
  epilogue: z.string().max(LENGTHS.story),
  /** Fixes where this table's bots start in each list of wordings. Its first household sets it. */
  shuffle: z.string().max(250),
  /** How many scenes, houses, and narrated hauntings and picks of each kind it has had. Bots go on from there. */
  tally: z.record(z.string().max(20), z.int().min(0)).refine((all) => Object.keys(all).length <= 60),
});

export type State = z.infer<typeof schema> & StoryState;
export type Person = z.infer<typeof person>;
export type Resident = z.infer<typeof resident>;
export type Ghost = z.infer<typeof ghost>;
export type Look = Person["look"];
