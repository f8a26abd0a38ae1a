import * as z from "zod";
import { MOST_CHARACTERS } from "../../dice/limits.ts";
import { pictureId } from "../desk/pictures.ts";
import { ROLL_AUDIENCES } from "../roll-audience.ts";
import { PROP_LIMITS } from "./prop.ts";

export const propId = z.string().min(1).max(80);
export const propName = z.string().trim().min(1).max(PROP_LIMITS.name);
export const cardText = z.string().trim().max(PROP_LIMITS.text);
export const clockSize = z.int().min(2).max(PROP_LIMITS.clockSize);
export const tallyCount = z.int().min(-PROP_LIMITS.count).max(PROP_LIMITS.count);
const fraction = z.number().min(0).max(1);
const flag = z.boolean().optional();

export const pinFields = { name: propName, x: fraction, y: fraction, hidden: flag };

const tally = { name: propName, count: tallyCount, open: flag };
const pinned = { name: propName, picture: pictureId };

/** What each kind of prop is made from. */
export const PROP_FIELDS = {
  clock: z.object({ kind: z.literal("clock"), ...tally, size: clockSize }),
  counter: z.object({ kind: z.literal("counter"), ...tally }),
  card: z.object({
    kind: z.literal("card"),
    name: propName,
    text: cardText,
    secret: cardText.optional(),
    picture: pictureId.optional(),
  }),
  scene: z.object({ kind: z.literal("scene"), ...pinned }),
  map: z.object({ kind: z.literal("map"), ...pinned }),
};

const { clock, counter, card, scene, map } = PROP_FIELDS;

/** A new prop. A map may come with its pins. */
export const newProp = z.discriminatedUnion("kind", [
  ...([clock, counter, card, scene] as const),
  map.extend({ pins: z.array(z.object(pinFields)).max(PROP_LIMITS.pins).optional() }),
]);
export type NewProp = z.infer<typeof newProp>;

const made = { id: propId, by: propId, shown: z.int().positive().optional() };

export const storedProp = z.discriminatedUnion("kind", [
  clock.extend(made).strict(),
  counter.extend(made).strict(),
  card.extend(made).strict(),
  scene.extend(made).strict(),
  map
    .extend({
      ...made,
      pins: z.array(z.object({ id: propId, ...pinFields, place: propId.optional() })).max(PROP_LIMITS.pins),
      tokens: z.array(z.object({ id: propId, pin: propId })).max(2 * PROP_LIMITS.props),
    })
    .strict(),
]);

export const storedCall = z.object({
  id: propId,
  by: propId,
  title: z.string().max(4 * MOST_CHARACTERS),
  wanted: z.union([
    z.strictObject({ notation: z.string().max(2 * MOST_CHARACTERS), audience: z.enum(ROLL_AUDIENCES) }),
    z.strictObject({ action: propId }),
  ]),
  asked: z
    .array(z.object({ id: propId, answer: z.enum(["rolled", "passed"]).optional(), total: z.number().optional() }))
    .max(100),
});
