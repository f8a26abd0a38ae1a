import { characterAt, requireCharacter } from "../../engine/kit/seats.ts";
import { findById } from "../../engine/lists.ts";
import type { Named } from "../../engine/names.ts";
import { GM, type SeatId } from "../../engine/seat.ts";
import type { Buster, Ghost, Job, Lead, State } from "./state.ts";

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
  // The GM may have named a ghost that nobody has met.
  const named = (id: string): string =>
    busters.some((one) => one.id === id) || met.some((one) => one.id === id) ? id : "";
  return {
    options,
    house,
    players,
    busters,
    franchise,
    fight: {
      on: fight.on,
      round: fight.round,
      up: fight.up,
      last: fight.last,
      fastest: fight.fastest && named(fight.fastest),
    },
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

export function busterAt({ busters }: View, seat: SeatId): Buster | undefined {
  return characterAt(busters, seat);
}

/** The buster of a seat that an action has already vouched for. */
export function myBuster(view: View, seat: SeatId): Buster {
  return requireCharacter(busterAt(view, seat));
}

/** The busters who are played and in the scene. */
export function standing({ busters }: View): Buster[] {
  return busters.filter(({ seat, out }) => seat && !out);
}

export function present<G extends SeenGhost>({ ghosts }: { ghosts: G[] }): G[] {
  return ghosts.filter(({ status }) => status === "present");
}

/** Those whom a name must tell apart. A ghost that is off the stage may share one, and may be a secret. */
export function characters(view: View): Named[] {
  return [...view.busters, ...present(view)];
}

export function holdersOf({ busters }: View, ghost: string): Buster[] {
  return busters.filter(({ lasso }) => lasso?.ghost === ghost);
}

export function openJob<J extends SeenJob>({ job }: { job: J | null }): J | undefined {
  return job && !job.result ? job : undefined;
}

/** The ghost that the open job is about. Only the GM knows which it is. */
export function quarryOf<G extends SeenGhost>(view: { ghosts: G[]; job: SeenJob | null }): G | undefined {
  const id = openJob(view)?.ghost;
  return findById(view.ghosts, id);
}

/** The open job's complication, until it is used. Only the GM knows of it. */
export function twistOf(view: View): Job["plot"]["twist"] | undefined {
  const job = openJob(view);
  return job?.sprung ? undefined : job?.plot?.twist;
}

/** Not worth a trap. */
export function isSmallFry({ maxEctoplasm, record }: SeenGhost): boolean {
  return maxEctoplasm <= 2 && record.class === 1;
}
