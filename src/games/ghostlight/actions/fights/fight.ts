import type { Action, Question } from "../../../../engine/action.ts";
import { ask, askAll } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { numberField, picksField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { byId, findById, idsOf, namesOf } from "../../../../engine/lists.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL, type Audience, GM, isAmong } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import { payBeingPush } from "../../checks/being-push.ts";
import { asSecret, type Plain, rollOf, type Side, statOf, TWO_DICE } from "../../checks/contest.ts";
import { asPush, feelingFor, payPush, settleClaim } from "../../checks/push.ts";
import { type Blow, type Entry, opponentsOf, resolveRound } from "../../checks/round.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { placeFor, roomOf } from "../../state/stats.ts";
import { type Figure, knowersOf, type View } from "../../view/view.ts";
import { anyone, endGo, isStanding, lingering } from "../acting.ts";
import { failureDamage, hurtBeing, hurtGhost, moveTo } from "../harm.ts";
import { getsOut, tryViewing } from "../realms/moving.ts";
import { addLateWill, declaresWill, type Fallen, live } from "../rolls/will.ts";
import {
  type Declaration,
  declare,
  type Fighter,
  fighting,
  guardOf,
  hasTarget,
  isGuarded,
  lastingBoosts,
  scoreOf,
} from "./declare.ts";

interface Combatant {
  id: string;
  fighter: Fighter;
  declared: Declaration;
}

export const effectDamage: Question<View, { by: string; target: string; suggested: number }, { damage: number }> = {
  id: "effect-damage",
  rule: "effect-damage",
  title: ({ about }) => `${about.by} wins with an effect. What does it do to ${about.target}?`,
  form: ({ about }) => ({ damage: numberField("Damage", 0, 12, { initial: about.suggested }) }),
};

/** The target's guard is a secret of its own, so the roll is shown whole only to those who know both fighters. */
function guardedRoll(state: State, side: Side, target: Fighter | undefined): Plain {
  const guard = target && guardOf(state, target);
  if (!target || !guard) return rollOf(side, "fight");
  const hidden = "seat" in target || target.kind === "spectre" || guard.value !== 0;
  const knowers = hidden ? knowersOf(state, target) : ALL;
  const { by, label, knownTo } = side;
  if (knowers === ALL || (knownTo !== ALL && knownTo.every((seat) => knowers.includes(seat)))) {
    return rollOf(guard.value === 0 ? side : { by, label, modifiers: [...side.modifiers, guard], knownTo }, "fight");
  }
  const modifiers = [...side.modifiers, asSecret(guard)];
  const whole = knowers.filter((seat) => isAmong(knownTo, seat));
  return { by, label, pools: TWO_DICE, modifiers, rule: "fight", blind: true, to: knownTo, knownTo: whole };
}

function saying({ fighter, declared }: Combatant, target: string | undefined): string {
  const deeds = {
    attack: `attacks ${target}`,
    defend: { direct: "defends", id: "defends with the Id", ego: `defends by twisting ${target}'s Ego` }[
      declared.means ?? "direct"
    ],
    effect: `turns the Id on ${target}`,
    ego: `twists ${target}'s Ego`,
    flee: "tries to flee",
    watch: "stands aside",
  };
  return `${fighter.name} ${deeds[declared.stance]}.`;
}

/** Each fighter's side, with all that it declared paid for. One who stands aside has none. */
function* readyAll(play: Play<State>, combatants: Combatant[]): Rule<(Side | undefined)[]> {
  const { state } = play;
  const sides: (Side | undefined)[] = [];
  for (const { fighter, declared } of combatants) {
    if (declared.stance === "watch") {
      sides.push(undefined);
      continue;
    }
    if ("seat" in fighter && declared.claim) yield* settleClaim(play, fighter, asPush(declared));
    const { side, lent } = yield* fighting(state, fighter, declared, live(play, fighter));
    sides.push(side);
    if ("seat" in fighter) payPush(play, fighter, asPush(declared), lent, state.scene.rounds > 1);
    else payBeingPush(fighter, declared);
  }
  return sides;
}

/** Every die falls before any Will is spent on it, so that no fighter's guard depends on who was listed first. */
function* throwAll(play: Play<State>, combatants: Combatant[], to: Audience): Rule<Entry[]> {
  const { state } = play;
  const sides = yield* readyAll(play, combatants);
  const entries: Entry[] = [];
  const fallen: (Fallen & { entry: Entry })[] = [];
  for (const { id, fighter, declared } of combatants) {
    const { stance, target } = declared;
    const side = sides[entries.length];
    if (!side) {
      entries.push({ id, stance, target, score: Number.NEGATIVE_INFINITY, botched: false });
      continue;
    }
    const request = guardedRoll(state, side, isGuarded(declared) ? findById(combatants, target)?.fighter : undefined);
    const { total } = yield* roll(request.to === ALL ? { ...request, to } : request);
    const dice = total - statOf(request.modifiers ?? []);
    const { score, botched } = scoreOf(total, dice, state.options);
    const entry = { id, stance, target, score, botched };
    entries.push(entry);
    fallen.push({ one: fighter, total: dice + statOf(side.modifiers), entry });
  }
  if (state.options.will === "before") return entries;
  const added = yield* addLateWill(play, fallen, true);
  for (const [at, { entry }] of fallen.entries()) entry.score += added[at] ?? 0;
  return entries;
}

function rankUsed(state: State, { fighter, declared }: Combatant): number {
  if ("seat" in fighter) return feelingFor(state, fighter, asPush(declared)).rank;
  return findById(fighter.emotions, declared.emotion)?.rank ?? 0;
}

function* land(play: Play<State>, blow: Blow, combatants: Combatant[]): Rule {
  const { state } = play;
  const target = byId(combatants, blow.target).fighter;
  const winners = blow.by.map(({ id }) => byId(combatants, id));
  const text = (): string => {
    const names = listed(winners.map(({ fighter }) => fighter.name));
    const gang = blow.gang ? `, with ${blow.gang} upon it at once` : "";
    return `${names} ${winners.length > 1 ? "get" : "gets"} through to ${target.name}${gang}.`;
  };
  play.say(ALL, text, { rule: blow.gang ? "ganging-up" : "fight" });
  let { damage } = blow;
  for (const winner of winners) {
    if (winner.declared.stance === "attack") continue;
    const danger = (placeFor(state, target)?.ethos ?? 0) + rankUsed(state, winner);
    const about = { by: winner.fighter.name, target: target.name, suggested: Math.max(1, failureDamage(danger)) };
    damage += (yield* ask(effectDamage, GM, about)).damage;
  }
  if ("seat" in target) hurtGhost(play, target, damage, "fight");
  else if (findById(state.beings, target.id)) hurtBeing(play, target, damage, "fight");
}

/** The rest of a ghost's flight, once it is clear of the blows. */
function* getsAway(play: Play<State>, ghost: Ghost, declared: Declaration): Rule<boolean> {
  const { way = "id" } = declared;
  const boosts = lastingBoosts(declared);
  if (way === "world") {
    const will = yield* declaresWill(play, ghost, "You are clear of the fight. Now it is your Will against Corpus.");
    return yield* tryViewing(play, ghost, { ...boosts, will });
  }
  if (!(yield* getsOut(play, ghost, boosts))) return false;
  moveTo(play.state, ghost, way);
  return true;
}

function* flee(play: Play<State>, { fighter, declared }: Combatant): Rule {
  const { way = "id" } = declared;
  if (!("seat" in fighter)) fighter.inside = "";
  else if (!(yield* getsAway(play, fighter, declared))) return;
  fighter.fled = true;
  const where = { id: "away through the Id", world: "into the World", ego: "into its Ego" };
  play.say(ALL, `${fighter.name} gets ${where[way]}.`, { rule: "fleeing" });
}

/** A fight inside an Ego is told only to those who are in it. */
function witnessed(play: Play<State>, fighters: Fighter[]): { play: Play<State>; to: Audience } {
  const room = fighters[0] ? roomOf(fighters[0]) : "";
  if (!room) return { play, to: ALL };
  const to = lingering(play.state)
    .filter((ghost) => roomOf(ghost) === room)
    .map(seatOf);
  return { to, play: { ...play, say: (named, text, options) => play.say(named === ALL ? to : named, text, options) } };
}

function* fightRound(outside: Play<State>, fighters: Fighter[]): Rule {
  const { play, to } = witnessed(outside, fighters);
  const { scene } = play.state;
  endGo(play);
  scene.rounds++;
  scene.moves = 0;
  play.say(ALL, () => `Round ${scene.rounds}: ${listed(namesOf(fighters))}.`, { rule: "fight" });
  const ids = idsOf(fighters);
  for (const one of fighters) if ("seat" in one) one.opponents = ids.filter((id) => id !== one.id);
  const declarations = yield* askAll(
    declare,
    fighters.map((one) => ({
      seat: seatOf(one),
      about: { fighter: one.id, others: ids.filter((id) => id !== one.id) },
    })),
  );
  const combatants = fighters.map((fighter, at) => ({
    id: fighter.id,
    fighter,
    declared: declarations[at] as Declaration,
  }));
  for (const one of combatants) {
    if (hasTarget(one.declared)) one.declared.target ??= ids.find((id) => id !== one.id);
    play.say(ALL, () => saying(one, findById(fighters, one.declared.target)?.name));
    narrate(play, one.declared.how, seatOf(one.fighter));
  }
  const entries = yield* throwAll(play, combatants, to);
  for (const one of fighters) if ("seat" in one) one.opponents = opponentsOf(one.id, entries);
  const { held, blows } = resolveRound(entries);
  for (const id of held)
    play.say(ALL, () => `${byId(fighters, id).name} turns the attack aside.`, { rule: "defenders" });
  for (const blow of blows) yield* land(play, blow, combatants);
  if (held.length + blows.length === 0) play.say(ALL, "Nobody lands a blow.", { rule: "fight" });
  for (const one of combatants) {
    if (one.declared.stance !== "flee" || blows.some(({ target }) => target === one.id)) continue;
    if (byId(entries, one.id).botched) play.say(ALL, `${one.fighter.name} finds no way out.`, { rule: "naturals" });
    else yield* flee(play, one);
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
      fighters.flatMap((id) => anyone(play.state, id) ?? []),
    ),
};
