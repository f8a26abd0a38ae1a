import * as z from "zod";
import { keyOf, name, optionsSchemaOf, prose, whole } from "../../../engine/kit/schema.ts";
import { playerSchema } from "../../../engine/kit/seats.ts";
import { EFFECTS, UNITS } from "../catalogue/effects.ts";
import { CLASSES } from "../catalogue/ghosts.ts";
import { buildingSchema } from "../sheets/building.ts";
import { customSchema, houseSchema, options } from "./house.ts";
import { busterSchema, ghostSchema, personSchema } from "./people.ts";
import { id, line, MOST, MOST_POWER, money } from "./shapes.ts";

export const MOST_YARDS = 100_000;

export const roomSchema = z.object({
  id,
  name,
  x: whole(0, 5),
  y: whole(0, 5),
  /** A door works both ways, whichever room lists it. */
  doors: z.array(id).max(MOST.rooms),
  /** Yards from the rest of the site. */
  away: whole(0, MOST_YARDS),
  dark: z.boolean(),
  searched: z.boolean(),
});
export type SiteRoom = z.infer<typeof roomSchema>;

export const thingSchema = z.object({ id, name, room: id, damage: whole(0, 9999) });

export const MEANS = {
  search: "Searching the room",
  interview: "Questioning somebody",
  books: "Research in books",
  specimen: "Studying a specimen",
  moment: "Relive the Moment",
  vision: "Forebode",
  tape: "A recording",
  photo: "An aura in a picture",
};
export const FACTS = {
  nothing: "Only what it says",
  class: "The ghost's class",
  identity: "Who it is",
  motive: "What it wants",
  source: "What brings it back, or lets it in",
};

export const clueSchema = z.object({
  id,
  means: keyOf(MEANS),
  /** The room, person or object that has it. None is anywhere. */
  at: id.nullable(),
  tn: whole(2, 20),
  text: line,
  ghost: id.nullable(),
  tells: keyOf(FACTS),
});
export type Clue = z.infer<typeof clueSchema>;

/** A room's rating as a place of power, and the Power of whatever left residue on a room, a person or an object. */
export const spotSchema = z.object({ id, power: whole(0, MOST_POWER), residue: whole(0, MOST_POWER) });
export const mindSchema = z.object({ id, thoughts: line, story: z.enum(["true", "lying", "mistaken"]) });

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

export const FATES = { trapped: "Trapped", disrupted: "Disrupted", rested: "At rest", fled: "Got away" };

/** All that the team knows of a ghost, and the state of its capture. It shares the ghost's id. */
const sightingSchema = z.object({
  id,
  name,
  /** Where it was last placed. */
  room: id.nullable(),
  manifest: z.boolean(),
  seen: z.boolean(),
  sensedBy: z.array(id).max(MOST.busters),
  power: whole(0, 2 * MOST_POWER).nullable(),
  class: keyOf(CLASSES).nullable(),
  identified: z.boolean(),
  mood: line.nullable(),
  motive: line.nullable(),
  source: line.nullable(),
  sourceStopped: z.boolean(),
  /** Successes toward laying it to rest. */
  calm: whole(0, 99),
  fate: keyOf(FATES).nullable(),
  leads: z.array(id).max(MOST.busters),
  holders: z.array(id).max(MOST.busters),
  trap: id.nullable(),
  closing: whole(0, 99),
});
export type Sighting = z.infer<typeof sightingSchema>;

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
  score: whole(-20, 200),
  declared: keyOf(INTENTS).nullable(),
  target: id.nullable(),
  /** The GM's modifier to the TN of this action. */
  modifier: whole(-10, 10),
  done: z.boolean(),
});
export type InitiativeSlot = z.infer<typeof slotSchema>;

const MOST_FOES = MOST.ghosts + MOST.people;
const fightSchema = z.object({
  turn: whole(0, 9999),
  pass: whole(0, 99),
  foes: z.array(id).max(MOST_FOES),
  /** Fastest first. */
  order: z.array(slotSchema).max(MOST.busters + MOST_FOES),
});
export type Fight = z.infer<typeof fightSchema>;

export const briefShape = { title: name, client: line, brief: prose, fee: whole(0, 10_000_000), storm: z.boolean() };

const ledgerEntrySchema = z.object({ id, text: line, amount: money });
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

const jobSchema = z.object({
  ...briefShape,
  minutes: whole(0, 9_999_999),
  bill: whole(0, 99_999_999),
  /** Outside a fight the spotlight goes round: who has had it, and how often the GM has. */
  went: z.array(id).max(MOST.busters),
  beats: whole(0, 9999),
  /** Turns spent in fights that have ended. */
  fought: whole(0, 9999),
  /** What has been tried, so that a team need not repeat itself. */
  tried: z.array(z.string().max(130)).max(60),
  found: z.array(z.object({ id, text: line })).max(MOST.found),
  ending: line.nullable(),
  /** What closing it put in the ledger. */
  account: z.array(ledgerEntrySchema).max(3),
  awarded: z.array(id).max(MOST.busters),
});
export type Job = z.infer<typeof jobSchema>;

const hiddenSchema = z.object({
  ghosts: z.array(ghostSchema).max(MOST.ghosts),
  clues: z.array(clueSchema).max(MOST.clues),
  spots: z.array(spotSchema).max(MOST.rooms + MOST.people + MOST.things + MOST.busters),
  minds: z.array(mindSchema).max(MOST.people),
  effects: z.array(effectSchema).max(MOST.effects),
});
export type Hidden = z.infer<typeof hiddenSchema>;

export const stateSchema = z.object({
  options: optionsSchemaOf(options),
  house: houseSchema,
  customs: z.array(customSchema).max(MOST.customs),
  players: z.array(playerSchema.extend({ id })).max(64),
  busters: z.array(busterSchema).max(MOST.busters),
  franchise: z.object({
    building: buildingSchema,
    /** What has been paid toward the building, the free kit included. */
    paid: money,
    funds: money,
    jobs: whole(0, 999_999),
    ledger: z.array(ledgerEntrySchema.extend({ typed: z.boolean() })).max(MOST.ledger),
    vault: z.array(z.object({ id, name })).max(MOST.vault),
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
export type State = z.infer<typeof stateSchema>;

/** What everybody may know. Rules that need no secret take this, and so serve both a state and a view. */
export type PublicState = Omit<State, "hidden">;

export interface View extends PublicState {
  /** The GM's alone. */
  hidden: Hidden | null;
  /** Hidden ghosts that this seat's buster sees, by goggles or in a trance. */
  glimpses: readonly { id: string; name: string }[];
}
