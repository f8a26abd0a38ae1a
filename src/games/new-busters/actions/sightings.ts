import { findById, removeWhere } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import type { EffectKind } from "../catalogue/effects.ts";
import type { Ghost } from "../state/characters.ts";
import { hostOf } from "../state/ghosts.ts";
import { nameOf } from "../state/names.ts";
import { mortalOrThing } from "../state/roster.ts";
import type { Hidden, State } from "../state/schema.ts";
import type { Sighting } from "../state/site.ts";
import { endEffects, leaveHost } from "./effects.ts";

/** The team now knows that this ghost exists. */
export function notice(state: State, ghost: Ghost): Sighting {
  const known = findById(state.sightings, ghost.id);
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

export function locate(state: State, ghost: Ghost): Sighting {
  const sighting = notice(state, ghost);
  sighting.room = ghost.room;
  return sighting;
}

export function manifest(play: Play<State>, ghost: Ghost): Sighting {
  const sighting = locate(play.state, ghost);
  if (sighting.manifest) return sighting;
  const host = hostOf(play.state, ghost.id);
  const how = host ? `, pouring out of ${nameOf(play.state, host)}` : "";
  play.say(ALL, () => `${sighting.name} manifests${how}.`, { rule: "invisibility" });
  if (host) leaveHost(play, ghost.id);
  const freed = findById(play.state.people, host);
  if (freed) freed.questioned = false;
  if (!sighting.seen && ghost.looks) play.say(ALL, ghost.looks, { voice: "story" });
  sighting.manifest = true;
  sighting.seen = true;
  return sighting;
}

export function release(sighting: Sighting): void {
  sighting.holders = [];
  sighting.closing = 0;
}

export function meetFate(play: Play<State>, ghost: Ghost, fate: Sighting["fate"]): void {
  const sighting = locate(play.state, ghost);
  release(sighting);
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
export function markSpot(state: State, id: string): Hidden["spots"][number] {
  const { spots } = state.hidden;
  const known = findById(spots, id);
  if (known) return known;
  removeWhere(spots, (spot) => !findById(state.rooms, spot.id) && !mortalOrThing(state, spot.id));
  const spot = { id, power: 0, residue: 0 };
  spots.push(spot);
  return spot;
}
