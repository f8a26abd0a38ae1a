import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { numberField, pickAmong, pickField, textField, toggleField } from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { findById, pushCapped, removeWhere, sum } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { GOAL_POINTS, HIGHEST_AT_CREATION } from "../../catalogue/priorities.ts";
import { myBuster } from "../../state/lookup.ts";
import type { Buster } from "../../state/people.ts";
import type { State, View } from "../../state/schema.ts";
import { MOST, MOST_HARM } from "../../state/shapes.ts";
import { whyNoBuster } from "../fight/order.ts";

function earn(play: Play<State>, buster: Buster, points: number, why: string): void {
  const { job } = play.state;
  buster.played = true;
  buster.experience = Math.min(MOST_HARM, buster.experience + points);
  if (job && !job.awarded.includes(buster.id)) pushCapped(job.awarded, buster.id, MOST.busters);
  play.say(ALL, `${buster.name} earns ${points} experience ${why}.`, { rule: "goals" });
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
    const goals = ({ buster }: Award): Buster["goals"] => findById(view.busters, buster)?.goals ?? [];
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
        return above.completed
          ? undefined
          : numberField("Experience", 0, goal ? mostForStep(goal.rating) : 10, { initial: 2 });
      },
    };
  },
  apply(play, input) {
    const buster = findById(play.state.busters, input.buster) as Buster;
    const goal = findById(buster.goals, input.goal);
    if (!goal) return earn(play, buster, input.points ?? 0, "for their background");
    if (input.completed) removeWhere(buster.goals, (one) => one === goal);
    earn(
      play,
      buster,
      input.points ?? goal.rating,
      `${input.completed ? "for completing" : "for a step toward"} "${goal.goal}"`,
    );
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
    goal: textField("Goal", 400, { required: true }),
    rating: numberField("Rating", 1, 12, { initial: 3 }),
  }),
  apply: (play, { buster, goal, rating }) =>
    addGoal(play, findById(play.state.busters, buster) as Buster, { goal, rating, assigned: true }),
};

const goalPointsFree = ({ goals }: Buster): number =>
  GOAL_POINTS - sum(goals.map(({ rating, assigned }) => (assigned ? 0 : rating)));

export const setGoal: Action<State, View, { goal: string; rating: number }> = {
  id: "set-goal",
  label: "Set a new goal",
  by: "player",
  rule: "new-goals",
  blocked(seen) {
    const reason = whyNoBuster(seen);
    if (reason) return reason;
    const buster = myBuster(seen.view, seen.seat);
    if (goalPointsFree(buster) < 1) return `Your goals already come to ${GOAL_POINTS} points.`;
    return whyFull(buster.goals, MOST.goals, "goals a buster");
  },
  form({ view, seat }) {
    const most = Math.min(HIGHEST_AT_CREATION, goalPointsFree(myBuster(view, seat)));
    return {
      goal: textField("Goal", 400, { required: true }),
      rating: numberField("Rating", 1, most, { initial: most }),
    };
  },
  apply: (play, input) => addGoal(play, myBuster(play.state, play.seat), { ...input, assigned: false }),
};

function addGoal(play: Play<State>, buster: Buster, goal: Omit<Buster["goals"][number], "id">): void {
  buster.goals.push({ id: play.newId(), ...goal });
  play.say(ALL, `${buster.name} has a new goal: ${goal.goal} (${goal.rating}).`, { rule: "goals" });
}
