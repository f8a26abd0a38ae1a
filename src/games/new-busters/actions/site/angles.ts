import { choicesFrom } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import type { Attribute, SkillName } from "../../catalogue/skills.ts";
import { rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { betterOf, skillTest } from "../../checks/tests.ts";
import { addTo } from "../../state/bounds.ts";
import type { Buster } from "../../state/characters.ts";
import { whySilent } from "../../state/condition.ts";
import { looseGhosts } from "../../state/ghosts.ts";
import { hasTriedAnywhere, noteTried } from "../../state/job.ts";
import { type Job, MOST_FEE, type State } from "../../state/schema.ts";
import { clientOf } from "../../story/teller.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";
import { loseCool } from "../harm.ts";
import { learnMood } from "../sightings.ts";
import { witnesses } from "./legwork.ts";

const TN = 5;
const MINUTES = 10;
const BOTCHED_REPAIR = 250;

interface Angle {
  label: string;
  stakes: string;
  skill: SkillName;
  otherwise: Attribute;
  isOpen(view: View, buster: Buster): boolean;
  settle(play: Play<State>, job: Job, buster: Buster, passed: boolean): void;
}

const ANGLES = {
  haggle: {
    label: "Talk the client into a higher fee",
    stakes: "The fee rises by a fifth, or falls by a tenth.",
    skill: "Negotiation",
    otherwise: "cool",
    isOpen: (view, buster) =>
      Boolean(view.job?.fee) &&
      !whySilent(view, buster.room) &&
      witnesses(view, buster).some(({ name }) => name === clientOf(view)),
    settle({ say }, job, _, passed) {
      job.fee = Math.min(MOST_FEE, Math.round(job.fee * (passed ? 1.2 : 0.9)));
      say(ALL, `The fee ${passed ? "rises" : "falls"} to ${dollars(job.fee)}.`, { rule: "angles" });
    },
  },
  patch: {
    label: "Patch up the damage",
    stakes: `The damage is halved, or grows by ${dollars(BOTCHED_REPAIR)}.`,
    skill: "Repair",
    otherwise: "brains",
    isOpen: ({ job }) => Boolean(job?.bill),
    settle({ say }, job, _, passed) {
      addTo(job, "bill", passed ? -Math.ceil(job.bill / 2) : BOTCHED_REPAIR);
      say(ALL, `The damage now comes to ${dollars(job.bill)}.`, { rule: "angles" });
    },
  },
  listen: {
    label: "Stand still, and feel for its mood",
    stakes: "You learn the mood of any ghost here, which is 2 more dice to lay it to rest. Or you lose 2 Cool.",
    skill: "Parapsychology",
    otherwise: "will",
    isOpen: ({ sightings }) => sightings.length === 0 || sightings.some(({ mood, fate }) => !mood && !fate),
    settle(play, _, buster, passed) {
      const ghosts = looseGhosts(play.state);
      if (!passed) loseCool(play, buster, 2, "tracks");
      else if (ghosts.length === 0) play.say(ALL, "There is nothing here to feel.", { rule: "angles" });
      else for (const ghost of ghosts) learnMood(play, ghost, "angles");
    },
  },
} satisfies Record<string, Angle>;
type Intent = keyof typeof ANGLES;

const angleOf = (intent: Intent): Angle => ANGLES[intent];

function openTo(view: View, buster: Buster): Intent[] {
  return keysOf(ANGLES).filter((intent) => !hasTriedAnywhere(view, intent) && angleOf(intent).isOpen(view, buster));
}

function testOf(table: View | State, buster: Buster, intent: Intent): Test {
  const { skill, otherwise } = angleOf(intent);
  return skillTest(table, buster, {
    skill: betterOf(buster, skill, otherwise),
    tn: TN,
    when: intent === "haggle" ? ["charm"] : [],
    what: `${buster.name} tries an angle`,
    rule: "angles",
  });
}

export const tryAngle = busterAction<{ intent: Intent }>({
  id: "angle",
  label: "Try an angle",
  hint: "Each can be tried once a job, and changes something either way.",
  rule: "angles",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "calm site") ?? whyNone(openTo(view, buster), "There is no angle left to try here."),
  form: (view, buster) => ({
    intent: pickField(
      "To",
      choicesFrom(openTo(view, buster), (intent) => ({ label: angleOf(intent).label })),
    ),
  }),
  stakes: (_, __, { intent }) => [angleOf(intent).stakes],
  odds: (view, buster, { intent }) => [chanceOf(() => rollSuccesses(testOf(view, buster, intent)))],
  *run(play, buster, { intent }) {
    const { state } = play;
    const passed = (yield* rollSuccesses(testOf(state, buster, intent))) > 0;
    noteTried(state, buster, intent);
    if (state.job) angleOf(intent).settle(play, state.job, buster, passed);
    yield* endGo(play, buster, MINUTES);
  },
});
