import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { findById } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { pickNext } from "../actions/fight/turns.ts";
import { addGhost, removeGhost, whyFileFull } from "../actions/ghosts/file.ts";
import { openLeads, showdown, springTwist, takeJob } from "../actions/job/job.ts";
import { endingOf, finishJob } from "../actions/job/wrap-up.ts";
import { MOST } from "../state/bounds.ts";
import type { Buster } from "../state/schema.ts";
import { drawCase } from "../story/case.ts";
import { EPILOGUES } from "../story/colour.ts";
import { drawHangerOn } from "../story/hangers-on.ts";
import { isStock } from "../story/stock.ts";
import { seatInCharge, yetToAct } from "../view/fighters.ts";
import { openJob, presentGhosts, quarryOf, standingBusters, twistOf } from "../view/lookups.ts";
import type { SeenGhost, SeenJob, View } from "../view/view.ts";
import { ghostTurn, LAST_ROUND } from "./ghost.ts";

function fightMove(seen: BotContext<View>, ruthless: boolean): Move | undefined {
  const { view, die } = seen;
  const { up, round } = view.fight;
  if (seatInCharge(view) !== GM) return undefined;
  if (round >= LAST_ROUND) return wrapUp(seen);
  const ghost = findById(view.ghosts, up);
  if (!ghost) return move(pickNext, { who: oneOf(die, yetToAct(view)).id });
  if (round >= 2 && ghost === quarryOf(view) && twistOf(view))
    return move(springTwist, { buster: oneOf(die, standingBusters(view)).id });
  return ghostTurn(seen, ghost, ruthless);
}

function openFight({ view }: BotContext<View>): Move {
  const ready = openJob(view)?.stage === "legwork";
  return move(pickNext, { who: ((ready ? standingBusters(view) : presentGhosts(view))[0] as Buster | SeenGhost).id });
}

function wrapUp({ view, die }: BotContext<View>): Move {
  const job = openJob(view);
  const ghost = quarryOf(view);
  if (!job || !ghost) return move(finishJob, { epilogue: "" });
  const ending = endingOf(view, ghost);
  const farewell = ending === "at-peace" ? (job.plot?.farewell ?? "") : "";
  const close = capitalised(
    oneOf(die, EPILOGUES[ending])(ghost.status === "hidden" ? "the ghost" : ghost.name, job.site),
  );
  return move(finishJob, { epilogue: `${farewell} ${close}`.trim() });
}

function runJob(seen: BotContext<View>, job: SeenJob): Move | undefined {
  const { view } = seen;
  if (job.stage === "showdown" || !quarryOf(view)) return wrapUp(seen);
  if (standingBusters(view).length === 0) return move(showdown, {});
  if (openLeads(view).length > 0) return undefined;
  // The lesser ghost on the way in is filed after the job's own.
  if (view.ghosts.at(-1)?.id !== job.ghost || whyFileFull(view)) return move(showdown, {});
  return move(addGhost, { ...drawHangerOn(seen.die, job, standingBusters(view).length), appears: true });
}

function answerPhone({ view, die }: BotContext<View>): Move | undefined {
  const crowded = view.ghosts.length >= MOST.ghosts - 1;
  const oldest = crowded && view.ghosts.find((ghost) => ghost.status !== "hidden" && isStock(ghost));
  if (oldest) return move(removeGhost, { ghost: oldest.id });
  return whyFileFull(view) ? undefined : move(takeJob, { plan: drawCase(die, view) });
}

function act(seen: BotContext<View>, ruthless: boolean): Move | undefined {
  const { view } = seen;
  if (view.fight.on) return fightMove(seen, ruthless);
  if (!view.busters.some(({ seat }) => seat)) return undefined;
  if (presentGhosts(view).length > 0) return standingBusters(view).length > 0 ? openFight(seen) : wrapUp(seen);
  if (!view.job) return answerPhone(seen);
  return view.job.result ? undefined : runJob(seen, view.job);
}

export const DISPATCHERS: readonly Bot<View>[] = [
  temperament(
    "showman",
    "Plays each ghost by its temper, and lets it wear itself out.",
    (seen) => act(seen, false),
    [],
  ),
  temperament("ruthless", "Hoards PKE and attacks the whole crew at once.", (seen) => act(seen, true), []),
];
