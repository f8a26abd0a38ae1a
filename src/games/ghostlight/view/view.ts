import { backstageOf, type StoryView } from "../../../adventure/state.ts";
import { findById, sum } from "../../../engine/lists.ts";
import { GM, isAmong, NOBODY, type SeatId } from "../../../engine/seat.ts";
import type { Being, Bond } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { BeingKind, BeingShape, Emotion } from "../state/parts.ts";
import { isStoried, type Plot, STORY_TRIES } from "../state/plot.ts";
import type { Obstacle, Thing } from "../state/scenery.ts";
import { knowersOf } from "../state/secrets.ts";
import type { Facts, State } from "../state/state.ts";
import { companionOf, isAway, isTrapped } from "../state/stats.ts";
import { ghostAt, hostOf, isSaved, lingers, roomOf, thingsHere, whoseGo } from "../state/whereabouts.ts";

/** What anybody can tell of a ghost or a being by looking: the names of its Emotions, and no number. */
export interface Figure {
  id: string;
  kind: "ghost" | BeingKind;
  name: string;
  look: string;
  hues: string[];
  shape?: BeingShape;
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
export interface View extends Facts, StoryView, Pick<State, "players" | "obstacles" | "go" | "sun" | "ending"> {
  me?: Ghost;
  figures: Figure[];
  /** The automated GM is in the middle of a story. */
  storied: boolean;
  /** The story waits for the players to let the day go by. */
  resting: boolean;
  /** The story's scene asks nothing of the players, and waits for them to go on. */
  lull: boolean;
  /** The scene is the one that the story has set at its present place. */
  staged: boolean;
  plot?: State["plot"];
}

function knows(state: State, seat: SeatId, one: Ghost | Being): boolean {
  return isAmong(knowersOf(state, one), seat);
}

/** As `namesOf`, which serves every kind of list and so is slower. Every view has these. */
function huesOf({ emotions }: Ghost | Being): string[] {
  const hues = new Array<string>(emotions.length);
  for (let at = 0; at < hues.length; at++) hues[at] = (emotions[at] as Emotion).name;
  return hues;
}

function ghostFigure(ghost: Ghost): Figure {
  const { id, name, concept, fled, elsewhere, seat, realm, cairn, fate, invited, generated } = ghost;
  return {
    id,
    kind: "ghost",
    name,
    look: concept,
    hues: huesOf(ghost),
    room: roomOf(ghost),
    fled,
    elsewhere,
    hostile: false,
    ghost: { seat, realm, cairn, fate, invited, generated, trapped: isTrapped(ghost) },
  };
}

function beingFigure(state: State, being: Being): Figure {
  const { id, kind, name, look, shape, inside, fled, hostile, follows, bond } = being;
  const holder = bond ? findById(state.ghosts, bond.ghost) : undefined;
  const keptTo = companionOf(being);
  const companion = keptTo ? findById(state.ghosts, keptTo) : undefined;
  return {
    id,
    kind,
    name,
    look,
    hues: huesOf(being),
    shape,
    room: inside,
    fled: holder?.fled ?? fled,
    elsewhere: isAway(being) || (companion?.elsewhere ?? false),
    hostile,
    follows,
    bond: bond ? { ghost: bond.ghost, kind: bond.kind } : undefined,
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

function isStaged({ scene, story }: State, { phase, last, place, visits }: Plot): boolean {
  // A last reach in a place that has had a scene already is not what that scene's text tells.
  const isPast = phase === "resting" || (last && findById(story?.places ?? [], place)?.text);
  return !isPast && findById(visits, place)?.site === scene.place;
}

export function view(state: State, seat: SeatId): View {
  const { plot } = state;
  const storied = isStoried(state);
  const gm = seat === GM;
  const me = ghostAt(state, seat);
  const host = me && !gm ? hostOf(state, me) : undefined;
  const figures: Figure[] = [];
  for (const ghost of state.ghosts) figures.push(ghostFigure(ghost));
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
    storied,
    resting: storied && plot?.phase === "resting" && state.sun < plot.wake,
    lull: storied && plot?.phase === "lull",
    staged: plot !== null && isStaged(state, plot),
    plot: gm ? plot : undefined,
    story: state.story,
    casebook: state.casebook,
    backstage: backstageOf(state, seat),
  };
}

export function isPlayed({ ghost }: Figure): boolean {
  return ghost !== undefined && lingers(ghost) && ghost.seat !== NOBODY;
}

export function lingeringFigures(view: View): Figure[] {
  return view.figures.filter(({ ghost }) => ghost && lingers(ghost));
}

/** Whether it is in this scene. */
export function isStanding(figure: Figure): boolean {
  return !figure.elsewhere && (!figure.ghost || isPlayed(figure));
}

/** Those whom a ghost can reach. */
export function around(view: View, me: Ghost): Figure[] {
  const room = roomOf(me);
  return view.figures.filter(
    (figure) => figure.id !== me.id && figure.room === room && !figure.fled && !me.fled && isStanding(figure),
  );
}

/** A being in the Id that means the ghosts harm. */
export function foeOf(view: View): Figure | undefined {
  return view.figures.find(
    ({ hostile, fled, elsewhere, room, kind }) => hostile && !fled && !elsewhere && !room && kind !== "power",
  );
}

export function looseChimeras(view: View, me: Ghost): Figure[] {
  return around(view, me).filter(({ kind, bond }) => kind === "chimera" && !bond);
}

export function cairnsAround(view: View, me: Ghost): Figure[] {
  return around(view, me).filter(({ id, kind }) => kind === "cairn" && id !== me.cairn);
}

/** In a story a scene's obstacles share a few tries, and overcoming one settles them all. */
export function triesLeft({ obstacles, storied }: Pick<View, "obstacles" | "storied">): number {
  if (!storied) return Number.POSITIVE_INFINITY;
  if (obstacles.some(({ overcome }) => overcome)) return 0;
  return Math.max(0, STORY_TRIES - sum(obstacles.map(({ tries }) => tries)));
}

/** A ghost that has fled has left them behind. */
export function openObstacles(view: View, realm?: Obstacle["realm"]): Obstacle[] {
  if (triesLeft(view) === 0 || view.me?.fled) return [];
  return view.obstacles.filter((obstacle) => !obstacle.overcome && (realm ?? obstacle.realm) === obstacle.realm);
}

/** The fading thing that a story's scene asks the ghosts to save. */
export function keepsakeAtStake(view: View): Thing | undefined {
  if (!view.storied || view.lull || view.resting || view.me?.fled) return undefined;
  return thingsHere(view).find((thing) => thing.fading && !isSaved(thing));
}

/** A faint effect is too small a thing to prompt a ghost to give up Vitality for. */
export function isWorthADrive(obstacle: Obstacle | undefined, ghost: Ghost): boolean {
  return obstacle?.serves === ghost.id && obstacle.effect !== "faint";
}
