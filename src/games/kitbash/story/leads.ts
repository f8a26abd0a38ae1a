import type { LooseEnd } from "../../../adventure/dialect.ts";
import type { Script } from "../../../adventure/format.ts";
import { placeToExplore, routesFrom } from "../../../adventure/routes.ts";
import { isAvailable } from "../../../adventure/running/conditions.ts";
import { thePlace } from "../../../adventure/running/text.ts";
import { isRunning, type Story, type StoryState } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import { once } from "../../../engine/once.ts";
import type { Gain } from "../catalogue/terms.ts";
import type { State } from "../state/schema.ts";
import { openJob } from "../view/lookups.ts";
import type { Lead, SeenJob } from "../view/view.ts";
import { type Clue, jobBook, type Test } from "./fields.ts";
import { isShowdownInSight } from "./foes.ts";

const ANYWHERE = "";

/** The clues by the id of each place and person that they can be had from. */
const cluesBySource = once((script: Script) => {
  const book = jobBook(script);
  const sources = new Map<string, Clue[]>();
  for (const clue of book.script.clues) {
    const ids = [book.find("people", clue.from), book.find("places", clue.at)].flatMap((part) => part?.id ?? []);
    for (const id of ids.length > 0 ? ids : [ANYWHERE]) sources.set(id, [...(sources.get(id) ?? []), clue]);
  }
  return sources;
});

/** Where no clue is said to give the motive, the first that has no gain of its own does. */
const motiveClueOf = once((script: Script) => {
  const { clues } = jobBook(script).script;
  return clues.find(({ gain }) => gain === "motive") ?? clues.find(({ gain }) => !gain) ?? null;
});

export function gainOf(script: Script, clue: Clue): Gain {
  return clue.gain ?? (clue.id === motiveClueOf(script)?.id ? "motive" : "leverage");
}

const QUESTIONING: Test = { attribute: "contact", use: "talk" };
const SWEEPING: Test = { attribute: "technology", use: "gadgets" };
const READING: Test = { attribute: "academics", use: "research" };

/** The ways to the clues that the crew has come near and not found. Of several that read alike, one shows at a time. */
function leadsBut(state: StoryState, followed: readonly string[]): Lead[] {
  if (!isRunning(state)) return [];
  const { story, script, progress } = state;
  const sources = cluesBySource(script);
  const leads: Lead[] = [];
  const offer = (source: string, place: string, usual: () => string, test: Test): void => {
    for (const clue of sources.get(source) ?? []) {
      const { id } = clue;
      if (followed.includes(id) || findById(story.clues, id) || findById(progress.finds, id)) continue;
      const title = clue.lead || usual();
      const isListed = leads.some((lead) => lead.id === id || (lead.title === title && lead.place === place));
      if (isListed || !isAvailable(state, clue)) continue;
      leads.push({ id, title, ...(clue.test ?? test), gain: gainOf(script, clue), place });
    }
  };
  offer(ANYWHERE, story.here, () => "Look into the history of the place", READING);
  for (const { id, name, at } of story.people) if (at) offer(id, at, () => `Question ${name}`, QUESTIONING);
  for (const { id, name, visited } of story.places)
    if (visited) offer(id, id, () => `Sweep ${thePlace(name)} with a meter`, SWEEPING);
  return leads;
}

export function leadsLeft(state: State): Lead[] {
  return state.job?.time ? leadsBut(state, state.job.followed) : [];
}

/** Time has run out, or there is no lead within reach and nowhere left to look for one. */
export function isLegworkOver(story: Story, { time, leads = [] }: SeenJob): boolean {
  if (time === 0) return true;
  if (leads.some(({ place }) => place === story.here) || placeToExplore(story, story.here)) return false;
  return !leads.some(({ place }) => routesFrom(story, story.here).has(place));
}

/** With no ghost to face, even a lead that has gone cold is worth another try. */
export function looseEnds(state: State): LooseEnd[] {
  if (openJob(state)?.stage !== "legwork") return [];
  return isShowdownInSight(state) ? leadsLeft(state) : leadsBut(state, []);
}

export function reopenLeads(state: State, place: string): void {
  const job = openJob(state);
  if (!job || isShowdownInSight(state)) return;
  const again = looseEnds(state).filter((lead) => lead.place === place);
  job.followed = job.followed.filter((id) => !findById(again, id));
  job.time = Math.max(job.time, again.length);
}
