import type { TestRules } from "../../../adventure/dialect.ts";
import { chance } from "../../../dice/fraction.ts";
import type { Question } from "../../../engine/action.ts";
import { ask } from "../../../engine/ask.ts";
import type { Form } from "../../../engine/fields.ts";
import { requireCharacter } from "../../../engine/kit/seats.ts";
import { clamp } from "../../../engine/lists.ts";
import type { Forecast } from "../../../engine/odds.ts";
import { ALL } from "../../../engine/seat.ts";
import { reachForm, reachStakes, tryReach } from "../actions/realms/world.ts";
import { faceHurdle, hurdleStakes } from "../actions/rolls/attempt.ts";
import { pushForm } from "../actions/rolls/fields.ts";
import { driveWarning } from "../actions/rolls/playing.ts";
import { type Hurdle, hurdleOdds } from "../checks/hurdles.ts";
import { strongest } from "../checks/push.ts";
import { type Reach, reachOdds, shortOfCorpus } from "../checks/reach.ts";
import { afterPaying } from "../checks/sides.ts";
import type { Ghost } from "../state/ghost.ts";
import { HOUSE } from "../state/house.ts";
import { EFFECTS } from "../state/options.ts";
import type { State } from "../state/state.ts";
import { resonanceOf } from "../state/stats.ts";
import { ghostAt } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import type { Trial } from "./fields.ts";

// The roll that one of an adventure's choices calls for. It is an obstacle's, with one try.

/** All of a reach but its aim, or the part of that which a roll in the Id has. */
type Effort = Partial<Reach>;

export function hurdleOf({ difficulty = HOUSE.difficulties.standard, harmless = false }: Trial): Hurdle {
  return { name: "", difficulty, harmless };
}

function reachOf(aim: string, effort: Effort): Reach {
  return { words: "", length: "action", ...effort, aim };
}

function oddsOf(view: View, me: Ghost, trial: Trial, effort: Effort): Forecast[] {
  if (!trial.effect) return hurdleOdds(view, me, effort, hurdleOf(trial));
  return reachOdds(view, afterPaying(me), reachOf(trial.effect, effort));
}

function describe(trial: Trial): string {
  return trial.effect ? EFFECTS[trial.effect] : `Difficulty ${hurdleOf(trial).difficulty}`;
}

export const effort: Question<View, Trial, Effort> = {
  id: "effort",
  rule: "story-scenes",
  title: ({ about }) => (about.effect ? "How do you reach the living?" : "What do you put into it?"),
  form({ view, about }): Form<Effort> {
    if (!view.me) return {};
    if (!about.effect) return pushForm(view, view.me);
    const { aim, ...rest } = reachForm(view, afterPaying(view.me));
    return rest as Form<Effort>;
  },
  odds: ({ view, about }, input) => (view.me ? oddsOf(view, view.me, about, input) : []),
  stakes({ view, about }, input) {
    if (!view.me) return [];
    return about.effect ? reachStakes(view, view.me, input) : hurdleStakes(view, view.me, input, hurdleOf(about));
  },
  confirm: ({ view }, input) => view.me && driveWarning(view, view.me, input),
};

const NO_WILL: Forecast = {
  chances: [{ ...chance("shut-out", { weight: 1n, outOf: 1n }), label: "No Will to reach with", tone: "bad" }],
};

export const trialRules: Omit<TestRules<State, View, Trial>, "schema"> = {
  describe,
  odds({ view }, trial) {
    const { me } = view;
    if (!me || (trial.effect && me.will < 1)) return NO_WILL;
    const emotion = strongest(view, me, trial.effect ? "world" : "id")?.feeling.id;
    const resonance = clamp(shortOfCorpus(view, me), 0, resonanceOf(view, me));
    return oddsOf(view, me, trial, { emotion, resonance })[0] ?? NO_WILL;
  },
  *run(play, trial) {
    const ghost = requireCharacter(ghostAt(play.state, play.seat));
    if (trial.effect && ghost.will < 1) {
      play.say(ALL, `${ghost.name} has no Will left to reach the World with.`, { rule: "reach" });
      return false;
    }
    const input = yield* ask(effort, play.seat, trial);
    if (trial.effect) return yield* tryReach(play, ghost, reachOf(trial.effect, input), true);
    return yield* faceHurdle(play, ghost, input, hurdleOf(trial));
  },
};
