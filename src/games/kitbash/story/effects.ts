import * as z from "zod";
import type { EffectTerm } from "../../../adventure/dialect.ts";
import { faceFoe } from "../../../adventure/running/legwork.ts";
import { name, whole } from "../../../engine/kit/schema.ts";
import { clamp, findById } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { capitalised, dollars, plural } from "../../../engine/words.ts";
import { addStress, bump, scare } from "../actions/crew/harm.ts";
import { advanceFight } from "../actions/fight/rounds.ts";
import { depart } from "../actions/ghosts/pke.ts";
import { ghostFor } from "../actions/job/cast.ts";
import { changeEdge, drainQuarry, isDealtWith, takeOver, win } from "../actions/job/quarry.ts";
import { FUNDS, type Fund, INSIGHTS, STATUSES } from "../catalogue/terms.ts";
import { capped, MOST } from "../state/bounds.ts";
import type { Buster, Ghost, Job, State } from "../state/schema.ts";
import { openJob, quarryOf, standingBusters } from "../view/lookups.ts";
import { jobBook } from "./fields.ts";
import { foeOf } from "./foes.ts";

type Apply<T, On> = (play: Play<State>, value: T, on: On) => void;

/** Makes effects that happen to something, and do nothing while there is no such thing. */
function effectOn<On>(find: (state: State, actor: string | undefined) => On | undefined) {
  return <T>(label: string, schema: z.ZodType<T>, apply: Apply<T, On>): EffectTerm<State, T> => ({
    label,
    schema,
    apply(play, value, actor) {
      const on = find(play.state, actor?.id);
      if (on !== undefined) apply(play, value, on);
      advanceFight(play);
    },
  });
}

const onActor = effectOn<Buster>(({ busters }, actor) => findById(busters, actor));
const onCrew = effectOn((state) => (standingBusters(state).length > 0 ? standingBusters(state) : undefined));
const onJob = effectOn<Job>(openJob);
const onGhost = effectOn<Ghost>(quarryOf);
const onFranchise = effectOn(({ franchise }) => franchise);

const either = (most: number): z.ZodNumber => whole(-most, most);

function tell(play: Play<State>, words: string, sums?: string): void {
  play.say(ALL, words, { rule: "job-story", sums });
}

function changeFund(play: Play<State>, key: Fund, by: number): void {
  const fund = play.state.franchise[key];
  fund.dice = capped("fund", fund.dice + by);
  fund.left = clamp(fund.left + by, 0, fund.dice);
  tell(play, `The franchise's ${capitalised(key)} is now ${fund.dice}.`);
}

export function soothe(play: Play<State>, stress: number): void {
  for (const buster of standingBusters(play.state)) addStress(buster, -stress);
  tell(play, "Everybody breathes more easily.", `Everybody loses up to ${stress} Stress.`);
}

export function changeFee(play: Play<State>, by: number): void {
  const job = play.state.job as Job;
  job.fee = capped("fee", job.fee + by);
  tell(play, `The fee is now ${dollars(job.fee)}.`);
}

const FATES = ["at-peace", "trapped", "dissipated", "escaped"] as const;

/** What an adventure may do to the crew, the job and its ghost. */
export const EFFECTS = {
  scare: onActor("Give Stress", whole(1, MOST.stress), (play, stress, buster) => scare(play, [buster], stress)),
  scareAll: onCrew("Give everybody Stress", whole(1, MOST.stress), (play, stress, crew) => scare(play, crew, stress)),
  soothe: onCrew("Take Stress off everybody", whole(1, MOST.stress), soothe),
  hurt: onActor("Take Bumps", whole(1, MOST.bumps), (play, bumps, buster) => bump(play, buster, bumps, "job-story")),
  heal: onCrew("Give everybody Bumps back", whole(1, MOST.bumps), (play, bumps, crew) => {
    for (const buster of crew) buster.bumps = Math.max(buster.bumps, Math.min(buster.maxBumps, buster.bumps + bumps));
    tell(play, "Everybody is patched up.", `Everybody gets back up to ${plural(bumps, "Bump")}.`);
  }),
  cool: onActor("Change Cool by", either(MOST.cool), (play, by, buster) => {
    buster.cool = clamp(buster.cool + by, 0, Math.max(buster.cool, buster.maxCool));
    tell(play, `${buster.name} ${by > 0 ? "feels steadier" : "is shaken"}.`, `${buster.name} has ${buster.cool} Cool.`);
  }),

  fee: onJob("Change the fee by", either(MOST.fee), changeFee),
  damage: onJob("Put damage on the bill", whole(1, MOST.damage), (play, damage, job) => {
    job.damage = capped("damage", job.damage + damage);
    tell(play, `${dollars(damage * play.state.house.job.dollarsPerDamage)} of damage goes on the bill.`);
  }),
  time: onJob("Change the time for leads by", either(MOST.time), (play, by, job) => {
    job.time = capped("time", job.time + by);
    tell(
      play,
      job.time > 0 ? `There is time for ${plural(job.time, "more lead")}.` : "There is no more time for leads.",
    );
  }),
  cash: onFranchise("Change the cash by", either(MOST.fee), (play, by, franchise) => {
    franchise.cash = capped("money", franchise.cash + by);
    tell(play, `The cash box has ${dollars(franchise.cash)} in it.`);
  }),
  invest: onFranchise("Add a Franchise Die to", z.enum(FUNDS), (play, fund) => changeFund(play, fund, 1)),
  forfeit: onFranchise("Take a Franchise Die from", z.enum(FUNDS), (play, fund) => changeFund(play, fund, -1)),

  gain: onJob("The crew gains", z.enum(INSIGHTS), (play, insight, job) => win(play, job, insight)),
  edge: onJob("Change the crew's edge by", either(MOST.edge), (play, by, job) => changeEdge(play, job, by)),
  drain: onJob("Take PKE from the job's ghost", whole(1, MOST.pke), (play, pke, job) => drainQuarry(play, job, pke)),
  feed: onGhost("Give PKE to the job's ghost", whole(1, MOST.pke), (play, pke, ghost) => {
    Object.assign(ghost, { pke: capped("pke", ghost.pke + pke), maxPke: capped("pke", ghost.maxPke + pke) });
    tell(play, "The ghost grows stronger.", `The ghost is ${pke} PKE the stronger.`);
  }),
  listens: onGhost("The job's ghost listens", z.boolean(), (play, listens, ghost) => {
    ghost.listens = listens;
    if (ghost.motiveKnown) tell(play, `${ghost.name} ${listens ? "might listen" : "will not listen"} now.`);
  }),
  ghost: onGhost("The job's ghost ends up", z.enum(FATES), (play, fate, ghost) => {
    const { state } = play;
    const foe = foeOf(state, ghost);
    if (isDealtWith(ghost)) return;
    if (foe) faceFoe(state, foe.id);
    depart(state, ghost, fate);
    (state.job as Job).stage = "showdown";
    tell(play, `${ghost.name} is ${STATUSES[fate].toLowerCase()}.`);
  }),
  quarry: {
    ...onJob("Make it the job's ghost", name, (play, wanted, job) => {
      const foe = play.state.script && jobBook(play.state.script).find("foes", wanted);
      const ghost = foe && ghostFor(play, job, foe);
      if (ghost && ghost.id !== job.ghost) takeOver(play, job, ghost);
    }),
    names: ["foes"] as const,
  },
};
