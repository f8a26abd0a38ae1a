import { beginNextStory, keepStoryMoving } from "../../../adventure/bots.ts";
import { storyActions } from "../../../adventure/game.ts";
import { epilogueFor } from "../../../adventure/running/endings.ts";
import { isRunning, type Running, storyUnderWay } from "../../../adventure/state.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { findById } from "../../../engine/lists.ts";
import { GM } from "../../../engine/seat.ts";
import { pickNext } from "../actions/fight/turns.ts";
import { removeGhost, whyFileFull } from "../actions/ghosts/file.ts";
import { endingOf } from "../actions/job/pay.ts";
import { showdown, springTwist, twistOf } from "../actions/job/showdown.ts";
import { farewellOf, finishJob, newScene } from "../actions/job/wrap-up.ts";
import { MOST } from "../state/bounds.ts";
import type { Buster, State } from "../state/schema.ts";
import { dialect } from "../story/dialect.ts";
import { foesOnTheWayIn, isShowdownInSight, lairOf } from "../story/foes.ts";
import { isLegworkOver } from "../story/leads.ts";
import { library } from "../story/library.ts";
import { spareGhost } from "../story/stock.ts";
import { epilogue, regrouping } from "../story/wordings.ts";
import { seatInCharge, yetToAct } from "../view/fighters.ts";
import { openJob, presentGhosts, quarryOf, standingBusters, stateBehind } from "../view/lookups.ts";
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

function wrapUp({ view }: BotContext<View>): Move {
  const state = stateBehind(view);
  if (!isRunning(state) || !quarryOf(state)) return move(finishJob, { epilogue: "" });
  const ending = endingOf(state, quarryOf(state));
  const close = epilogueFor(dialect, state, ending)?.text ? "" : epilogue(state, ending);
  return move(finishJob, { epilogue: `${farewellOf(state)} ${close}`.trim().slice(0, MOST.note) });
}

/** A job that a person began with no ghost, and with no other way to end, is given one. */
function supplyGhost({ view, die }: BotContext<View>, { script }: Running<State>): Move | undefined {
  if (view.job?.ghost || script.foes.length > 0) return undefined;
  const [part] = library.complete(script, die, view).foes;
  return part && move(storyActions(dialect).addPart, { kind: "foes", part });
}

/** The lesser ghosts on the way in, and then the lair, whose scenes come before the showdown does. */
function closeIn(state: Running<State>): Move {
  const { showPart, leadParty } = storyActions(dialect);
  const [lesser] = foesOnTheWayIn(state);
  if (lesser) return move(showPart, { part: lesser.id, doors: false });
  const lair = lairOf(state);
  return lair && !lair.visited ? move(leadParty, { place: lair.id, shown: true }) : move(showdown, {});
}

function runJob(seen: BotContext<View>, job: SeenJob): Move | undefined {
  const { view } = seen;
  const state = stateBehind(view);
  const isCrewDown = standingBusters(view).length === 0;
  if (!isRunning(state) || (job.ghost && !quarryOf(view))) return wrapUp(seen);
  if (isCrewDown) return job.stage === "showdown" ? wrapUp(seen) : move(newScene, { title: regrouping(view) });
  const waiting = keepStoryMoving(dialect, seen);
  if (waiting || state.story.scene) return waiting;
  if (job.stage === "showdown") return wrapUp(seen);
  if (!isShowdownInSight(state)) return supplyGhost(seen, state);
  return isLegworkOver(state.story, job) ? closeIn(state) : undefined;
}

function answerPhone(seen: BotContext<View>): Move | undefined {
  const { view } = seen;
  const oldest = view.ghosts.length >= MOST.ghosts - 1 && spareGhost(view);
  if (oldest) return move(removeGhost, { ghost: oldest.id });
  return whyFileFull(view) ? undefined : beginNextStory(dialect, library, seen);
}

function act(seen: BotContext<View>, ruthless: boolean): Move | undefined {
  const { view } = seen;
  if (view.fight.on) return fightMove(seen, ruthless);
  if (!view.busters.some(({ seat }) => seat)) return undefined;
  if (presentGhosts(view).length > 0) return standingBusters(view).length > 0 ? openFight(seen) : wrapUp(seen);
  const job = openJob(view);
  if (job) return runJob(seen, job);
  if (storyUnderWay(view)) return wrapUp(seen);
  return view.job ? undefined : answerPhone(seen);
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
