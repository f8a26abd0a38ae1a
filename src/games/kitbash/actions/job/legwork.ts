import { findClue, whyChoosing } from "../../../../adventure/running/legwork.ts";
import { compose } from "../../../../adventure/running/text.ts";
import type { Running } from "../../../../adventure/state.ts";
import type { Action, OfferContext } from "../../../../engine/action.ts";
import { blankPickField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { addOnce, byId } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { GAINS } from "../../catalogue/terms.ts";
import type { Effort, Task } from "../../checks/hand.ts";
import type { Buster, Job, State } from "../../state/schema.ts";
import { dialect } from "../../story/dialect.ts";
import { type Clue, jobBook } from "../../story/fields.ts";
import { leadsLeft } from "../../story/leads.ts";
import { whyNotMyTurn } from "../../view/fighters.ts";
import { atLegwork, myBuster, standingBusters } from "../../view/lookups.ts";
import type { Lead, View } from "../../view/view.ts";
import { scare } from "../crew/harm.ts";
import { effortFields } from "../effort.ts";
import { takeTest, testOffer } from "../tests.ts";

export function leadsHere({ job, story }: View): Lead[] {
  return job?.leads?.filter(({ place }) => place === story?.here) ?? [];
}

/** Whose go it is during the legwork. Anybody may step in, but bots wait for theirs. */
export function onTheCase(view: View): Buster | undefined {
  const crew = standingBusters(view);
  return crew[(crew.findIndex(({ id }) => id === view.job?.last) + 1) % crew.length];
}

export function leadTask({ attribute, use }: Lead): Task {
  return { attribute, use, rule: "job" };
}

const whyNotFree = (seen: OfferContext<View>): string | undefined => whyNotMyTurn(seen) ?? whyChoosing(seen.view);

interface Following extends Effort {
  lead: string;
}

export const followLead: Action<State, View, Following> = {
  id: "follow-lead",
  label: "Follow a lead",
  by: "player",
  rule: "job",
  blocked: (seen) => whyNone(leadsHere(seen.view), "There is no lead to follow.") ?? whyNotFree(seen),
  form: ({ view, seat }) => ({
    lead: blankPickField(
      "Lead",
      leadsHere(view).map(({ id, title, attribute, gain }) => ({
        value: id,
        label: title,
        hint: `${capitalised(attribute)}. ${GAINS[gain]}`,
      })),
    ),
    ...effortFields<Following>(view, myBuster(view, seat), ({ lead }) => leadTask(byId(leadsHere(view), lead))),
  }),
  ...testOffer<undefined, Following>(({ view }, { lead }) => leadTask(byId(leadsHere(view), lead))),
  *run(play, input) {
    const state = play.state as Running<State>;
    const job = state.job as Job;
    const lead = byId(leadsLeft(state), input.lead);
    const clue = jobBook(state.script).get("clues", lead.id) as Clue;
    const buster = myBuster(state, play.seat);
    job.time--;
    job.last = buster.id;
    addOnce(job.followed, lead.id);
    state.progress.actor = play.seat;
    play.say(ALL, () => `${buster.name} takes a lead: “${compose(dialect, state, lead.title)}”.`);
    yield* takeTest(play, buster, leadTask(lead), input, (passed) => {
      if (passed) return findClue(play, clue, buster.name);
      if (clue.scare) narrate(play, compose(dialect, state, clue.scare), GM);
      else play.say(ALL, "The lead goes cold.", { rule: "job" });
      scare(play, [buster]);
    });
  },
};

export const goIn: Action<State, View, object> = {
  id: "go-in",
  label: "Enough legwork: go in",
  starts: "The way in",
  by: "player",
  rule: "job",
  // The crew may find that there is nothing to go in to.
  reveals: true,
  blocked: (seen) => (atLegwork(seen.view)?.time ? whyNotFree(seen) : "There is no legwork to cut short."),
  confirm: () => "The time that is left for leads is lost, for everybody.",
  apply(play) {
    (play.state.job as Job).time = 0;
    play.say(ALL, `${myBuster(play.state, play.seat).name} has heard enough, and switches on the pack.`);
  },
};
