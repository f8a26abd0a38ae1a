import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById, idsOf, removeWhere } from "../../../../engine/lists.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { rollSum } from "../../checks/dice.ts";
import { initiativeDice } from "../../state/derived.ts";
import { countDown, effectOn, endEffects } from "../../state/effects.ts";
import { called, fighterOf, ghostOf } from "../../state/lookup.ts";
import { type Buster, type Fighter, isBuster, isGhost, type Person } from "../../state/people.ts";
import type { Fight, InitiativeSlot, State } from "../../state/schema.ts";
import { MOST } from "../../state/shapes.ts";
import { notice, release } from "../../state/sightings.ts";
import { conditionOf, isPuppet, whyUnable } from "../crew/condition.ts";
import { passTime } from "../time.ts";
import { checkGrips, testHold } from "./holding.ts";
import { acting, heldBy, isActive } from "./order.ts";

export function* beginFight(play: Play<State>, foes: string[]): Rule {
  const { state } = play;
  for (const id of foes) {
    const ghost = ghostOf(state, id);
    if (ghost) notice(state, ghost);
  }
  endEffects(play, ({ kind }) => kind === "trance" || kind === "dreaming");
  state.fight = { turn: 0, pass: 0, foes, order: [] };
  play.say(ALL, "The fight begins", { voice: "scene" });
  yield* proceed(play);
}

export function endFight(play: Play<State>): void {
  const { state } = play;
  if (state.job) state.job.fought = Math.min(9999, state.job.fought + Math.max(1, state.fight?.turn ?? 1));
  state.fight = null;
  for (const sighting of state.sightings) {
    release(sighting);
    sighting.leads = [];
    sighting.trap = null;
  }
  for (const one of [...state.busters, ...state.people, ...state.hidden.ghosts]) one.actionUsed = 0;
  if (state.job) state.job.went = [];
  play.say(ALL, "The fight is over.");
  passTime(play, 1);
}

/** Whatever they did with it, the round that a lead was good for is over. */
export function closeGo(play: Play<State>, place: InitiativeSlot | undefined): void {
  if (!place) return;
  place.done = true;
  for (const { leads } of play.state.sightings) removeWhere(leads, (id) => id === place.id);
  countDown(play, "actions", 1, place.id);
}

/** Ends a go: in a fight the order moves on, and outside one the clock and the spotlight do. */
export function* endGo(play: Play<State>, buster: Buster | undefined, minutes = 1): Rule {
  const { state } = play;
  if (state.fight) {
    closeGo(play, acting(state));
    return yield* proceed(play);
  }
  const { job } = state;
  if (job && !buster) endBeat(state);
  if (job && buster && !job.went.includes(buster.id) && job.went.length < MOST.busters) job.went.push(buster.id);
  if (buster) passTime(play, minutes);
}

export function endBeat({ job }: State): void {
  if (!job) return;
  job.went = [];
  job.beats = Math.min(9999, job.beats + 1);
}

function standing(state: State, id: string): Fighter | undefined {
  const one = fighterOf(state, id);
  if (!one) return undefined;
  return (isGhost(one) ? findById(state.sightings, id)?.fate : conditionOf(state, one)) ? undefined : one;
}

function isOver(state: State, { foes }: Fight): boolean {
  return (
    !foes.some((id) => standing(state, id)) || !state.busters.some((one) => isActive(one) && !conditionOf(state, one))
  );
}

function canTakeGo(state: State, { foes }: Fight, id: string): boolean {
  const one = standing(state, id);
  if (!one) return false;
  if (isGhost(one) || isPuppet(state, id)) return true;
  return isBuster(one) ? !whyUnable(state, one) : foes.includes(id);
}

/** Moves on to whoever must next declare or act, through as many passes and turns as that takes. */
export function* proceed(play: Play<State>): Rule {
  const { state } = play;
  for (let fight = state.fight; fight; fight = state.fight) {
    checkGrips(play);
    if (isOver(state, fight)) return endFight(play);
    if (state.people.length > 0) yield* enrolConscripts(state, fight);
    let waiting = false;
    for (const place of fight.order) {
      if (place.done || place.score <= 0) continue;
      const buster = findById(state.busters, place.id);
      if (canTakeGo(state, fight, place.id)) waiting = true;
      else closeGo(play, place);
      if (buster && heldBy(state, buster)) {
        place.declared = "hold";
        place.target = null;
      }
    }
    if (waiting) return;
    yield* nextPass(play, fight);
  }
}

function* nextPass(play: Play<State>, fight: Fight): Rule {
  const { state } = play;
  if (fight.turn > 0) {
    for (const sighting of state.sightings) if (sighting.holders.length > 0) yield* testHold(play, sighting);
    countDown(play, "rounds");
  }
  for (const place of fight.order) {
    place.score = Math.max(-20, place.score - 10);
    place.declared = null;
    place.target = null;
    place.modifier = 0;
    place.done = false;
  }
  fight.pass = Math.min(99, fight.pass + 1);
  if (fight.order.some(({ score }) => score > 0)) return;
  if (fight.turn > 0) countDown(play, "turns");
  fight.turn = Math.min(9999, fight.turn + 1);
  fight.pass = 1;
  play.say(ALL, () => `Turn ${fight.turn}. Action Pools refresh.`, { rule: "initiative" });
  fight.order = yield* rollInitiative(state, fight);
}

function* initiativeOf(state: State, one: Fighter): Rule<number> {
  const { total } = yield* roll({
    by: seatOf(one),
    label: `${called(state, one)}'s initiative`,
    rule: "initiative",
    pools: [{ count: initiativeDice(one.attributes), sides: 6 }],
    modifiers: [{ label: "Moves", value: one.attributes.moves }],
    to: isGhost(one) ? GM_ONLY : ALL,
  });
  return Math.min(200, total);
}

function placeFor(id: string, score: number): InitiativeSlot {
  return { id, score, declared: null, target: null, modifier: 0, done: false };
}

/** Bystanders whose actions a ghost dictates. */
const conscripts = (state: State): Person[] => state.people.filter(({ id }) => effectOn(state, id, "controlled"));

/** A bystander who is taken over in mid-turn rolls at once, less the passes that have gone by. */
function* enrolConscripts(state: State, fight: Fight): Rule {
  for (const one of conscripts(state)) {
    if (fight.turn === 0 || findById(fight.order, one.id)) continue;
    const score = Math.max(-20, (yield* initiativeOf(state, one)) - 10 * (fight.pass - 1));
    const slower = fight.order.findIndex((place) => place.score < score);
    fight.order.splice(slower < 0 ? fight.order.length : slower, 0, placeFor(one.id, score));
  }
}

function* rollInitiative(state: State, { foes }: Fight): Rule<InitiativeSlot[]> {
  const rolled: { one: Fighter; score: number; tie: number }[] = [];
  const drawnIn = [...state.busters.filter(isActive), ...conscripts(state)];
  for (const id of new Set([...idsOf(drawnIn), ...foes])) {
    const one = standing(state, id);
    if (!one) continue;
    one.actionUsed = 0;
    rolled.push({ one, score: yield* initiativeOf(state, one), tie: 0 });
  }
  type Entry = (typeof rolled)[number];
  const ahead = (a: Entry, b: Entry): number => b.score - a.score || b.one.attributes.moves - a.one.attributes.moves;
  for (const entry of rolled) {
    if (rolled.some((other) => other !== entry && ahead(entry, other) === 0))
      entry.tie = yield* rollSum(
        seatOf(entry.one),
        `${called(state, entry.one)} breaks a tie`,
        "initiative",
        1,
        6,
        ALL,
      );
  }
  rolled.sort((a, b) => ahead(a, b) || b.tie - a.tie);
  return rolled.map(({ one, score }) => placeFor(one.id, score));
}
