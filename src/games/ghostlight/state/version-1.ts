import { fillTemplate } from "../../../engine/kit/narration.ts";
import { BEINGS } from "../catalogue/beings.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { PLACES } from "../catalogue/places.ts";
import type { Being } from "./being.ts";
import type { Ghost } from "./ghost.ts";
import type { Place } from "./scenery.ts";

// Version 1 did not record who made a thing, so only what is still a catalogue's or a story's own counts as generated.

export function isReadyMadeGhost({ name, concept, ego, drives, emotions }: Ghost): boolean {
  const sheet = GHOSTS.find((one) => one.name === name && one.concept === concept && one.ego === ego);
  const sameDrives = drives.every(({ goal }) => goal === sheet?.drives[0]?.goal);
  return sheet !== undefined && sameDrives && emotions.every((emotion) => Object.hasOwn(sheet.emotions, emotion.name));
}

export function isReadyMadePlace({ name, look, logos, folds, explored }: Place): boolean {
  const sheet = PLACES.find((one) => one.name === name && one.look === look && one.logos === logos);
  return explored && sheet?.folds.join() === folds.join();
}

export function isReadyMadeBeing({ name, kind, look, emotions, met }: Being): boolean {
  const sheet = BEINGS.find((one) => one.name === name && one.nature === kind && one.look === look);
  return met && sheet !== undefined && emotions.every((emotion) => Object.hasOwn(sheet.emotions, emotion.name));
}

/** The names and looks that version 1's stories gave their chimeras. They stay, whatever later stories say. */
const STORY_CHIMERAS = [
  ["The {feeling} Hound", "It is all ribs and listening, and it has {star}'s way of standing."],
  ["The Heron of {feeling}", "It wades through the floor on legs like knitting needles, looking for something soft."],
  ["The {feeling} Bride", "There is nobody under the veil. The veil is enough."],
  ["The Swarm of {feeling}", "Each wasp is a thing that {star} meant to say."],
  ["The {feeling} Eel", "It pours out of a tap, and goes on pouring."],
  ["The Tailor of {feeling}", "It has a mouthful of pins, and already knows {star}'s measurements."],
  ["The {feeling} Hare", "It is the size of a wardrobe, and its heartbeat shakes the dust down."],
  ["The Lodger, {feeling}", "It wears {star}'s slippers and seems to have lived here for years."],
  ["The {feeling} Lantern", "It swings along with no hand to hold it, and all that it lights looks worse."],
  ["The Crow of {feeling}", "It speaks only in {star}'s voice, and only the things said at three in the morning."],
  ["The Mitten", "It is what a child felt on losing one. It walks on its thumb."],
  ["The Nearly Cat", "A whole street once thought that it saw a cat here. It is mostly the going round a corner."],
  ["The Birthday Wish", "It was never told to anyone, so it kept. It smells of snuffed wicks."],
  ["The Spare Key", "It is the hope that somebody might come back. It tries itself in everything."],
  ["The Almost", "It is the moment just before, over and over."],
] as const;

/** A story gave a chimera at most two Emotions and no Stimulus, and named it after one of them. */
export function isStoryChimera({ name, kind, look, emotions, stimuli, met }: Being): boolean {
  if (kind !== "chimera" || !met || emotions.length > 2 || stimuli.length > 0) return false;
  return STORY_CHIMERAS.some(([title, description]) => {
    const named = emotions.some((emotion) => fillTemplate(title, { feeling: emotion.name }) === name);
    // The ghost that it was made for may be long gone, so any name will do.
    const [start = "", end] = description.split("{star}");
    return named && (end === undefined ? look === start : look.startsWith(start) && look.endsWith(end));
  });
}
