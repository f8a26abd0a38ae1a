import type { Dialect } from "../../../adventure/dialect.ts";
import { faceFoe } from "../../../adventure/running/legwork.ts";
import { compose } from "../../../adventure/running/text.ts";
import type { Running } from "../../../adventure/state.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { GM } from "../../../engine/seat.ts";
import { clearStage, openScene } from "../actions/scenes/cutting.ts";
import { raiseObstacle, stirUp, tieTo } from "../actions/scenes/scenery.ts";
import { placeOf } from "../sheets/place.ts";
import type { PlaceSheet } from "../sheets/schemas.ts";
import { discard, sparesOf } from "../state/capacity.ts";
import type { Ghost } from "../state/ghost.ts";
import { LONGEST, MOST } from "../state/parts.ts";
import { plotOf, plottedFoe } from "../state/plot.ts";
import type { Place } from "../state/scenery.ts";
import type { State } from "../state/state.ts";
import { type Course, castOf, cluesAtStake, foesDue, isPast, lastEffect } from "./course.ts";
import { bookIn, type StoryFoe, type StoryPlace, type Trial } from "./fields.ts";
import { beingSheetFor, isHostile, placeSheetFor, stimulusFor, taskFor, tieFor } from "./setting.ts";
import { courseIn } from "./settling.ts";
import { rolesIn, spotlightIn } from "./spotlight.ts";
import { generateBeing, generateKeepsake, generatePlace } from "./stage.ts";

// How an adventure's place becomes a scene at the table.

export type StoryPlay = Play<Running<State>>;

/** The board keeps about so many characters of what has been told since the scene last moved on. */
const KEPT = 700;

export function keepTold({ state: { scene } }: Play<State>, text: string): void {
  const isRoom = scene.told && scene.told.length + text.length < KEPT;
  scene.told = isRoom ? `${scene.told}\n\n${text}` : text.slice(0, LONGEST.story);
}

export function tellAndKeep(play: Play<State>, text: string): void {
  narrate(play, text, GM);
  if (text) keepTold(play, text);
}

/** The table's place. A first visit takes the place of an earlier story's, and a last reach brings its own Pathos. */
function siteFor(play: StoryPlay, id: string, sheet: PlaceSheet): Place | undefined {
  const { state } = play;
  const { visits, last } = plotOf(state);
  const visit = findById(visits, id);
  const known = findById(state.places, visit?.site);
  if (known?.generated && last) {
    const [answering] = placeOf(sheet, "").pathos;
    const isNew = answering && !namesake(answering.name, known.pathos) && known.pathos.length < MOST.pathos;
    if (isNew) known.pathos.unshift({ ...answering, id: play.newId() });
  }
  if (known) return known;
  const earlier = namesake(sheet.name, sparesOf(state, "places"));
  if (earlier) discard(state, earlier.id);
  const site = generatePlace(play, sheet);
  if (visit) visit.site = site?.id ?? "";
  else visits.push({ id, site: site?.id ?? "", went: "" });
  return site;
}

/** Opens a scene for everybody at the place where the story now is. With `reaching`, it is that ghost's last reach. */
export function setScene(play: StoryPlay, place: StoryPlace, reaching?: Ghost): void {
  const { state } = play;
  const plot = plotOf(state);
  const star = reaching ?? spotlightIn(state).star;
  const phase = !reaching && findById(plot.visits, place.id)?.went ? "settled" : "open";
  const fresh = { obstacles: [], keepsake: "", rested: false };
  Object.assign(plot, { phase, place: place.id, star: star?.id ?? "", last: reaching !== undefined }, fresh);
  const { told } = state.scene;
  const site = siteFor(play, place.id, placeSheetFor(spotlightIn(state), rolesIn(state)));
  openScene({ ...play, seat: GM }, place.name, site);
  clearStage(state);
  Object.assign(state.scene, { before: told, told: "" });
  plot.cast = castOf(courseIn(state));
  if (star) state.go = state.progress.actor = star.seat;
}

/** Nobody judges its strength for the players in an automatic story, so there they see its stats. */
export function enter(dialect: Dialect, play: StoryPlay, foe: StoryFoe): void {
  const { state } = play;
  if (isPast(courseIn(state), foe)) return;
  const plot = plotOf(state);
  const met = plottedFoe(plot, foe.id);
  const sheet = beingSheetFor(spotlightIn(state), rolesIn(state), foe, met.stronger);
  plot.foe = sheet.name;
  tellAndKeep(play, compose(dialect, state, foe.text));
  faceFoe(state, foe.id);
  const being = generateBeing(play, sheet, { known: state.story.automatic, hostile: met.hostile ?? isHostile(foe) });
  Object.assign(met, { being: being?.id ?? "", at: plot.place });
  plot.foe = being?.name ?? sheet.name;
  if (being?.hostile) Object.assign(state.scene, { rounds: 0, moves: 0, passes: 0 });
}

const DEEDS = { dialogue: "Speak to {person}", form: "Appear to {person}", forceful: "Make {person} see, by force" };

/** A scene that has clues to give, and nothing of its own to win, has a way to each kind of them. */
export function obstaclesDue(course: Course): (Trial & { name: string })[] {
  const book = bookIn(course);
  const { plot } = course;
  const place = book.get("places", plot.place);
  if (plot.last) {
    const effect = lastEffect(course);
    return [{ name: place?.reach?.[effect] ?? DEEDS[effect], effect }];
  }
  if (place?.obstacles?.length || place?.keepsake) return place.obstacles ?? [];
  const met = plot.foes.flatMap(({ id, at }) => (at === plot.place && book.get("foes", id)) || []);
  const clues = [...met, ...foesDue(course)].some(isHostile) ? [] : cluesAtStake(course);
  const source = book.find("people", clues.find(({ at, from }) => from && !at)?.from);
  return [
    ...(clues.some(({ at, from }) => at || !from) ? [{ name: "Find what this place remembers" }] : []),
    ...(source ? [{ name: `Get through to ${source.name}`, effect: "faint" as const }] : []),
  ];
}

/** Its Stimulus and its Resonance here. They come before any choice, so that they count in its roll. */
export function answerStar(play: StoryPlay): void {
  const spot = spotlightIn(play.state);
  const [{ star }, stimulus, tie] = [spot, stimulusFor(spot), tieFor(spot)];
  if (star && stimulus) stirUp(play, star.id, stimulus, true);
  if (star && tie) tieTo(play, star, tie);
}

/** Puts on the table what stands in the way here. Later in a scene, that is only a foe whose time has come. */
export function pose(dialect: Dialect, play: StoryPlay): void {
  const course = courseIn(play.state);
  const { plot } = course;
  const foes = foesDue(course);
  if (plot.phase !== "open") {
    for (const foe of foes) enter(dialect, play, foe);
    return;
  }
  const spot = spotlightIn(course);
  const { star, place, last } = spot;
  const obstacles = obstaclesDue(course);
  if (last) answerStar(play);
  for (const foe of foes) enter(dialect, play, foe);
  if (place.keepsake && !last) plot.keepsake = generateKeepsake(play, place.keepsake)?.id ?? "";
  const before = course.obstacles.length;
  for (const obstacle of obstacles.slice(0, MOST.obstacles - before)) {
    raiseObstacle(play, { ...taskFor(spot, rolesIn(course), obstacle), serves: last ? star?.id : undefined });
  }
  plot.obstacles = idsOf(course.obstacles.slice(before));
  const isFought = plot.foes.some(({ at, being }) => at === plot.place && findById(course.beings, being)?.hostile);
  plot.phase = plot.obstacles.length > 0 || plot.keepsake || isFought || last ? "posed" : "lull";
  Object.assign(course.scene, { moves: 0, passes: 0 });
}
