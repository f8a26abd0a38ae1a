import { thePlace } from "../../../adventure/running/text.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { Named } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import type { Ghost, Mortal } from "../state/characters.ts";
import { traitOf } from "../state/derived.ts";
import { hostOf, isManifest, looseGhosts } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import { trueName, whereIs } from "../state/names.ts";
import type { State } from "../state/schema.ts";
import type { Thing } from "../state/site.ts";
import { leaveHost } from "./effects.ts";
import { roomAsKnown } from "./sightings.ts";

/** Warns those with Danger Sense who have just come to share a room with a hidden ghost: all there, or only `movers`. */
export function forewarn(play: Play<State>, room: string | null, movers: readonly Named[] = play.state.busters): void {
  const { state } = play;
  if (!looseGhosts(state).some((ghost) => ghost.room === room && !isManifest(state, ghost.id))) return;
  for (const one of state.busters) {
    if (one.room !== room || !movers.includes(one) || !traitOf(state, one, "Danger Sense")) continue;
    play.say([seatOf(one)], () => `The hair rises on ${one.name}'s neck.`, { rule: "danger-sense" });
  }
}

/** Moves somebody or something, along with any ghost that is inside. */
export function carry(play: Play<State>, moved: Mortal | Thing, room: string): void {
  const { state } = play;
  const riders = state.hidden.ghosts.filter(({ id }) => hostOf(state, id) === moved.id);
  for (const one of [moved, ...riders]) one.room = room;
  const met = findById(state.story?.people ?? [], moved.id);
  if (met) met.at = room;
  forewarn(play, room, riders.length > 0 ? state.busters : [moved]);
}

export function moveGhost(play: Play<State>, ghost: Ghost, room: string | null): void {
  const { state } = play;
  leaveHost(play, ghost.id);
  ghost.room = room;
  ghost.ended = false;
  const sighting = sightingOf(state, ghost.id);
  if (sighting?.fate === "fled") sighting.fate = null;
  const told = (where: string): string => `${sighting?.name ?? ghost.name} moves to ${where}.`;
  if (sighting?.manifest) {
    sighting.room = roomAsKnown(state, ghost);
    sighting.trap = null;
    play.say(ALL, () => told(whereIs(state, room)));
  } else {
    play.say(GM_ONLY, () => told(thePlace(trueName(state, room))));
    forewarn(play, room);
  }
}
