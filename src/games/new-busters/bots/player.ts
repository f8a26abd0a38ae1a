import { answerScene } from "../../../adventure/bots.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, reply, temperament } from "../../../engine/bots.ts";
import { forHire, readyMade, rollPower, whyNoVacancy } from "../actions/crew/enlist.ts";
import { defend, resist } from "../actions/fight/defence.ts";
import { strain } from "../actions/fight/holding.ts";
import { type MeterFact, spend } from "../actions/gear/meter.ts";
import { sourced } from "../actions/site/peace.ts";
import { readyBusters } from "../catalogue/ready-busters.ts";
import { isDead } from "../state/condition.ts";
import { atLarge } from "../state/ghosts.ts";
import { isLull, onSite } from "../state/job.ts";
import { spotlight } from "../state/order.ts";
import { busterAt, isActive } from "../state/roster.ts";
import { dialect } from "../story/dialect.ts";
import type { View } from "../view/view.ts";
import { restraintOf } from "./orders.ts";
import { takeFightGo } from "./player-fight.ts";
import { investigate } from "./player-legwork.ts";
import { train } from "./training.ts";

export function recruit({ view }: BotContext<View>): Move {
  const { name } = forHire(view)[0] ?? readyBusters()[0] ?? { name: "" };
  return move(readyMade, { name });
}

function act(seen: BotContext<View>, gentle: boolean, attentive: boolean): Move | undefined {
  const { view, seat } = seen;
  const buster = busterAt(view, seat);
  if (!buster) return whyNoVacancy(view) ? undefined : recruit(seen);
  if (buster.power === 0) return move(rollPower, {});
  if (!view.job && isDead(view, buster)) return recruit(seen);
  if (!onSite(view) || !isActive(buster)) return train(view, buster);
  if (view.fight) return takeFightGo(view, buster, { gentle, restraint: restraintOf(seen, buster) });
  if (view.story?.scene) return answerScene(dialect, seen, attentive);
  if (spotlight(view) !== buster || (isLull(view) && sourced(view).length === 0)) return undefined;
  return view.story?.asked.some(({ members }) => members.includes(buster.id))
    ? undefined
    : investigate(seen, buster, gentle);
}

export const answers = [
  reply(defend, (_, { most, melee }) => ({ dice: Math.ceil(most / 2), how: melee ? ("dodge" as const) : undefined })),
  reply(resist, (_, { most }) => ({ dice: Math.ceil(most / 2) })),
  reply(strain, (_, { most }) => ({ dice: most })),
  reply(spend, ({ view }, { successes }) => {
    const placed = atLarge(view)[0]?.room;
    const wanted: MeterFact[] = placed ? ["power", "direction", "distance"] : ["direction", "distance", "power"];
    return { facts: wanted.slice(0, successes) };
  }),
];

export const playerBots: Bot<View>[] = [
  temperament("thorough", "Follows the clues, and tries kindness first.", (seen) => act(seen, true, true), answers),
  temperament("hasty", "Finds the ghost and opens fire.", (seen) => act(seen, false, false), answers),
  temperament(
    "careless",
    "Works as the thorough do, but makes the story's choices by chance.",
    (seen) => act(seen, true, false),
    answers,
  ),
];
