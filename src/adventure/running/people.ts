import { narrate } from "../../engine/kit/narration.ts";
import { addOnce, findById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import type { Scripted } from "../format.ts";
import type { Running } from "../state.ts";
import { compose } from "./text.ts";

type Person = Scripted<"people">;

/** Words that have no quotation marks of their own are all speech. */
export function quoted(name: string, words: string): string {
  return words && !/["“]/.test(words) ? `${name}: “${words}”` : words;
}

/** Shows the players what somebody whom they have met says. */
export function speak(dialect: Dialect, play: Play<Running>, person: Person, words?: string): void {
  const met = findById(play.state.story.people, person.id);
  if (!met) return;
  met.said = quoted(person.name, words ?? compose(dialect, play.state, person.says));
  narrate(play, met.said, GM);
}

/** Unless it is `shown`, what they say is left for the GM to speak. */
export function meet(dialect: Dialect, play: Play<Running>, person: Person, shown: boolean): void {
  const { story, script } = play.state;
  if (findById(story.people, person.id)) return;
  // A variant that asks whether they have been met means before today.
  const words = shown ? compose(dialect, play.state, person.says) : "";
  const { id, name, about = "", picture } = person;
  story.people.push({ id, name, about, at: bookOf(script).homeOf(person) ?? "", said: "", picture });
  if (dialect.travel !== "led") play.say(ALL, `${name}${about && `, ${about},`} is here.`);
  dialect.learnPerson?.(play, person);
  speak(dialect, play, person, words);
}

export function dismiss(dialect: Dialect, play: Play<Running>, person: Person): void {
  if (!addOnce(play.state.progress.dismissed, person.id)) return;
  const met = findById(play.state.story.people, person.id);
  if (met) met.at = "";
  dialect.dismiss?.(play, person);
}
