import * as z from "zod";
import type { Backstage, StoryState } from "../../../adventure/state.ts";
import { keyOf, name, optionsSchemaOf, playerSchema, whole } from "../../../engine/kit/schema.ts";
import { EFFECTS, UNITS } from "../catalogue/effects.ts";
import { FIGURES } from "../catalogue/figures.ts";
import { MOST } from "../catalogue/limits.ts";
import { buildingSchema } from "../sheets/building-file.ts";
import { additionSchema, line } from "../sheets/parts.ts";
import { counter, id } from "./bounds.ts";
import { busterSchema, ghostSchema, personSchema } from "./characters.ts";
import { houseSchema, options } from "./house.ts";
import { roomSchema, sightingSchema, spotSchema, thingSchema } from "./site.ts";

const effectSchema = z.object({
  id,
  kind: keyOf(EFFECTS),
  on: id,
  /** Only a secret effect names its maker. */
  from: id.nullable(),
  amount: whole(0, 999),
  unit: z.enum(UNITS),
  left: whole(0, 999_999),
});
export type ActiveEffect = z.infer<typeof effectSchema>;

export const INTENTS = {
  pack: "Power up",
  contain: "Fire the stream",
  hold: "Hold on",
  trap: "Work the trap",
  attack: "Attack",
  power: "Use a power",
  move: "Move",
  other: "Something else",
};
export type Intent = keyof typeof INTENTS;

const slotSchema = z.object({
  id,
  score: counter("score"),
  declared: keyOf(INTENTS).nullable(),
  target: id.nullable(),
  /** The GM's modifier to the TN of this action. */
  modifier: whole(-10, 10),
  done: z.boolean(),
});
export type InitiativeSlot = z.infer<typeof slotSchema>;

const MOST_FOES = MOST.ghosts + MOST.people;
const fightSchema = z.object({
  turn: counter("turn"),
  pass: counter("pass"),
  foes: z.array(id).max(MOST_FOES),
  /** Fastest first. */
  order: z.array(slotSchema).max(MOST.busters + MOST_FOES),
});
export type Fight = z.infer<typeof fightSchema>;

export const fee = whole(0, 10_000_000);
export const MOST_FEE = fee.maxValue ?? 0;

const ledgerEntrySchema = z.object({ id, text: line, amount: counter("amount") });
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

/** The business side of the adventure that is being run, or has just ended. */
const jobSchema = z.object({
  fee,
  storm: z.boolean(),
  minutes: counter("minutes"),
  bill: counter("bill"),
  /** Outside a fight the spotlight goes round: who has had it, and how often the GM has. */
  went: z.array(id).max(MOST.went),
  beats: counter("beats"),
  /** Turns spent in fights that have ended. */
  fought: counter("fought"),
  /** The last fight ended with a ghost of it still at large. */
  beaten: z.boolean(),
  /** How many ghosts had met their fate when the GM last had the spotlight. */
  reckoned: whole(0, MOST.ghosts),
  /** What has been tried, so that a team need not repeat itself. */
  tried: z.array(z.string().max(130)).max(MOST.tried),
  ending: line.nullable(),
  /** What closing it put in the ledger. */
  account: z.array(ledgerEntrySchema).max(3),
  awarded: z.array(id).max(MOST.awarded),
});
export type Job = z.infer<typeof jobSchema>;

const hiddenSchema = z.object({
  ghosts: z.array(ghostSchema).max(MOST.ghosts),
  /** The adventure's foes that have come onto the site. */
  raised: z.array(id).max(MOST.ghosts),
  /** The minute of the job up to which its clocks have run. */
  clocked: counter("minutes"),
  spots: z.array(spotSchema).max(MOST.rooms + MOST.people + MOST.things + MOST.busters),
  effects: z.array(effectSchema).max(MOST.effects),
});
export type Hidden = z.infer<typeof hiddenSchema>;

export const stateSchema = z.object({
  options: optionsSchemaOf(options),
  house: houseSchema,
  customs: z.array(additionSchema.extend({ id })).max(MOST.customs),
  players: z.array(playerSchema.extend({ id })).max(64),
  busters: z.array(busterSchema).max(MOST.busters),
  franchise: z.object({
    building: buildingSchema,
    /** What has been paid toward the building, the free kit included. */
    paid: counter("paid"),
    funds: counter("funds"),
    jobs: counter("jobs"),
    ledger: z.array(ledgerEntrySchema.extend({ typed: z.boolean() })).max(MOST.ledger),
    vault: z.array(z.object({ id, name, figure: keyOf(FIGURES).optional() })).max(MOST.vault),
  }),
  job: jobSchema.nullable(),
  rooms: z.array(roomSchema).max(MOST.rooms),
  people: z.array(personSchema).max(MOST.people),
  things: z.array(thingSchema).max(MOST.things),
  sightings: z.array(sightingSchema).max(MOST.ghosts),
  effects: z.array(effectSchema).max(MOST.effects),
  fight: fightSchema.nullable(),
  hidden: hiddenSchema,
});
export type State = z.infer<typeof stateSchema> & StoryState;

/** What everybody may know. Rules that need no secret take this, and so serve both a state and a view. */
export type PublicState = Omit<State, "hidden" | keyof Backstage>;
/** The state, or a view of it. Only the GM's view has the secrets. */
export type WithSecrets = PublicState & { hidden: Hidden | null };
