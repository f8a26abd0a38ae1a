import type { Dialect } from "../../../../adventure/dialect.ts";
import { holds } from "../../../../adventure/running/conditions.ts";
import { compose } from "../../../../adventure/running/text.ts";
import type { Running } from "../../../../adventure/state.ts";
import { clamp, findById, removeById } from "../../../../engine/lists.ts";
import { withoutNamesakes } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { newBuster } from "../../sheets/buster.ts";
import { newGhost } from "../../sheets/ghost.ts";
import { capped, MOST } from "../../state/bounds.ts";
import type { Ghost, Job, State } from "../../state/schema.ts";
import { type Foe, jobBook } from "../../story/fields.ts";
import { foeOf, foesAtTheShowdown, principals, understudy } from "../../story/foes.ts";
import { characters, openJob, quarryOf, standingBusters } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { regroup, scare } from "../crew/harm.ts";
import { advanceFight, startFight } from "../fight/rounds.ts";
import { manifest } from "../ghosts/file.ts";
import { makeWhole } from "../ghosts/pke.ts";
import { starve, takeOver } from "./quarry.ts";

// How an adventure and its foes come to the table.

type Telling = Dialect<State, View>;

/** The foe's ghost, which goes on file when it is first wanted. */
export function ghostFor({ state, newId }: Play<State>, job: Job, foe: Foe): Ghost {
  const filed = findById(state.ghosts, findById(job.cast, foe.id)?.ghost);
  if (filed) return filed;
  const { name = "", client = "" } = state.script ? jobBook(state.script).script : {};
  const ghost = newGhost({ ...foe, case: foe.case || name, client: foe.client || client }, newId(), state.ghosts);
  state.ghosts.push(ghost);
  removeById(job.cast, foe.id);
  job.cast.push({ id: foe.id, ghost: ghost.id });
  return ghost;
}

/** A GM may prepare before anybody has arrived. */
export function crewSize({ players }: View): number {
  return players.length || 3;
}

function usualTime(state: Running<State>): number {
  return capped("time", Math.max(clamp(crewSize(state), 4, 6), Math.ceil((2 * state.script.clues.length) / 3)));
}

export function openTheJob(dialect: Telling, play: Play<Running<State>>): void {
  const { state } = play;
  const { fee, time = usualTime(state), busters = [] } = jobBook(state.script).script;
  const job: Job = {
    ...{ fee, time, damage: 0, stage: "legwork", last: "", followed: [], edge: 0, drained: 0, insights: [] },
    ...{ ghost: "", cast: [], sprung: false, result: null },
  };
  state.job = job;
  const foes = principals(state);
  const foe = foes.find(({ secret, when }) => !secret && holds(dialect, state, when)) ?? foes[0];
  if (foe) takeOver(play, job, ghostFor(play, job, foe));
  for (const sheet of withoutNamesakes(busters, characters(state)).slice(0, MOST.busters - state.busters.length)) {
    state.busters.push(newBuster(sheet, state.house, play.newId(), ""));
    play.say(ALL, `${sheet.name} comes with the job, and anybody may play them.`);
  }
}

function enter(dialect: Telling, play: Play<State>, ghost: Ghost): void {
  if (ghost.status === "hidden") manifest(play, ghost, compose(dialect, play.state, foeOf(play.state, ghost)?.text));
  else if (ghost.status === "escaped") manifest(play, ghost);
}

/** The job's ghost, or the foe that becomes it now. */
function settleOnQuarry(play: Play<State>, job: Job): Ghost | undefined {
  const foe = understudy(play.state);
  if (foe) takeOver(play, job, ghostFor(play, job, foe));
  return quarryOf(play.state);
}

export function startShowdown(dialect: Telling, play: Play<Running<State>>, job: Job): void {
  const { state } = play;
  const ghost = settleOnQuarry(play, job);
  if (!ghost) return;
  job.stage = "showdown";
  regroup(state);
  play.say(ALL, "The showdown", { voice: "scene" });
  if (ghost.status === "escaped") {
    makeWhole(ghost);
    starve(job, ghost);
    ghost.status = "hidden";
  }
  enter(dialect, play, ghost);
  for (const foe of foesAtTheShowdown(state)) enter(dialect, play, ghostFor(play, job, foe));
  const [pointman] = standingBusters(state);
  if (pointman) scare(play, standingBusters(state));
  if (pointman && ghost.status === "present") startFight(play, job.insights.includes("drop") ? pointman : ghost);
  advanceFight(play);
}

/** It comes to the crew. If it is the job's ghost, that is the showdown. */
export function bringOnFoe(dialect: Telling, play: Play<Running<State>>, foe: Foe): void {
  const job = openJob(play.state);
  if (!job) return;
  const ghost = ghostFor(play, job, foe);
  const isQuarry = !foe.lesser && settleOnQuarry(play, job) === ghost;
  if (isQuarry && job.stage === "legwork") startShowdown(dialect, play, job);
  else enter(dialect, play, ghost);
}
