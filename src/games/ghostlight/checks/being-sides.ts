import { best } from "../../../engine/lists.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { GM } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { Emotion } from "../state/parts.ts";
import type { Known } from "../state/state.ts";
import { beingIntensity, placeFor, unspent } from "../state/stats.ts";
import { knowersOf } from "../view/view.ts";
import { type Side, statOf } from "./contest.ts";
import { pathosFor } from "./pathos.ts";

export function strongestOf(being: Being): Emotion | undefined {
  return best(being.emotions, ({ rank }) => rank);
}

/** A being's side of a roll against one of its stats. */
export function beingSide(known: Known, being: Being, stat: "Intensity" | "Integrity", edge = 0): Side {
  const modifiers: Modifier[] = [
    { label: stat, value: stat === "Intensity" ? beingIntensity(being) : being.integrity },
  ];
  if (edge !== 0) modifiers.push({ label: "House rule", value: edge });
  return { label: being.name, by: GM, modifiers, knownTo: knowersOf(known, being) };
}

function emotionModifiers(known: Known, being: Being, emotion: Emotion): Modifier[] {
  const modifiers: Modifier[] = [{ label: emotion.name, value: unspent(emotion) }];
  for (const { name, emotion: stirs, present } of being.stimuli) {
    if (present && stirs === emotion.id) modifiers.push({ label: `Stimulus: ${name}`, value: 1 });
  }
  modifiers.push(...pathosFor(known, placeFor(known, being), emotion.name));
  return modifiers;
}

export function fiercestOf(known: Known, being: Being): Emotion | undefined {
  return best(being.emotions, (emotion) => statOf(emotionModifiers(known, being, emotion)));
}

/** A being acting with an Emotion: by default, the one that is strongest here. */
export function feelingSide(known: Known, being: Being, emotion = fiercestOf(known, being)): Side {
  return {
    label: emotion ? `${being.name} acts with ${emotion.name}` : being.name,
    by: GM,
    modifiers: emotion ? emotionModifiers(known, being, emotion) : [],
    knownTo: knowersOf(known, being),
  };
}
