import { beginNextStory, keepStoryMoving } from "../../../adventure/bots.ts";
import { epilogueFor } from "../../../adventure/running/endings.ts";
import type { Running } from "../../../adventure/state.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, reply, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { idsOf } from "../../../engine/lists.ts";
import { whyNoVacancy } from "../actions/crew/enlist.ts";
import { award, BACKGROUND, mostForStep } from "../actions/crew/goals.ts";
import { night } from "../actions/crew/recovery.ts";
import { askingLeave, giveLeave, whyNoLeave } from "../actions/crew/revising.ts";
import { collateral, FITTINGS } from "../actions/fight/collateral.ts";
import { dictate, puppetsOf } from "../actions/ghosts/puppets.ts";
import { closeJob, portend } from "../actions/site/cases.ts";
import { sourced } from "../actions/site/peace.ts";
import { MOST } from "../catalogue/limits.ts";
import { DEAL_WITH_A_GHOST } from "../catalogue/ready-busters.ts";
import { conditionOf, effectOn, standingBusters } from "../state/condition.ts";
import { fatesMet, fatesOwed, feeEarned, isLull, outcomeOf } from "../state/job.ts";
import { spotlight } from "../state/order.ts";
import { busterAt, isActive } from "../state/roster.ts";
import type { Job, State } from "../state/schema.ts";
import { library } from "../story/library.ts";
import { dialect } from "../story/likenesses.ts";
import { WORDINGS } from "../story/wordings.ts";
import type { View } from "../view/view.ts";
import { nextOf, takeBeat } from "./beats.ts";
import { mischief, takeGhostsGo } from "./ghost-tactics.ts";
import { answers } from "./player.ts";
import { leaderOf } from "./player-legwork.ts";

/** An ending that has no words of its own gets the usual ones. */
function close(view: View): Move {
  const outcome = outcomeOf(view);
  const ending = epilogueFor(dialect, { ...view, ...view.backstage } as Running<State>, outcome);
  const ghost = view.sightings.find(({ fate }) => fate === outcome)?.name ?? "it";
  const words = ending?.text ? "" : nextOf(view, WORDINGS.endings[outcome]).replace("{ghost}", () => ghost);
  return move(closeJob, { paid: feeEarned(view), words });
}

function reward(view: View, job: Job): Move | undefined {
  const buster = view.busters.find((one) => isActive(one) && !job.awarded.includes(one.id));
  if (!buster || job.awarded.length >= MOST.busters) return undefined;
  const won = (job.account[0]?.amount ?? 0) > 0;
  const met = won ? buster.goals.find(({ goal }) => goal === DEAL_WITH_A_GHOST) : undefined;
  if (met) return move(award, { buster: buster.id, goal: met.id, completed: true });
  const goal = buster.goals[view.franchise.jobs % Math.max(1, buster.goals.length)];
  if (!goal) return move(award, { buster: buster.id, goal: BACKGROUND, points: won ? 2 : 1 });
  return move(award, {
    buster: buster.id,
    goal: goal.id,
    completed: false,
    points: Math.min(won ? 3 : 1, mostForStep(goal.rating)),
  });
}

function open(seen: BotContext<View>): Move | undefined {
  const { view } = seen;
  const signed = view.players.every(({ id }) => busterAt(view, id)?.power) || whyNoVacancy(view);
  if (!signed) return undefined;
  if (standingBusters(view).length === 0) {
    const mending =
      view.house.nightHitPointsPerBody > 0 &&
      view.busters.some((one) => isActive(one) && conditionOf(view, one) === "unconscious");
    return mending ? move(night, {}) : undefined;
  }
  return beginNextStory(dialect, library, seen);
}

function isOver(view: View, job: Job): boolean {
  if (job.beaten || standingBusters(view).length === 0) return true;
  const fates = fatesMet(view) > 0 ? fatesOwed(view) : [];
  return fates.length > 0 && fates.every(Boolean);
}

function act(seen: BotContext<View>, cruel: boolean): Move | undefined {
  const { view } = seen;
  if (view.fight) return takeGhostsGo(seen, cruel);
  const { job } = view;
  const asking = askingLeave(view).find((one) => !whyNoLeave(view, one));
  if (asking) return move(giveLeave, { buster: asking.id });
  if (!job) return open(seen);
  if (job.ending !== null) return reward(view, job);
  const waiting = keepStoryMoving(dialect, seen);
  if (waiting) return waiting;
  const puppet = puppetsOf(view).find(({ id }) => effectOn(view, id, "controlled"));
  if (puppet) {
    const words = nextOf(view, WORDINGS.puppets);
    return mischief(view, puppet) ?? move(dictate, { who: puppet.id, order: "other" as const, words });
  }
  if (view.story?.scene && leaderOf(seen)) return undefined;
  const [over, lull] = [isOver(view, job), isLull(view)];
  if (spotlight(view) && (!(over || lull) || sourced(view).length > 0)) return undefined;
  if (over) return close(view);
  return lull
    ? move(portend, { wordings: WORDINGS.unfinished, room: view.story?.here ?? "" })
    : takeBeat(seen, job, cruel);
}

const replies = [
  ...answers,
  reply(collateral, ({ view, die }, { room }) => ({
    victim: oneOf(die, [FITTINGS, ...idsOf(view.things.filter((thing) => thing.room === room))]),
  })),
];

export const gmBots: Bot<View>[] = [
  temperament("fair", "Its ghosts show off, and will listen to reason.", (seen) => act(seen, false), replies),
  temperament("cruel", "Its ghosts go for the weakest, with their worst.", (seen) => act(seen, true), replies),
];
