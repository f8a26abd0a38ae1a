import * as z from "zod";
import type { Action } from "../../../../engine/action.ts";
import { blankPickField, dataField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { name, prose, whole } from "../../../../engine/kit/schema.ts";
import { byId } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { BESTIARY } from "../../catalogue/bestiary.ts";
import { GAINS } from "../../catalogue/terms.ts";
import type { Effort, Task } from "../../checks/hand.ts";
import { newGhost } from "../../sheets/ghost.ts";
import { ghostSheet } from "../../sheets/schemas.ts";
import { label } from "../../state/bounds.ts";
import { type Buster, type Ghost, type Job, type Lead, leadPlan, plot, type State } from "../../state/schema.ts";
import { whyNotMyTurn } from "../../view/fighters.ts";
import { myBuster, openJob, quarryOf, standingBusters, twistOf } from "../../view/lookups.ts";
import type { SeenGhost, SeenLead, View } from "../../view/view.ts";
import { regroup, scare } from "../crew/harm.ts";
import { effortFields } from "../effort.ts";
import { busterField, whyNobody } from "../fields.ts";
import { advanceFight, startFight } from "../fight/rounds.ts";
import { fileField, manifest, whyFileFull } from "../ghosts/file.ts";
import { drain, makeWhole } from "../ghosts/pke.ts";
import { spotlight, takeTest, testOffer } from "../tests.ts";
import { starve, takeOver, tellClue } from "./quarry.ts";

const jobPlan = z.object({
  title: name,
  client: label,
  site: label,
  brief: prose,
  fee: whole(0, 1_000_000),
  time: whole(0, 12),
  leads: z.array(leadPlan).max(12),
  plot,
  ghost: ghostSheet,
});
export type JobPlan = z.infer<typeof jobPlan>;

function plainPlans(): JobPlan[] {
  return BESTIARY.map((ghost) => ({
    title: "A call-out",
    client: "A caller",
    site: "an address across town",
    brief: "Something is in the building.",
    fee: 3000,
    time: 1,
    leads: [
      { title: "Look it up", attribute: "academics", use: "research", gain: "motive", clue: ghost.motive, scare: "" },
    ],
    plot: {
      entrance: "",
      farewell: "",
      twist: { text: "The lights fail.", attribute: "technology", passed: "", failed: "" },
    },
    ghost,
  }));
}

export const takeJob: Action<State, View, { plan: JobPlan }> = {
  id: "take-job",
  label: "Start a job",
  starts: "A job",
  by: "gm",
  rule: "job",
  blocked: ({ view }) => (openJob(view) ? "Finish this job first." : whyFileFull(view)),
  form: () => ({ plan: dataField("Job", jobPlan, plainPlans) }),
  apply(play, { plan: { ghost: sheet, leads, ...plan } }) {
    const ghost = newGhost(sheet, play.newId());
    play.state.ghosts.push(ghost);
    const open = leads.map((lead, i): Lead => ({ ...lead, id: `lead-${i + 1}`, status: "open" }));
    play.state.job = {
      ...plan,
      leads: open,
      ghost: ghost.id,
      stage: "legwork",
      damage: 0,
      last: "",
      sprung: false,
      result: null,
    };
    play.say(ALL, plan.title, { voice: "scene" });
    narrate(play, plan.brief);
  },
};

function otherGhosts(view: View): SeenGhost[] {
  return view.ghosts.filter((ghost) => ghost !== quarryOf(view));
}

export const swapGhost: Action<State, View, { ghost: string }> = {
  id: "swap-ghost",
  label: "Change the job's ghost",
  hint: "The showdown, the clues and the pay then go by this one.",
  by: "gm",
  rule: "job",
  blocked({ view }) {
    if (!openJob(view)) return "No job is under way.";
    return whyNone(otherGhosts(view), "No other ghost is on file.");
  },
  form: ({ view }) => ({ ghost: fileField(otherGhosts(view)) }),
  confirm: ({ view }, { ghost }) =>
    `The job will be about ${byId(view.ghosts, ghost).name}. Its clues to motive and abilities are written afresh, and any that the crew has found are told to them again.`,
  apply(play, { ghost }) {
    takeOver(play, play.state.job as Job, byId(play.state.ghosts, ghost));
    advanceFight(play);
  },
};

export function openLeads(view: View): SeenLead[] {
  const job = openJob(view);
  return job?.stage === "legwork" && job.time > 0 && !view.fight.on
    ? job.leads.filter(({ status }) => status === "open")
    : [];
}

/** Whose go it is during the legwork. Anybody may step in, but bots wait for theirs. */
export function onTheCase(view: View): Buster | undefined {
  const crew = standingBusters(view);
  return crew[(crew.findIndex(({ id }) => id === view.job?.last) + 1) % crew.length];
}

export function leadTask({ attribute, use }: SeenLead): Task {
  return { attribute, use, rule: "job" };
}

const whyNoLeads = (view: View): string | undefined => whyNone(openLeads(view), "There is no lead to follow.");

function crack(play: Play<State>, lead: Lead): void {
  const ghost = quarryOf(play.state);
  tellClue(play, lead, ghost);
  if (ghost && lead.gain === "drain") drain(ghost, play.state.house.job.pkeDrained);
}

interface Following extends Effort {
  lead: string;
}

export const followLead: Action<State, View, Following> = {
  id: "follow-lead",
  label: "Follow a lead",
  by: "player",
  rule: "job",
  blocked: (seen) => whyNoLeads(seen.view) ?? whyNotMyTurn(seen),
  form: ({ view, seat }) => ({
    lead: blankPickField(
      "Lead",
      openLeads(view).map(({ id, title, attribute, gain }) => ({
        value: id,
        label: title,
        hint: `${capitalised(attribute)}. ${GAINS[gain]}`,
      })),
    ),
    ...effortFields<Following>(view, myBuster(view, seat), ({ lead }) => leadTask(byId(openLeads(view), lead))),
  }),
  ...testOffer<undefined, Following>(({ view }, { lead }) => leadTask(byId(openLeads(view), lead))),
  *run(play, input) {
    const job = play.state.job as Job;
    const lead = byId(job.leads, input.lead);
    const buster = myBuster(play.state, play.seat);
    job.time--;
    job.last = buster.id;
    play.say(ALL, () => `${buster.name} takes a lead: “${lead.title}”.`);
    yield* takeTest(play, buster, leadTask(lead), input, (passed) => {
      lead.status = passed ? "cracked" : "cold";
      if (passed) return crack(play, lead);
      narrate(play, lead.scare, GM);
      scare(play, [buster]);
    });
    advanceFight(play);
  },
};

export const goIn: Action<State, View, object> = {
  id: "go-in",
  label: "Enough legwork: go in",
  starts: "The way in",
  by: "player",
  rule: "job",
  blocked: (seen) => whyNoLeads(seen.view) ?? whyNotMyTurn(seen),
  apply(play) {
    (play.state.job as Job).time = 0;
    play.say(ALL, `${myBuster(play.state, play.seat).name} has heard enough, and switches on the pack.`);
  },
};

export const showdown: Action<State, View, object> = {
  id: "showdown",
  label: "Start the showdown",
  starts: "The showdown",
  hint: "The job's ghost appears and gives everybody a scare, and the fight starts.",
  by: "gm",
  rule: "job",
  blocked({ view }) {
    if (openJob(view)?.stage !== "legwork") return "No job is at its legwork.";
    return quarryOf(view) ? undefined : "The job's ghost was removed. Give it another first.";
  },
  apply(play) {
    const { state } = play;
    const job = state.job as Job;
    const ghost = quarryOf(state) as Ghost;
    job.stage = "showdown";
    regroup(state);
    play.say(ALL, "The showdown", { voice: "scene" });
    if (ghost.status === "escaped") {
      makeWhole(ghost);
      starve(state, job, ghost);
      ghost.status = "hidden";
    }
    if (ghost.status === "hidden") manifest(play, ghost, job.plot.entrance);
    const [pointman] = standingBusters(state);
    if (pointman) scare(play, standingBusters(state));
    const ready = job.leads.some(({ gain, status }) => gain === "drop" && status === "cracked");
    if (pointman && ghost.status === "present") startFight(play, ready ? pointman : ghost);
    advanceFight(play);
  },
};

export const springTwist: Action<State, View, { buster: string }> = {
  id: "twist",
  label: "Spring the complication",
  starts: "The complication",
  by: "gm",
  rule: "cutaway",
  blocked: ({ view }) => (twistOf(view) ? whyNobody(view) : "This job has no complication left."),
  form: ({ view }) => ({ buster: busterField(view, "On whom") }),
  stakes({ view }) {
    const twist = twistOf(view);
    return twist ? [twist.text, `They test ${capitalised(twist.attribute)}, and failing is a scare.`] : [];
  },
  run(play, { buster }) {
    const twist = twistOf(play.state);
    (play.state.job as Job).sprung = true;
    return spotlight(
      play,
      { buster, attribute: twist?.attribute, what: twist?.text ?? "", scary: true },
      twist ?? undefined,
    );
  },
};
