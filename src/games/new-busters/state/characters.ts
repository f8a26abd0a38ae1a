import * as z from "zod";
import { keyOf, name, prose, whole } from "../../../engine/kit/schema.ts";
import { FIGURES } from "../catalogue/figures.ts";
import { GRADES, QUIRKS } from "../catalogue/gear.ts";
import { BEINGS, CLASSES, GHOST_TRAITS } from "../catalogue/ghosts.ts";
import { MOST, MOST_HARM, MOST_POWER, MOST_RATING } from "../catalogue/limits.ts";
import { ATTRIBUTES, WEAPONS } from "../catalogue/skills.ts";
import { advanceSchema, busterFileSchema, detailsShape, GIFTS, SENSES } from "../sheets/buster-file.ts";
import { additions, line, six } from "../sheets/parts.ts";
import { counter, id } from "./bounds.ts";

const attributes = six(whole(1, MOST_RATING));
const tally = whole(0, MOST_HARM);
const rated = z.object({ id, name, rating: whole(0, MOST_RATING) });
const knowledge = z.array(rated).max(MOST.skills);
const skills = z.array(rated.extend({ link: keyOf(ATTRIBUTES) })).max(MOST.skills);

/** Harm counts up, so that a changed maximum never leaves a track out of range. */
const mortal = {
  id,
  name,
  room: id.nullable(),
  attributes,
  skills,
  wounds: counter("wounds"),
  stun: counter("stun"),
  coolLost: tally,
  /** Cool lost to Scare in this scene. */
  scared: counter("scared"),
  actionUsed: tally,
  armor: whole(0, MOST_RATING),
};

export const UNHARMED = { wounds: 0, stun: 0, coolLost: 0, scared: 0, actionUsed: 0 };

const gearSchema = z.object({
  id,
  name,
  from: z.enum(["points", "cash", "gift"]),
  grade: keyOf(GRADES),
  quirks: z.array(keyOf(QUIRKS)).max(4),
  spares: whole(0, 20),
  feature: line,
  /** The gear whose Extra Feature this is, or that it was rigged from. */
  partOf: id.nullable(),
  /** Minutes of battery used since last night. */
  drain: counter("drain"),
  /** Charges used since last night. */
  spent: whole(0, MOST.charges).optional(),
  /** It has been converted on this job or, as part of another, is what came of that. */
  improvised: z.boolean(),
  /** Who wears the other headset of a pair. */
  lentTo: id.nullable(),
  /** The ghosts inside a trap. */
  caught: z.array(id).max(MOST.caught),
});
export type Gear = z.infer<typeof gearSchema>;

export const busterSchema = z.object({
  ...mortal,
  seat: id.nullable(),
  priorities: z.object({
    mysticism: whole(1, 5),
    skills: whole(1, 5),
    attributes: whole(1, 5),
    equipment: whole(1, 5),
    bonus: whole(1, 5),
  }),
  /** 0 until it is rolled. */
  power: whole(0, MOST_POWER),
  /** What was rolled at each rank of Mysticism that they have left, or 0, so that going back rolls nothing. */
  pastPowers: z.array(whole(0, MOST_POWER)).length(5),
  gift: z.enum(GIFTS),
  knowledge,
  powers: knowledge,
  traits: z.array(z.object({ id, points: whole(0, 20) })).max(22),
  hotShot: name,
  sense: z.enum(SENSES),
  gear: z.array(gearSchema).max(MOST.gear),
  exchange: whole(0, 99),
  cash: counter("cash"),
  goals: z.array(z.object({ id, goal: line, rating: whole(1, MOST_RATING), assigned: z.boolean() })).max(MOST.goals),
  experience: counter("experience"),
  advances: z.array(advanceSchema).max(MOST.advances),
  details: z.object(detailsShape),
  leave: z.enum(["none", "asked", "given"]),
  /** They have finished a job, or earned something, so what they were made with stands. */
  played: z.boolean(),
  /** A revision that waits for the GM's leave, and the sheet that it was made from. Until then nothing changes. */
  revision: z.object({ base: busterFileSchema, sheet: busterFileSchema }).nullable(),
  /** Why the GM sent the sheet back. */
  sentBack: line.nullable(),
  /** What the sheet uses that the catalogues lack, until the GM allows it. */
  brought: additions,
  pointsUsed: tally,
  powerUsed: tally,
  /** Tries at a specimen since last night. */
  studied: tally,
  packOn: z.boolean(),
  /** The minute of this job at which an Addiction was last fed. */
  indulged: counter("minutes"),
  /** Their Guardian Angel has been by, this job. */
  spared: z.boolean(),
});
export type Buster = z.infer<typeof busterSchema>;

export const personSchema = z.object({
  ...mortal,
  weapon: keyOf(WEAPONS),
  official: z.boolean(),
  questioned: z.boolean(),
});
export type Person = z.infer<typeof personSchema>;
export type Mortal = Buster | Person;

export const ghostSchema = z.object({
  id,
  name,
  alias: name,
  /** None while it waits in the GM's files. */
  room: id.nullable(),
  /** The foe of the present adventure that it is. */
  foe: id.nullable(),
  /** It came with an adventure, and nobody has written on its sheet. */
  drawn: z.boolean(),
  /** A job saw the end of it. Its sheet is kept because it is the GM's own. */
  ended: z.boolean(),
  being: keyOf(BEINGS),
  class: keyOf(CLASSES),
  power: whole(0, MOST_POWER),
  byHand: z.boolean(),
  traits: z.array(keyOf(GHOST_TRAITS)).max(5),
  /** With what is enhanced. */
  attributes,
  enhanced: six(whole(0, MOST_RATING)),
  skills,
  knowledge,
  powers: z.array(name).max(40),
  looks: line,
  figure: keyOf(FIGURES).optional(),
  mood: line,
  motive: line,
  source: line,
  notes: prose,
  actionUsed: tally,
  drained: counter("drained"),
  surplus: counter("surplus"),
  /** Minutes until what was drained returns, until a point of surplus fades, and until it can absorb again. */
  drainedFor: whole(0, 99_999),
  surplusFor: whole(0, 60),
  fullFor: whole(0, 60),
});
export type Ghost = z.infer<typeof ghostSchema>;
export type Fighter = Mortal | Ghost;

export const isBuster = (one: Fighter): one is Buster => "seat" in one;
export const isGhost = (one: Fighter): one is Ghost => "alias" in one;
