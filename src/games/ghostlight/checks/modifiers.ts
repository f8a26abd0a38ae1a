import { sameName } from "../../../engine/names.ts";
import type { Modifier } from "../../../engine/roll.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Place } from "../state/scenery.ts";
import type { Facts } from "../state/state.ts";
import { ethosFor } from "../state/whereabouts.ts";

// What adds to an Emotion, whoever feels it.

/** The answer to a pick that takes no Drive, chimera, Pathos or tie. */
export const NONE = "none";

/** Ranks that are channelled, by the id of the Emotion that gives them. */
export type Channel = Record<string, number>;

export function stimuliFor({ stimuli }: Ghost | Being, emotion: string): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const stimulus of stimuli) {
    if (stimulus.present && stimulus.emotion === emotion)
      modifiers.push({ label: `Stimulus: ${stimulus.name}`, value: 1 });
  }
  return modifiers;
}

export function channelledBy({ emotions }: Ghost | Being, channel: Channel | undefined): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const { id, name } of emotions) {
    const value = channel?.[id];
    if (value) modifiers.push({ label: `Channelled ${name}`, value });
  }
  return modifiers;
}

/** Ethos hinders whatever works on the Id itself. */
export function ethosAgainst(facts: Facts, one: Ghost | Being): Modifier[] {
  const ethos = ethosFor(facts, one);
  return ethos === 0 ? [] : [{ label: "Ethos", value: -ethos }];
}

/** Nothing, while the GM has not ruled. */
export function isAkin(facts: Facts, emotion: string, pathos: string): boolean | undefined {
  if (sameName(emotion, pathos)) return true;
  return facts.kinships.find((one) => sameName(one.emotion, emotion) && sameName(one.pathos, pathos))?.akin;
}

/**
 * Of the Pathos that answers an Emotion, the rank that helps most and the one that hinders most. `claimed` is one that
 * the GM is assumed to allow.
 */
export function pathosFor(facts: Facts, place: Place | undefined, emotion: string, claimed?: string): Modifier[] {
  if (!place) return [];
  let help: Modifier | undefined;
  let harm: Modifier | undefined;
  for (const { id, name, rank } of place.pathos) {
    const further = rank > (help?.value ?? 0) || rank < (harm?.value ?? 0);
    if (!further || !(isAkin(facts, emotion, name) ?? id === claimed)) continue;
    if (rank > 0) help = { label: `Pathos of ${name}`, value: rank };
    else harm = { label: `Pathos of ${name}`, value: rank };
  }
  return [help, harm].filter((found) => found !== undefined);
}
