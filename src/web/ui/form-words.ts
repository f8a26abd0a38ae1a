import type { Answers } from "../../engine/fields.ts";
import type { SeatId } from "../../engine/seat.ts";

/** The form that some words were typed in. With neither an action nor a question, they have no form to go back to. */
export interface WordsFor {
  seat?: SeatId;
  action?: string;
  /** The answers that the action's form was opened with. */
  given?: Answers;
  question?: string;
  /** Tells apart words that are for no form. */
  id?: string;
}

export const WORDS = "words:";

/** The name of the draft that holds a form's answers. */
export function wordsName(form: WordsFor): string {
  return WORDS + JSON.stringify(form);
}

export function wordsFor(name: string): WordsFor {
  return JSON.parse(name.slice(name.indexOf(WORDS) + WORDS.length)) as WordsFor;
}

/** A form's draft holds each text under its field's key, and all its other answers under this one. */
export const CHOICES = ":choices";

export function wordsIn({ [CHOICES]: _, ...texts }: Answers): string {
  return Object.values(texts).join("\n").trim();
}
