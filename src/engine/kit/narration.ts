import type { Play } from "../rule.ts";
import { ALL, type SeatId } from "../seat.ts";

/** Tells everybody a piece of the story, if there is any to tell. */
export function narrate(play: Play<unknown>, text: string | undefined, by: SeatId = play.seat): void {
  if (text) play.say(ALL, text, { voice: "story", by });
}

/** Puts a word in the place of each `{key}`, or "somebody" where there is none. */
export function fillTemplate(template: string, words: Readonly<Record<string, string | undefined>>): string {
  return template.replace(/\{(\w+)\}/g, (_, key: string) => words[key] ?? "somebody");
}
