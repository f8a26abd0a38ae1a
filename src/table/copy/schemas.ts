import * as z from "zod";
import { MOST_REPEATS } from "../../dice/limits.ts";
import { MOMENTS } from "../../engine/roll.ts";
import { GM } from "../../engine/seat.ts";
import { DESK_LIMITS } from "../desk/desk.ts";
import { type Note, SHELF_KINDS, type Shelved } from "../desk/note.ts";
import { pictureId } from "../desk/pictures.ts";
import type { Entry, Line } from "../entry.ts";
import type { Format1Seat } from "../format-1.ts";
import { PROP_LIMITS } from "../improv/prop.ts";
import { storedCall, storedProp } from "../improv/schemas.ts";
import { isPersonId, type Person, type Tenure } from "../person.ts";
import { BOT_PACES, BOUNDARIES, type BotPace, type Knock, ROLES, type Room, TABLE_LIMITS } from "../room.ts";

// What an imported entry must look like before the table, the server or a page trusts it.

/** A field that is added to a type must be added to its schema too. */
type Every<T> = Record<keyof T & string, z.ZodType>;

const id = z.string().max(80);
const count = z.int().nonnegative();
const flag = z.boolean().optional();
const words = z.string();
const title = z.string().min(1).max(TABLE_LIMITS.title);
const seats = z.array(id).max(TABLE_LIMITS.seatsEver);
const anything = z.unknown().optional();
const move = z.object({ action: id, input: anything });

function distinct<T extends { id: string }>(item: z.ZodType<T>, most: number): z.ZodType<T[]> {
  return z
    .array(item)
    .max(most)
    .refine((items) => new Set(items.map((one) => one.id)).size === items.length, "an id is used twice");
}

const name = z.string().min(1).max(TABLE_LIMITS.name);
const personId = id.refine(isPersonId, "it is no person's id");
const tenure = z.object({ person: personId.optional(), name, until: count } satisfies Every<Tenure>);
const knock = z.object({ id: personId, name, role: z.enum(ROLES), seat: id.optional() } satisfies Every<Knock>);

const person = z.object({
  id: personId,
  since: count,
  returned: count.optional(),
  owner: flag,
  realDice: flag,
  formerly: z.array(personId).max(TABLE_LIMITS.peopleEver).optional(),
  hears: count.optional(),
  bequest: z.object({ seat: id, owner: flag }).optional(),
} satisfies Every<Person>);

const seat = z
  .object({
    id: z.string().regex(/^(gm|[ps]\d{1,3})$/),
    role: z.enum(ROLES),
    name,
    issued: count,
    person: personId.optional(),
    earlier: z
      .array(tenure)
      .max(TABLE_LIMITS.tenures + 10)
      .optional(),
    bot: id.optional(),
    unheld: flag,
    vacant: flag,
    removed: flag,
    realDice: flag,
  } satisfies Every<Format1Seat>)
  .refine(({ id, role }) => id[0] === role[0], "a seat's id does not fit its role");

const shelved = z.object({
  kind: z.enum(SHELF_KINDS),
  pictures: z.array(pictureId).max(DESK_LIMITS.pictures),
  removed: flag,
} satisfies Every<Shelved>);

const note = z.object({
  id,
  by: id,
  title,
  revision: count,
  markdown: flag,
  picture: pictureId.optional(),
  to: z.union([z.literal("all"), seats]),
  open: flag,
  shelved: shelved.optional(),
} satisfies Every<Note>);

export const roomSchema = z.object({
  title,
  game: id,
  seats: distinct(seat, TABLE_LIMITS.seatsEver)
    .refine((all) => all.some((one) => one.id === GM && !one.removed), "the GM has no seat")
    .refine(
      (all) => all.filter(({ role, removed }) => role === "player" && !removed).length <= TABLE_LIMITS.players,
      "there are too many players",
    ),
  // Format 1 has neither.
  people: distinct(person, TABLE_LIMITS.peopleEver).optional(),
  knocks: distinct(knock, TABLE_LIMITS.knocks).optional(),
  invited: count,
  guarded: count.optional(),
  owned: count.optional(),
  queue: distinct(
    z.object({ id, by: id, move, base: anything, pool: words.optional(), words: words.optional() }),
    TABLE_LIMITS.seatsEver,
  ),
  undoAsked: z.object({ by: id, deed: count, answer: count.optional() }).optional(),
  botsPaused: flag,
  botPace: z.enum(Object.keys(BOT_PACES) as BotPace[]).optional(),
  botOrder: id.optional(),
  relayed: flag,
  halted: count.optional(),
  copied: count.optional(),
  deleted: flag,
  boundaries: distinct(
    z.object({ id, kind: z.enum(BOUNDARIES), text: z.string().max(TABLE_LIMITS.boundary) }),
    TABLE_LIMITS.boundaries,
  ),
  desk: z.object({
    notes: distinct(note, DESK_LIMITS.notes + DESK_LIMITS.shelves),
    portraits: distinct(z.object({ id, by: id, picture: pictureId }), DESK_LIMITS.portraits),
    props: distinct(storedProp, PROP_LIMITS.props).optional(),
    calls: distinct(storedCall, PROP_LIMITS.calls).optional(),
  }),
} satisfies Every<Room>);

const changes = z.array(z.object({ path: z.array(z.string()), was: anything, now: anything, at: count.optional() }));
const faces = z.array(z.number()).max(10_000);
const thrown = z
  .object({ sides: faces, faces, typed: flag })
  .refine(
    (dice) =>
      dice.faces.length === dice.sides.length &&
      dice.faces.every((face, i) => Number.isInteger(face) && face >= 1 && face <= (dice.sides[i] as number)),
    "a die shows a face that it does not have",
  );
const step = z.union([
  thrown,
  z.strictObject({ question: id, index: count, input: anything, seat: id, seq: count }),
  z.strictObject({ changes }),
]);
const wanted = z.object({
  label: words,
  dice: z.array(z.object({ sides: z.int().min(1).max(1000), kind: id.optional() })).max(1000),
  added: z.array(z.object({ label: words, value: z.number() })).optional(),
  again: z.boolean(),
});
const waiting = z.union([
  z.strictObject({ seat: id, index: count, question: id, about: anything }),
  z.strictObject({ seat: id, index: count, throw: wanted }),
]);

const roll = z.object({
  pools: z.array(
    z.object({
      sides: z.number(),
      faces,
      target: z.number().optional(),
      explode: flag,
      ones: flag,
      kind: id.optional(),
    }),
  ),
  modifiers: z.array(z.object({ label: words, value: z.number(), on: id.optional(), secret: flag })).optional(),
  total: z.number().optional(),
  verdict: words.optional(),
  reused: flag,
  typed: flag,
});

const outcome = z.object({ total: z.number(), compared: z.number().optional() });

const freeRoll = outcome.extend({
  repeats: z.array(outcome).max(MOST_REPEATS).optional(),
  reading: words,
  dice: z
    .array(
      z.object({
        term: count,
        sides: z.int().min(1).max(1000),
        value: z.int().min(-1),
        fate: flag,
        repeat: count.optional(),
        faces: z.array(count).optional(),
        rerolled: z.array(count).optional(),
        exploded: flag,
        dropped: flag,
        success: flag,
      }),
    )
    .max(100_000),
  typed: flag,
});

const line = z.object({
  text: words,
  by: id.optional(),
  rule: id.optional(),
  voice: z.enum(["story", "scene", "ending"]).optional(),
  sums: words.optional(),
  routine: words.optional(),
  moment: z.enum(MOMENTS).optional(),
  roll: roll.optional(),
  as: words.optional(),
  freeRoll: freeRoll.optional(),
  to: seats.optional(),
  except: seats.optional(),
  kind: z.enum(["notice", "chat", "whisper"]).optional(),
  strikes: z.object({ deeds: z.array(count), from: count }).optional(),
  erases: count.optional(),
  note: id.optional(),
  nudges: id.optional(),
} satisfies Every<Line>);

export const entrySchema = z.object({
  seq: count,
  // The last moment that a date can show.
  at: count.max(8.64e15),
  version: count,
  type: id,
  by: id.optional(),
  base: z.object({ room: z.unknown(), state: z.unknown() }).optional(),
  changes: changes.optional(),
  room: changes.optional(),
  deed: z.object({ id: count, seat: id, label: words, action: id.optional(), final: flag }).optional(),
  tape: z
    .object({
      move: move.optional(),
      cut: count.optional(),
      steps: z.array(step),
      pause: z.object({ since: count, waiting: z.array(waiting) }).optional(),
      kept: z.array(thrown).optional(),
      freeBack: flag,
    })
    .optional(),
  undone: z.array(count).optional(),
  lines: z.array(line).optional(),
  text: words.optional(),
  erases: count.optional(),
} satisfies Every<Omit<Entry, "command">>);
