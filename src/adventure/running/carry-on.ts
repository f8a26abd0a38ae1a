import { findById } from "../../engine/lists.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { GM } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import { isRunning, type Running, type StoryState } from "../state.ts";
import { holds, isAvailable } from "./conditions.ts";
import { giveClue } from "./effects.ts";
import { closeStory } from "./endings.ts";
import { meet } from "./people.ts";
import { occupiedPlaces, visit } from "./places.ts";
import { dueScenes, playScene } from "./scenes.ts";

function noticeArrivals(dialect: Dialect, play: Play<Running>, shown: boolean): void {
  const { story, script, progress } = play.state;
  const occupied = occupiedPlaces(dialect, play.state);
  const reached = occupied.filter((id) => !progress.occupied.includes(id));
  progress.occupied = occupied;
  // Being carried off by a scene does not wake the scenes that repeat, or two of them could pass the party to and fro.
  if (reached.length > 0 && !progress.carried) [progress.resting, progress.lately] = [[], []];
  progress.carried = false;
  for (const id of reached) {
    const place = bookOf(script).get("places", id);
    if (!place) continue;
    if (!findById(story.places, id)?.visited) visit(dialect, play, place, shown);
    dialect.arrive?.(play, place);
  }
  if (occupied.includes(story.hint)) story.hint = "";
}

function noticeOpenings(dialect: Dialect, state: Running): void {
  const { conditional } = bookOf(state.script);
  state.progress.open = conditional.filter(({ when }) => holds(dialect, state, when)).map(({ id }) => id);
}

/** Works out what has come of the last action: where the party has got to, whom it meets, and what is due. It rolls nothing. */
export function survey(dialect: Dialect, play: Play<Running>, shown = play.state.story.automatic): void {
  const { state } = play;
  const { story, script, progress } = state;
  const book = bookOf(script);
  noticeOpenings(dialect, state);
  noticeArrivals(dialect, play, shown);
  for (const place of dialect.introduces ? [] : progress.occupied) {
    for (const person of book.peopleAt(place)) {
      if (findById(story.people, person.id)) continue;
      noticeOpenings(dialect, state);
      if (isAvailable(state, person)) meet(dialect, play, person, shown);
    }
  }
  noticeOpenings(dialect, state);
  dialect.survey?.(play);
  progress.due = dueScenes(dialect, state);
  const finders = story.automatic ? [] : progress.finds.map(({ seat }) => seat);
  story.finders = finders.length > 0 ? [...new Set(finders)] : undefined;
}

/** Follows every action that can roll. Unless the story is automatic, what is found or falls due waits for the GM. */
export function* carryOn(dialect: Dialect, any: Play<StoryState>): Rule {
  if (!isRunning(any.state)) return;
  const play = any as Play<Running>;
  const { story, progress } = play.state;
  if (play.seat !== GM) progress.actor = play.seat;
  while (isRunning(play.state)) {
    const book = bookOf(play.state.script);
    const ending = book.get("endings", progress.ending);
    if (ending) {
      yield* closeStory(dialect, play, ending.outcome ?? "", ending);
      return dialect.conclude(play, ending.outcome);
    }
    survey(dialect, play);
    if (!story.automatic) return;
    const find = progress.finds.shift();
    const clue = book.get("clues", find?.id);
    const scene = book.get("scenes", progress.due[0]);
    if (clue) yield* giveClue(dialect, play, clue, true);
    else if (scene) yield* playScene(dialect, play, scene, true);
    else if (!find) return;
  }
}
