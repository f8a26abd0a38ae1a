import { sum } from "../../../engine/lists.ts";
import { ALL } from "../../../engine/seat.ts";
import { GOAL_POINTS, HIGHEST_AT_CREATION } from "../catalogue/priorities.ts";
import { whyNoBuster } from "../fight/order.ts";
import { choices, drop, find, keep, mine, number, pick, text, whyFull } from "../table/lookup.ts";
import type { Buster } from "../table/people.ts";
import { MOST, MOST_HARM } from "../table/shapes.ts";
import type { Act, Go } from "../table/state.ts";

function earn(play: Go, buster: Buster, points: number, why: string): void {
  const { job } = play.state;
  buster.played = true;
  buster.experience = Math.min(MOST_HARM, buster.experience + points);
  if (job && !job.awarded.includes(buster.id)) keep(job.awarded, buster.id, MOST.busters);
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

export const award: Act<Award> = {
  id: "award",
  label: "Award experience",
  by: "gm",
  rule: "goals",
  blocked: ({ view }) => (view.busters.length ? undefined : "There are no busters."),
  form({ view }) {
    const goals = ({ buster }: Award): Buster["goals"] => find(view.busters, buster)?.goals ?? [];
    return {
      buster: pick("To", choices(view.busters), view.busters.find(({ id }) => !view.job?.awarded.includes(id))?.id),
      goal: (above) =>
        pick("For", [
          ...goals(above).map(({ id, goal, rating }) => ({ value: id, label: `${goal} (${rating})` })),
          { value: BACKGROUND, label: "A written background" },
        ]),
      completed: ({ goal }) => (goal === BACKGROUND ? undefined : { type: "toggle", label: "It is completed" }),
      points(above) {
        const goal = find(goals(above), above.goal);
        return above.completed ? undefined : number("Experience", 0, goal ? mostForStep(goal.rating) : 10, 2);
      },
    };
  },
  apply(play, input) {
    const buster = find(play.state.busters, input.buster) as Buster;
    const goal = find(buster.goals, input.goal);
    if (!goal) return earn(play, buster, input.points ?? 0, "for their background");
    if (input.completed) drop(buster.goals, (one) => one === goal);
    earn(
      play,
      buster,
      input.points ?? goal.rating,
      `${input.completed ? "for completing" : "for a step toward"} "${goal.goal}"`,
    );
  },
};

export const assignGoal: Act<{ buster: string; goal: string; rating: number }> = {
  id: "assign-goal",
  label: "Assign a goal",
  by: "gm",
  rule: "goals",
  blocked: ({ view }) => (view.busters.length ? undefined : "There are no busters."),
  form: ({ view }) => ({
    buster: pick(
      "To",
      view.busters.map(({ id, name, goals }) => ({
        value: id,
        label: name,
        blocked: whyFull(goals, MOST.goals, "goals a buster"),
      })),
    ),
    goal: text("Goal", 400, true),
    rating: number("Rating", 1, 12, 3),
  }),
  apply: (play, { buster, goal, rating }) =>
    addGoal(play, find(play.state.busters, buster) as Buster, { goal, rating, assigned: true }),
};

const goalPointsFree = ({ goals }: Buster): number =>
  GOAL_POINTS - sum(goals.map(({ rating, assigned }) => (assigned ? 0 : rating)));

export const setGoal: Act<{ goal: string; rating: number }> = {
  id: "set-goal",
  label: "Set a new goal",
  by: "player",
  rule: "new-goals",
  blocked(seen) {
    const reason = whyNoBuster(seen);
    if (reason) return reason;
    const buster = mine(seen.view, seen.seat);
    if (goalPointsFree(buster) < 1) return `Your goals already come to ${GOAL_POINTS} points.`;
    return whyFull(buster.goals, MOST.goals, "goals a buster");
  },
  form({ view, seat }) {
    const most = Math.min(HIGHEST_AT_CREATION, goalPointsFree(mine(view, seat)));
    return { goal: text("Goal", 400, true), rating: number("Rating", 1, most, most) };
  },
  apply: (play, input) => addGoal(play, mine(play.state, play.seat), { ...input, assigned: false }),
};

function addGoal(play: Go, buster: Buster, goal: Omit<Buster["goals"][number], "id">): void {
  buster.goals.push({ id: play.newId(), ...goal });
  play.say(ALL, `${buster.name} has a new goal: ${goal.goal} (${goal.rating}).`, { rule: "goals" });
}
