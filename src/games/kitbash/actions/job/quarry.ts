import { faceFoe } from "../../../../adventure/running/legwork.ts";
import { addOnce, clamp } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { listed, plural } from "../../../../engine/words.ts";
import type { Gain, Insight } from "../../catalogue/terms.ts";
import { capped } from "../../state/bounds.ts";
import type { Ghost, Job, State } from "../../state/schema.ts";
import { jobBook } from "../../story/fields.ts";
import { foeOf } from "../../story/foes.ts";
import { gainOf } from "../../story/leads.ts";
import { openJob, quarryOf } from "../../view/lookups.ts";
import type { SeenGhost } from "../../view/view.ts";
import { drain } from "../ghosts/pke.ts";

// What a job has to do with its ghost, in whatever order the GM brings things on.

export function isDealtWith({ status }: SeenGhost): boolean {
  return status === "trapped" || status === "dissipated" || status === "at-peace";
}

export function noticeCatch(play: Play<State>): void {
  const job = openJob(play.state);
  const ghost = job?.stage === "legwork" && quarryOf(play.state);
  if (!job || !ghost || !isDealtWith(ghost)) return;
  job.stage = "showdown";
  play.say(ALL, () => `${ghost.name} was the ghost behind this job, so the legwork is over.`, { rule: "job" });
}

export function abilitiesInWords({ abilities }: Ghost): string {
  return listed(abilities.map(({ name, dice }) => `${name} ${dice}`)) || "no powers to speak of";
}

/** Makes known what the crew has learned of the ghost. Gives the words for it, unless `told` has them already. */
function disclose(ghost: Ghost, insight: Insight, told = ""): string {
  if (insight === "motive") {
    ghost.motiveKnown = true;
    const reason = ghost.listens ? "Knowing that, you might talk it down." : "There will be no reasoning with it.";
    return told && ghost.motive && told.includes(ghost.motive)
      ? ""
      : [`They call it ${ghost.name}.`, ghost.motive, reason].filter(Boolean).join(" ");
  }
  if (insight === "drop") return "";
  for (const ability of ghost.abilities) ability.known = true;
  return told.includes(abilitiesInWords(ghost)) ? "" : `The signs point to ${abilitiesInWords(ghost)}.`;
}

function tell(play: Play<State>, words: string, sums?: string): void {
  if (words) play.say(ALL, words, { rule: "job", sums });
}

export function drainQuarry(play: Play<State>, job: Job, pke: number): void {
  const ghost = quarryOf(play.state);
  job.drained = capped("pke", job.drained + pke);
  if (ghost) drain(ghost, pke);
  tell(play, "That has weakened the ghost.", `The ghost is ${pke} PKE the weaker.`);
}

export function changeEdge(play: Play<State>, job: Job, by: number): void {
  job.edge = capped("edge", job.edge + by);
  const dice = plural(job.edge * play.state.house.job.dicePerClue, "extra die", "extra dice");
  tell(
    play,
    by > 0 ? "That gives the crew an edge." : "The crew loses an edge.",
    `The crew has ${dice} to trap it or talk it down.`,
  );
}

/** The crew has won it. `told` is the text of the clue that it came with. */
export function win(play: Play<State>, job: Job, gain: Gain, told = ""): void {
  const ghost = quarryOf(play.state);
  if (gain === "leverage") changeEdge(play, job, 1);
  else if (gain === "drain") drainQuarry(play, job, play.state.house.job.pkeDrained);
  else if (gain === "nothing" || !addOnce(job.insights, gain)) return;
  else if (gain === "drop") tell(play, "The crew will have the first move.");
  else if (ghost) tell(play, disclose(ghost, gain, told));
}

export function learnMotive(play: Play<State>, ghost: Ghost): void {
  const job = openJob(play.state);
  if (job?.ghost === ghost.id) addOnce(job.insights, "motive");
  tell(play, disclose(ghost, "motive"));
}

/** Takes off the PKE that the crew has won, from a ghost that is about to arrive. */
export function starve(job: Job, ghost: Ghost): void {
  ghost.pke = clamp(ghost.maxPke - job.drained, 0, ghost.pke);
}

/** The found clues that spoke of the last ghost now say this. */
function rewriteClues({ story, script }: State, insight: Insight, words: string): void {
  for (const found of story?.clues ?? []) {
    const clue = script && jobBook(script).get("clues", found.id);
    if (clue && gainOf(script, clue) === insight) found.text = words;
  }
}

/** Makes it the job's ghost. What the crew has won carries over. */
export function takeOver(play: Play<State>, job: Job, ghost: Ghost): void {
  const isSwap = job.ghost !== "";
  job.ghost = ghost.id;
  play.say(GM_ONLY, `${ghost.name} is ${isSwap ? "now " : ""}the job's ghost.`, { rule: "job" });
  if (ghost.status === "hidden") starve(job, ghost);
  for (const insight of job.insights) {
    const words = disclose(ghost, insight);
    if (words && isSwap) rewriteClues(play.state, insight, words);
    tell(play, words);
  }
}

/** A ghost that appears puts a finished job away, and takes the place of a job's ghost that is missing. */
export function noticeArrival(play: Play<State>, ghost: Ghost): void {
  const { state } = play;
  if (state.job?.result) state.job = null;
  if (!state.job) return;
  const foe = foeOf(state, ghost);
  if (foe) faceFoe(state, foe.id);
  if (!quarryOf(state) && !foe?.lesser) takeOver(play, state.job, ghost);
}
