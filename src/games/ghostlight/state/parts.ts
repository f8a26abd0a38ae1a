import * as z from "zod";
import { LONGEST_NAME, LONGEST_PROSE } from "../../../engine/kit/lengths.ts";
import { id, keyOf, whole } from "../../../engine/kit/schema.ts";

export const LONGEST = { name: LONGEST_NAME, phrase: 200, story: LONGEST_PROSE };

export const MOST = {
  players: 12,
  ghosts: 24,
  beings: 30,
  places: 30,
  obstacles: 8,
  things: 20,
  kinships: 200,
  emotions: 16,
  stimuli: 24,
  drives: 8,
  /** With those that it has fulfilled. */
  drivesEver: 100,
  pathos: 8,
  folds: 6,
  /** Any rank or stat. It is far past 12, for what a GM may allow. */
  rank: 99,
};
export const name = z.string().min(1).max(LONGEST.name);
export const phrase = z.string().max(LONGEST.phrase);
export const rank = whole(0, MOST.rank);
export const count = whole(0, 1_000_000_000);

/** It came from a table or a generator, and nobody has written on it since, so it may make way for another. */
export const generated = z.boolean();

/** A `power` is one of the three spectres that have no stats. */
export const beingKind = z.enum(["chimera", "spectre", "cairn", "power"]);
export type BeingKind = z.infer<typeof beingKind>;

/** The outlines that a being can be drawn with. */
export const SHAPES = {
  imp: "Imp",
  hound: "Hound",
  bird: "Bird",
  moth: "Moth",
  boar: "Boar",
  serpent: "Serpent",
  swarm: "Swarm",
  mask: "Mask",
  child: "Child",
  lady: "Lady",
  gentleman: "Gentleman",
  shroud: "Shroud",
  lantern: "Lantern",
  wave: "Wave",
  table: "Table",
  stones: "Stones",
};
export const beingShape = keyOf(SHAPES).optional();
export type BeingShape = keyof typeof SHAPES;

const emotion = z.object({ id, name, rank, spent: rank });
export type Emotion = z.infer<typeof emotion>;
export const emotionShape = emotion.shape;

/** `present` is the GM's switch for this scene. */
export const stimulus = z.object({ id, name: phrase, emotion: id, present: z.boolean() });
export type Stimulus = z.infer<typeof stimulus>;
