import { beginNextStory, keepStoryMoving } from "../../../adventure/bots.ts";
import type { Season } from "../../../adventure/format.ts";
import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { findById } from "../../../engine/lists.ts";
import type { Went } from "../state/plot.ts";
import { isTrapped } from "../state/stats.ts";
import { lingers, partyOf } from "../state/whereabouts.ts";
import { type Course, courseOf, nextStep, type Step, threatsIn } from "../story/course.ts";
import { dialect } from "../story/dialect.ts";
import { momentOf, type Narration, tellOn } from "../story/directing.ts";
import { adventures } from "../story/library.ts";
import { isPastPaying } from "../story/recovery.ts";
import { verdictOn } from "../story/settling.ts";
import type { View } from "../view/view.ts";
import { WORDINGS, wordingFor } from "./wordings.ts";

function goesOn(season: Season | null | undefined, title: string): boolean {
  return season?.adventures.slice(0, -1).some(({ name }) => name === title) ?? false;
}

/** It waits for a goodbye, and for everybody to be ready to leave a rest, a scene that asks nothing, or a trap. */
function isWaiting(course: Course, step: Step, isReady: boolean): boolean {
  const { plot, sun } = course;
  if (step.kind === "wake") return sun < plot.wake && !isReady;
  if (step.kind === "pose" || step.kind === "settle" || step.kind === "fulfil") return false;
  const party = partyOf(course);
  const isHeld = plot.phase === "lull" || (step.kind !== "end" && party.every(isTrapped));
  return party.some(({ fate }) => fate === "last-minutes") || (isHeld && !isReady);
}

function verdictIn(course: Course): Went | undefined {
  const { plot, ghosts } = course;
  const star = findById(ghosts, plot.star);
  const isOver = plot.phase !== "posed" || (plot.last && !(star && lingers(star)));
  return isOver ? "lost" : verdictOn(course);
}

function narrationFor({ view }: BotContext<View>, course: Course, stern: boolean): Narration | undefined {
  const { plot, story, script, season, scene } = course;
  if (plot.byHand) return { stern, only: "back" };
  if (threatsIn(course).length === 0 && partyOf(course).some(isPastPaying)) return { stern, only: "help" };
  const isReady = scene.passes >= partyOf(course).length;
  if (story.scene && threatsIn(course).length === 0) return isReady ? { stern, only: "pass" } : undefined;
  const step = nextStep(course);
  const went = step.kind === "settle" ? verdictIn(course) : undefined;
  if (step.kind === "settle" ? !went : isWaiting(course, step, isReady)) return undefined;
  const moment = momentOf(course, step, went);
  const isOffering = moment === "triumph" && [season, adventures.season()].some((one) => goesOn(one, script.name));
  const offered = isOffering ? wordingFor(view, "drive", plot.cast.filter(({ won }) => won).length) : undefined;
  return { stern, went, wordings: moment && WORDINGS[moment], offered };
}

/** With no ghost in play, it waits for one, unless one of the story's own has ended. */
function withNobody({ plot, ghosts }: Course, stern: boolean): Move | undefined {
  const cast = plot.cast.flatMap(({ id }) => findById(ghosts, id) ?? []);
  if (cast.every(lingers)) return undefined;
  return move(tellOn, { narration: { stern, only: "end" as const } });
}

/** The automated GM's next move outside a fight. A story starts once every player has a ghost. */
export function tellStory(seen: BotContext<View>, stern: boolean): Move | undefined {
  const { view } = seen;
  const party = partyOf(view);
  const course = courseOf(view);
  if (!course) {
    const isReady = party.length > 0 && view.players.every(({ id }) => party.some(({ seat }) => seat === id));
    return isReady ? beginNextStory(dialect, adventures, seen) : undefined;
  }
  const waiting = keepStoryMoving(dialect, seen);
  if (waiting || party.length === 0) return waiting ?? withNobody(course, stern);
  const narration = narrationFor(seen, course, stern);
  return narration && move(tellOn, { narration });
}
