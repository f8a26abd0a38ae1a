import { whyChoosing } from "../../../adventure/running/legwork.ts";
import { storyUnderWay } from "../../../adventure/state.ts";
import type { Action } from "../../../engine/action.ts";
import { pickField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { best, byId } from "../../../engine/lists.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { dollars } from "../../../engine/words.ts";
import type { Attribute } from "../catalogue/terms.ts";
import type { Effort } from "../checks/hand.ts";
import type { Buster, Job, State } from "../state/schema.ts";
import { changeFee, soothe } from "../story/effects.ts";
import { whyNotMyTurn } from "../view/fighters.ts";
import { atLegwork, myBuster, presentGhosts, standingBusters } from "../view/lookups.ts";
import type { SeenGhost, View } from "../view/view.ts";
import { bump, scare } from "./crew/harm.ts";
import { effortFields } from "./effort.ts";
import { beginBusterTurn } from "./fight/aim.ts";
import { advanceFight, endTurn } from "./fight/rounds.ts";
import { drain } from "./ghosts/pke.ts";
import { changeEdge, learnMotive } from "./job/quarry.ts";
import { attributeField, plainTask, takeTest, tellResult, testOffer, whatField } from "./tests.ts";

/** What a free action is for. */
interface Intent {
  id: string;
  label: string;
  stakes: string;
  /** It takes the time of one lead. */
  slow?: boolean;
  passed?(play: Play<State>): void;
  failed?(play: Play<State>, buster: Buster): void;
}

const scared = (play: Play<State>, buster: Buster): void => scare(play, [buster]);

const UP_TO_THE_GM: Intent = { id: "other", label: "Something else", stakes: "The GM says what comes of it." };

const STEADY: Intent = {
  id: "steady",
  label: "Steady the crew",
  stakes: "Everybody loses 1 Stress. Failing is a scare.",
  passed: (play) => soothe(play, 1),
  failed: scared,
};

const PREPARE: Intent = {
  id: "prepare",
  label: "Get ready for it",
  stakes: "The crew gains an edge to trap or talk. Failing is a scare.",
  passed: (play) => changeEdge(play, play.state.job as Job, 1),
  failed: scared,
};

function haggle(fee: number): Intent {
  const [rise, cut] = [Math.ceil(fee / 4), Math.ceil(fee / 10)];
  return {
    id: "haggle",
    label: "Raise the fee",
    stakes: `The fee goes up by ${dollars(rise)}. Fail, and it comes down by ${dollars(cut)}.`,
    passed: (play) => changeFee(play, rise),
    failed: (play) => changeFee(play, -cut),
  };
}

function distract({ id, name }: SeenGhost): Intent {
  return {
    id: "distract",
    label: "Wear it out",
    stakes: `${name} loses 1 PKE, and does not take it as an attack. Failing costs you 1 Bump.`,
    passed(play) {
      const ghost = byId(play.state.ghosts, id);
      drain(ghost, 1);
      play.say(ALL, () => `${name} is tiring.`, { rule: "intents", sums: () => `It is down to ${ghost.pke} PKE.` });
    },
    failed: (play, buster) => bump(play, buster, 1, "intents"),
  };
}

function fathom({ id, name }: SeenGhost): Intent {
  return {
    id: "fathom",
    label: "Work out what it wants",
    stakes: `You learn why ${name} haunts, and whether it would listen. Failing is a scare.`,
    passed: (play) => learnMotive(play, byId(play.state.ghosts, id)),
    failed: scared,
  };
}

const strongest = (ghosts: readonly SeenGhost[]): SeenGhost | undefined => best(ghosts, ({ maxPke }) => maxPke);

/** What the situation allows. The automated GM cannot judge anything else. */
function intentsIn(view: View): Intent[] {
  const open = storyUnderWay(view)?.automatic ? [] : [UP_TO_THE_GM];
  const steadying = standingBusters(view).some(({ stress }) => stress > 0) ? [STEADY] : [];
  const foe = strongest(presentGhosts(view));
  if (foe && view.fight.on) {
    const riddle = strongest(presentGhosts(view).filter(({ motiveKnown }) => !motiveKnown));
    return [...open, ...(riddle ? [fathom(riddle)] : []), distract(foe), ...steadying];
  }
  const job = atLegwork(view);
  if (!job?.time || whyChoosing(view)) return open;
  const errands = [PREPARE, ...(job.fee > 0 ? [haggle(job.fee)] : []), ...steadying];
  return [...open, ...errands.map((intent) => ({ ...intent, slow: true }))];
}

interface Attempt extends Effort {
  intent: string;
  attribute: Attribute;
  what: string;
}

const offer = testOffer<undefined, Attempt>((_, input) => plainTask(input));

export const trySomething: Action<State, View, Attempt> = {
  id: "test",
  label: "Try something",
  hint: "Any attribute, and one 6 does it. On a job, it uses your turn or the time of a lead.",
  askable: true,
  by: "player",
  rule: "test",
  blocked: (seen) =>
    whyNotMyTurn(seen) ??
    whyNone(intentsIn(seen.view), whyChoosing(seen.view) ?? "There is no time for that now. Face the ghost first."),
  form({ view, seat }) {
    const buster = myBuster(view, seat);
    const choices = intentsIn(view).map(({ id, label, stakes }) => ({ value: id, label, hint: stakes }));
    return {
      intent: pickField("What for", choices, { rule: "intents" }),
      attribute: { ...attributeField(buster), initial: "academics" },
      ...effortFields<Attempt>(view, buster, plainTask),
      what: whatField("What are you trying?"),
    };
  },
  ...offer,
  stakes(seen, input) {
    const { slow } = byId(intentsIn(seen.view), input.intent);
    return [...(slow ? ["It takes the time of one lead."] : []), ...(offer.stakes?.(seen, input) ?? [])];
  },
  *run(play, input) {
    const { state } = play;
    const intent = byId(intentsIn(state), input.intent);
    const fighting = state.fight.on;
    const buster = fighting ? beginBusterTurn(play) : myBuster(state, play.seat);
    if (intent.slow) (state.job as Job).time--;
    narrate(play, input.what);
    yield* takeTest(play, buster, plainTask(input), input, (passed) => {
      tellResult(play, buster, passed);
      if (passed) intent.passed?.(play);
      else intent.failed?.(play, buster);
    });
    if (fighting) endTurn(play, buster);
    else advanceFight(play);
  },
};
