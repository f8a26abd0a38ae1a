import { clone } from "../../engine/json.ts";
import { findById } from "../../engine/lists.ts";
import { type AnyPart, bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import type { Text } from "../format.ts";
import { WITHDREW } from "../schema.ts";
import type { Running } from "../state.ts";
import { epilogueFor } from "./endings.ts";
import { compose } from "./text.ts";

/** What a GM's screen cannot work out from the view, since conditions and roles look at the whole state. */
export interface Cues {
  /** By their ids, each part's text as it would be told now. */
  texts: Record<string, string>;
  /** The id of the ending that each of the game's outcomes would bring now. */
  endings: Record<string, string | undefined>;
}

export function textOf({ kind, part }: AnyPart): Text | undefined {
  return kind === "people" ? part.says : part.text;
}

/** It changes nothing, so a variant that is only looked at is still the next to be told. */
export function cuesOf(dialect: Dialect, state: Running, parts: readonly string[]): Cues {
  const { story, script, progress } = state;
  const texts = parts.flatMap((id) => {
    const named = bookOf(script).any(id);
    const actor = findById(progress.finds, id)?.seat ?? story.asked.find(({ place }) => place === id)?.id;
    const then = {
      ...state,
      story: { ...story, here: named?.kind === "places" ? id : story.here },
      progress: { ...progress, dealt: clone(progress.dealt), actor: actor ?? progress.actor },
    };
    return named ? [[id, compose(dialect, then, textOf(named))]] : [];
  });
  const outcomes = [...Object.keys(dialect.outcomes), WITHDREW];
  const endings = outcomes.map((outcome) => [outcome, epilogueFor(dialect, state, outcome)?.id]);
  return { texts: Object.fromEntries(texts), endings: Object.fromEntries(endings) };
}
