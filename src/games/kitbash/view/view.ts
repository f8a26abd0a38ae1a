import type { StoryView } from "../../../adventure/state.ts";
import type { Gain } from "../catalogue/terms.ts";
import type { Ghost, Job, State } from "../state/schema.ts";
import type { Test } from "../story/fields.ts";

/** A part that is left out until it is known. */
type Guarded<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>;

export type SeenGhost = Guarded<Ghost, "slimes" | "temper" | "motive" | "listens" | "returns">;

/** The way to a clue, which has the clue's id. It is all that the crew knows of a clue until they find it. */
export interface Lead extends Test {
  id: string;
  title: string;
  gain: Gain;
  place: string;
}

export interface SeenJob extends Guarded<Job, "ghost" | "cast" | "followed" | "sprung"> {
  /** Those that can still be followed, in all the places that the crew has been to. */
  leads?: Lead[];
  /** The legwork is over, and there is no ghost to face. */
  stalled?: boolean;
}

export interface View
  extends StoryView,
    Pick<State, "options" | "house" | "players" | "busters" | "franchise" | "fight"> {
  ghosts: SeenGhost[];
  job: SeenJob | null;
}
