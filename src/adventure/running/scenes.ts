import type { OfferContext } from "../../engine/action.ts";
import { narrate } from "../../engine/kit/narration.ts";
import { addOnce, findById, removeWhere } from "../../engine/lists.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Dialect, Staging } from "../dialect.ts";
import type { Choice, Scripted } from "../format.ts";
import type { OfferedChoice, Progress, Running, StoryView } from "../state.ts";
import { holds } from "./conditions.ts";
import { applyEffects, tell, tellResult } from "./effects.ts";
import { showPicture } from "./pictures.ts";
import { moveTo } from "./places.ts";
import { actorOf, compose, thePlace } from "./text.ts";

type Scene = Scripted<"scenes">;

/** The choice that passes over a scene which has come before. */
export const LEAVE = "leave";

/** The only choice of somebody who is not where the scene is. */
export const JOIN = "join";
export const JOINING = "Go and join them";

export function isSpent({ times }: Progress, scene: Scene): boolean {
  return !scene.repeat && scene.id in times;
}

/** The scenes that could come next, in order: those that were called for, and then those whose time has come. */
export function dueScenes(dialect: Dialect, state: Running): string[] {
  const { script, progress, story } = state;
  const book = bookOf(script);
  if (story.scene || !dialect.isCalm(state)) return [];
  // A scene that is called for twice with no choice between would go round for ever.
  removeWhere(progress.called, (id) => {
    const scene = book.get("scenes", id);
    return !scene || isSpent(progress, scene) || progress.lately.includes(id) || !holds(dialect, state, scene.when);
  });
  const due = [...progress.called];
  for (const scene of book.storylets) {
    if (scene.at !== undefined && !progress.occupied.includes(book.placeOf(scene) ?? "")) continue;
    if (isSpent(progress, scene) || progress.resting.includes(scene.id)) continue;
    if (holds(dialect, state, scene.when)) due.push(scene.id);
  }
  return due;
}

/** It counts as played, though nothing of it happens. */
export function passOver(progress: Progress, { id }: Scene): void {
  progress.times[id] = (progress.times[id] ?? 0) + 1;
  addOnce(progress.resting, id);
  addOnce(progress.lately, id);
  removeWhere(progress.called, (called) => called === id);
}

export function choiceId(scene: Scene, choice: Choice): string {
  return `${scene.id}.${scene.choices.indexOf(choice) + 1}`;
}

function offer(dialect: Dialect, state: Running, scene: Scene): OfferedChoice[] {
  const book = bookOf(state.script);
  return scene.choices.flatMap((choice) => {
    const { label, stakes, test, when, once } = choice;
    const id = choiceId(scene, choice);
    const taken = state.progress.times[id] ?? 0;
    if ((once && taken > 0) || !holds(dialect, state, when)) return [];
    const because = when.flatMap(({ found }) => book.find("clues", found)?.name ?? []);
    const words = (text: string): string => compose(dialect, state, text);
    return { id, label: words(label), stakes: stakes && words(stakes), test, because, taken };
  });
}

/** Unless it is `shown`, its text is left for the GM to read aloud. Its picture and its choices go to the players either way. */
export function* playScene(dialect: Dialect, play: Play<Running>, scene: Scene, shown: boolean): Rule {
  const { state } = play;
  const { story, progress } = state;
  const again = scene.id in progress.times && !progress.called.includes(scene.id);
  const text = shown ? compose(dialect, state, scene.text) : "";
  passOver(progress, scene);
  showPicture(story, scene);
  story.exhausted = false;
  if (scene.choices.length === 0) tell(dialect, play, text);
  else narrate(play, text, GM);
  yield* applyEffects(dialect, play, scene.then);
  const choices = offer(dialect, state, scene);
  if (choices.length === 0 || progress.ending) return;
  const { picture } = scene;
  const at =
    dialect.travel === "apart" ? findById(story.places, bookOf(state.script).placeOf(scene) ?? "")?.id : undefined;
  story.scene = { id: scene.id, at, text, picture, again: again || choices.every(({ taken }) => taken > 0), choices };
  if (!text) play.say(ALL, "There is a choice to make.");
}

/** A scene at a place is for those who are there, while one of them can act. */
export function whyNotChoose(dialect: Staging, seen: OfferContext<StoryView>): string | undefined {
  const { view } = seen;
  const place = view.story?.scene?.at && findById(view.story.places, view.story.scene.at);
  const unable = dialect.whyNotAct(seen);
  if (unable || !place) return unable;
  const able = dialect
    .partyIn?.(view)
    .filter((one) => one.place === place.id && !dialect.whyNotAct({ ...seen, seat: one.seat }));
  const isLeftOut = able?.length && !able.some(({ seat }) => seat === seen.seat);
  return isLeftOut ? `This choice is for whoever has gone to ${thePlace(place.name)}.` : undefined;
}

/** All else waits for an open scene, so without this a player who left one unanswered would stop the story. */
export function mayJoin(dialect: Staging, seen: OfferContext<StoryView>): boolean {
  return !!whyNotChoose(dialect, seen) && !dialect.whyNotAct(seen) && !dialect.whyNotMove?.(seen);
}

/** The character of `play.seat` goes to where the open scene is. */
export function joinScene(dialect: Dialect, play: Play<Running>): void {
  const { story } = play.state;
  const place = findById(story.places, story.scene?.at ?? "");
  const member = dialect.party(play.state).find(({ seat }) => seat === play.seat);
  if (!place || !member) return;
  play.say(ALL, `${member.name} follows them to ${thePlace(place.name)}.`, { rule: "story-scenes" });
  moveTo(dialect, play, place.id, [member.id]);
}

/** The character of `play.seat` takes one of the open scene's choices. */
export function* takeChoice(dialect: Dialect, play: Play<Running>, offered: OfferedChoice): Rule {
  const { state } = play;
  const { story, progress } = state;
  const scene = bookOf(state.script).get("scenes", story.scene?.id);
  const choice = scene?.choices.find((one) => choiceId(scene, one) === offered.id);
  story.scene = null;
  progress.times[offered.id] = offered.taken + 1;
  progress.lately = [];
  progress.actor = play.seat;
  play.say(ALL, () => `${actorOf(dialect, state)?.name} chooses: ${offered.label}`, { rule: "story-scenes" });
  const passed = choice?.test === undefined || (yield* dialect.test.run(play, choice.test));
  yield* tellResult(dialect, play, passed ? choice?.success : choice?.failure);
}
