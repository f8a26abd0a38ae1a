import { seatOf } from "../../../engine/kit/seats.ts";
import { best, findById } from "../../../engine/lists.ts";
import type { Forecast } from "../../../engine/odds.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { GM } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Emotion } from "../state/parts.ts";
import { knowersOf } from "../state/secrets.ts";
import type { Facts } from "../state/state.ts";
import { beingIntensity, drivesOf, egoPenalty, type Feeling, intensityOf, unspent } from "../state/stats.ts";
import { placeFor } from "../state/whereabouts.ts";
import { type ContestSide, contestOdds, oddsAgainst, statOf } from "./contest.ts";
import { type Channel, channelledBy, NONE, pathosFor, stimuliFor } from "./modifiers.ts";

/** What a ghost can add to any roll. */
export interface Boosts {
  will?: boolean;
  drive?: string;
  /** What the wind, the sun and all else in the fiction add or take away. */
  circumstance?: number;
}

export function calledDrive(ghost: Ghost, { drive }: Boosts) {
  return drive === undefined || drive === NONE ? undefined : findById(drivesOf(ghost), drive);
}

/** The ghost as it will be once it has paid a point of Will, for odds. */
export function afterPaying(ghost: Ghost): Ghost {
  return { ...ghost, will: Math.max(0, ghost.will - 1) };
}

/** A ghost's side of any roll: `modifiers` with its boosts, and the drag of what lives in its Ego. */
export function ghostSide(
  facts: Facts,
  ghost: Ghost,
  label: string,
  modifiers: Modifier[],
  boosts: Boosts,
): ContestSide {
  if (boosts.will && ghost.will > 0) modifiers.push({ label: "Will spent", value: ghost.will });
  const drive = calledDrive(ghost, boosts);
  if (drive) modifiers.push({ label: "Drive", value: drive.strength });
  if (boosts.circumstance) modifiers.push({ label: "Circumstances", value: boosts.circumstance });
  for (const being of facts.beings) {
    const penalty = being.present && being.inside === ghost.id ? egoPenalty(being) : 0;
    if (penalty > 0) modifiers.push({ label: `${being.name}, in the Ego`, value: -penalty });
  }
  return { label: `${ghost.name} ${label}`, by: seatOf(ghost), modifiers, knownTo: knowersOf(facts, ghost) };
}

export function intensitySide(facts: Facts, ghost: Ghost, label: string, boosts: Boosts = {}): ContestSide {
  return ghostSide(facts, ghost, label, [{ label: "Intensity", value: intensityOf(facts, ghost) }], boosts);
}

export function willSide(facts: Facts, ghost: Ghost, label: string, boosts: Boosts = {}): ContestSide {
  return ghostSide(facts, ghost, label, [{ label: "Will", value: ghost.will }], boosts);
}

export function vitalitySide(facts: Facts, ghost: Ghost, label: string, boosts: Boosts): ContestSide {
  return ghostSide(facts, ghost, label, [{ label: "Vitality", value: ghost.vitality }], boosts);
}

/** What the GM puts into a being's roll. Only a spectre, which is much like a ghost, has Will and can channel. */
export interface BeingPush extends Omit<Boosts, "drive"> {
  emotion?: string;
  channel?: Channel;
}

function beingSide(facts: Facts, being: Being, modifiers: Modifier[], label = being.name): ContestSide {
  return { label, by: GM, modifiers, knownTo: knowersOf(facts, being) };
}

/** `edge` is what a house rule adds. */
export function beingIntensitySide(facts: Facts, being: Being, edge = 0): ContestSide {
  const modifiers: Modifier[] = [{ label: "Intensity", value: beingIntensity(being) }];
  if (edge !== 0) modifiers.push({ label: "House rule", value: edge });
  return beingSide(facts, being, modifiers);
}

export function beingIntegritySide(facts: Facts, being: Being): ContestSide {
  return beingSide(facts, being, [{ label: "Integrity", value: being.integrity }]);
}

function emotionModifiers(facts: Facts, being: Being, emotion: Emotion): Modifier[] {
  const pathos = pathosFor(facts, placeFor(facts, being), emotion.name);
  return [{ label: emotion.name, value: unspent(emotion) }, ...stimuliFor(being, emotion.id), ...pathos];
}

export function fiercestOf(facts: Facts, being: Being): Emotion | undefined {
  return best(being.emotions, (emotion) => statOf(emotionModifiers(facts, being, emotion)));
}

/** A being acting with an Emotion: by default, the one that is strongest here. */
export function beingEmotionSide(facts: Facts, being: Being, emotion = fiercestOf(facts, being)): ContestSide {
  if (!emotion) return beingSide(facts, being, []);
  return beingSide(facts, being, emotionModifiers(facts, being, emotion), `${being.name} acts with ${emotion.name}`);
}

export function beingPushSide(
  facts: Facts,
  being: Being,
  { emotion, will, channel, circumstance }: BeingPush,
): ContestSide {
  const side = beingEmotionSide(facts, being, findById(being.emotions, emotion));
  side.modifiers.push(...channelledBy(being, channel));
  if (will) side.modifiers.push({ label: "Will spent", value: being.will });
  if (circumstance) side.modifiers.push({ label: "Circumstances", value: circumstance });
  return side;
}

export function beingSources(being: Being, into: string | undefined): Feeling[] {
  if (being.kind !== "spectre") return [];
  const feelings = being.emotions.map((one) => ({ id: one.id, name: one.name, rank: unspent(one) }));
  return feelings.filter(({ id, rank }) => id !== into && rank > 0);
}

export function intensityOdds(facts: Facts, ghost: Ghost, boosts: Boosts, theirs?: ContestSide): Forecast[] {
  const mine = intensitySide(facts, ghost, "", boosts);
  return oddsAgainst(theirs, (side, title) => contestOdds(facts, mine, side, title));
}
