import { removeWhere } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { addTo, append, fit } from "../../state/bounds.ts";
import { type Buster, isBuster, isGhost } from "../../state/characters.ts";
import { isPuppet, isStanding, whyUnable } from "../../state/condition.ts";
import { ghostOf, heldBy } from "../../state/ghosts.ts";
import { fatesMet } from "../../state/job.ts";
import { busterOf } from "../../state/lookups.ts";
import { acting, PASS_COSTS } from "../../state/order.ts";
import type { Fight, InitiativeSlot, State } from "../../state/schema.ts";
import { countDown, endEffects } from "../effects.ts";
import { notice, release } from "../sightings.ts";
import { passTime } from "../time.ts";
import { checkGrips, testHold } from "./holding.ts";
import { enrolConscripts, INITIATIVE, rollInitiative, stillFighting } from "./initiative.ts";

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
  if (state.job) {
    addTo(state.job, "fought", Math.max(1, state.fight?.turn ?? 1));
    state.job.beaten = state.sightings.some(({ id, fate }) => !fate && !!state.fight?.foes.includes(id));
  }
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
export function closeGo(play: Play<State>, slot: InitiativeSlot | undefined): void {
  if (!slot) return;
  slot.done = true;
  for (const { leads } of play.state.sightings) removeWhere(leads, (id) => id === slot.id);
  countDown(play, "actions", 1, slot.id);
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
  if (job && buster && !job.went.includes(buster.id)) append(job, "went", buster.id);
  if (buster) passTime(play, minutes);
}

export function endBeat(state: State): void {
  const { job } = state;
  if (!job) return;
  job.went = [];
  job.reckoned = fatesMet(state);
  addTo(job, "beats", 1);
}

function isOver(state: State, { foes }: Fight): boolean {
  return !foes.some((id) => stillFighting(state, id)) || !state.busters.some((one) => isStanding(state, one));
}

function canTakeGo(state: State, { foes }: Fight, id: string): boolean {
  const one = stillFighting(state, id);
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
    for (const slot of fight.order) {
      if (slot.done || slot.score <= 0) continue;
      const buster = busterOf(state, slot.id);
      if (canTakeGo(state, fight, slot.id)) waiting = true;
      else closeGo(play, slot);
      if (buster && heldBy(state, buster)) {
        slot.declared = "hold";
        slot.target = null;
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
  for (const slot of fight.order) {
    slot.score = fit("score", slot.score - PASS_COSTS);
    slot.declared = null;
    slot.target = null;
    slot.modifier = 0;
    slot.done = false;
  }
  addTo(fight, "pass", 1);
  if (fight.order.some(({ score }) => score > 0)) return;
  if (fight.turn > 0) countDown(play, "turns");
  addTo(fight, "turn", 1);
  fight.pass = 1;
  play.say(ALL, fight.turn > 1 ? "Everybody draws breath." : "Everybody moves at once.", {
    rule: "initiative",
    routine: INITIATIVE,
    sums: () => `Turn ${fight.turn}. Action Pools refresh.`,
  });
  fight.order = yield* rollInitiative(state, fight);
}
