import { append } from "./bounds.ts";
import type { Buster } from "./characters.ts";
import type { PublicState, State } from "./schema.ts";

export function onSite({ job }: PublicState): boolean {
  return job !== null && job.ending === null;
}

const LONGEST_POWER_TRIED = 40;

/** Something done in a room, or the gear or power that was used there. */
type Tried = "books" | "specimen" | "radio" | "peace" | { name: string; on?: string };

function wordsFor(tried: Tried): string {
  if (typeof tried === "string") return tried;
  return tried.on ? `${tried.name.slice(0, LONGEST_POWER_TRIED)} ${tried.on}` : tried.name;
}

export function hasTried({ job }: PublicState, { room }: Buster, tried: Tried): boolean {
  return job?.tried.includes(`${room} ${wordsFor(tried)}`) ?? false;
}

export function hasTriedAnywhere({ job }: PublicState, tried: Tried): boolean {
  return job?.tried.some((one) => one.endsWith(` ${wordsFor(tried)}`)) ?? false;
}

/** So that a bot does not repeat it. */
export function noteTried(state: State, buster: Buster, tried: Tried): void {
  if (state.job && !hasTried(state, buster, tried)) append(state.job, "tried", `${buster.room} ${wordsFor(tried)}`);
}

/** The share of the fee that the ghosts dealt with have earned. */
export function feeEarned({ job, sightings }: PublicState): number {
  const done = sightings.filter(({ fate }) => fate && fate !== "fled").length;
  return Math.floor(((job?.fee ?? 0) * done) / Math.max(1, sightings.length));
}
