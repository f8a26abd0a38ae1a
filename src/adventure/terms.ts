import * as z from "zod";
import { name, whole } from "../engine/kit/schema.ts";
import { type Kind, LIMITS, MOST } from "./format.ts";

/** A word of a `when` or a `then`. */
export interface Term<T = unknown> {
  /** Its name in the editor and the GM's booklet, before its value. */
  label: string;
  schema: z.ZodType<T>;
  /** Its value is the name of a part of one of these kinds. */
  names?: readonly Kind[];
}

export type Terms = Readonly<Record<string, Term>>;

/** Something that a story remembers, in the author's words. */
export const fact = z.string().trim().min(1).max(LIMITS.label);

/** These hold from one story to the next, so they alone may say whether an adventure comes next. */
export const LASTING_CONDITIONS = {
  met: { label: "Met", schema: name, names: ["people", "foes"] },
  remembered: { label: "Remembered", schema: fact },
  finished: { label: "Finished the adventure", schema: name },
} as const satisfies Terms;

/** Beside these, `not` and `any` take a list of conditions. */
export const CONDITIONS = {
  found: { label: "Found", schema: name, names: ["clues"] },
  ...LASTING_CONDITIONS,
  visited: { label: "Visited", schema: name, names: ["places"] },
  played: { label: "Played", schema: name, names: ["scenes"] },
  filled: { label: "Filled", schema: name, names: ["clocks"] },
  clues: { label: "Clues found, at least", schema: whole(1, MOST.clues) },
} as const satisfies Terms;

/** Several in one item take effect in this order, after the game's own. */
export const EFFECTS = {
  remember: { label: "Remember", schema: fact },
  forget: { label: "Forget", schema: fact },
  reveal: { label: "Reveal", schema: name, names: ["places", "people", "clues", "foes", "clocks"] },
  unlock: { label: "Unlock", schema: name, names: ["places"] },
  dismiss: { label: "Send away", schema: name, names: ["people"] },
  go: { label: "Take the party to", schema: name, names: ["places"] },
  untick: { label: "Turn back", schema: name, names: ["clocks"] },
  tick: { label: "Tick", schema: name, names: ["clocks"] },
  play: { label: "Play the scene", schema: name, names: ["scenes"] },
  end: { label: "End with", schema: name, names: ["endings"] },
} as const satisfies Terms;
