import { bookOf } from "../../../adventure/book.ts";
import { beginNextStory, keepStoryMoving } from "../../../adventure/bots.ts";
import { holds, isAvailable } from "../../../adventure/running/conditions.ts";
import { cluesLeft } from "../../../adventure/running/legwork.ts";
import { isSpent } from "../../../adventure/running/scenes.ts";
import type { Running } from "../../../adventure/state.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type BotContext, mayTake } from "../../../engine/bots.ts";
import { someOf } from "../../../engine/chance.ts";
import { findById } from "../../../engine/lists.ts";
import { showEpilogue, tellEpilogue } from "../actions/ending.ts";
import { moveIn, newcomers } from "../actions/household.ts";
import { setScene, setSceneIn, tellTurningPoint } from "../actions/narration.ts";
import { endingOf, hauntingCount, isOver, presentGhosts, residentsWanted } from "../state/house.ts";
import type { Resident, State } from "../state/schema.ts";
import { dialect } from "../story/dialect.ts";
import { adventures } from "../story/library.ts";
import {
  epilogueWords,
  hasTurned,
  isUnset,
  sceneIsOver,
  sceneWords,
  timeWords,
  turningWords,
} from "../story/narrator.ts";
import { peopleOf } from "../story/people.ts";
import { epilogueOf, runningIn, type View } from "../view/view.ts";

// What the automated GM does between its picks.

/** After this many hauntings for each Resident, it goes only to rooms that are new, so that no scene repeats for ever. */
const TOUR = 12;

/** The adventure's next person, or else anybody of the cast. */
function fillHouse(seen: BotContext<View>): Move | undefined {
  const { view, die } = seen;
  if (view.cast.length === 0 && !view.story) return undefined;
  if (view.residents.length >= residentsWanted(view) || !mayTake(seen, moveIn)) return undefined;
  const state = runningIn(view);
  const suitable = newcomers(view).filter((person) => !endingOf([...view.residents, person]));
  const written = peopleOf(state?.script).find(
    (one) => state && findById(suitable, one.id) && !findById(state.story.people, one.id) && isAvailable(state, one),
  );
  const [newcomer] = written
    ? [written]
    : someOf(
        die,
        suitable.filter(({ part }) => !part),
        1,
      );
  return newcomer && move(moveIn, { person: newcomer.id });
}

/** The rooms with a scene that would come if the ghosts were there. */
function roomsWithScenes(state: Running<State>): (string | undefined)[] {
  const { script, progress } = state;
  const book = bookOf(script);
  const ripe = book.storylets.filter((one) => !isSpent(progress, one) && holds(dialect, state, one.when));
  return ripe.filter(({ id }) => !(id in progress.times)).map((scene) => book.placeOf(scene));
}

/** It goes round the house, by way of a room that is new or has something waiting in it. */
function nextRoom(state: Running<State>, withScenes: readonly (string | undefined)[]): string {
  const { script, story, progress, scene, residents } = state;
  if (isUnset(scene) && scene.began === hauntingCount(state)) return story.here;
  const book = bookOf(script);
  const from = script.places.findIndex(({ id }) => id === story.here) + 1;
  const rooms = [...script.places.slice(from), ...script.places.slice(0, from)].filter(
    ({ id, secret }) => !secret || progress.revealed.includes(id) || findById(story.places, id),
  );
  const withClues = cluesLeft(state).map(({ at }) => book.find("places", at)?.id);
  const isLate = hauntingCount(state) > TOUR * residents.length;
  const next =
    rooms.find(({ id }) => withScenes.includes(id)) ??
    rooms.find(({ id }) => !findById(story.places, id)?.visited) ??
    (isLate ? undefined : (rooms.find(({ id }) => withClues.includes(id)) ?? rooms[0]));
  return next?.id ?? story.here;
}

function nextScene({ view, narrate }: BotContext<View>): Move {
  const state = runningIn(view);
  if (!state) return move(setScene, { text: sceneWords(view) });
  const withScenes = roomsWithScenes(state);
  const room = nextRoom(state, withScenes);
  // Where the author has a scene coming, it says who is there.
  const text = withScenes.includes(room) ? "" : narrate ? sceneWords(view, room) : timeWords(view);
  return move(setSceneIn, { room, text, shown: true });
}

/** How many written scenes have yet to come, if one of them is waiting in a room that the GM would go to. */
function scenesToCome(view: View): number {
  const state = runningIn(view);
  const withScenes = state ? roomsWithScenes(state) : [];
  if (!state || withScenes.length === 0) return 0;
  const room = nextRoom(state, withScenes);
  if (room === state.story.here || !withScenes.includes(room)) return 0;
  return bookOf(state.script).storylets.filter(({ id }) => !(id in state.progress.times)).length;
}

function tellStory(seen: BotContext<View>): Move | undefined {
  const { view, narrate } = seen;
  if (view.residents.length === 0 || view.story?.scene) return undefined;
  // Once the ghosts have passed on, it is too late to get used to them.
  const isNews = (one: Resident): boolean => (isOver(view) ? one.joy > one.toldJoy : hasTurned(one));
  const turned = narrate && view.phase !== "exorcised" && view.residents.find(isNews);
  if (turned) return move(tellTurningPoint, { resident: turned.id, words: turningWords(view, turned) });
  if (!isOver(view)) return sceneIsOver(view, scenesToCome(view)) ? nextScene(seen) : undefined;
  if (mayTake(seen, showEpilogue)) return move(showEpilogue, {});
  return epilogueOf(view) ? undefined : move(tellEpilogue, { words: epilogueWords(view) });
}

export function keepHouse(seen: BotContext<View>): Move | undefined {
  const { view, narrate } = seen;
  if (view.phase === "empty") return presentGhosts(view)[0] && beginNextStory(dialect, adventures, seen);
  if (!view.story) return fillHouse(seen) ?? (narrate ? tellStory(seen) : undefined);
  return keepStoryMoving(dialect, seen) ?? fillHouse(seen) ?? tellStory(seen);
}
