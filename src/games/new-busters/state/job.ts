import { append } from "./bounds.ts";
import type { Buster, Ghost } from "./characters.ts";
import { standingBusters } from "./condition.ts";
import { allGhosts } from "./ghosts.ts";
import { sightingOf } from "./lookups.ts";
import type { PublicState, State, WithSecrets } from "./schema.ts";
import { bookAt, foeOf } from "./script.ts";
import type { Sighting } from "./site.ts";

export function onSite({ job }: PublicState): boolean {
  return job !== null && job.ending === null;
}

const LONGEST_POWER_TRIED = 40;

/** Something done in a room, or the gear or power that was used there. */
type Tried =
  | "books"
  | "specimen"
  | "radio"
  | "peace"
  | "approach"
  | "stream"
  | "haggle"
  | "patch"
  | "listen"
  | { name: string; on?: string };

function wordsFor(tried: Tried): string {
  if (typeof tried === "string") return tried;
  return tried.on ? `${tried.name.slice(0, LONGEST_POWER_TRIED)} ${tried.on}` : tried.name;
}

export function hasTried(table: PublicState, { room }: Buster, tried: Tried): boolean {
  return hasTriedIn(table, room, tried);
}

export function hasTriedIn({ job }: PublicState, room: string | null, tried: Tried): boolean {
  return job?.tried.includes(`${room} ${wordsFor(tried)}`) ?? false;
}

export function hasTriedAnywhere({ job }: PublicState, tried: Tried): boolean {
  return job?.tried.some((one) => one.endsWith(` ${wordsFor(tried)}`)) ?? false;
}

/** So that a bot does not repeat it. */
export function noteTried(state: State, buster: Buster, tried: Tried): void {
  if (state.job && !hasTried(state, buster, tried)) append(state.job, "tried", `${buster.room} ${wordsFor(tried)}`);
}

export function fatesMet({ sightings }: PublicState): number {
  return sightings.filter(({ fate }) => fate).length;
}

/** Every ghost that the team knows of has met its fate, and the GM has yet to say whether that is the end. */
export function isLull({ sightings, job }: PublicState): boolean {
  return sightings.length > (job?.reckoned ?? 0) && sightings.every(({ fate }) => fate);
}

/** What has become of each ghost that the client is paying for, or nothing for one at large or still to come. */
export function fatesOwed(table: WithSecrets): Sighting["fate"][] {
  const fateOf = ({ id }: Ghost): Sighting["fate"] => sightingOf(table, id)?.fate ?? null;
  const here = allGhosts(table).filter(({ room }) => room !== null);
  const toCome = bookAt(table)?.script.foes.filter(({ id, minor }) => !minor && !table.hidden?.raised.includes(id));
  return [...here.filter((ghost) => !foeOf(table, ghost)?.minor).map(fateOf), ...(toCome ?? []).map(() => null)];
}

/** The share of the fee that the ghosts dealt with have earned. */
export function feeEarned(table: WithSecrets): number {
  const fates = fatesOwed(table);
  const done = fates.filter((fate) => fate && fate !== "fled").length;
  return Math.floor(((table.job?.fee ?? 0) * done) / Math.max(1, fates.length));
}

export const OUTCOMES = {
  rested: { label: "Laid to rest", tone: "good" },
  trapped: { label: "Trapped", tone: "good" },
  disrupted: { label: "Disrupted", tone: "good" },
  solved: { label: "Solved some other way", tone: "good" },
  escaped: { label: "It gets away", tone: "poor" },
  routed: { label: "The team is routed", tone: "bad" },
} as const;
export type Outcome = keyof typeof OUTCOMES;

/** How the job stands. Of several ghosts, the one that had the worst of it decides. */
export function outcomeOf(table: WithSecrets): Outcome {
  const fates = fatesOwed(table);
  if (fates.every((fate) => fate && fate !== "fled"))
    return (["disrupted", "trapped", "rested"] as const).find((fate) => fates.includes(fate)) ?? "solved";
  return standingBusters(table).length === 0 ? "routed" : "escaped";
}
