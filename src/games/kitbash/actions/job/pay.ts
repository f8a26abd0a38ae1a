import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { type Ending, FUNDS, RESULTS, type Result } from "../../catalogue/terms.ts";
import { capped } from "../../state/bounds.ts";
import type { State } from "../../state/schema.ts";
import { openJob, presentGhosts, standingBusters } from "../../view/lookups.ts";
import type { SeenGhost, SeenJob, View } from "../../view/view.ts";
import { addStress } from "../crew/harm.ts";
import { endFight } from "../fight/rounds.ts";
import { depart } from "../ghosts/pke.ts";

export function endingOf(view: View, ghost: SeenGhost | undefined): Ending {
  const status = ghost?.status ?? "escaped";
  if (status !== "present" && status !== "hidden") return status;
  return standingBusters(view).length === 0 ? "routed" : "escaped";
}

function percentEarned({ house }: View, ending: Result): number {
  if (ending === "dissipated") return house.job.percentForDissipating;
  return ending === "trapped" || ending === "at-peace" || ending === "solved" ? 100 : 0;
}

export function repairBill({ house }: View, job: SeenJob): number {
  return job.damage * house.job.dollarsPerDamage;
}

/** What the job would come to if it ended so. */
export function reckoning(view: View, job: SeenJob, ending: Result): { pay: number; words: string } {
  const earned = Math.floor((job.fee * percentEarned(view, ending)) / 100);
  const repairs = Math.min(earned, repairBill(view, job));
  const pay = earned - repairs;
  const less = repairs > 0 ? `, after ${dollars(repairs)} for repairs` : "";
  return { pay, words: `${RESULTS[ending].label}. The job pays ${pay > 0 ? dollars(pay) : "nothing"}${less}.` };
}

/** Pays for any open job, and sends the crew home. */
export function goHome(play: Play<State>, ending: Result, epilogue = ""): void {
  const { state } = play;
  const job = openJob(state);
  endFight(play);
  if (job) {
    const { pay, words } = reckoning(state, job, ending);
    job.result = { ending, pay, epilogue };
    state.franchise.cash = capped("money", state.franchise.cash + pay);
    play.say(ALL, words, { voice: "ending", rule: "job" });
  }
  for (const ghost of presentGhosts(state)) depart(state, ghost, "escaped");
  for (const fund of FUNDS) state.franchise[fund].left = state.franchise[fund].dice;
  for (const buster of state.busters) {
    Object.assign(buster, { bumps: buster.maxBumps, cool: buster.maxCool, out: false, slime: 0 });
    addStress(buster, -state.house.stress.clearedAfterJob);
  }
  play.say(ALL, "The crew goes home to rest.", { rule: "rest" });
}
