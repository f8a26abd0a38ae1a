import type { Action } from "../../../../engine/action.ts";
import { askAll } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { picksField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { byId, findById, idsOf, mapped, namesOf } from "../../../../engine/lists.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL, type Audience, GM } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import { type ContestSide, rollOf, statOf } from "../../checks/contest.ts";
import {
  type Declaration,
  type Fighter,
  fighterSide,
  fightScore,
  guardedRoll,
  hasTarget,
  isGuarded,
} from "../../checks/fight.ts";
import { loanOf, rollObedience } from "../../checks/push.ts";
import { opponentsOf, type RoundEntry, resolveRound } from "../../checks/round.ts";
import type { State } from "../../state/state.ts";
import { ghostOrBeing, isGhost, lingering, roomOf } from "../../state/whereabouts.ts";
import { type Figure, isStanding, type View } from "../../view/view.ts";
import { endGo } from "../acting.ts";
import { settleClaim } from "../rolls/kinship.ts";
import { payBeingPush, payPush } from "../rolls/playing.ts";
import { addLateWill, type Fallen, lateWillOf } from "../rolls/will.ts";
import { type Combatant, landBlow } from "./blows.ts";
import { declare } from "./declare.ts";
import { flee } from "./fleeing.ts";

function describeStance({ stance, means = "direct" }: Declaration, target: string | undefined): string {
  const defences = { direct: "defends", id: "defends with the Id", ego: `defends by twisting ${target}'s Ego` };
  const stances = {
    attack: `attacks ${target}`,
    defend: defences[means],
    effect: `turns the Id on ${target}`,
    ego: `twists ${target}'s Ego`,
    flee: "tries to flee",
    watch: "stands aside",
  };
  return stances[stance];
}

const ROUND = { rule: "fight", routine: "A round of the fight" } as const;

/** Everybody declares in secret, and then all is told. */
function* declareAll(play: Play<State>, fighters: Fighter[]): Rule<Combatant[]> {
  const ids = idsOf(fighters);
  const othersOf = (fighter: Fighter): string[] => ids.filter((id) => id !== fighter.id);
  const asked = mapped(fighters, (one) => {
    if (isGhost(one)) one.opponents = othersOf(one);
    return { seat: seatOf(one), about: { fighter: one.id, others: othersOf(one) } };
  });
  const declarations = yield* askAll(declare, asked);
  const combatants = mapped(fighters, (fighter, at) => {
    const declared = declarations[at] as Declaration;
    if (hasTarget(declared)) declared.target ??= othersOf(fighter)[0];
    play.say(
      ALL,
      () => `${fighter.name} ${describeStance(declared, findById(fighters, declared.target)?.name)}.`,
      ROUND,
    );
    return { id: fighter.id, fighter, declared };
  });
  for (const { fighter, declared } of combatants) narrate(play, declared.how, seatOf(fighter));
  return combatants;
}

/** Each fighter's side, with all that it declared paid for. One who stands aside has none. */
function* readyAll(play: Play<State>, combatants: Combatant[]): Rule<(ContestSide | undefined)[]> {
  const sides: (ContestSide | undefined)[] = [];
  for (const { fighter, declared } of combatants) {
    if (declared.stance === "watch") {
      sides.push(undefined);
      continue;
    }
    if (isGhost(fighter) && declared.claim) yield* settleClaim(play, fighter, declared);
    const isAsking = isGhost(fighter) && loanOf(play.state, fighter, declared) !== undefined;
    const lent =
      isAsking && (yield* rollObedience(play.state, fighter, declared, lateWillOf(play, fighter))) === "obeys";
    sides.push(fighterSide(play.state, fighter, declared, lent));
    if (isGhost(fighter)) payPush(play, fighter, declared, lent, play.state.scene.rounds > 1);
    else payBeingPush(fighter, declared);
  }
  return sides;
}

/** Every die falls before any Will is spent on it, so that no fighter's guard depends on who was listed first. */
function* throwAll(play: Play<State>, combatants: Combatant[], to: Audience): Rule<RoundEntry[]> {
  const { state } = play;
  const sides = yield* readyAll(play, combatants);
  const entries: RoundEntry[] = [];
  const fallen: (Fallen & { entry: RoundEntry })[] = [];
  for (const { id, fighter, declared } of combatants) {
    const { stance, target } = declared;
    const side = sides[entries.length];
    if (!side) {
      entries.push({ id, stance, target, score: Number.NEGATIVE_INFINITY, botched: false });
      continue;
    }
    const guard = isGuarded(declared) ? findById(combatants, target) : undefined;
    const request = guard ? guardedRoll(state, side, guard.fighter) : rollOf(side, "fight");
    const { total } = yield* roll(request.to === ALL && to !== ALL ? { ...request, to } : request);
    const dice = total - statOf(request.modifiers ?? []);
    const { score, botched } = fightScore(total, dice, state.options);
    const entry = { id, stance, target, score, botched };
    entries.push(entry);
    if (state.options.will === "after") fallen.push({ one: fighter, total: dice + statOf(side.modifiers), entry });
  }
  if (fallen.length === 0) return entries;
  const added = yield* addLateWill(play, fallen, true);
  for (const [at, { entry }] of fallen.entries()) entry.score += added[at] ?? 0;
  return entries;
}

/** A fight inside an Ego is told only to those who are in it. */
function withWitnesses(play: Play<State>, [first]: Fighter[]): { play: Play<State>; to: Audience } {
  const room = first && roomOf(first);
  if (!room) return { play, to: ALL };
  const to = lingering(play.state)
    .filter((ghost) => roomOf(ghost) === room)
    .map(seatOf);
  return { to, play: { ...play, say: (named, text, options) => play.say(named === ALL ? to : named, text, options) } };
}

function* fightRound(outside: Play<State>, fighters: Fighter[]): Rule {
  const { play, to } = withWitnesses(outside, fighters);
  const { scene } = play.state;
  endGo(play);
  scene.rounds++;
  scene.moves = 0;
  play.say(ALL, () => `Round ${scene.rounds}: ${listed(namesOf(fighters))} face one another.`, ROUND);

  const combatants = yield* declareAll(play, fighters);
  const entries = yield* throwAll(play, combatants, to);
  for (const one of fighters) if (isGhost(one)) one.opponents = opponentsOf(one.id, entries);

  const { held, blows } = resolveRound(entries);
  for (const id of held) {
    play.say(ALL, () => `${byId(fighters, id).name} turns the attack aside.`, { rule: "defenders" });
  }
  for (const blow of blows) yield* landBlow(play, blow, combatants);
  if (held.length + blows.length === 0) play.say(ALL, "Nobody lands a blow.", { rule: "fight" });

  for (const { id, fighter, declared } of combatants) {
    if (declared.stance !== "flee" || blows.some(({ target }) => target === id)) continue;
    if (byId(entries, id).botched) play.say(ALL, `${fighter.name} finds no way out.`, { rule: "naturals" });
    else yield* flee(play, fighter, declared);
  }
}

/** Those who could fight. A player can start a fight only where their ghost is. */
export function ableToFight(view: View, seat: string): Figure[] {
  const able = view.figures.filter(
    (one) => one.kind !== "power" && !one.fled && isStanding(one) && !one.ghost?.trapped,
  );
  const { me } = view;
  if (seat === GM) return able;
  return me && findById(able, me.id) ? able.filter(({ room }) => room === roomOf(me)) : [];
}

/** The room's ghosts and those who mean them harm; or, with no such foe, everybody there. */
export function likelyFighters(able: Figure[]): Figure[] {
  const crowded = able.filter((one) => able.some((other) => other !== one && other.room === one.room));
  const room = (crowded.find(({ hostile }) => hostile) ?? crowded[0])?.room;
  const here = crowded.filter((one) => one.room === room);
  const engaged = here.filter(({ ghost, hostile }) => ghost || hostile);
  return engaged.length > 1 && engaged.some(({ hostile }) => hostile) ? engaged : here;
}

export const fight: Action<State, View, { fighters: string[] }> = {
  id: "fight",
  label: "Fight a round",
  hint: "Everybody declares in secret, and the highest roll lands.",
  by: "anyone",
  rule: "fight",
  starts: "A round",
  blocked: ({ view, seat }) =>
    likelyFighters(ableToFight(view, seat)).length < 2 ? "There is nobody to fight." : undefined,
  form({ view, seat }) {
    const able = ableToFight(view, seat);
    const initial = idsOf(likelyFighters(able));
    return { fighters: picksField("Who is in it?", choicesAmong(able), { min: 2, initial }) };
  },
  objection({ view, seat }, { fighters }) {
    if (seat !== GM && !fighters.includes(view.me?.id ?? "")) return "You must be in a fight that you start.";
    const rooms = new Set(fighters.map((id) => findById(view.figures, id)?.room));
    return rooms.size > 1 ? "They must all be in the Id, or all in one Ego." : undefined;
  },
  run: (play, { fighters }) =>
    fightRound(
      play,
      mapped(fighters, (id) => ghostOrBeing(play.state, id)).filter((one) => one !== undefined),
    ),
};
