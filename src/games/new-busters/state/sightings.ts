import { type Choice, choicesAmong } from "../../../engine/fields.ts";
import { findById, removeWhere } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { itemOf } from "../catalogue/gear.ts";
import { effectOn, endEffects } from "./effects.ts";
import { ghostOf, hostOf, mortalOf, nameOf, powerOf } from "./lookup.ts";
import type { Buster, Ghost } from "./people.ts";
import type { Clue, Hidden, Sighting, State, View } from "./schema.ts";
import { MOST } from "./shapes.ts";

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
  play.say(ALL, () => `${sighting.name} manifests${host ? `, pouring out of ${nameOf(play.state, host)}` : ""}.`, {
    rule: "invisibility",
  });
  if (host) endEffects(play, ({ kind, from }) => kind === "possessed" && from === ghost.id);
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
  const lasts = (kind: string): boolean => fate === "fled" && kind === "marked";
  endEffects(play, ({ kind, on, from }) => (from === ghost.id || on === ghost.id) && !lasts(kind));
}

export function readPower(play: Play<State>, ghost: Ghost): string {
  notice(play.state, ghost).power = powerOf(ghost);
  return `Power ${powerOf(ghost)}`;
}

export function learnMood(play: Play<State>, ghost: Ghost, rule: RuleId): void {
  const sighting = notice(play.state, ghost);
  sighting.mood = ghost.mood || "hard to name";
  play.say(ALL, () => `The feeling at its core: ${sighting.mood}.`, { rule });
}

export function uncover(play: Play<State>, clue: Clue): void {
  const { state } = play;
  // Other ways to the same news are spent with it.
  const sameFact = ({ tells, ghost }: Clue): boolean => tells === clue.tells && ghost === clue.ghost;
  removeWhere(state.hidden.clues, (one) => one === clue || (clue.tells !== "nothing" && sameFact(one)));
  play.say(ALL, clue.text, { voice: "story" });
  if (state.job?.found.length === MOST.found) play.say(ALL, "The case notes are full, so that is in the log alone.");
  else state.job?.found.push({ id: play.newId(), text: clue.text });
  const ghost = ghostOf(state, clue.ghost);
  if (!ghost || clue.tells === "nothing") return;
  const sighting = notice(state, ghost);
  if (clue.tells === "motive" || clue.tells === "source") {
    sighting[clue.tells] = ghost[clue.tells] || clue.text;
    return;
  }
  if (clue.tells === "identity") {
    if (ghost.class === "III") ghost.class = "IV";
    if (!sighting.identified)
      play.say(ALL, () => `${sighting.name} is ${ghost.name}: Class ${ghost.class}.`, { rule: "classes" });
    sighting.identified = true;
    sighting.name = ghost.name;
  }
  sighting.class = ghost.class;
}

export function clueFor(state: State, means: Clue["means"], at: string | null): Clue | undefined {
  return state.hidden.clues.find((clue) => clue.means === means && (clue.at === null || clue.at === at));
}

/** The record of what a room, a person or an object carries, which is made if there is none. */
export function spotOf(state: State, id: string): Hidden["spots"][number] {
  const { spots } = state.hidden;
  const known = findById(spots, id);
  if (known) return known;
  removeWhere(
    spots,
    (spot) => !(findById(state.rooms, spot.id) ?? findById(state.things, spot.id) ?? mortalOf(state, spot.id)),
  );
  const spot = { id, power: 0, residue: 0 };
  spots.push(spot);
  return spot;
}

/** In a place of power of this rating, anybody sees spirits. */
export const SPIRITS_SHOW = 8;

export function hasSecondSight(state: State, buster: Buster): boolean {
  if (buster.leave === "asked") return false;
  if (effectOn(state, buster.id, "trance")) return true;
  if (state.options.traits && findById(buster.traits, "Blind")) return false;
  if ((findById(state.hidden.spots, buster.room)?.power ?? 0) >= SPIRITS_SHOW) return true;
  return buster.gear.some(({ id, name }) => itemOf(name)?.secondSight && !effectOn(state, id, "failed"));
}

export function glimpsesOf(state: State, buster: Buster): View["glimpses"] {
  const lurks = ({ id, room }: Ghost): boolean => {
    const sighting = findById(state.sightings, id);
    return room !== null && room === buster.room && !sighting?.manifest && !sighting?.fate && !hostOf(state, id);
  };
  if (!state.hidden.ghosts.some(lurks) || !hasSecondSight(state, buster)) return [];
  return state.hidden.ghosts
    .filter(lurks)
    .map(({ id, alias }) => ({ id, name: findById(state.sightings, id)?.name ?? alias }));
}

/** The ghosts that a buster can see, and so aim at. */
export function inSight(view: View, buster: Buster): Choice[] {
  const shown = view.sightings.filter(({ manifest, fate, room }) => manifest && !fate && room === buster.room);
  return choicesAmong(view.glimpses.length > 0 ? [...shown, ...view.glimpses] : shown);
}
