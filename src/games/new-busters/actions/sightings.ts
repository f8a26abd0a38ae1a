import { faceFoe } from "../../../adventure/running/legwork.ts";
import { compose } from "../../../adventure/running/text.ts";
import { findById, removeWhere } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import type { EffectKind } from "../catalogue/effects.ts";
import { spareFigure } from "../catalogue/figures.ts";
import type { Ghost } from "../state/characters.ts";
import { ghostOf, hostOf, spotAt } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import { nameOf } from "../state/names.ts";
import { mortalOrThing } from "../state/roster.ts";
import type { State } from "../state/schema.ts";
import { allRooms, foeOf, isKnownRoom } from "../state/script.ts";
import type { Sighting, Spot } from "../state/site.ts";
import { TELLER } from "../story/teller.ts";
import { endEffects, leaveHost } from "./effects.ts";

/** The team now knows that this ghost exists. */
export function notice(state: State, ghost: Ghost): Sighting {
  const known = sightingOf(state, ghost.id);
  if (known) return known;
  const sighting: Sighting = {
    id: ghost.id,
    name: ghost.alias,
    room: null,
    manifest: false,
    seen: false,
    sensedBy: [],
    power: null,
    class: null,
    identified: false,
    mood: null,
    motive: null,
    source: null,
    sourceStopped: false,
    calm: 0,
    fate: null,
    leads: [],
    holders: [],
    trap: null,
    closing: 0,
  };
  state.sightings.push(sighting);
  return sighting;
}

/** A room that is not on the team's map is nowhere that they can name. */
export function roomAsKnown(state: State, ghost: Ghost | undefined): string | null {
  return ghost && isKnownRoom(state, ghost.room) ? ghost.room : null;
}

/** A ghost that has shown itself is on the map as soon as its room is. */
export function placeThoseSeen(state: State): void {
  for (const sighting of state.sightings)
    if (sighting.manifest) sighting.room = roomAsKnown(state, ghostOf(state, sighting.id));
}

export function locate(state: State, ghost: Ghost): Sighting {
  const sighting = notice(state, ghost);
  sighting.room = roomAsKnown(state, ghost);
  return sighting;
}

/** The team now knows what it looks like. */
export function behold({ franchise, sightings }: State, ghost: Ghost, sighting: Sighting): void {
  sighting.seen = true;
  sighting.looks = ghost.looks;
  sighting.figure = ghost.figure ?? sighting.figure ?? spareFigure([...franchise.vault, ...sightings]);
  ghost.figure = sighting.figure;
}

const inPlainView = (state: State, id: string): boolean => !!mortalOrThing(state, id) || isKnownRoom(state, id);

/** Its entrance as the adventure has it, or else what it looks like. */
function firstSight(state: State, ghost: Ghost, { seen }: Sighting): string {
  const foe = foeOf(state, ghost);
  const entrance = foe && !state.progress.faced.includes(foe.id) ? foe.text : undefined;
  if (foe) faceFoe(state, foe.id);
  return entrance ? compose(TELLER, state, entrance) : seen ? "" : ghost.looks;
}

export function manifest(play: Play<State>, ghost: Ghost): Sighting {
  const sighting = locate(play.state, ghost);
  if (sighting.manifest) return sighting;
  const host = hostOf(play.state, ghost.id);
  const how = host && inPlainView(play.state, host) ? `, pouring out of ${nameOf(play.state, host)}` : "";
  play.say(ALL, () => `${sighting.name} appears${how}.`, { rule: "invisibility" });
  if (host) leaveHost(play, ghost.id);
  const freed = findById(play.state.people, host);
  if (freed) freed.questioned = false;
  const sight = firstSight(play.state, ghost, sighting);
  if (sight) play.say(ALL, sight, { voice: "story" });
  sighting.manifest = true;
  behold(play.state, ghost, sighting);
  return sighting;
}

export function release(sighting: Sighting): void {
  sighting.holders = [];
  sighting.closing = 0;
}

export function meetFate(play: Play<State>, ghost: Ghost, fate: Sighting["fate"]): void {
  const sighting = locate(play.state, ghost);
  release(sighting);
  if (ghost.foe) faceFoe(play.state, ghost.foe);
  sighting.fate = fate;
  sighting.manifest = false;
  sighting.leads = [];
  sighting.trap = null;
  const lasts = (kind: EffectKind): boolean => fate === "fled" && kind === "marked";
  endEffects(play, ({ kind, on, from }) => (from === ghost.id || on === ghost.id) && !lasts(kind));
}

export function learnMood(play: Play<State>, ghost: Ghost, rule: RuleId): void {
  const sighting = notice(play.state, ghost);
  sighting.mood = ghost.mood || "hard to name";
  play.say(ALL, () => `The feeling at its core: ${sighting.mood}.`, { rule });
}

/** The record of what a room, a person or an object carries, which is made if there is none. */
export function markSpot(state: State, id: string): Spot {
  const { spots } = state.hidden;
  const known = findById(spots, id);
  if (known) return known;
  removeWhere(spots, (spot) => !findById(allRooms(state), spot.id) && !mortalOrThing(state, spot.id));
  const { power = 0, residue = 0 } = spotAt(state, id) ?? {};
  const spot = { id, power, residue };
  spots.push(spot);
  return spot;
}
