import { routesFrom } from "../../../adventure/routes.ts";
import { isAvailable } from "../../../adventure/running/conditions.ts";
import type { KnownPlace, Running } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import type { Ghost, State } from "../state/schema.ts";
import { quarryOf } from "../view/lookups.ts";
import { type Foe, jobBook } from "./fields.ts";

// Which of an adventure's foes the crew meets, and when.

function foesOf({ script }: State): readonly Foe[] {
  return script ? jobBook(script).script.foes : [];
}

/** The foe that a ghost on file was made from. */
export function foeOf(state: State, ghost: Ghost | undefined): Foe | undefined {
  return findById(foesOf(state), state.job?.cast.find((one) => one.ghost === ghost?.id)?.id);
}

/** Those that a job could be about. */
export function principals(state: State): Foe[] {
  return foesOf(state).filter(({ lesser }) => !lesser);
}

/** What would be the job's ghost, for a job that has never had one. */
export function understudy(state: State): Foe | undefined {
  return state.job?.ghost ? undefined : principals(state).find((foe) => isAvailable(state, foe));
}

/** Whether the job has a ghost that would come if the legwork ended now. */
export function isShowdownInSight(state: State): boolean {
  const ghost = quarryOf(state);
  if (!ghost) return understudy(state) !== undefined;
  const foe = foeOf(state, ghost);
  return !foe || ghost.status !== "hidden" || isAvailable(state, foe);
}

/** Where the job's ghost is, if the crew is there or knows a way. */
export function lairOf(state: Running<State>): KnownPlace | undefined {
  const { story, script } = state;
  const lair = jobBook(script).placeOf(foeOf(state, quarryOf(state)) ?? understudy(state) ?? {});
  return lair && (lair === story.here || routesFrom(story, story.here).has(lair))
    ? findById(story.places, lair)
    : undefined;
}

/** A foe that is on file has appeared, or is or was the job's ghost. */
function othersWaiting(state: State): Foe[] {
  const own = understudy(state);
  const { job, progress } = state;
  return foesOf(state).filter(
    (foe) =>
      foe !== own &&
      !findById(job?.cast ?? [], foe.id) &&
      !progress.revealed.includes(foe.id) &&
      isAvailable(state, foe),
  );
}

export function foesAt(state: Running<State>, place: string): Foe[] {
  return othersWaiting(state).filter((foe) => jobBook(state.script).placeOf(foe) === place);
}

export function foesOnTheWayIn(state: State): Foe[] {
  return othersWaiting(state).filter(({ lesser, at }) => lesser && !at);
}

/** Those that appear beside the job's ghost. */
export function foesAtTheShowdown(state: Running<State>): Foe[] {
  const roaming = othersWaiting(state).filter(({ lesser, at }) => !lesser && !at);
  return [...roaming, ...foesAt(state, state.story.here)];
}
