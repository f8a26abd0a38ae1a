import * as z from "zod";
import { id, keyOf, label, line, name, note, upTo } from "./bounds.ts";
import { houseSchema } from "./house.ts";
import { optionsSchema } from "./options.ts";
import { USES } from "./skills.ts";
import { ABILITY_KINDS, ATTRIBUTES, DEFENCES, ENDINGS, GAINS, LOOKS, MOST, STATUSES, TEMPERS } from "./terms.ts";

const rating = upTo(MOST.attribute);

const buster = z.object({
  id,
  /** Empty while nobody plays them. */
  seat: id,
  name,
  about: note,
  attributes: z.object({ academics: rating, athletics: rating, technology: rating, contact: rating }),
  /** The first is the Signature Skill. */
  skills: z.array(z.object({ id, name, dice: upTo(MOST.skill) })).max(MOST.skills),
  /** The skill that helps them go first. Empty when none does. */
  speedSkill: id,
  pack: upTo(MOST.pack),
  bumps: upTo(MOST.bumps),
  maxBumps: upTo(MOST.bumps, 1),
  cool: upTo(MOST.cool),
  maxCool: upTo(MOST.cool),
  stress: upTo(MOST.stress),
  slime: upTo(MOST.slime),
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
  dice: upTo(MOST.ability),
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
    class: upTo(7, 1),
    description: label,
    intensity: label,
  }),
  look: z.enum(LOOKS),
  status: keyOf(STATUSES),
  pke: upTo(MOST.pke),
  maxPke: upTo(MOST.pke),
  /** PKE that it has put into boosts and not yet won back. */
  spent: upTo(MOST.pke),
  ectoplasm: upTo(MOST.ectoplasm),
  maxEctoplasm: upTo(MOST.ectoplasm, 1),
  solid: z.boolean(),
  acted: z.boolean(),
  /** How far it has been talked down, or nothing while nobody is trying. */
  calm: upTo(9).nullable(),
  abilities: z.array(ability).max(MOST.abilities),
  slimes: z.boolean(),
  temper: z.enum(TEMPERS),
  motive: note,
  listens: z.boolean(),
  motiveKnown: z.boolean(),
  returns: line,
  returnsKnown: z.boolean(),
});
export type Ghost = z.infer<typeof ghost>;

const fund = z.object({ dice: upTo(MOST.fund), left: upTo(MOST.fund) });

export const leadPlan = z.object({
  title: line,
  attribute: z.enum(ATTRIBUTES),
  use: keyOf(USES),
  gain: keyOf(GAINS),
  clue: line,
  scare: line,
});

/** The parts of a job that only the GM reads. */
export const plot = z.object({
  entrance: line,
  farewell: line,
  twist: z.object({ text: line, attribute: z.enum(ATTRIBUTES), passed: line, failed: line }).nullable(),
});

const job = z.object({
  title: label,
  client: label,
  site: label,
  brief: note,
  fee: upTo(1_000_000),
  damage: upTo(9999),
  stage: z.enum(["legwork", "showdown"]),
  /** How many more leads there is time for. */
  time: upTo(12),
  /** Who followed the last lead. */
  last: id,
  leads: z.array(leadPlan.extend({ id, status: z.enum(["open", "cracked", "cold"]) })).max(12),
  ghost: id,
  plot,
  /** Its complication has been used. */
  sprung: z.boolean(),
  result: z.object({ ending: keyOf(ENDINGS), pay: upTo(1_000_000), epilogue: note }).nullable(),
});
export type Job = z.infer<typeof job>;
export type Lead = Job["leads"][number];

export const schema = z.object({
  options: optionsSchema,
  house: houseSchema,
  players: z.array(z.object({ id, name: z.string().max(200) })).max(100),
  busters: z.array(buster).max(MOST.busters),
  ghosts: z.array(ghost).max(MOST.ghosts),
  franchise: z.object({ name, information: fund, equipment: fund, capital: fund, cash: upTo(MOST.money) }),
  fight: z.object({
    on: z.boolean(),
    round: upTo(MOST.rounds),
    /** Whose turn it is. Empty while `last` is choosing. */
    up: id,
    last: id,
    /** Whom the table has agreed is fastest. Empty to go by the numbers. */
    fastest: id,
  }),
  job: job.nullable(),
});
export type State = z.infer<typeof schema>;
