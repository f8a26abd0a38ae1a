import type { Scripted } from "../../../adventure/format.ts";
import { isAvailable } from "../../../adventure/running/conditions.ts";
import { cluesLeft } from "../../../adventure/running/legwork.ts";
import type { Running } from "../../../adventure/state.ts";
import { findById, inTurn } from "../../../engine/lists.ts";
import { once } from "../../../engine/once.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import { MOST } from "../state/parts.ts";
import { LAST_REACHES, newPlot, type Plot } from "../state/plot.ts";
import type { Facts, State } from "../state/state.ts";
import { companionOf, fullWill } from "../state/stats.ts";
import { partyOf } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import { bookIn, type StoryFoe, type StoryPlace } from "./fields.ts";

// The usual course: each place in order, and then each ghost's last reach. A person and the automated GM follow it alike.

/** What the course depends on. The state is one in a story, and the GM's view gives one. */
export type Course = Running & Facts & Pick<State, "players" | "obstacles" | "sun"> & { plot: Plot };

/** Every move of every playtest comes through here, so it names each field: a spread is many times slower. */
export function courseOf(view: View): Course | undefined {
  const { story, backstage, casebook, options, house, players, ghosts, beings, places, things } = view;
  if (!story || story.ending || !backstage?.script) return undefined;
  const { kinships, obstacles, scene, waiting, sun } = view;
  const { script, progress, season, memory } = backstage;
  const plot = view.plot ?? newPlot();
  // biome-ignore format: one field to a line would hide how little this does
  return {
    story, script, progress, season, memory, casebook, plot, options, house, players,
    ghosts, beings, places, things, kinships, obstacles, scene, waiting, sun,
  };
}

export type Step =
  | { kind: "pose" | "settle" | "find" | "fulfil" | "rest" | "wake" | "end" }
  | { kind: "go"; place: StoryPlace }
  | { kind: "reach"; place: StoryPlace; ghost: Ghost };

/** A place with a `reach` is a scene of its own as well only if it has something else to play. */
const placesOf = once((script: Running["script"]) => {
  const book = bookIn({ script });
  const clued = new Set(script.clues.map((clue) => book.placeOf(clue)));
  const isScene = ({ id, reach, text, obstacles, keepsake }: StoryPlace): unknown =>
    !reach || text || obstacles?.length || keepsake || clued.has(id);
  return { scenes: book.script.places.filter(isScene), finales: book.script.places.filter(({ reach }) => reach) };
});

function isKnownOf({ progress, story }: Running, { id, secret }: StoryPlace): boolean {
  return !secret || progress.revealed.includes(id) || findById(story.places, id) !== undefined;
}

function hasReached({ cast }: Plot): boolean {
  return cast.some(({ reaches }) => reaches > 0);
}

/** Whoever is playing before the last reaches begin has one. */
export function castOf(course: Course): Plot["cast"] {
  const { plot } = course;
  const newcomers = hasReached(plot) ? [] : partyOf(course).filter(({ id }) => !findById(plot.cast, id));
  return [...plot.cast, ...newcomers.map(({ id }) => ({ id, reaches: 0, won: false }))].slice(-MOST.ghosts);
}

function placesAhead(course: Course): StoryPlace[] {
  if (hasReached(course.plot)) return [];
  const isAhead = (place: StoryPlace): boolean => !findById(course.plot.visits, place.id) && isKnownOf(course, place);
  return placesOf(course.script).scenes.filter(isAhead);
}

/** Those that are at this place, or come from somebody who has been met here. */
export function cluesHere(course: Course): Scripted<"clues">[] {
  const book = bookIn(course);
  const { here, people } = course.story;
  return cluesLeft(course).filter((clue) => {
    if (book.placeOf(clue) !== here) return false;
    return clue.at !== undefined || findById(people, book.find("people", clue.from)?.id)?.at === here;
  });
}

/** The clues that winning this scene finds. Those that are nowhere in particular are shared among the scenes to come. */
export function cluesAtStake(course: Course): Scripted<"clues">[] {
  const loose = cluesLeft(course).filter(({ at, from }) => at === undefined && from === undefined);
  const share = loose.length > 0 ? Math.ceil(loose.length / (placesAhead(course).length + 1)) : 0;
  return [...cluesHere(course), ...loose.slice(0, share)];
}

/** A foe comes once, and not at all when it has been banished beforehand. */
export function isPast({ progress, plot }: Course, { id }: StoryFoe): boolean {
  return progress.faced.includes(id) || findById(plot.foes, id)?.banished === true;
}

/** One that is nowhere in particular comes when its `when` holds or, with none, in the last scene. */
export function foesDue(course: Course): StoryFoe[] {
  const book = bookIn(course);
  return book.script.foes.filter((foe) => {
    if (isPast(course, foe) || !isAvailable(course, foe)) return false;
    if (foe.at !== undefined) return book.placeOf(foe) === course.story.here;
    return foe.when.length > 0 || placesAhead(course).length === 0;
  });
}

/** The beings in the Id that mean the ghosts harm. */
export function threatsIn({ beings }: Facts): Being[] {
  return beings.filter(
    (being) => being.hostile && being.present && !being.fled && being.kind !== "power" && !companionOf(being),
  );
}

/** The ghosts take the places that have a `reach` in turn. With none, they stay where the scenes ended. */
function nextReach(course: Course): Step | undefined {
  const { script, story } = course;
  if (bookIn(course).script.lastReach === false) return undefined;
  const party = partyOf(course).filter(({ fate }) => fate === "here");
  const finales = placesOf(script).finales.filter((place) => isKnownOf(course, place));
  for (const [at, { id, reaches, won }] of castOf(course).entries()) {
    const ghost = findById(party, id);
    const place = finales.length > 0 ? inTurn(finales, at) : bookIn(course).get("places", story.here);
    if (ghost && place && !won && reaches < LAST_REACHES) return { kind: "reach", place, ghost };
  }
  return undefined;
}

function isRestDue(course: Course, step: Step): boolean {
  if (!("place" in step) || course.plot.rested || hasReached(course.plot)) return false;
  const isWorn = (ghost: Ghost): boolean => ghost.will < (step.kind === "reach" ? fullWill(course, ghost) : 1);
  return step.place.rest ?? partyOf(course).some(isWorn);
}

export function nextStep(course: Course): Step {
  const { plot, story } = course;
  if (plot.phase === "open") return { kind: "pose" };
  if (plot.phase === "heard") return { kind: "fulfil" };
  if (plot.phase === "posed" || threatsIn(course).length > 0) return { kind: "settle" };
  if (plot.phase === "resting") return { kind: "wake" };
  if (!plot.rested && foesDue(course).length > 0) return { kind: "pose" };
  const isWon = !plot.last && findById(plot.visits, plot.place)?.went === "won";
  if (isWon && story.automatic && cluesHere(course).length > 0) return { kind: "find" };
  const [place] = placesAhead(course);
  const step: Step = place ? { kind: "go", place } : (nextReach(course) ?? { kind: "end" });
  return isRestDue(course, step) ? { kind: "rest" } : step;
}

const MOST_NEEDED = 5;

/** The effect that a last reach takes, by the clues that are missing. */
export function lastEffect(course: Course): "dialogue" | "form" | "forceful" {
  const { script } = bookIn(course);
  const { ease, stern } = course.plot;
  const enough = script.enough ?? Math.min(MOST_NEEDED, script.clues.length);
  const missing = enough - course.story.clues.length - ease + Number(stern);
  return missing <= 0 ? "dialogue" : missing <= Math.max(1, enough / 2) ? "form" : "forceful";
}
