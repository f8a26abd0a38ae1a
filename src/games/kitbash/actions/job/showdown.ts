import { carryOn, survey } from "../../../../adventure/running/carry-on.ts";
import { moveTo } from "../../../../adventure/running/places.ts";
import { compose, thePlace } from "../../../../adventure/running/text.ts";
import { isRunning, type Running } from "../../../../adventure/state.ts";
import type { Action } from "../../../../engine/action.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import type { Job, State } from "../../state/schema.ts";
import { dialect } from "../../story/dialect.ts";
import { type Complication, jobBook } from "../../story/fields.ts";
import { lairOf, understudy } from "../../story/foes.ts";
import { openJob, quarryOf, stateBehind } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { busterField, whyNobody } from "../fields.ts";
import { advanceFight } from "../fight/rounds.ts";
import { fileField } from "../ghosts/file.ts";
import { spotlight } from "../tests.ts";
import { startShowdown } from "./cast.ts";
import { takeOver } from "./quarry.ts";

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
    `The job will be about ${byId(view.ghosts, ghost).name}. If the crew has learned the last one's motive or abilities, they are told this one's.`,
  apply(play, { ghost }) {
    takeOver(play, play.state.job as Job, byId(play.state.ghosts, ghost));
    advanceFight(play);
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
    const state = stateBehind(view);
    if (!isRunning(state) || openJob(view)?.stage !== "legwork") return "No job is at its legwork.";
    if (quarryOf(view) || understudy(state)) return undefined;
    return view.job?.ghost
      ? "The job's ghost was removed. Give it another first."
      : "The job has no ghost yet. The first to appear will be it.";
  },
  *run(any) {
    const play = any as Play<Running<State>>;
    const { state } = play;
    const job = state.job as Job;
    const lair = lairOf(state);
    Object.assign(state.story, { scene: null, asked: [] });
    job.stage = "showdown";
    if (lair && lair.id !== state.story.here) {
      play.say(ALL, `The crew closes in on ${thePlace(lair.name)}.`, { rule: "job" });
      moveTo(dialect, play, lair.id);
    }
    survey(dialect, play, true);
    startShowdown(dialect, play, job);
    yield* carryOn(dialect, play);
  },
};

/** The open job's complication, until it is used. Only the GM knows of it. */
export function twistOf(view: View): Complication | undefined {
  const script = view.backstage?.script;
  return script && openJob(view)?.sprung === false ? jobBook(script).script.complication : undefined;
}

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
    if (!twist) return [];
    const test = `They test ${capitalised(twist.attribute)}, and failing is a scare.`;
    return [compose(dialect, stateBehind(view), twist.text), test];
  },
  run(play, { buster }) {
    const state = play.state as Running<State>;
    const { text, attribute, passed, failed } = jobBook(state.script).script.complication as Complication;
    (state.job as Job).sprung = true;
    state.progress.actor = byId(state.busters, buster).seat;
    const told = (words: string): string => compose(dialect, state, words);
    const sequel = { passed: told(passed), failed: told(failed) };
    return spotlight(play, { buster, attribute, what: told(text), scary: true }, sequel);
  },
};
