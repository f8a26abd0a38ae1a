import { GM, type SeatId } from "../../engine/seat.ts";
import { isOver } from "./state/house.ts";
import type { Ghost, Options, Person, Resident, State } from "./state/schema.ts";

/** The house is open to all. Only those who might yet move in are the GM's to know. */
export interface View {
  options: Options;
  phase: State["phase"];
  cast: readonly Person[];
  residents: readonly Resident[];
  ghosts: Ghost[];
  pending: number;
  scene: State["scene"];
  epilogue: string;
  tally: State["tally"];
}

const UNSEEN: readonly Person[] = [];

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

export function outside({ cast, residents }: View): Person[] {
  return cast.filter(({ id }) => !residents.some((resident) => resident.id === id));
}

export function whyNotHaunted(view: View): string | undefined {
  if (isOver(view)) return "This story has ended.";
  return view.phase === "empty" || view.residents.length === 0 ? "Nobody lives here yet." : undefined;
}
