import type { Json } from "../../../engine/json.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { PLACES } from "../catalogue/places.ts";
import type { Ghost } from "./ghost.ts";
import type { Place } from "./scenery.ts";
import type { State } from "./state.ts";

// Version 1 did not record who made a thing, so only what is still a catalogue's own counts as generated.

function isReadyMadeGhost({ name, concept, ego, drives, emotions }: Ghost): boolean {
  const sheet = GHOSTS.find((one) => one.name === name && one.concept === concept && one.ego === ego);
  const sameDrives = drives.every(({ goal }) => goal === sheet?.drives[0]?.goal);
  return sheet !== undefined && sameDrives && emotions.every((emotion) => Object.hasOwn(sheet.emotions, emotion.name));
}

function isReadyMadePlace({ name, look, logos, folds, explored }: Place): boolean {
  const sheet = PLACES.find((one) => one.name === name && one.look === look && one.logos === logos);
  return explored && sheet?.folds.join() === folds.join();
}

function toVersion2(stored: Json): Json {
  const state = stored as State;
  return {
    ...state,
    ghosts: state.ghosts.map((ghost) => ({ ...ghost, generated: isReadyMadeGhost(ghost) })),
    beings: state.beings.map((being) => ({ ...being, generated: false })),
    places: state.places.map((place) => ({ ...place, generated: isReadyMadePlace(place) })),
    things: state.things.map((thing) => ({ ...thing, generated: false })),
  } satisfies State;
}

export const migrations = { 1: toVersion2 };
