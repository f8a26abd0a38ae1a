import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, reply, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { idsOf } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import { dollars } from "../../../engine/words.ts";
import { whyNoVacancy } from "../actions/crew/enlist.ts";
import { award, BACKGROUND, mostForStep } from "../actions/crew/goals.ts";
import { night } from "../actions/crew/recovery.ts";
import { askingLeave, giveLeave, whyNoLeave } from "../actions/crew/revising.ts";
import { collateral, FITTINGS } from "../actions/fight/collateral.ts";
import { dictate, puppetsOf } from "../actions/ghosts/puppets.ts";
import { remove } from "../actions/site/directing.ts";
import { closeJob, openCase } from "../actions/site/job.ts";
import { sourced } from "../actions/site/peace.ts";
import { MOST } from "../catalogue/limits.ts";
import { DEAL_WITH_A_GHOST } from "../catalogue/ready-busters.ts";
import { fitLine } from "../state/bounds.ts";
import { conditionOf, effectOn, standingBusters } from "../state/condition.ts";
import { allGhosts, ghostOf, looseGhosts } from "../state/ghosts.ts";
import { feeEarned } from "../state/job.ts";
import { spotlight } from "../state/order.ts";
import { busterAt, isActive } from "../state/roster.ts";
import type { Job } from "../state/schema.ts";
import { beat } from "../story/beats.ts";
import { drawCase } from "../story/case.ts";
import { TALES } from "../story/hauntings.ts";
import type { View } from "../view.ts";
import { mischief, takeGhostsGo } from "./ghost-tactics.ts";
import { answers } from "./player.ts";

function epilogue(view: View, job: Job): string {
  const [sighting] = view.sightings;
  const ghost = ghostOf(view, sighting?.id);
  const client = job.client.split(",")[0] || "The client";
  const bill = job.bill > 0 ? `, less ${dollars(job.bill)} for the scorch marks` : ", and not a thing was broken";
  const paid = `${client} pays ${dollars(feeEarned(view))}${bill}.`;
  if (sighting?.fate === "rested") return `${entryOf(TALES, ghost?.name ?? "")?.peace ?? "It is at peace."} ${paid}`;
  if (sighting?.fate === "trapped")
    return `The trap rides home on the back seat, smoking gently, with ${sighting.name} inside. ${paid}`;
  if (sighting?.fate === "disrupted") return `Nothing is left but a smell of rain. ${paid}`;
  if (standingBusters(view).length === 0)
    return `The team comes to on the pavement, laid out in a neat row. ${client} will not be paying.`;
  return `The packs run hot, and the ghost is still at large. ${client} tears up the cheque.`;
}

function reward(view: View, job: Job): Move | undefined {
  const buster = view.busters.find((one) => isActive(one) && !job.awarded.includes(one.id));
  if (!buster || job.awarded.length >= MOST.busters) return undefined;
  const won = feeEarned(view) > 0;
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

function open({ view, die }: BotContext<View>): Move | undefined {
  const signed = view.players.every(({ id }) => busterAt(view, id)?.power) || whyNoVacancy(view);
  if (!signed) return undefined;
  if (standingBusters(view).length === 0) {
    const mending =
      view.house.nightHitPointsPerBody > 0 &&
      view.busters.some((one) => isActive(one) && conditionOf(view, one) === "unconscious");
    return mending ? move(night, {}) : undefined;
  }
  // A ghost that got away, or came back, stays in the files until they are full.
  const ghosts = allGhosts(view);
  if (ghosts.length === MOST.ghosts) {
    const stale = ghosts.find(({ drawn }) => drawn);
    return stale && move(remove, { what: stale.id });
  }
  return move(openCase, { file: drawCase(die, view) });
}

function act(seen: BotContext<View>, cruel: boolean): Move | undefined {
  const { view } = seen;
  if (view.fight) return takeGhostsGo(seen, cruel);
  const { job } = view;
  const asking = askingLeave(view).find((one) => !whyNoLeave(view, one));
  if (asking) return move(giveLeave, { buster: asking.id });
  if (!job) return open(seen);
  if (job.ending !== null) return reward(view, job);
  const puppet = puppetsOf(view).find(({ id }) => effectOn(view, id, "controlled"));
  const words = "They walk in a slow circle, and bow to nobody.";
  if (puppet) return mischief(view, puppet) ?? move(dictate, { who: puppet.id, order: "other" as const, words });
  const [ghost] = looseGhosts(view);
  const over = !ghost || job.fought > 0 || standingBusters(view).length === 0;
  if (spotlight(view) && (!over || sourced(view).length > 0)) return undefined;
  return over
    ? move(closeJob, { paid: feeEarned(view), words: fitLine(epilogue(view, job)).trim() })
    : beat(seen, job, ghost, cruel);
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
