import { findById, idsOf } from "../../../engine/lists.ts";
import { GM, NOBODY, type SeatId } from "../../../engine/seat.ts";
import type { Being } from "./being.ts";
import type { Ghost } from "./ghost.ts";
import type { Place, Thing } from "./scenery.ts";
import type { Facts, Host, State } from "./state.ts";

// Who is at the table, and where each of them is.

export function isGhost(one: Ghost | Being): one is Ghost {
  return "seat" in one;
}

export function ghostOrBeing(facts: Facts, id: string): Ghost | Being | undefined {
  return facts.ghosts.find((ghost) => ghost.id === id) ?? facts.beings.find((being) => being.id === id);
}

export function lingers({ fate }: Pick<Ghost, "fate">): boolean {
  return fate === "here" || fate === "last-minutes";
}

export function lingering(facts: Facts): Ghost[] {
  return facts.ghosts.filter(lingers);
}

/** Ghosts that nobody plays wait outside every scene, and outside time. */
export function playedGhosts(facts: Facts): Ghost[] {
  return lingering(facts).filter(({ seat }) => seat !== NOBODY);
}

/** The players' ghosts. */
export function partyOf({ ghosts, players }: Pick<State, "ghosts" | "players">): Ghost[] {
  return ghosts.filter((ghost) => lingers(ghost) && players.some(({ id }) => id === ghost.seat));
}

/** The ghost that a seat acts as. */
export function ghostAt(state: State, seat: SeatId): Ghost | undefined {
  if (seat === NOBODY) return undefined;
  return state.ghosts.find(
    (ghost) => ghost.seat === seat && lingers(ghost) && (seat !== GM || ghost.id === state.voiced),
  );
}

function isPlaying(state: State, seat: SeatId): boolean {
  return ghostAt(state, seat)?.elsewhere === false;
}

/** The players who have a ghost in this scene, in the order of their seats. */
export function playingSeats(state: State): SeatId[] {
  return idsOf(state.players.filter(({ id }) => isPlaying(state, id)));
}

export function whoseGo(state: State): SeatId {
  if (isPlaying(state, state.go) && state.players.some(({ id }) => id === state.go)) return state.go;
  return playingSeats(state)[0] ?? NOBODY;
}

/** Who can touch whom: the id of the ghost whose Ego they are in, or nothing for the Id. */
export function roomOf(one: Ghost | Being): string {
  if ("inside" in one) return one.inside;
  return one.realm === "ego" ? one.host || one.id : "";
}

export function isAtHome(ghost: Ghost): boolean {
  return roomOf(ghost) === ghost.id;
}

export function hostOf(facts: Facts, ghost: Ghost): Host | undefined {
  return ghost.realm === "ego" && ghost.host ? (facts.host ?? findById(facts.ghosts, ghost.host)) : undefined;
}

export function cairnOf(facts: Facts, { cairn }: Ghost): Being | undefined {
  return cairn ? facts.beings.find(({ id, present }) => present && id === cairn) : undefined;
}

/** Where a cairn stands. One that came to a scene with no place has yet to settle. */
export function siteOf(facts: Facts, being: Being): Place | undefined {
  return being.kind === "cairn" ? findById(facts.places, being.place) : undefined;
}

const NOWHERE: Place = {
  id: "",
  name: "",
  look: "",
  pathos: [],
  ethos: 0,
  corpus: 0,
  logos: "",
  folds: [],
  explored: true,
  generated: false,
};

/** The place of this scene, unless the one who asks is in an Ego. Inside a cairn, its Emotions are a Pathos too. */
export function placeFor(facts: Facts, one?: Ghost | Being): Place | undefined {
  if (one && roomOf(one)) return undefined;
  const place = findById(facts.places, facts.scene.place);
  const cairn = one && isGhost(one) ? cairnOf(facts, one) : undefined;
  if (!cairn) return place;
  const felt = cairn.emotions.map(({ id, name, rank }) => ({ id: `${cairn.id}/${id}`, name, rank }));
  return { ...(place ?? NOWHERE), pathos: [...(place?.pathos ?? []), ...felt] };
}

export function ethosFor(facts: Facts, one?: Ghost | Being): number {
  return placeFor(facts, one)?.ethos ?? 0;
}

export function corpusOf(facts: Facts, place = placeFor(facts)): number {
  return place?.corpus || Number(facts.options.corpus);
}

export function hasScene({ scene, waiting }: Facts, place: string): boolean {
  return scene.place === place || waiting.some((one) => one.scene.place === place);
}

export function thingsHere(facts: Facts): Thing[] {
  return facts.things.filter(({ place }) => place === facts.scene.place);
}

export function keptBy(facts: Facts, ghost: Ghost): Thing[] {
  return facts.things.filter(({ keeper, follower }) => keeper === ghost.id || follower === ghost.id);
}

/** No ghost stops it from fading. */
export function isUnkept({ keeper, follower }: Thing): boolean {
  return !keeper && !follower;
}

/** A ghost keeps it, or has renewed it. */
export function isSaved(thing: Thing): boolean {
  return !isUnkept(thing) || thing.upkeeps > 0;
}
