import * as z from "zod";
import { id, prose } from "../../../engine/kit/schema.ts";
import { tie } from "./house.ts";
import { count, emotionShape, generated, MOST, name, phrase, rank, stimulus } from "./parts.ts";

const ghostEmotion = z.object({
  ...emotionShape,
  kind: z.enum(["emotion", "object", "action"]),
  /** Its rank when the ghost was made, and the ranks given to artifacts since. */
  first: rank,
  forged: rank,
});
export type GhostEmotion = z.infer<typeof ghostEmotion>;

const drive = z.object({ id, goal: phrase, emotion: id, fulfilled: z.boolean() });
export type Drive = z.infer<typeof drive>;

export const ghostSchema = z.object({
  id,
  /** Empty while nobody plays it. */
  seat: id,
  name,
  concept: prose,
  ego: prose,
  emotions: z.array(ghostEmotion).max(MOST.emotions),
  stimuli: z.array(stimulus).max(MOST.stimuli),
  drives: z.array(drive).max(MOST.drivesEver),
  intensity: rank,
  vitality: rank,
  will: rank,
  integrity: rank,
  /** A ghost in the `world` is Viewing it, and still stands in the Id. */
  realm: z.enum(["id", "world", "ego"]),
  /** Whose Ego it is in, when that is not its own. */
  host: id,
  /** The cairn that it has gone into, which is part of the Id. */
  cairn: id,
  /** Its Ego has held it back since the last scene or turn of the sun. */
  heldBack: z.boolean(),
  /** Those with whom it is in a fight. */
  opponents: z.array(id).max(MOST.ghosts + MOST.beings),
  invited: z.array(id).max(MOST.ghosts),
  /** It has got away from this scene's fight. */
  fled: z.boolean(),
  /** The GM has set this scene without it. */
  elsewhere: z.boolean(),
  /** The Drive called on in this scene. */
  calling: id,
  /** Its tie to each place, by the place's id. */
  haunts: z.array(z.object({ id, tie })).max(MOST.places),
  /** Sunrises and sunsets since its Will ran short, and since its last step towards a Drive. */
  rested: count,
  idle: count,
  fate: z.enum(["here", "last-minutes", "fulfilled", "let-go", "taken"]),
  generated,
});
export type Ghost = z.infer<typeof ghostSchema>;
