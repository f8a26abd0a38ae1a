import { findById, sum } from "../../../engine/lists.ts";
import type { Being } from "./being.ts";
import type { Drive, Ghost } from "./ghost.ts";
import type { Emotion } from "./parts.ts";
import type { Place } from "./scenery.ts";
import type { Host, Known } from "./state.ts";

export function highest(emotions: readonly { rank: number }[]): number {
  let top = 0;
  for (const { rank } of emotions) if (rank > top) top = rank;
  return top;
}

export function isWeak(rank: number, intensity: number): boolean {
  return rank * 2 < intensity;
}

/** `ranks` are those of true Emotions; Objects and Actions count only towards `intensity`. */
export function vitalityOf(ranks: readonly number[], intensity: number): number {
  const weak = ranks.filter((rank) => isWeak(rank, intensity)).length;
  const strong = ranks.length - weak;
  return strong + Math.min(weak, strong);
}

export const FREE_STIMULI = 2;

export function stimuliOwed(rank: number): number {
  return Math.max(0, Math.floor((rank - 1) / 2));
}

export function driveStrength(rank: number, drives: number): number {
  return rank - (drives - 1);
}

export function temperOf(intensity: number, vitality: number): "loner" | "sociable" | undefined {
  if (intensity >= vitality * 2) return "loner";
  return vitality >= intensity * 2 ? "sociable" : undefined;
}

/** The Drives that still count, each with its strength. */
export function drivesOf(ghost: Ghost): (Omit<Drive, "fulfilled"> & { strength: number })[] {
  const open = ghost.drives.filter(({ fulfilled }) => !fulfilled);
  const counting = [];
  for (const { id, goal, emotion } of open) {
    const strength = driveStrength(findById(ghost.emotions, emotion)?.rank ?? 0, open.length);
    if (strength >= 1) counting.push({ id, goal, emotion, strength });
  }
  return counting;
}

export function lingers({ fate }: Pick<Ghost, "fate">): boolean {
  return fate === "here" || fate === "last-minutes";
}

export function isTrapped(ghost: Ghost): boolean {
  return ghost.integrity === 0 || ghost.vitality === 0;
}

export function lastMinutes(ghost: Ghost): number {
  return ghost.vitality * 3;
}

function blaze(ghost: Ghost): number {
  return ghost.fate === "last-minutes" ? 2 : 1;
}

function forcedBonds(known: Known, ghost: Ghost): number {
  let bonds = 0;
  for (const { bond } of known.beings) if (bond?.ghost === ghost.id && bond.kind === "forced") bonds++;
  return bonds;
}

export function intensityOf(known: Known, ghost: Ghost): number {
  return Math.max(0, ghost.intensity * blaze(ghost) - forcedBonds(known, ghost));
}

export function lockedWill(known: Known, ghost: Ghost): number {
  return known.things.filter(({ keeper }) => keeper === ghost.id).length;
}

/** What Will refills to. */
export function fullWill(known: Known, ghost: Ghost): number {
  return Math.max(0, ghost.intensity - forcedBonds(known, ghost) - lockedWill(known, ghost));
}

export function isLesser(known: Known, ghost: Ghost, { rank }: Emotion): boolean {
  return rank * blaze(ghost) < intensityOf(known, ghost);
}

export function unspent(emotion: Emotion): number {
  return Math.max(0, emotion.rank - emotion.spent);
}

/** What one of a ghost's own Emotions rolls at now. */
export function rankOf(known: Known, ghost: Ghost, emotion: Emotion): number {
  let rank = emotion.rank * blaze(ghost) - emotion.spent;
  for (const { bond } of known.beings) if (bond?.ghost === ghost.id && bond.emotion === emotion.id) rank--;
  return Math.max(0, rank);
}

export function hostOf(known: Known, ghost: Ghost): Host | undefined {
  return ghost.realm === "ego" && ghost.host ? (known.host ?? findById(known.ghosts, ghost.host)) : undefined;
}

export interface Feeling {
  id: string;
  name: string;
  rank: number;
}

/** The Emotions that a ghost can act with: its own or, in another's Ego, its host's. */
export function feelingsOf(known: Known, ghost: Ghost): Feeling[] {
  const host = hostOf(known, ghost);
  return (host ?? ghost).emotions.map((emotion) => ({
    id: emotion.id,
    name: emotion.name,
    rank: host ? unspent(emotion) : rankOf(known, ghost, emotion),
  }));
}

/** Who can touch whom: the id of the ghost whose Ego they are in, or nothing for the Id. */
export function roomOf(one: Ghost | Being): string {
  if ("inside" in one) return one.inside;
  return one.realm === "ego" ? one.host || one.id : "";
}

export function isAtHome(ghost: Ghost): boolean {
  return roomOf(ghost) === ghost.id;
}

export function beingIntensity(being: Being): number {
  return highest(being.emotions);
}

export function fullIntegrity(being: Being): number {
  if (being.kind === "chimera") return sum(being.emotions.map(({ rank }) => rank));
  return being.kind === "spectre" ? being.vitality : 0;
}

/** In metres. */
export function leashOf(chimera: Being): number {
  return beingIntensity(chimera) ** 2;
}

/** Only an artifact can be past its leash and still be bound. */
export function isAway(chimera: Being): boolean {
  return (chimera.bond?.metres ?? 0) > leashOf(chimera);
}

/** A spectre that has been beaten to nothing, and has yet to gather itself. */
export function isScattered({ kind, integrity }: Being): boolean {
  return kind === "spectre" && integrity === 0;
}

export function egoPenalty(chimera: Being): number {
  return chimera.kind !== "chimera" || chimera.bond?.kind === "artifact" ? 0 : Math.floor(beingIntensity(chimera) / 2);
}

const NOWHERE: Place = {
  id: "",
  name: "",
  look: "",
  pathos: [],
  ethos: 0,
  corpus: 0,
  logos: "",
  folds: [],
  explored: true,
  generated: false,
};

export function cairnOf(known: Known, { cairn }: Ghost): Being | undefined {
  return cairn ? known.beings.find(({ id, present }) => present && id === cairn) : undefined;
}

/** The place of this scene, unless the one who asks is in an Ego. Inside a cairn, its Emotions are a Pathos too. */
export function placeFor(known: Known, one?: Ghost | Being): Place | undefined {
  if (one && roomOf(one)) return undefined;
  const place = findById(known.places, known.scene.place);
  const cairn = one && "seat" in one ? cairnOf(known, one) : undefined;
  if (!cairn) return place;
  const felt = cairn.emotions.map(({ id, name, rank }) => ({ id: `${cairn.id}/${id}`, name, rank }));
  return { ...(place ?? NOWHERE), pathos: [...(place?.pathos ?? []), ...felt] };
}

export function corpusOf(known: Known, place = placeFor(known)): number {
  return place?.corpus || Number(known.options.corpus);
}

export function resonanceOf(known: Known, ghost: Ghost): number {
  const haunt = findById(ghost.haunts, known.scene.place);
  return haunt ? known.house.resonance[haunt.tie] : 0;
}
