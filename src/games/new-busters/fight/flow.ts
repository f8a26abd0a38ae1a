import { type Rule, roll } from "../../../engine/rule.ts";
import { adjust, secretTest, successes, sumOf, type Test } from "../checks.ts";
import { conditionOf, isPuppet, whyUnable } from "../crew/condition.ts";
import { initiativeDice } from "../crew/derived.ts";
import { skillTest } from "../crew/tests.ts";
import { lift, passTime, tick } from "../table/effects.ts";
import { called, drop, fighterOf, find, ghostOf, mortalOf, powerOf, seatOf } from "../table/lookup.ts";
import { type Buster, type Fighter, isGhost } from "../table/people.ts";
import { MOST } from "../table/shapes.ts";
import { notice, release } from "../table/sightings.ts";
import type { Fight, Go, Place, Sighting, State, Table } from "../table/state.ts";
import { acting, heldBy, isActive, packOf } from "./order.ts";

export function* beginFight(play: Go, foes: string[]): Rule {
  const { state } = play;
  for (const id of foes) {
    const ghost = ghostOf(state, id);
    if (ghost) notice(state, ghost);
  }
  lift(play, ({ kind }) => kind === "trance" || kind === "dreaming");
  state.fight = { turn: 0, pass: 0, foes, order: [] };
  play.say("The fight begins", { voice: "scene" });
  yield* proceed(play);
}

export function endFight(play: Go): void {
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
  play.say("The fight is over.");
  passTime(play, 1);
}

/** Ends a go: in a fight the order moves on, and outside one the clock and the spotlight do. */
export function* endGo(play: Go, buster: Buster | undefined, minutes = 1): Rule {
  const { state } = play;
  if (state.fight) {
    const place = acting(state);
    if (place) {
      place.done = true;
      tick(play, "actions", 1, place.id);
    }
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
  return (isGhost(one) ? find(state.sightings, id)?.fate : conditionOf(state, one)) ? undefined : one;
}

function isOver(state: State, { foes }: Fight): boolean {
  return (
    !foes.some((id) => standing(state, id)) || !state.busters.some((one) => isActive(one) && !conditionOf(state, one))
  );
}

/** Moves on to whoever must next declare or act, through as many passes and turns as that takes. */
export function* proceed(play: Go): Rule {
  const { state } = play;
  for (let fight = state.fight; fight; fight = state.fight) {
    checkGrips(play);
    if (isOver(state, fight)) return endFight(play);
    let waiting = false;
    for (const place of fight.order) {
      if (place.done || place.score <= 0) continue;
      const buster = find(state.busters, place.id);
      if (!standing(state, place.id) || (buster && whyUnable(state, buster) && !isPuppet(state, buster.id)))
        place.done = true;
      else waiting = true;
      if (buster && heldBy(state, buster)) {
        place.declared = "hold";
        place.target = null;
      }
    }
    if (waiting) return;
    yield* nextPass(play, fight);
  }
}

export function checkGrips(play: Go): void {
  const { state } = play;
  for (const sighting of state.sightings) {
    if (sighting.holders.length === 0) continue;
    drop(sighting.holders, (id) => {
      const holder = find(state.busters, id);
      return !holder?.packOn || holder.room !== sighting.room || !packOf(state, holder) || !!whyUnable(state, holder);
    });
    if (sighting.holders.length > 0) continue;
    release(sighting);
    play.say(() => `Nobody is holding ${sighting.name} now.`, { rule: "holding" });
  }
}

function* nextPass(play: Go, fight: Fight): Rule {
  const { state } = play;
  if (fight.turn > 0) {
    for (const sighting of state.sightings) if (sighting.holders.length > 0) yield* struggle(play, sighting);
    tick(play, "rounds");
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
  if (fight.turn > 0) tick(play, "turns");
  fight.turn = Math.min(9999, fight.turn + 1);
  fight.pass = 1;
  play.say(() => `Turn ${fight.turn}. Action Pools refresh.`, { rule: "initiative" });
  fight.order = yield* rollInitiative(state, fight);
}

function* rollInitiative(state: State, { foes }: Fight): Rule<Place[]> {
  const rolled: { one: Fighter; score: number; tie: number }[] = [];
  for (const id of new Set([...state.busters.filter(isActive).map((one) => one.id), ...foes])) {
    const one = standing(state, id);
    if (!one) continue;
    one.actionUsed = 0;
    const { total } = yield* roll({
      by: seatOf(one),
      label: `${called(state, one)}'s initiative`,
      rule: "initiative",
      pools: [{ count: initiativeDice(one.attributes), sides: 6 }],
      modifiers: [{ label: "Moves", value: one.attributes.moves }],
      to: isGhost(one) ? [] : undefined,
    });
    rolled.push({ one, score: Math.min(200, total), tie: 0 });
  }
  type Entry = (typeof rolled)[number];
  const ahead = (a: Entry, b: Entry): number => b.score - a.score || b.one.attributes.moves - a.one.attributes.moves;
  for (const entry of rolled) {
    if (rolled.some((other) => other !== entry && ahead(entry, other) === 0))
      entry.tie = yield* sumOf(seatOf(entry.one), `${called(state, entry.one)} breaks a tie`, "initiative", 1);
  }
  rolled.sort((a, b) => ahead(a, b) || b.tie - a.tie);
  return rolled.map(({ one, score }) => ({
    id: one.id,
    score,
    declared: null,
    target: null,
    modifier: 0,
    done: false,
  }));
}

function holdTest(table: Table, holder: Fighter, holders: number, power: number): Test {
  const test = skillTest(table, holder, {
    skill: "brawn",
    tn: power,
    what: `${called(table, holder)} holds on`,
    rule: "holding",
  });
  test.blind = true;
  return adjust(test, "More holders", "target", 1 - holders);
}

function* struggle(play: Go, sighting: Sighting): Rule {
  const { state } = play;
  const ghost = ghostOf(state, sighting.id);
  const { fresh } = sighting;
  sighting.fresh = false;
  if (fresh || !ghost || ghost.class === "I") return;
  const power = powerOf(ghost);
  let grip = 0;
  for (const id of sighting.holders) {
    const holder = mortalOf(state, id);
    if (holder) grip = Math.max(grip, yield* successes(holdTest(state, holder, sighting.holders.length, power)));
  }
  const pull = yield* successes(secretTest(`${sighting.name} strains`, "holding", ghost.attributes.brawn, power));
  if (pull > grip) release(sighting);
  play.say(() => `${sighting.name} ${pull > grip ? "tears free of the streams!" : "thrashes, but the hold is good."}`, {
    rule: "holding",
  });
}
