import { findById } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Ghost, Job, Lead, State } from "../state/schema.ts";

/** A part that is left out until it is known. */
type Guarded<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>;

export type SeenGhost = Guarded<Ghost, "slimes" | "temper" | "motive" | "listens" | "returns">;
export type SeenLead = Guarded<Lead, "clue" | "scare">;
export type SeenJob = Omit<Guarded<Job, "ghost" | "plot" | "sprung">, "leads"> & { leads: SeenLead[] };

export interface View extends Pick<State, "options" | "house" | "players" | "busters" | "franchise" | "fight"> {
  ghosts: SeenGhost[];
  job: SeenJob | null;
}

export function view(state: State, seat: SeatId): View {
  const { options, house, players, busters, franchise, fight, ghosts, job } = state;
  if (seat === GM) return { options, house, players, busters, franchise, fight, ghosts, job };
  const met = ghosts.filter(({ status }) => status !== "hidden");
  const { on, round, up, last } = fight;
  // The GM may have named a ghost that nobody has met.
  const fastest = (findById(busters, fight.fastest) ?? findById(met, fight.fastest))?.id ?? "";
  return {
    options,
    house,
    players,
    busters,
    franchise,
    fight: { on, round, up, last, fastest },
    ghosts: met.map(seenGhost),
    job: job && seenJob(job),
  };
}

function seenGhost(ghost: Ghost): SeenGhost {
  return {
    id: ghost.id,
    name: ghost.name,
    record: ghost.record,
    look: ghost.look,
    status: ghost.status,
    pke: ghost.pke,
    maxPke: ghost.maxPke,
    spent: ghost.spent,
    ectoplasm: ghost.ectoplasm,
    maxEctoplasm: ghost.maxEctoplasm,
    solid: ghost.solid,
    acted: ghost.acted,
    calm: ghost.calm,
    // Numbered afresh, so that a gap gives no hidden ability away.
    abilities: ghost.abilities.filter(({ known }) => known).map((ability, i) => ({ ...ability, id: `known-${i}` })),
    motiveKnown: ghost.motiveKnown,
    motive: ghost.motiveKnown ? ghost.motive : undefined,
    listens: ghost.motiveKnown ? ghost.listens : undefined,
    returnsKnown: ghost.returnsKnown,
    returns: ghost.returnsKnown ? ghost.returns : undefined,
  };
}

function seenJob({ title, client, site, brief, fee, damage, stage, time, last, leads, result }: Job): SeenJob {
  return { title, client, site, brief, fee, damage, stage, time, last, result, leads: leads.map(seenLead) };
}

function seenLead({ id, title, attribute, use, gain, status, clue }: Lead): SeenLead {
  return { id, title, attribute, use, gain, status, clue: status === "cracked" ? clue : undefined };
}
