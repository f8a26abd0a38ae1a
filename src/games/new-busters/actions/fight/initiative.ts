import { seatOf } from "../../../../engine/kit/seats.ts";
import { addOnce, findById, mapped } from "../../../../engine/lists.ts";
import { type Rule, roll } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { fit } from "../../state/bounds.ts";
import { type Fighter, isGhost, type Person } from "../../state/characters.ts";
import { conditionOf, effectOn } from "../../state/condition.ts";
import { initiativeDice } from "../../state/derived.ts";
import { sightingOf } from "../../state/lookups.ts";
import { called } from "../../state/names.ts";
import { PASS_COSTS } from "../../state/order.ts";
import { fighterOf, isActive } from "../../state/roster.ts";
import type { Fight, InitiativeSlot, State } from "../../state/schema.ts";

export const INITIATIVE = "Who goes first";

export function stillFighting(state: State, id: string): Fighter | undefined {
  const one = fighterOf(state, id);
  if (!one) return undefined;
  return (isGhost(one) ? sightingOf(state, id)?.fate : conditionOf(state, one)) ? undefined : one;
}

function* rollScore(state: State, one: Fighter): Rule<number> {
  const { total } = yield* roll({
    by: seatOf(one),
    label: `${called(state, one)}'s initiative`,
    rule: "initiative",
    routine: INITIATIVE,
    pools: [{ count: initiativeDice(one.attributes), sides: 6 }],
    modifiers: [{ label: "Moves", value: one.attributes.moves }],
    to: isGhost(one) ? GM_ONLY : ALL,
  });
  return fit("score", total);
}

function* breakTie(state: State, one: Fighter): Rule<number> {
  const label = `${called(state, one)} breaks a tie`;
  const pools = [{ count: 1, sides: 6 }];
  return (yield* roll({ by: seatOf(one), label, rule: "initiative", routine: INITIATIVE, pools, to: ALL })).total;
}

function slotFor(id: string, score: number): InitiativeSlot {
  return { id, score, declared: null, target: null, modifier: 0, done: false };
}

/** Bystanders whose actions a ghost dictates. */
const conscripts = (state: State): Person[] => state.people.filter(({ id }) => effectOn(state, id, "controlled"));

/** A bystander who is taken over in mid-turn rolls at once, less the passes that have gone by. */
export function* enrolConscripts(state: State, fight: Fight): Rule {
  for (const one of conscripts(state)) {
    if (fight.turn === 0 || findById(fight.order, one.id)) continue;
    const score = fit("score", (yield* rollScore(state, one)) - PASS_COSTS * (fight.pass - 1));
    const slower = fight.order.findIndex((slot) => slot.score < score);
    fight.order.splice(slower < 0 ? fight.order.length : slower, 0, slotFor(one.id, score));
  }
}

interface Initiative {
  one: Fighter;
  score: number;
  tie: number;
}

const byScoreThenMoves = (a: Initiative, b: Initiative): number =>
  b.score - a.score || b.one.attributes.moves - a.one.attributes.moves;

export function* rollInitiative(state: State, { foes }: Fight): Rule<InitiativeSlot[]> {
  const rolled: Initiative[] = [];
  const drawnIn: string[] = [];
  for (const buster of state.busters) if (isActive(buster)) drawnIn.push(buster.id);
  for (const { id } of conscripts(state)) drawnIn.push(id);
  for (const id of foes) addOnce(drawnIn, id);
  for (const id of drawnIn) {
    const one = stillFighting(state, id);
    if (!one) continue;
    one.actionUsed = 0;
    rolled.push({ one, score: yield* rollScore(state, one), tie: 0 });
  }
  for (const own of rolled) {
    if (rolled.some((other) => other !== own && byScoreThenMoves(own, other) === 0))
      own.tie = yield* breakTie(state, own.one);
  }
  rolled.sort((a, b) => byScoreThenMoves(a, b) || b.tie - a.tie);
  return mapped(rolled, ({ one, score }) => slotFor(one.id, score));
}
