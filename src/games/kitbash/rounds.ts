import type { OfferContext } from "../../engine/action.ts";
import { best, findById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL, GM, type SeatId } from "../../engine/seat.ts";
import { regain } from "./pke.ts";
import { noticeCatch } from "./quarry.ts";
import type { Ability, Buster, State } from "./state.ts";
import { MOST } from "./terms.ts";
import { busterAt, present, type SeenGhost, standing, type View } from "./view.ts";

export type Fighter = Buster | SeenGhost;

export function isBuster(fighter: Fighter): fighter is Buster {
  return "seat" in fighter;
}

export function fighters(view: View): Fighter[] {
  return [...standing(view), ...present(view)];
}

export function yetToAct(view: View): Fighter[] {
  return fighters(view).filter(({ acted }) => !acted);
}

export function fighterById({ busters, ghosts }: View, id: string): Fighter | undefined {
  return findById(busters, id) ?? findById(ghosts, id);
}

/** The seat that a fight is waiting for: to act, or else to pick who is next. */
export function seatInCharge(view: View): SeatId {
  const id = view.fight.up || view.fight.last;
  return findById(view.busters, id)?.seat || GM;
}

function speedAbility({ abilities }: SeenGhost): Ability | undefined {
  return best(
    abilities.filter(({ kind }) => kind === "speed"),
    ({ dice }) => dice,
  );
}

export function speedOf(fighter: Fighter): number {
  if (!isBuster(fighter)) return speedAbility(fighter)?.dice ?? 0;
  return fighter.attributes.athletics + (findById(fighter.skills, fighter.speedSkill)?.dice ?? 0);
}

/** The table's agreement ranks the busters. A ghost that is faster than all of them still goes first. */
function fastestAmong(waiting: Fighter[], agreedId: string): Fighter {
  const quickest = best(waiting, speedOf) as Fighter;
  const agreed = findById(waiting, agreedId);
  if (!agreed) return quickest;
  return isBuster(agreed) && !isBuster(quickest) ? quickest : agreed;
}

export function whyNotTurnOf(view: View, fighter: Fighter): string | undefined {
  const { on, up, last } = view.fight;
  if (!on) return undefined;
  if (fighter.acted) return `${fighter.name} has already acted this round.`;
  if (up === fighter.id) return undefined;
  if (up) return `It is ${fighterById(view, up)?.name ?? "somebody else"}'s turn.`;
  return `${findById(view.busters, last)?.name ?? "The GM"} is picking who goes next.`;
}

export function whyNotMyTurn({ view, seat }: OfferContext<View>): string | undefined {
  const buster = busterAt(view, seat);
  if (!buster) return "Take a buster first.";
  return buster.out ? `${buster.name} is out of the scene.` : whyNotTurnOf(view, buster);
}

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

/** Whoever has started a turn whose dice or questions are still open. */
export function inMidTurn(view: View): Fighter | undefined {
  const up = fighterById(view, view.fight.up);
  return up?.acted && fighters(view).includes(up) ? up : undefined;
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
