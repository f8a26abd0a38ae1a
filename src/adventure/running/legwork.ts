import { addOnce, findById, removeById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Member } from "../dialect.ts";
import type { Extras, Scripted } from "../format.ts";
import { isRunning, type Story, type StoryState, type StoryView } from "../state.ts";
import { isAvailable } from "./conditions.ts";
import { showPicture } from "./pictures.ts";
import { thePlace } from "./text.ts";

// What a game's own rules do with an adventure. None needs the dialect, so any rule can call them: they only take
// note, and the story carries on when the action is over.

/** It is there to be found, and has not been. */
export function isClueLeft(state: StoryState, clue: Scripted<"clues">): boolean {
  if (findById(state.story?.clues ?? [], clue.id) || findById(state.progress.finds, clue.id)) return false;
  return isAvailable(state, clue);
}

/** The clues that are there to be found, in the file's order. */
export function cluesLeft<X extends Extras>(state: StoryState): Scripted<"clues", X>[] {
  return isRunning(state) ? bookOf<X>(state.script).script.clues.filter((clue) => isClueLeft(state, clue)) : [];
}

/** The character has found it. The GM decides how the players hear of it, unless the story is automatic. */
export function findClue(play: Play<StoryState>, clue: Scripted<"clues">, finder: string): void {
  const { story, progress } = play.state;
  if (!findById(progress.finds, clue.id)) progress.finds.push({ id: clue.id, seat: play.seat });
  if (!story?.automatic) play.say(ALL, `${finder} is on to something. The GM will say what.`);
}

/** From now on, `met` holds of this foe, and the players have its picture. */
export function faceFoe({ progress, story, script }: StoryState, foe: string): void {
  const part = addOnce(progress.faced, foe) && script && bookOf(script).get("foes", foe);
  if (story && part) showPicture(story, part);
}

/** With a person as GM, nobody breaks new ground or takes the others along unasked. */
export function mustAskToMove(story: Story, place: string, takesOthers: boolean): boolean {
  return !story.automatic && (takesOthers || !findById(story.places, place)?.visited);
}

export function askToMove(play: Play<StoryState>, leader: Member, place: string, members: readonly string[]): void {
  const { story } = play.state;
  if (!story) return;
  removeById(story.asked, play.seat);
  story.asked.push({ id: play.seat, place, members: [...members] });
  const name = thePlace(findById(story.places, place)?.name ?? "");
  play.say(ALL, `${leader.name} makes for ${name}, and waits for the GM.`, { rule: "story-map" });
}

/** For the `blocked` of whatever should wait while a scene does. */
export function whyChoosing({ story }: Pick<StoryView, "story">): string | undefined {
  return story?.scene ? "There is a choice to make first." : undefined;
}
