import { backstageOf, isRunning, type Running, type StoryView } from "../../../adventure/state.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { isOver, presentGhosts } from "../state/house.ts";
import type { Person, State } from "../state/schema.ts";

/** The house is open to all. Only the `cast`, who might yet move in, and the adventure are the GM's to know. */
export type View = Pick<
  State,
  "options" | "phase" | "cast" | "residents" | "ghosts" | "pending" | "scene" | "epilogue" | "shuffle" | "tally"
> &
  StoryView;

const UNSEEN: View["cast"] = [];

export function view(state: State, seat: SeatId): View {
  return {
    options: state.options,
    phase: state.phase,
    cast: seat === GM ? state.cast : UNSEEN,
    residents: state.residents,
    ghosts: state.ghosts,
    pending: state.pending,
    scene: state.scene,
    epilogue: state.epilogue,
    shuffle: state.shuffle,
    tally: state.tally,
    story: state.story,
    casebook: state.casebook,
    backstage: backstageOf(state, seat),
  };
}

/** The GM sees the whole state, so they can ask of an adventure under way all that the rules can. */
export function runningIn(view: View): Running<State> | undefined {
  const state = view.story && view.backstage && { ...view, ...view.backstage };
  return state && isRunning(state) ? state : undefined;
}

export function yetToMoveIn({ cast, residents }: View): Person[] {
  return cast.filter(({ id }) => !findById(residents, id));
}

export function whyNotHaunted(view: View): string | undefined {
  if (isOver(view)) return "This story has ended.";
  return view.phase === "empty" || view.residents.length === 0 ? "Nobody lives here yet." : undefined;
}

export function epilogueOf({ epilogue, story }: View): string {
  return epilogue || (story?.ending?.text ?? "");
}

/** In words, the ghosts other than this seat's who have yet to say who they were. */
export function whoIsRemembering(view: View, seat: SeatId): string | undefined {
  const ghosts = view.phase === "passed-on" ? presentGhosts(view) : [];
  const busy = namesOf(ghosts.filter(({ id, memory }) => id !== seat && !memory));
  if (busy.length === 0) return undefined;
  return `${listed(busy)} ${busy.length === 1 ? "is" : "are"} still remembering who they were.`;
}
