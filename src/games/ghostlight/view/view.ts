import { findById, idsOf, namesOf } from "../../../engine/lists.ts";
import { ALL, type Audience, GM, isAmong, NOBODY, type SeatId } from "../../../engine/seat.ts";
import type { Being, BeingKind, Bond } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Known, State } from "../state/state.ts";
import { hostOf, isAway, isTrapped, lingers, roomOf } from "../state/stats.ts";

/** What anybody can tell of a ghost or a being by looking: the names of its Emotions, and no number. */
export interface Figure {
  id: string;
  kind: "ghost" | BeingKind;
  name: string;
  look: string;
  hues: string[];
  room: string;
  fled: boolean;
  /** A ghost that this scene is not for, a chimera that is with one, or an artifact that is out of reach. */
  elsewhere: boolean;
  hostile: boolean;
  ghost?: Pick<Ghost, "seat" | "realm" | "cairn" | "fate" | "invited" | "generated"> & { trapped: boolean };
  bond?: Pick<Bond, "ghost" | "kind">;
  follows?: string;
}

/** `ghosts` and `beings` hold only those whose stats this seat knows; `figures` has everybody that it can see. */
export interface View extends Known, Pick<State, "players" | "obstacles" | "go" | "sun" | "ending"> {
  me?: Ghost;
  figures: Figure[];
  /** The automated GM is in the middle of a story. */
  storied: boolean;
  /** The story waits for the players to let the day go by. */
  resting: boolean;
  plot?: State["plot"];
}

/** The ghost that a seat acts as. */
export function ghostAt(state: State, seat: SeatId): Ghost | undefined {
  if (seat === NOBODY) return undefined;
  return state.ghosts.find(
    (ghost) => ghost.seat === seat && lingers(ghost) && (seat !== GM || ghost.id === state.voiced),
  );
}

/** The seats, besides the GM's, that know its stats. Nothing means that everybody does. */
export function knowersOf(known: Known, one: Ghost | Being): Audience {
  if ("seat" in one) {
    if (one.seat === GM) return [];
    if (known.options.openSheets) return ALL;
    return one.seat === NOBODY ? [] : [one.seat];
  }
  if (one.known && !one.inside) return ALL;
  const keepers = [one.bond?.ghost, one.inside];
  const knowing = known.ghosts.filter(
    (ghost) =>
      lingers(ghost) &&
      (keepers.includes(ghost.id) || ghost.cairn === one.id || (one.known && roomOf(ghost) === one.inside)),
  );
  const seats = knowing.map(({ seat }) => seat).filter((seat) => seat !== NOBODY && seat !== GM);
  return seats.length > 0 && known.options.openSheets ? ALL : seats;
}

function knows(state: State, seat: SeatId, one: Ghost | Being): boolean {
  return isAmong(knowersOf(state, one), seat);
}

function ghostFigure(ghost: Ghost): Figure {
  const { id, name, concept, fled, elsewhere, seat, realm, cairn, fate, invited, generated } = ghost;
  return {
    id,
    kind: "ghost",
    name,
    look: concept,
    hues: namesOf(ghost.emotions),
    room: roomOf(ghost),
    fled,
    elsewhere,
    hostile: false,
    ghost: { seat, realm, cairn, fate, invited, generated, trapped: isTrapped(ghost) },
  };
}

function beingFigure(state: State, being: Being): Figure {
  const { id, kind, name, look, inside, fled, hostile, follows, bond } = being;
  const holder = bond ? findById(state.ghosts, bond.ghost) : undefined;
  const companion = holder ?? findById(state.ghosts, inside || follows);
  return {
    id,
    kind,
    name,
    look,
    hues: namesOf(being.emotions),
    room: inside,
    fled: holder?.fled ?? fled,
    elsewhere: isAway(being) || (companion?.elsewhere ?? false),
    hostile,
    follows,
    bond: bond ? { ghost: bond.ghost, kind: bond.kind } : undefined,
  };
}

function isPlaying(state: State, seat: SeatId): boolean {
  return ghostAt(state, seat)?.elsewhere === false;
}

/** The players who have a ghost in this scene, in the order of their seats. */
export function playingSeats(state: State): SeatId[] {
  return idsOf(state.players.filter(({ id }) => isPlaying(state, id)));
}

function whoseGo(state: State): SeatId {
  return isPlaying(state, state.go) && findById(state.players, state.go)
    ? state.go
    : (playingSeats(state)[0] ?? NOBODY);
}

export function view(state: State, seat: SeatId): View {
  const gm = seat === GM;
  const me = ghostAt(state, seat);
  const host = me && !gm ? hostOf(state, me) : undefined;
  const figures = state.ghosts.map(ghostFigure);
  const beings: Being[] = [];
  for (const being of state.beings) {
    const stats = gm || (being.present && knows(state, seat, being));
    if (stats) beings.push(being);
    if (being.present && (stats || !being.inside || (me && being.inside === roomOf(me)))) {
      figures.push(beingFigure(state, being));
    }
  }
  const places = gm ? state.places : state.places.filter(({ id, explored }) => explored || id === state.scene.place);
  return {
    options: state.options,
    house: state.house,
    players: state.players,
    host: host && { id: host.id, name: host.name, ego: host.ego, emotions: host.emotions },
    ghosts: gm ? state.ghosts : knownGhosts(state, seat),
    me,
    beings,
    figures,
    places,
    things: gm ? state.things : state.things.filter(({ place }) => !place || findById(places, place)),
    kinships: state.kinships,
    obstacles: state.obstacles,
    scene: state.scene,
    waiting: state.waiting,
    go: whoseGo(state),
    sun: state.sun,
    ending: state.ending,
    storied: state.plot !== null,
    resting: state.plot !== null && state.sun < state.plot.wake,
    plot: gm ? state.plot : undefined,
  };
}

/** Open sheets show another player's stats, but never the inside of their Ego. */
function knownGhosts(state: State, seat: SeatId): Ghost[] {
  const known: Ghost[] = [];
  for (const ghost of state.ghosts) {
    if (ghost.seat === seat && seat !== NOBODY) known.push(ghost);
    else if (state.options.openSheets && knows(state, seat, ghost)) known.push({ ...ghost, ego: "" });
  }
  return known;
}

/** A being in the Id that means the ghosts harm. */
export function foeOf(view: View): Figure | undefined {
  return view.figures.find(
    ({ hostile, fled, elsewhere, room, kind }) => hostile && !fled && !elsewhere && !room && kind !== "power",
  );
}
