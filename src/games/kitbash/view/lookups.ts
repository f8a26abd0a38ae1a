import { characterAt, requireCharacter } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { Named } from "../../../engine/names.ts";
import type { SeatId } from "../../../engine/seat.ts";
import type { Buster, State } from "../state/schema.ts";
import type { SeenGhost, SeenJob, View } from "./view.ts";

export function busterAt({ busters }: View, seat: SeatId): Buster | undefined {
  return characterAt(busters, seat);
}

/** The buster of a seat that an action has already vouched for. */
export function myBuster(view: View, seat: SeatId): Buster {
  return requireCharacter(busterAt(view, seat));
}

/** The busters who are played and in the scene. */
export function standingBusters({ busters }: View): Buster[] {
  return busters.filter(({ seat, out }) => seat && !out);
}

export function presentGhosts<G extends SeenGhost>({ ghosts }: { ghosts: G[] }): G[] {
  return ghosts.filter(({ status }) => status === "present");
}

/** Those whom a name must tell apart. A ghost that is off the stage may share one, and may be a secret. */
export function characters(view: View): Named[] {
  return [...view.busters, ...presentGhosts(view)];
}

export function holdersOf({ busters }: View, ghost: string): Buster[] {
  return busters.filter(({ lasso }) => lasso?.ghost === ghost);
}

export function isLassoed({ busters }: View, ghost: string): boolean {
  return busters.some(({ lasso }) => lasso?.ghost === ghost);
}

export function openJob<J extends SeenJob>({ job }: { job: J | null }): J | undefined {
  return job && !job.result ? job : undefined;
}

/** The ghost that the open job is about. Only the GM knows which it is. */
export function quarryOf<G extends SeenGhost>(view: { ghosts: G[]; job: SeenJob | null }): G | undefined {
  return findById(view.ghosts, openJob(view)?.ghost);
}

/** No ghost is in the room. */
export function isQuiet({ fight, ghosts }: View): boolean {
  return !fight.on && !ghosts.some(({ status }) => status === "present");
}

/** The open job, while it is at its legwork and no ghost interrupts it. */
export function atLegwork<V extends View>(view: V): NonNullable<V["job"]> | undefined {
  return openJob(view)?.stage === "legwork" && isQuiet(view) ? (view.job ?? undefined) : undefined;
}

/** The state, from the GM's view of it. */
export function stateBehind(view: View): State {
  return { ...view, ...view.backstage } as State;
}

/** Not worth a trap. */
export function isSmallFry({ maxEctoplasm, record }: SeenGhost): boolean {
  return maxEctoplasm <= 2 && record.class === 1;
}

/** A table's first job, left to tell itself. It keeps out of sight what does not matter yet. */
export function isFirstJob({ story, casebook }: View): boolean {
  return story?.automatic === true && casebook.length === 0;
}
