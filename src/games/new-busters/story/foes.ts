import type { Book } from "../../../adventure/book.ts";
import { isAvailable } from "../../../adventure/running/conditions.ts";
import { averageOf } from "../../../engine/casting.ts";
import { addOnce, findById, removeById } from "../../../engine/lists.ts";
import { foldName, namesake } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { GM_ONLY } from "../../../engine/seat.ts";
import { adoptWhatFits } from "../actions/additions.ts";
import { addEffect } from "../actions/effects.ts";
import { forewarn, moveGhost } from "../actions/moving.ts";
import { manifest } from "../actions/sightings.ts";
import { recallClues } from "../actions/site/clues.ts";
import { rangeOf } from "../catalogue/entries.ts";
import { CLASSES } from "../catalogue/ghosts.ts";
import { MOST } from "../catalogue/limits.ts";
import { ghostFrom } from "../sheets/convert-ghost.ts";
import type { Ghost } from "../state/characters.ts";
import { standingBusters } from "../state/condition.ts";
import { isHeld } from "../state/ghosts.ts";
import { sightingOf } from "../state/lookups.ts";
import type { State } from "../state/schema.ts";
import { bookAt, thingId } from "../state/script.ts";
import type { Extras, Foe } from "./fields.ts";

/** The person or object of that name, and the room that it starts in. */
export function hostCalled(book: Book<Extras>, name: string | undefined): { id: string; room?: string } | undefined {
  if (name === undefined) return undefined;
  const person = book.find("people", name);
  if (person) return { id: person.id, room: book.homeOf(person) };
  for (const place of book.script.places) {
    const at = place.things.findIndex((thing) => foldName(thing) === foldName(name));
    if (at >= 0) return { id: thingId(place, at), room: place.id };
  }
  return undefined;
}

/** One that is nowhere in particular keeps to the last room that anybody could walk into. */
function lairOf(book: Book<Extras>, foe: Foe): string | null {
  const { places } = book.script;
  return book.placeOf(foe) ?? (places.findLast(({ secret, locked }) => !secret && !locked) ?? places[0])?.id ?? null;
}

/** One that is back from the files is the same ghost, and keeps its hold on anybody that it has marked. */
function ghostFor(play: Play<State>, foe: Foe): Ghost | undefined {
  const { state } = play;
  const { ghosts } = state.hidden;
  const filed = ghosts.filter(({ room }) => room === null);
  const known = namesake(foe.name, filed);
  if (known && !known.drawn) return known;
  const makesWay = known ?? (ghosts.length >= MOST.ghosts ? filed.find(({ drawn }) => drawn) : undefined);
  if (makesWay) removeById(ghosts, makesWay.id);
  if (ghosts.length >= MOST.ghosts) return undefined;
  const power = foe.power ?? known?.power ?? averageOf(rangeOf(CLASSES[foe.class].power));
  if (foe.power === undefined)
    play.say(GM_ONLY, `${foe.name} has no Power written, and takes ${power}.`, { rule: "foes" });
  // Any other kind would be announced, and give the ghost away.
  adoptWhatFits(
    play,
    foe.additions.filter(({ kind }) => kind === "ghost-power"),
  );
  const ghost = { ...ghostFrom({ ...foe, notes: "", power }, known?.id ?? play.newId(), null, state), drawn: true };
  if (known) Object.assign(ghost, { drained: known.drained, drainedFor: known.drainedFor });
  ghosts.push(ghost);
  return ghost;
}

/** The ghost that a foe is in play. The first time, it is put on the site, unseen. */
export function raise(play: Play<State>, foe: Foe): Ghost | undefined {
  const { state } = play;
  const book = bookAt(state);
  if (!book || !addOnce(state.hidden.raised, foe.id)) return state.hidden.ghosts.find((one) => one.foe === foe.id);
  const ghost = ghostFor(play, foe);
  if (!ghost) return undefined;
  const host = hostCalled(book, foe.inside);
  const carrier = findById([...state.people, ...state.things], host?.id);
  Object.assign(ghost, { foe: foe.id, ended: false, room: carrier?.room ?? host?.room ?? lairOf(book, foe) });
  if (host) addEffect(play, { kind: "possessed", on: host.id, unit: "minutes", left: 600, from: ghost.id });
  recallClues(play, ghost);
  forewarn(play, ghost.room);
  return ghost;
}

export function raiseThoseDue(play: Play<State>): void {
  const { state } = play;
  for (const foe of bookAt(state)?.script.foes ?? []) {
    if (!state.hidden.raised.includes(foe.id) && isAvailable(state, foe)) raise(play, foe);
  }
}

/** It comes to whoever acted last, and shows itself. One that has been dealt with stays so. */
export function bringOn(play: Play<State>, foe: Foe): Ghost | undefined {
  const { state } = play;
  const ghost = raise(play, foe);
  const fate = sightingOf(state, ghost?.id)?.fate;
  if (!ghost || (fate && fate !== "fled")) return undefined;
  const standing = standingBusters(state);
  const room = (standing.find(({ seat }) => seat === state.progress.actor) ?? standing[0])?.room ?? ghost.room;
  if ((fate || room !== ghost.room) && !isHeld(state, ghost.id)) moveGhost(play, ghost, room);
  manifest(play, ghost);
  return ghost;
}
