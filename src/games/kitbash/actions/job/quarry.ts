import { narrate } from "../../../../engine/kit/narration.ts";
import { clamp } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import { cappedLine } from "../../state/bounds.ts";
import type { Ghost, Job, Lead, State } from "../../state/schema.ts";
import { openJob, quarryOf } from "../../view/lookups.ts";
import type { SeenGhost } from "../../view/view.ts";

// What a job has to do with its ghost, in whatever order the GM brings things on.

function isDealtWith({ status }: SeenGhost): boolean {
  return status === "trapped" || status === "dissipated" || status === "at-peace";
}

export function noticeCatch(play: Play<State>): void {
  const job = openJob(play.state);
  const ghost = job?.stage === "legwork" && quarryOf(play.state);
  if (!job || !ghost || !isDealtWith(ghost)) return;
  job.stage = "showdown";
  play.say(ALL, () => `${ghost.name} was the ghost behind this job, so the legwork is over.`, { rule: "job" });
}

export function motiveClue({ name, motive, listens }: Pick<Ghost, "name" | "motive" | "listens">): string {
  const reason = listens ? "Knowing that, you might talk it down." : "There will be no reasoning with it.";
  return `You piece it together. They call it ${name}. ${motive} ${reason}`;
}

export function abilitiesInWords({ abilities }: { abilities: { name: string; dice: number }[] }): string {
  return listed(abilities.map(({ name, dice }) => `${name} ${dice}`)) || "no powers to speak of";
}

function isAboutGhost({ gain }: Lead): boolean {
  return gain === "motive" || gain === "abilities";
}

/** Tells a cracked lead's clue, and makes known what it says of the ghost. */
export function tellClue(play: Play<State>, lead: Lead, ghost: Ghost | undefined): void {
  if (ghost && lead.gain === "motive") {
    ghost.motiveKnown = true;
    lead.clue ||= cappedLine(motiveClue(ghost));
  } else if (ghost && lead.gain === "abilities") {
    for (const ability of ghost.abilities) ability.known = true;
    lead.clue ||= cappedLine(`The signs point to ${abilitiesInWords(ghost)}.`);
  }
  narrate(play, lead.clue, GM);
}

/** Takes off the PKE that the crew's leads have won, from a ghost that is about to arrive. */
export function starve({ house }: State, job: Job, ghost: Ghost): void {
  const drains = job.leads.filter(({ gain, status }) => gain === "drain" && status === "cracked").length;
  ghost.pke = clamp(ghost.maxPke - drains * house.job.pkeDrained, 0, ghost.pke);
}

/** Makes it the job's ghost. What was written of the last one goes, and what the crew has won carries over. */
export function takeOver(play: Play<State>, job: Job, ghost: Ghost): void {
  job.ghost = ghost.id;
  Object.assign(job.plot, { entrance: "", farewell: "" });
  play.say(GM_ONLY, `${ghost.name} is now the job's ghost.`, { rule: "job" });
  if (ghost.status === "hidden") starve(play.state, job, ghost);
  for (const lead of job.leads.filter(isAboutGhost)) {
    lead.clue = "";
    if (lead.status === "cracked") tellClue(play, lead, ghost);
  }
}

/** A ghost that appears puts a finished job away, and takes the place of a job's ghost that was removed. */
export function noticeArrival(play: Play<State>, ghost: Ghost): void {
  const { state } = play;
  if (state.job?.result) state.job = null;
  else if (state.job && !quarryOf(state)) takeOver(play, state.job, ghost);
}
