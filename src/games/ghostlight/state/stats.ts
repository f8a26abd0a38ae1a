import { best, findById, mapped, sum } from "../../../engine/lists.ts";
import type { Being } from "./being.ts";
import { turnsInAMoon } from "./clock.ts";
import type { Drive, Ghost } from "./ghost.ts";
import type { House } from "./house.ts";
import type { Emotion } from "./parts.ts";
import type { Facts } from "./state.ts";
import { hostOf, roomOf } from "./whereabouts.ts";

export function highestRank(emotions: readonly { rank: number }[]): number {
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

export function unspent(emotion: Emotion): number {
  return Math.max(0, emotion.rank - emotion.spent);
}

export function totalRanks(emotions: readonly { rank: number }[]): number {
  return sum(emotions.map(({ rank }) => rank));
}

/** An Emotion as it can be used now. */
export interface Feeling {
  id: string;
  name: string;
  rank: number;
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

/** In one scene a ghost can call on only one. */
export function callableDrives(ghost: Ghost) {
  return drivesOf(ghost).filter(({ id }) => !ghost.calling || id === ghost.calling);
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

function forcedBonds(facts: Facts, ghost: Ghost): number {
  let bonds = 0;
  for (const { bond } of facts.beings) if (bond?.ghost === ghost.id && bond.kind === "forced") bonds++;
  return bonds;
}

export function intensityOf(facts: Facts, ghost: Ghost): number {
  return Math.max(0, ghost.intensity * blaze(ghost) - forcedBonds(facts, ghost));
}

export function lockedWill(facts: Facts, ghost: Ghost): number {
  return facts.things.filter(({ keeper }) => keeper === ghost.id).length;
}

/** What Will refills to. */
export function fullWill(facts: Facts, ghost: Ghost): number {
  return Math.max(0, ghost.intensity - forcedBonds(facts, ghost) - lockedWill(facts, ghost));
}

export function isLesser(facts: Facts, ghost: Ghost, { rank }: Emotion): boolean {
  return rank * blaze(ghost) < intensityOf(facts, ghost);
}

/** What one of a ghost's own Emotions rolls at now. */
export function rankOf(facts: Facts, ghost: Ghost, emotion: Emotion): number {
  let rank = emotion.rank * blaze(ghost) - emotion.spent;
  for (const { bond } of facts.beings) if (bond?.ghost === ghost.id && bond.emotion === emotion.id) rank--;
  return Math.max(0, rank);
}

/** `emotion` is the ghost's own or, in another's Ego, its host's. */
export function feelingOf(facts: Facts, ghost: Ghost, emotion: Emotion): Feeling {
  const rank = hostOf(facts, ghost) ? unspent(emotion) : rankOf(facts, ghost, emotion);
  return { id: emotion.id, name: emotion.name, rank };
}

/** The Emotions that a ghost can act with. */
export function feelingsOf(facts: Facts, ghost: Ghost): Feeling[] {
  return mapped((hostOf(facts, ghost) ?? ghost).emotions, (emotion) => feelingOf(facts, ghost, emotion));
}

/** The Emotions that it could give or channel. In another's Ego it has none of its own. */
export function spareFeelings(facts: Facts, ghost: Ghost, besides?: string): Feeling[] {
  return hostOf(facts, ghost) ? [] : feelingsOf(facts, ghost).filter(({ id, rank }) => rank > 0 && id !== besides);
}

export function resonanceOf(facts: Facts, ghost: Ghost): number {
  const haunt = findById(ghost.haunts, facts.scene.place);
  return haunt ? facts.house.resonance[haunt.tie] : 0;
}

/** The days that a ghost has left to take a step towards its Drive. */
export function daysOfGrace(house: House, ghost: Ghost): number {
  return Math.max(0, Math.ceil((turnsInAMoon(house) - ghost.idle) / 2));
}

export function beingIntensity(being: Being): number {
  return highestRank(being.emotions);
}

export function strongestOf(being: Being): Emotion | undefined {
  return best(being.emotions, ({ rank }) => rank);
}

export function fullIntegrity(being: Being): number {
  if (being.kind === "chimera") return totalRanks(being.emotions);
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

/** The id of the ghost that it keeps to, if any. */
export function companionOf({ bond, inside, follows }: Being): string {
  return bond?.ghost ?? (inside || follows);
}

export function boundTo(facts: Facts, ghost: Ghost): Being[] {
  return facts.beings.filter(({ bond, present }) => present && bond?.ghost === ghost.id);
}

export function chimerasInReach(facts: Facts, ghost: Ghost): Being[] {
  return boundTo(facts, ghost).filter((chimera) => chimera.inside === roomOf(ghost) && !isAway(chimera));
}

/** The Emotions that a ghost could make its chimeras channel. */
export function loansTo(facts: Facts, ghost: Ghost) {
  const chimeras = chimerasInReach(facts, ghost);
  if (chimeras.length === 0) return [];
  const loans = chimeras.flatMap((chimera) =>
    chimera.emotions.map((emotion) => ({
      id: `${chimera.id}/${emotion.id}`,
      chimera,
      emotion,
      most: Math.min(unspent(emotion), chimera.integrity),
    })),
  );
  return loans.filter(({ most }) => most > 0);
}
