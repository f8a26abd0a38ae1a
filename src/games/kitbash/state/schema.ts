import * as z from "zod";
import { MOST as MOST_PARTS } from "../../../adventure/format.ts";
import type { StoryState } from "../../../adventure/state.ts";
import { id, keyOf, name, optionsSchemaOf, playerSchema, prose, whole } from "../../../engine/kit/schema.ts";
import { ABILITY_KINDS, DEFENCES, INSIGHTS, LOOKS, RESULTS, STATUSES, TEMPERS } from "../catalogue/terms.ts";
import { MOST } from "./bounds.ts";
import { houseSchema } from "./house.ts";
import { OPTIONS } from "./options.ts";
import { label, line } from "./texts.ts";

const rating = whole(0, MOST.attribute);

const buster = z.object({
  id,
  /** Empty while nobody plays them. */
  seat: id,
  name,
  about: prose,
  attributes: z.object({ academics: rating, athletics: rating, technology: rating, contact: rating }),
  /** The first is the Signature Skill. */
  skills: z.array(z.object({ id, name, dice: whole(0, MOST.skill) })).max(MOST.skills),
  /** The skill that helps them go first. Empty when none does. */
  speedSkill: id,
  pack: whole(0, MOST.pack),
  bumps: whole(0, MOST.bumps),
  maxBumps: whole(1, MOST.bumps),
  cool: whole(0, MOST.cool),
  maxCool: whole(0, MOST.cool),
  stress: whole(0, MOST.stress),
  slime: whole(0, MOST.slime),
  slimedThisRound: z.boolean(),
  wandDropped: z.boolean(),
  losesTurn: z.boolean(),
  out: z.boolean(),
  acted: z.boolean(),
  /** The ghost that they hold, and how they roll when a trap opens under it. */
  lasso: z.object({ ghost: id, skill: id, gamble: z.boolean() }).nullable(),
});
export type Buster = z.infer<typeof buster>;

const ability = z.object({
  id,
  name,
  dice: whole(0, MOST.ability),
  kind: z.enum(ABILITY_KINDS),
  defence: z.enum(DEFENCES),
  text: line,
  known: z.boolean(),
});
export type Ability = z.infer<typeof ability>;

const ghost = z.object({
  id,
  name,
  record: z.object({
    case: label,
    number: label,
    client: label,
    designation: label,
    class: whole(1, 7),
    description: label,
    intensity: label,
  }),
  look: z.enum(LOOKS),
  status: keyOf(STATUSES),
  pke: whole(0, MOST.pke),
  maxPke: whole(0, MOST.pke),
  /** PKE that it has put into boosts and not yet won back. */
  spent: whole(0, MOST.pke),
  ectoplasm: whole(0, MOST.ectoplasm),
  maxEctoplasm: whole(1, MOST.ectoplasm),
  solid: z.boolean(),
  acted: z.boolean(),
  /** How far it has been talked down, or nothing while nobody is trying. */
  calm: whole(0, MOST.calm).nullable(),
  abilities: z.array(ability).max(MOST.abilities),
  slimes: z.boolean(),
  temper: z.enum(TEMPERS),
  motive: prose,
  listens: z.boolean(),
  motiveKnown: z.boolean(),
  returns: line,
  returnsKnown: z.boolean(),
});
export type Ghost = z.infer<typeof ghost>;

const fund = z.object({ dice: whole(0, MOST.fund), left: whole(0, MOST.fund) });

/** How the adventure that is being run stands by this game's rules. */
const job = z.object({
  fee: whole(0, MOST.fee),
  damage: whole(0, MOST.damage),
  stage: z.enum(["legwork", "showdown"]),
  /** How many more leads there is time for. */
  time: whole(0, MOST.time),
  /** Who followed the last lead. */
  last: id,
  /** The clues whose leads have been followed, well or badly. */
  followed: z.array(id).max(MOST_PARTS.clues),
  /** What the crew has won: edges to trap or talk, PKE off the ghost, and the rest. */
  edge: whole(0, MOST.edge),
  drained: whole(0, MOST.pke),
  insights: z.array(z.enum(INSIGHTS)).max(INSIGHTS.length),
  /** Empty while the job has never had one. */
  ghost: id,
  /** The adventure's foes that are on file, each with its ghost. */
  cast: z.array(z.object({ id, ghost: id })).max(MOST_PARTS.foes),
  /** Its complication has been used. */
  sprung: z.boolean(),
  result: z.object({ ending: keyOf(RESULTS), pay: whole(0, MOST.fee), epilogue: prose }).nullable(),
});
export type Job = z.infer<typeof job>;

export const schema = z.object({
  options: optionsSchemaOf(OPTIONS),
  house: houseSchema,
  players: z.array(playerSchema).max(100),
  busters: z.array(buster).max(MOST.busters),
  /** A job that has begun has room for all of its foes, however full the file. */
  ghosts: z.array(ghost).max(MOST.ghosts + MOST_PARTS.foes),
  franchise: z.object({ name, information: fund, equipment: fund, capital: fund, cash: whole(0, MOST.money) }),
  fight: z.object({
    on: z.boolean(),
    round: whole(0, MOST.rounds),
    /** Whose turn it is. Empty while `last` is choosing. */
    up: id,
    last: id,
    /** Whom the table has agreed is fastest. Empty to go by the numbers. */
    fastest: id,
  }),
  job: job.nullable(),
});
export type State = z.infer<typeof schema> & StoryState;
