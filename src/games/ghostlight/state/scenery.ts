import * as z from "zod";
import { id, prose, whole } from "../../../engine/kit/schema.ts";
import { effect } from "./house.ts";
import { count, generated, MOST, name, phrase, rank } from "./parts.ts";

export const ETHOS = { least: -3, most: 9 };
export const PATHOS = { least: -6, most: MOST.rank };

export const placeSchema = z.object({
  id,
  name,
  look: prose,
  pathos: z.array(z.object({ id, name, rank: whole(PATHOS.least, PATHOS.most) })).max(MOST.pathos),
  ethos: whole(ETHOS.least, ETHOS.most),
  /** 0 stands for the table's usual Corpus. */
  corpus: rank,
  logos: phrase,
  folds: z.array(phrase).max(MOST.folds),
  explored: z.boolean(),
  generated,
});
export type Place = z.infer<typeof placeSchema>;

export const obstacleSchema = z.object({
  id,
  name: phrase,
  /** One in the World is met by reaching in, with at least this effect. */
  realm: z.enum(["id", "world"]),
  difficulty: rank,
  effect,
  /** The GM waives the damage for failing it. */
  harmless: z.boolean(),
  /** The ghost for which overcoming it is a step towards a Drive. */
  serves: id,
  tries: count,
  overcome: z.boolean(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

export const thingSchema = z.object({
  id,
  name,
  place: id,
  human: z.boolean(),
  emotional: z.boolean(),
  related: z.boolean(),
  /** How long it has been in this part of the World. */
  hours: count,
  fading: z.object({ cause: z.enum(["removed", "destroyed"]), step: whole(0, 6), hours: count }).nullable(),
  /** The ghost that keeps it from fading, with locked Will or by following it. */
  keeper: id,
  follower: id,
  upkeeps: count,
  generated,
});
export type Thing = z.infer<typeof thingSchema>;

/** The GM's ruling on whether an Emotion answers a Pathos of another name. */
export const kinshipSchema = z.object({ id, emotion: name, pathos: name, akin: z.boolean() });
export type Kinship = z.infer<typeof kinshipSchema>;
