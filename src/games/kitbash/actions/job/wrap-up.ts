import type { Action } from "../../../../engine/action.ts";
import { nameField, proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { ENDINGS, type Ending, FUNDS } from "../../catalogue/terms.ts";
import { capped } from "../../state/bounds.ts";
import type { Job, State } from "../../state/schema.ts";
import { openJob, presentGhosts, quarryOf, standingBusters } from "../../view/lookups.ts";
import type { SeenGhost, SeenJob, View } from "../../view/view.ts";
import { addStress, regroup } from "../crew/harm.ts";
import { endFight } from "../fight/rounds.ts";
import { depart } from "../ghosts/pke.ts";

export function endingOf(view: View, ghost: SeenGhost | undefined): Ending {
  const status = ghost?.status ?? "escaped";
  if (status !== "present" && status !== "hidden") return status;
  return standingBusters(view).length === 0 ? "routed" : "escaped";
}

function percentEarned({ house }: View, ending: Ending): number {
  if (ending === "dissipated") return house.job.percentForDissipating;
  return ending === "trapped" || ending === "at-peace" ? 100 : 0;
}

export function repairBill({ house }: View, job: SeenJob): number {
  return job.damage * house.job.dollarsPerDamage;
}

/** What the job would come to if it ended now. */
function reckoning(view: View, job: SeenJob): { ending: Ending; pay: number; words: string } {
  const ending = endingOf(view, quarryOf(view));
  const earned = Math.floor((job.fee * percentEarned(view, ending)) / 100);
  const repairs = Math.min(earned, repairBill(view, job));
  const pay = earned - repairs;
  const less = repairs > 0 ? `, after ${dollars(repairs)} for repairs` : "";
  return { ending, pay, words: `${ENDINGS[ending].label}. The job pays ${pay > 0 ? dollars(pay) : "nothing"}${less}.` };
}

function settleUp(play: Play<State>, job: Job, epilogue: string): void {
  const { franchise } = play.state;
  const { ending, pay, words } = reckoning(play.state, job);
  job.result = { ending, pay, epilogue };
  franchise.cash = capped("money", franchise.cash + pay);
  play.say(ALL, words, { voice: "ending", rule: "job" });
}

function whyTooSoon(view: View): string | undefined {
  const job = openJob(view);
  const ghost = quarryOf(view);
  if (job && (!ghost || ghost.status === "hidden"))
    return "The crew has not met the job's ghost, so the job pays nothing. If another took its place, change the job's ghost first.";
  if (job?.stage === "legwork") return "The showdown is still to come, so the job pays nothing.";
  return presentGhosts(view).length > 0 && standingBusters(view).length > 0
    ? "A ghost is still in the room. It will get away."
    : undefined;
}

export const finishJob: Action<State, View, { epilogue: string }> = {
  id: "finish-job",
  label: "Finish the job",
  starts: "The end of the job",
  hint: "Stress clears. Bumps, Cool and Franchise Dice come back.",
  by: "gm",
  rule: "rest",
  form({ view }) {
    const initial = quarryOf(view)?.status === "at-peace" ? view.job?.plot?.farewell : undefined;
    return { epilogue: proseField("How it ends", { initial }) };
  },
  stakes({ view }) {
    const job = openJob(view);
    return job ? [reckoning(view, job).words] : [];
  },
  confirm: ({ view }) => whyTooSoon(view),
  apply(play, { epilogue }) {
    const { state } = play;
    const job = openJob(state);
    endFight(play);
    narrate(play, epilogue);
    if (job) settleUp(play, job, epilogue);
    for (const ghost of presentGhosts(state)) depart(state, ghost, "escaped");
    for (const fund of FUNDS) state.franchise[fund].left = state.franchise[fund].dice;
    for (const buster of state.busters) {
      Object.assign(buster, { bumps: buster.maxBumps, cool: buster.maxCool, out: false, slime: 0 });
      addStress(buster, -state.house.stress.clearedAfterJob);
    }
    play.say(ALL, "The crew goes home to rest.", { rule: "rest" });
  },
};

export const nextCall: Action<State, View, object> = {
  id: "next-call",
  label: "Wait for the next call",
  starts: "The wait for a call",
  by: "anyone",
  blocked: ({ view }) => (view.job?.result ? undefined : "No job has just ended."),
  apply(play) {
    play.state.job = null;
    play.say(ALL, "The kettle goes on, and everybody watches the phone.");
  },
};

export const newScene: Action<State, View, { title: string }> = {
  id: "scene",
  label: "New scene",
  starts: "A scene",
  hint: "Ends any fight. Whoever was out comes back.",
  by: "gm",
  rule: "bumps",
  form: () => ({ title: nameField("Where are we?") }),
  apply(play, { title }) {
    endFight(play);
    regroup(play.state);
    play.say(ALL, title, { voice: "scene" });
  },
};
