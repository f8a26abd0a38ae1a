import type { Question } from "../../../../engine/action.ts";
import { askAll } from "../../../../engine/ask.ts";
import { clone } from "../../../../engine/json.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById, sum } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { listed, plural } from "../../../../engine/words.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { fullWill, isTrapped } from "../../state/stats.ts";
import { isAtHome } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { hurtGhost } from "../harm.ts";
import { confide } from "../telling.ts";

const INTEGRITY = "integrity";

/** Points to spend, by the id of an Emotion or on Integrity. */
type Plan = Record<string, number>;

interface Hurt {
  value: string;
  label: string;
  max: number;
}

/** Its Ego takes the last of its Integrity before it can mend. */
export function isDoomedByToll(ghost: Ghost): boolean {
  return isAtHome(ghost) && ghost.integrity === 1;
}

function hurtsOf(ghost: Ghost, turns: number): Hurt[] {
  if (isTrapped(ghost) || isDoomedByToll(ghost)) return [];
  const missing = Math.max(0, ghost.vitality - ghost.integrity) + (isAtHome(ghost) ? turns : 0);
  return [
    { value: INTEGRITY, label: "Integrity", max: missing },
    ...ghost.emotions.map(({ id, name, spent }) => ({ value: id, label: `Spent ${name}`, max: spent })),
  ].filter(({ max }) => max > 0);
}

export function planInOrder(hurts: readonly Hurt[], points: number): Plan {
  let left = points;
  const plan: Plan = {};
  for (const { value, max } of hurts) {
    plan[value] = Math.min(max, left);
    left -= Math.min(max, left);
  }
  return plan;
}

export const restore: Question<View, { ghost: string; points: number; hurts: Hurt[] }, { plan: Plan }> = {
  id: "restore",
  rule: "restoration",
  title: ({ view, about }) =>
    `${findById(view.ghosts, about.ghost)?.name ?? "A ghost"} has ${plural(about.points, "point")} to mend with.`,
  form: ({ about: { points, hurts } }) => ({
    plan: {
      type: "allocate",
      label: "What mends?",
      choices: hurts,
      min: points,
      max: points,
      initial: planInOrder(hurts, points),
    },
  }),
  stakes({ view, about }, { plan }) {
    const ghost = findById(view.ghosts, about.ghost);
    if (!ghost) return [];
    const toll = isAtHome(ghost) ? ["Your Ego takes 1 Integrity at each sunrise and sunset, before you mend."] : [];
    return [
      ...toll,
      `This leaves you with Integrity ${integrityAfter(ghost, plan, about.points)} of ${ghost.vitality}.`,
    ];
  },
  confirm({ view, about }, { plan }) {
    const ghost = findById(view.ghosts, about.ghost);
    if (!ghost || integrityAfter(ghost, plan, about.points) > 0) return undefined;
    return "Your Ego will take all your Integrity and trap you. Getting out costs part of yourself for good.";
  },
};

/** Asks, once for the whole span, only the ghosts that cannot mend everything and have more than one hurt. */
export function* planRestoration(ghosts: Ghost[], turns: number): Rule<Plan[]> {
  const all = ghosts.map((ghost) => ({ ghost, hurts: hurtsOf(ghost, turns) }));
  const choosing = all.filter(({ hurts }) => hurts.length > 1 && sum(hurts.map(({ max }) => max)) > turns);
  const answers = yield* askAll(
    restore,
    choosing.map(({ ghost, hurts }) => ({ seat: seatOf(ghost), about: { ghost: ghost.id, points: turns, hurts } })),
  );
  return all.map((one) => answers[choosing.indexOf(one)]?.plan ?? planInOrder(one.hurts, turns));
}

function mendOne(ghost: Ghost, plan: Plan): void {
  const emotion = ghost.emotions.find(({ id, spent }) => spent > 0 && plan[id]);
  if (plan[INTEGRITY] && ghost.integrity < ghost.vitality) {
    plan[INTEGRITY]--;
    ghost.integrity++;
  } else if (emotion) {
    plan[emotion.id] = (plan[emotion.id] ?? 1) - 1;
    emotion.spent--;
  }
}

function payTollAndMend(ghost: Ghost, plan: Plan): void {
  if (isAtHome(ghost) && !isTrapped(ghost)) ghost.integrity--;
  if (!isTrapped(ghost)) mendOne(ghost, plan);
}

function integrityAfter(ghost: Ghost, plan: Plan, turns: number): number {
  const [later, left] = [clone(ghost), { ...plan }];
  for (let turn = 0; turn < turns; turn++) payTollAndMend(later, left);
  return later.integrity;
}

/** Will comes back whole after a day: two turns of the sun. */
function refillWill(state: State, ghost: Ghost): void {
  const full = fullWill(state, ghost);
  const resting = ghost.will < full && (state.options.refill === "anywhere" || isAtHome(ghost));
  ghost.rested = resting ? ghost.rested + 1 : 0;
  if (ghost.rested < 2) return;
  ghost.will = full;
  for (const { bond } of state.beings) if (bond?.ghost === ghost.id && bond.kind === "forced") bond.withheld = true;
  ghost.rested = 0;
}

/** One sunrise or sunset. */
export function restoreGhost(play: Play<State>, ghost: Ghost, plan: Plan): void {
  if (isDoomedByToll(ghost)) hurtGhost(play, ghost, 1, "ego-toll");
  if (isTrapped(ghost)) return;
  payTollAndMend(ghost, plan);
  refillWill(play.state, ghost);
}

export function tellMending(play: Play<State>, ghost: Ghost, before: Ghost): void {
  const changes = [
    ghost.integrity !== before.integrity && `Integrity ${before.integrity} to ${ghost.integrity}`,
    ghost.will !== before.will && `Will ${before.will} to ${ghost.will}`,
    ...ghost.emotions.map(({ id, name, spent }) => {
      const cleared = (findById(before.emotions, id)?.spent ?? 0) - spent;
      return cleared > 0 && `${name} up by ${cleared}`;
    }),
  ].filter((change) => change !== false);
  const toll = isAtHome(ghost) && !isTrapped(ghost) ? " Its Ego took 1 Integrity at each sunrise and sunset." : "";
  if (changes.length === 0 && !toll) return;
  const text = toll
    ? `${ghost.name} lies low in its Ego, which takes its toll.`
    : `${ghost.name} is the better for the rest.`;
  confide(play, ghost, () => text, "restoration", { sums: `${listed(changes) || "No change"}.${toll}` });
}
