import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { MOST } from "../../state/bounds.ts";
import type { State } from "../../state/schema.ts";
import { type Fighter, fastestAmong, inMidTurn, isBuster, speedAbility, yetToAct } from "../../view/fighters.ts";
import { present, standing } from "../../view/lookups.ts";
import { regain } from "../ghosts/pke.ts";
import { noticeCatch } from "../job/quarry.ts";

export function startFight(play: Play<State>, first: Fighter): void {
  const { fight } = play.state;
  if (fight.on || present(play.state).length === 0) return;
  Object.assign(fight, { on: true, round: 1, up: first.id, last: "" });
  play.say(ALL, () => `Round 1. ${first.name} starts it.`, { rule: "first" });
}

/** The turn is used from its first moment, so that a turn lost to Panic during it is the next one. */
export function beginTurn(play: Play<State>, fighter: Fighter): void {
  startFight(play, fighter);
  if (play.state.fight.on) fighter.acted = true;
}

export function endTurn(play: Play<State>, fighter: Fighter): void {
  const { fight } = play.state;
  if (fight.on) Object.assign(fight, { up: "", last: fighter.id });
  moveOn(play);
}

/** Brings the fight to its next decision, whatever has just changed. */
export function moveOn(play: Play<State>): void {
  const { state } = play;
  const { fight } = state;
  noticeCatch(play);
  if (!fight.on) return;
  if (present(state).length === 0 || standing(state).length === 0) {
    endFight(play);
    return;
  }
  if (inMidTurn(state)) return;
  forfeitTurns(play);
  const waiting = yetToAct(state);
  if (waiting.length === 0) newRound(play);
  else if (!waiting.some(({ id }) => id === fight.up))
    fight.up = waiting.length === 1 ? (waiting[0] as Fighter).id : "";
}

function forfeitTurns(play: Play<State>): void {
  for (const buster of play.state.busters) {
    if (!buster.losesTurn || buster.acted || buster.out) continue;
    buster.losesTurn = false;
    buster.acted = true;
    play.say(ALL, () => `${buster.name} loses this round's turn to Panic.`, { rule: "panic-chart" });
  }
}

function newRound(play: Play<State>): void {
  const { state } = play;
  const { fight } = state;
  fight.round = Math.min(MOST.rounds, fight.round + 1);
  play.say(ALL, () => `Round ${fight.round}.`, { rule: "round" });
  for (const ghost of state.ghosts) {
    ghost.acted = false;
    if (ghost.status === "present") regain(play, ghost, 1, () => "with the new round", "boost");
  }
  for (const buster of state.busters) {
    buster.acted = false;
    buster.slimedThisRound = false;
    if (buster.slime === 0) continue;
    buster.slime--;
    play.say(ALL, () => `${buster.name} gets a die back from the slime${buster.slime ? "" : ", the last"}.`, {
      rule: "slime",
    });
  }
  forfeitTurns(play);
  const first = fastestAmong(yetToAct(state), fight.fastest);
  const speed = isBuster(first) || first.id === fight.fastest ? undefined : speedAbility(first);
  if (speed) speed.known = true;
  fight.up = first.id;
  play.say(ALL, () => `${first.name} is fastest${speed ? `, with ${speed.name} ${speed.dice}` : ""}.`, {
    rule: "fastest",
  });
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
