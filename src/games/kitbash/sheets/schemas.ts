import * as z from "zod";
import { name, prose, whole } from "../../../engine/kit/schema.ts";
import { ABILITY_KINDS, DEFENCES, LOOKS, TEMPERS } from "../catalogue/terms.ts";
import { MOST } from "../state/bounds.ts";
import { label, line } from "../state/texts.ts";

const rating = whole(0, MOST.attribute).default(1);

/** Whatever play or a GM has made different from a new buster. */
const changes = z
  .object({
    pastLimits: z.boolean(),
    skills: z.array(z.object({ name, dice: whole(0, MOST.skill) })).max(MOST.skills),
    pack: whole(0, MOST.pack),
    maxBumps: whole(1, MOST.bumps),
    maxCool: whole(0, MOST.cool),
    bumps: whole(0, MOST.bumps),
    cool: whole(0, MOST.cool),
    stress: whole(0, MOST.stress),
  })
  .partial();

export const busterSheet = z.object({
  name,
  about: prose.default(""),
  attributes: z.object({ academics: rating, athletics: rating, technology: rating, contact: rating }).prefault({}),
  signature: label.default(""),
  skills: z
    .array(label)
    .max(MOST.skills - 1)
    .default([]),
  /** The skill that helps them go first, where that is not the usual one. Empty for none. */
  speedSkill: label.optional(),
  now: changes.optional(),
});

export type BusterSheet = z.infer<typeof busterSheet>;

export const ghostSheet = z.object({
  name,
  case: label.default(""),
  number: label.default(""),
  client: label.default(""),
  designation: label.default(""),
  class: whole(1, 7).default(3),
  description: label.default(""),
  intensity: label.default(""),
  look: z.enum(LOOKS).optional(),
  pke: whole(0, MOST.pke).default(6),
  ectoplasm: whole(1, MOST.ectoplasm).default(3),
  solid: z.boolean().default(false),
  slimes: z.boolean().default(false),
  listens: z.boolean().default(false),
  temper: z.enum(TEMPERS).default("wild"),
  abilities: z
    .array(
      z.object({
        name,
        dice: whole(0, MOST.ability).default(4),
        kind: z.enum(ABILITY_KINDS).default("attack"),
        defence: z.enum(DEFENCES).default("either"),
        text: line.default(""),
      }),
    )
    .max(MOST.abilities)
    .default([]),
  motive: prose.default(""),
  returns: line.default(""),
});

export type GhostSheet = z.infer<typeof ghostSheet>;

const fund = whole(0, MOST.fund).default(0);

export const franchiseSheet = z.object({
  name,
  information: fund,
  equipment: fund,
  capital: fund,
  now: z
    .object({ pastLimits: z.boolean(), cash: whole(0, MOST.money) })
    .partial()
    .optional(),
});

export type FranchiseSheet = z.infer<typeof franchiseSheet>;
