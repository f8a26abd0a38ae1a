import { findClue } from "../../../adventure/running/legwork.ts";
import { isRunning, type Running } from "../../../adventure/state.ts";
import { findById, removeWhere, sum } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { type PlottedFoe, plotOf, STORY_TRIES, type Went } from "../state/plot.ts";
import type { Facts, State } from "../state/state.ts";
import { isScattered } from "../state/stats.ts";
import { ghostAt, isSaved, partyOf } from "../state/whereabouts.ts";
import { type Course, cluesAtStake, threatsIn } from "./course.ts";
import { bookIn } from "./fields.ts";
import { isHostile } from "./setting.ts";

// How a scene of an adventure comes out.

export function courseIn(state: Running<State>): Running<State> & Course {
  return Object.assign(state, { plot: plotOf(state) });
}

export function isTamed({ beings }: Facts, { being }: PlottedFoe): boolean {
  const met = findById(beings, being);
  return !!(met?.bond || met?.follows);
}

export function isBeaten({ beings }: Facts, { being }: PlottedFoe): boolean {
  const met = findById(beings, being);
  return met ? isScattered(met) : being !== "";
}

/** How the scene has gone, or nothing while it is still the players' move. It takes a fight to be over. */
export function verdictOn(course: Course): Went | undefined {
  const { plot, obstacles, scene } = course;
  if (threatsIn(course).length > 0) return "lost";
  const foes = plot.foes.flatMap((met) => {
    const foe = met.at === plot.place && !plot.last ? bookIn(course).get("foes", met.id) : undefined;
    return foe ? { met, threat: isHostile(foe), stray: foe.nature === "chimera" && !isHostile(foe) } : [];
  });
  const keepsake = findById(course.things, plot.keepsake);
  const isWonOver = foes.some(({ met, stray }) => stray && (isTamed(course, met) || isBeaten(course, met)));
  if (isWonOver || (keepsake && isSaved(keepsake)) || obstacles.some(({ overcome }) => overcome)) return "won";
  if (obstacles.length === 0 && !keepsake) {
    const threats = foes.filter(({ threat }) => threat);
    const isQuelled = ({ met }: { met: PlottedFoe }): boolean =>
      isBeaten(course, met) || !findById(course.beings, met.being)?.hostile;
    return threats.length > 0 && threats.every(isQuelled) ? "won" : "lost";
  }
  const tries = obstacles.length > 0 ? sum(obstacles.map(({ tries }) => tries)) : scene.moves;
  return tries >= STORY_TRIES || scene.passes >= partyOf(course).length ? "lost" : undefined;
}

export function findClues(play: Play<Running<State>>, clues: ReturnType<typeof cluesAtStake>): void {
  const { state } = play;
  const finder = ghostAt(state, play.seat) ?? findById(state.ghosts, state.plot?.star);
  for (const clue of clues) findClue({ ...play, seat: finder?.seat ?? play.seat }, clue, finder?.name ?? "Somebody");
}

/** A scene comes out once, and its other obstacles go. One that is won gives up its clues, and a last reach that is won is heard. */
export function settleScene(play: Play<Running<State>>, went: Went): void {
  const course = courseIn(play.state);
  const { plot, scene } = course;
  const visit = findById(plot.visits, plot.place);
  if (!["open", "posed", "lull"].includes(plot.phase)) return;
  Object.assign(scene, { before: "", told: "", passes: 0 });
  removeWhere(course.obstacles, ({ id, overcome }) => !overcome && plot.obstacles.includes(id));
  plot.phase = plot.last && went === "won" ? "heard" : "settled";
  if (plot.last || !visit) return;
  visit.went = went;
  if (went === "won") findClues(play, cluesAtStake(course));
}

/** Overcoming any of the obstacles that an adventure has posed wins its scene. */
export function noticeOvercome(play: Play<State>, obstacle: string): void {
  const { state } = play;
  if (isRunning(state) && state.plot?.obstacles.includes(obstacle)) settleScene({ ...play, state }, "won");
}
