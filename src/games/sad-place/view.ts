import { findById } from "../../engine/lists.ts";
import { GM, type SeatId } from "../../engine/seat.ts";
import { isOver } from "./state/house.ts";
import type { Person, State } from "./state/schema.ts";

/** The house is open to all. Only the `cast`, who might yet move in, are the GM's to know. */
export type View = Pick<
  State,
  "options" | "phase" | "cast" | "residents" | "ghosts" | "pending" | "scene" | "epilogue" | "tally"
>;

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
    tally: state.tally,
  };
}

export function yetToMoveIn({ cast, residents }: View): Person[] {
  return cast.filter(({ id }) => !findById(residents, id));
}

export function whyNotHaunted(view: View): string | undefined {
  if (isOver(view)) return "This story has ended.";
  return view.phase === "empty" || view.residents.length === 0 ? "Nobody lives here yet." : undefined;
}
