import { findById } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capped } from "../../state/bounds.ts";
import type { State } from "../../state/schema.ts";
import { type Fighter, fastestAmong, inMidTurn, isBuster, speedAbility, yetToAct } from "../../view/fighters.ts";
import { presentGhosts, standingBusters } from "../../view/lookups.ts";
import { regain } from "../ghosts/pke.ts";
import { noticeCatch } from "../job/quarry.ts";

export function startFight(play: Play<State>, first: Fighter): void {
  const { fight } = play.state;
  if (fight.on || presentGhosts(play.state).length === 0) return;
  Object.assign(fight, { on: true, round: 1, up: first.id, last: "" });
  play.say(ALL, () => `${first.name} makes the first move.`, { rule: "first" });
}

/** The turn is used from its first moment, so that a turn lost to Panic during it is the next one. */
export function beginTurn(play: Play<State>, fighter: Fighter): void {
  startFight(play, fighter);
  if (play.state.fight.on) fighter.acted = true;
}

export function endTurn(play: Play<State>, fighter: Fighter): void {
  const { fight } = play.state;
  if (fight.on) {
    fight.up = "";
    fight.last = fighter.id;
  }
  advanceFight(play);
}

/** Brings the fight to its next decision, whatever has just changed. */
export function advanceFight(play: Play<State>): void {
  const { state } = play;
  const { fight } = state;
  noticeCatch(play);
  if (!fight.on) return;
  if (presentGhosts(state).length === 0 || standingBusters(state).length === 0) {
    endFight(play);
    return;
  }
  if (inMidTurn(state)) return;
  forfeitTurns(play);
  const waiting = yetToAct(state);
  const [first, second] = waiting;
  if (!first) startRound(play);
  else if (!findById(waiting, fight.up)) fight.up = second ? "" : first.id;
}

function forfeitTurns(play: Play<State>): void {
  for (const buster of play.state.busters) {
    if (!buster.losesTurn || buster.acted || buster.out) continue;
    buster.losesTurn = false;
    buster.acted = true;
    play.say(ALL, () => `${buster.name} loses this round's turn to Panic.`, { rule: "panic-chart" });
  }
}

function startRound(play: Play<State>): void {
  const { state } = play;
  const { fight } = state;
  fight.round = capped("rounds", fight.round + 1);
  const routine = `Round ${fight.round}`;
  play.say(ALL, () => `${routine}.`, { rule: "round", routine });
  for (const ghost of state.ghosts) {
    ghost.acted = false;
    if (ghost.status === "present") regain(play, ghost, 1, "with the new round", { rule: "boost", routine });
  }
  for (const buster of state.busters) {
    buster.acted = false;
    buster.slimedThisRound = false;
    if (buster.slime === 0) continue;
    buster.slime--;
    const sums = "They get one die back.";
    play.say(ALL, () => `${buster.name} wipes off ${buster.slime === 0 ? "the last" : "some"} of the slime.`, {
      rule: "slime",
      sums,
      routine,
    });
  }
  forfeitTurns(play);
  handToFastest(play, routine);
}

/** A ghost that goes first by a speed ability gives that ability away. */
function handToFastest(play: Play<State>, routine: string): void {
  const { fight } = play.state;
  const first = fastestAmong(yetToAct(play.state), fight.fastest);
  const speed = isBuster(first) || first.id === fight.fastest ? undefined : speedAbility(first);
  if (speed) speed.known = true;
  fight.up = first.id;
  const how = speed ? `, with ${speed.name} ${speed.dice}` : "";
  play.say(ALL, () => `${first.name} is fastest${how}.`, { rule: "fastest", routine });
}

export function endFight(play: Play<State>): void {
  const { fight, busters, ghosts } = play.state;
  if (!fight.on) return;
  Object.assign(fight, { on: false, up: "", last: "" });
  for (const ghost of ghosts) ghost.acted = false;
  for (const buster of busters) {
    Object.assign(buster, {
      acted: false,
      losesTurn: false,
      wandDropped: false,
      lasso: null,
      slime: 0,
      slimedThisRound: false,
    });
  }
  play.say(ALL, "The fight is over.");
}
