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

/** The name of the draft that holds a form's text fields. */
export function wordsName(form: WordsFor): string {
  return WORDS + JSON.stringify(form);
}

export function wordsFor(name: string): WordsFor {
  return JSON.parse(name.slice(name.indexOf(WORDS) + WORDS.length)) as WordsFor;
}
