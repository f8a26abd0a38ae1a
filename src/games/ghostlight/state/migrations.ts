import type { Json } from "../../../engine/json.ts";
import { findById } from "../../../engine/lists.ts";
import { GHOSTS } from "../catalogue/ghosts.ts";
import { PLACES } from "../catalogue/places.ts";
import type { Being } from "./being.ts";
import type { Ghost } from "./ghost.ts";
import type { Place } from "./scenery.ts";
import type { State } from "./state.ts";
import { leashOf } from "./stats.ts";
import { roomOf } from "./whereabouts.ts";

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

/** A bound chimera used to stay in the Id when its ghost did not, and a cairn could flee. */
function migrateBeing(being: Being, { ghosts, scene }: State): Being {
  const { bond, kind, present } = being;
  const stowed = bond?.kind === "artifact" && being.inside !== "";
  const holder = bond && !stowed && bond.metres <= leashOf(being) ? findById(ghosts, bond.ghost) : undefined;
  return {
    ...being,
    bond: bond && { ...bond, withheld: bond.kind === "forced", stowed, sought: false },
    inside: holder ? roomOf(holder) : being.inside,
    place: kind === "cairn" && present ? scene.place : "",
    fled: kind !== "cairn" && being.fled,
    generated: false,
  };
}

function toVersion2(stored: Json): Json {
  const state = stored as State;
  const unhindered = () => ({ cairn: "", heldBack: false, opponents: [] });
  return {
    ...state,
    house: { ...state.house, lesserEmotionPenalty: 1, leavingTheEgo: 3 },
    ghosts: state.ghosts.map((ghost) => ({ ...ghost, ...unhindered(), generated: isReadyMadeGhost(ghost) })),
    beings: state.beings.map((being) => migrateBeing(being, state)),
    places: state.places.map((place) => ({ ...place, generated: isReadyMadePlace(place) })),
    things: state.things.map((thing) => ({ ...thing, generated: false })),
    waiting: [],
  } satisfies State;
}

export const migrations = { 1: toVersion2 };
