import { carryOn } from "../../../../adventure/running/carry-on.ts";
import { epilogueFor, reachOutcome } from "../../../../adventure/running/endings.ts";
import { compose } from "../../../../adventure/running/text.ts";
import { isRunning } from "../../../../adventure/state.ts";
import type { Action } from "../../../../engine/action.ts";
import { nameField, proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { ALL } from "../../../../engine/seat.ts";
import { MOST } from "../../state/bounds.ts";
import type { State } from "../../state/schema.ts";
import { dialect } from "../../story/dialect.ts";
import { foeOf } from "../../story/foes.ts";
import { openJob, presentGhosts, quarryOf, standingBusters, stateBehind } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { regroup } from "../crew/harm.ts";
import { endFight } from "../fight/rounds.ts";
import { endingOf, goHome, reckoning } from "./pay.ts";

/** How the job's ghost goes, once it has been laid to rest. */
export function farewellOf(state: State): string {
  const ghost = quarryOf(state);
  return ghost?.status === "at-peace" ? compose(dialect, state, foeOf(state, ghost)?.farewell).slice(0, MOST.note) : "";
}

/** The adventure's own ending, where it has anything to tell or to do. */
function endingInStore(state: State, outcome: string): string[] {
  const ending = isRunning(state) ? epilogueFor(dialect, state, outcome) : undefined;
  if (!ending || (!ending.text && ending.then.length === 0)) return [];
  const changesPay = ending.then.some(({ fee, damage }) => fee || damage);
  return [`The ending “${ending.name}” follows your words${changesPay ? ", and changes the pay" : ""}.`];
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
  form: ({ view }) => ({ epilogue: proseField("How it ends", { initial: farewellOf(stateBehind(view)) }) }),
  stakes({ view }) {
    const job = openJob(view);
    const outcome = endingOf(view, quarryOf(view));
    return job ? [reckoning(view, job, outcome).words, ...endingInStore(stateBehind(view), outcome)] : [];
  },
  confirm: ({ view }) => whyTooSoon(view),
  *run(play, { epilogue }) {
    const ending = endingOf(play.state, quarryOf(play.state));
    endFight(play);
    narrate(play, epilogue);
    yield* reachOutcome(dialect, play, ending);
    goHome(play, ending, epilogue);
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
  *run(play, { title }) {
    endFight(play);
    regroup(play.state);
    play.say(ALL, title, { voice: "scene" });
    yield* carryOn(dialect, play);
  },
};
