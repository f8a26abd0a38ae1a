import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { numberField, pickAmong, pickField, textField, toggleField } from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, removeById, sum } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { LONGEST_LINE, MOST } from "../../catalogue/limits.ts";
import { GOAL_POINTS, HIGHEST_AT_CREATION } from "../../catalogue/priorities.ts";
import { addTo, append } from "../../state/bounds.ts";
import type { Buster } from "../../state/characters.ts";
import { busterOf } from "../../state/lookups.ts";
import type { State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { whyNotPlayable } from "../gates.ts";

function earn(play: Play<State>, buster: Buster, points: number, why: string): void {
  const { job } = play.state;
  buster.played = true;
  addTo(buster, "experience", points);
  if (job && !job.awarded.includes(buster.id)) append(job, "awarded", buster.id);
  play.say(ALL, `${buster.name} earns ${points} experience ${why}.`, { rule: "goals", routine: "Experience" });
}

export const BACKGROUND = "background";
export const mostForStep = (rating: number): number => Math.floor(rating / 2);

interface Award {
  buster: string;
  goal: string;
  completed?: boolean;
  points?: number;
}

export const award: Action<State, View, Award> = {
  id: "award",
  label: "Award experience",
  by: "gm",
  rule: "goals",
  blocked: ({ view }) => whyNone(view.busters, "There are no busters."),
  form({ view }) {
    const goals = ({ buster }: Award): Buster["goals"] => busterOf(view, buster)?.goals ?? [];
    return {
      buster: pickField("To", choicesAmong(view.busters), {
        initial: view.busters.find(({ id }) => !view.job?.awarded.includes(id))?.id,
      }),
      goal: (above) =>
        pickField("For", [
          ...goals(above).map(({ id, goal, rating }) => ({ value: id, label: `${goal} (${rating})` })),
          { value: BACKGROUND, label: "A written background" },
        ]),
      completed: ({ goal }) => (goal === BACKGROUND ? undefined : toggleField("It is completed")),
      points(above) {
        const goal = findById(goals(above), above.goal);
        const most = goal ? mostForStep(goal.rating) : 10;
        return above.completed ? undefined : numberField("Experience", 0, most, { initial: 2 });
      },
    };
  },
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    const goal = findById(buster.goals, input.goal);
    if (!goal) return earn(play, buster, input.points ?? 0, "for their background");
    if (input.completed) removeById(buster.goals, goal.id);
    const why = input.completed ? "for completing" : "for a step toward";
    earn(play, buster, input.points ?? goal.rating, `${why} "${goal.goal}"`);
  },
};

export const assignGoal: Action<State, View, { buster: string; goal: string; rating: number }> = {
  id: "assign-goal",
  label: "Assign a goal",
  by: "gm",
  rule: "goals",
  blocked: ({ view }) => whyNone(view.busters, "There are no busters."),
  form: ({ view }) => ({
    buster: pickAmong("To", view.busters, ({ goals }) => ({ blocked: whyFull(goals, MOST.goals, "goals a buster") })),
    goal: textField("Goal", LONGEST_LINE, { required: true }),
    rating: numberField("Rating", 1, 12, { initial: 3 }),
  }),
  apply: (play, { buster, goal, rating }) =>
    addGoal(play, byId(play.state.busters, buster), { goal, rating, assigned: true }),
};

const goalPointsFree = ({ goals }: Buster): number =>
  GOAL_POINTS - sum(goals.map(({ rating, assigned }) => (assigned ? 0 : rating)));
export const setGoal = busterAction<{ goal: string; rating: number }>({
  id: "set-goal",
  label: "Set a new goal",
  rule: "new-goals",
  blocked: (view, buster) =>
    whyNotPlayable(view, buster) ??
    (goalPointsFree(buster) < 1 ? `Your goals already come to ${GOAL_POINTS} points.` : undefined) ??
    whyFull(buster.goals, MOST.goals, "goals a buster"),
  form(_, buster) {
    const most = Math.min(HIGHEST_AT_CREATION, goalPointsFree(buster));
    return {
      goal: textField("Goal", LONGEST_LINE, { required: true }),
      rating: numberField("Rating", 1, most, { initial: most }),
    };
  },
  apply: (play, buster, input) => addGoal(play, buster, { ...input, assigned: false }),
});

function addGoal(play: Play<State>, buster: Buster, goal: Omit<Buster["goals"][number], "id">): void {
  buster.goals.push({ id: play.newId(), ...goal });
  play.say(ALL, `${buster.name} has a new goal: ${goal.goal} (${goal.rating}).`, { rule: "goals" });
}
