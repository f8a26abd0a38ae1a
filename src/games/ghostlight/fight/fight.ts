import { choicesAmong } from "../../../engine/fields.ts";
import { byId } from "../../../engine/lists.ts";
import { ask, askAll, type Rule, roll } from "../../../engine/rule.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { spendWill } from "../dice/boosts.ts";
import { asSecret, type Plain, rollOf, type Side, statOf, TWO_DICE } from "../dice/contest.ts";
import { failureDamage, hurtBeing, hurtGhost, moveTo } from "../dice/harm.ts";
import { feelingFor, type Pushed, payPush, settleClaim } from "../dice/push.ts";
import { declaresWill, live } from "../dice/will.ts";
import { tryViewing } from "../realms/moving.ts";
import { find, type State } from "../state/state.ts";
import { placeFor, roomOf } from "../state/stats.ts";
import { type Figure, knowersOf, type View } from "../state/view.ts";
import { type Act, type Asking, anyone, endGo, isStanding, narrate, type Playing, seatOf } from "../table/acting.ts";
import { asPush, type Declaration, declare, type Fighter, fighting, guardOf, isGuarded, scoreOf } from "./declare.ts";
import { type Blow, type Entry, isAimed, resolveRound } from "./round.ts";

interface Combatant {
  id: string;
  fighter: Fighter;
  declared: Declaration;
}

export const effectDamage: Asking<{ by: string; target: string; suggested: number }, { damage: number }> = {
  id: "effect-damage",
  rule: "effect-damage",
  title: ({ about }) => `${about.by} wins with an effect. What does it do to ${about.target}?`,
  form: ({ about }) => ({ damage: { type: "number", label: "Damage", min: 0, max: 12, initial: about.suggested } }),
};

/** The target's guard is a secret of its own, so the roll is shown whole only to those who know both fighters. */
function guardedRoll(state: State, side: Side, target: Fighter | undefined): Plain {
  const guard = target && guardOf(state, target);
  if (!target || !guard) return rollOf(side, "fight");
  const hidden = "seat" in target || target.kind === "spectre" || guard.value !== 0;
  const knowers = hidden ? knowersOf(state, target) : undefined;
  const { by, label, knownTo } = side;
  if (!knowers || knownTo?.every((seat) => knowers.includes(seat))) {
    return rollOf(guard.value === 0 ? side : { by, label, modifiers: [...side.modifiers, guard], knownTo }, "fight");
  }
  const modifiers = [...side.modifiers, asSecret(guard)];
  const whole = knownTo?.filter((seat) => knowers.includes(seat)) ?? knowers;
  return { by, label, pools: TWO_DICE, modifiers, rule: "fight", blind: true, to: knownTo, knownTo: whole };
}

function saying({ fighter, declared }: Combatant, target: string | undefined): string {
  const deeds = {
    attack: `attacks ${target}`,
    defend: "defends",
    effect: `turns the Id on ${target}`,
    ego: `twists ${target}'s Ego`,
    flee: "tries to flee",
    watch: "stands aside",
  };
  return `${fighter.name} ${deeds[declared.stance]}.`;
}

function* throwAll(play: Playing, combatants: Combatant[], to?: SeatId[]): Rule<Entry[]> {
  const { state } = play;
  const sides: (Pushed | undefined)[] = [];
  for (const { fighter, declared } of combatants) {
    if ("seat" in fighter && declared.claim) yield* settleClaim(play, fighter, asPush(declared));
    const playing = live(play, fighter, true);
    const ready = declared.stance === "watch" ? undefined : yield* fighting(state, fighter, declared, playing);
    sides.push(ready);
    if (ready && "seat" in fighter) payPush(play, fighter, asPush(declared), ready.lent);
    else if (declared.will) spendWill(fighter);
  }
  const entries: Entry[] = [];
  for (const { id, declared } of combatants) {
    const { stance, target } = declared;
    const side = sides[entries.length]?.side;
    let score = Number.NEGATIVE_INFINITY;
    if (side) {
      const request = guardedRoll(state, side, isGuarded(stance) ? find(combatants, target ?? "")?.fighter : undefined);
      const { total } = yield* roll(to ? { ...request, to: request.to ?? to } : request);
      const dice = total - statOf(request.modifiers ?? []);
      const late = side.late ? yield* side.late(dice + statOf(side.modifiers)) : 0;
      score = scoreOf(total + late, dice, state.options);
    }
    entries.push({ id, stance, target, score });
  }
  return entries;
}

function rankUsed(state: State, { fighter, declared }: Combatant): number {
  if ("seat" in fighter) return feelingFor(state, fighter, asPush(declared)).rank;
  return find(fighter.emotions, declared.emotion ?? "")?.rank ?? 0;
}

function* land(play: Playing, blow: Blow, combatants: Combatant[]): Rule {
  const { state } = play;
  const target = byId(combatants, blow.target).fighter;
  const winners = blow.by.map(({ id }) => byId(combatants, id));
  const text = (): string => {
    const names = listed(winners.map(({ fighter }) => fighter.name));
    const gang = blow.gang ? `, with ${blow.gang} upon it at once` : "";
    return `${names} ${winners.length > 1 ? "get" : "gets"} through to ${target.name}${gang}.`;
  };
  play.say(text, { rule: blow.gang ? "ganging-up" : "fight" });
  let { damage } = blow;
  for (const winner of winners) {
    if (winner.declared.stance === "attack") continue;
    const danger = (placeFor(state, target)?.ethos ?? 0) + rankUsed(state, winner);
    const about = { by: winner.fighter.name, target: target.name, suggested: Math.max(1, failureDamage(danger)) };
    damage += (yield* ask(effectDamage, GM, about)).damage;
  }
  if ("seat" in target) hurtGhost(play, target, damage, "fight");
  else if (find(state.beings, target.id)) hurtBeing(play, target, damage, "fight");
}

function* flee(play: Playing, { fighter, declared: { way = "id" } }: Combatant): Rule {
  if (!("seat" in fighter)) fighter.inside = "";
  else if (way !== "world") moveTo(fighter, way);
  else {
    const will = yield* declaresWill(play, fighter, "You are clear of the fight. Now it is your Will against Corpus.");
    if (!(yield* tryViewing(play, fighter, { will }))) return;
  }
  fighter.fled = true;
  const where = { id: "away through the Id", world: "into the World", ego: "into its Ego" };
  play.say(`${fighter.name} gets ${where[way]}.`, { rule: "fleeing" });
}

/** A fight inside an Ego is told only to those who are in it. */
function witnessed(play: Playing, fighters: Fighter[]): { play: Playing; to?: SeatId[] } {
  const room = fighters[0] ? roomOf(fighters[0]) : "";
  if (!room) return { play };
  const to = play.state.ghosts.filter((ghost) => roomOf(ghost) === room).map(seatOf);
  return { to, play: { ...play, say: (text, telling) => play.say(text, { ...telling, to: telling?.to ?? to }) } };
}

function* fightRound(outside: Playing, fighters: Fighter[]): Rule {
  const { play, to } = witnessed(outside, fighters);
  const { scene } = play.state;
  endGo(play);
  scene.rounds++;
  scene.moves = 0;
  play.say(() => `Round ${scene.rounds}: ${listed(fighters.map(({ name }) => name))}.`, { rule: "fight" });
  const ids = fighters.map(({ id }) => id);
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
    if (isAimed(one.declared.stance)) one.declared.target ??= ids.find((id) => id !== one.id);
    play.say(() => saying(one, find(fighters, one.declared.target ?? "")?.name));
    narrate(play, one.declared.how, seatOf(one.fighter));
  }
  const { held, blows } = resolveRound(yield* throwAll(play, combatants, to));
  for (const id of held) play.say(() => `${byId(fighters, id).name} turns the attack aside.`, { rule: "defence" });
  for (const blow of blows) yield* land(play, blow, combatants);
  if (held.length + blows.length === 0) play.say("Nobody lands a blow.", { rule: "fight" });
  for (const one of combatants) {
    if (one.declared.stance === "flee" && !blows.some(({ target }) => target === one.id)) yield* flee(play, one);
  }
}

/** Those who could fight. A player can start a fight only where their ghost is. */
export function ableToFight(view: View, seat: string): Figure[] {
  const able = view.figures.filter(
    (one) => one.kind !== "power" && !one.fled && isStanding(one) && !one.ghost?.trapped,
  );
  const { me } = view;
  if (seat === GM) return able;
  return me && find(able, me.id) ? able.filter(({ room }) => room === roomOf(me)) : [];
}

/** The room's ghosts and those who mean them harm; or, with no such foe, everybody there. */
export function likelyFighters(able: Figure[]): Figure[] {
  const crowded = able.filter((one) => able.some((other) => other !== one && other.room === one.room));
  const room = (crowded.find(({ hostile }) => hostile) ?? crowded[0])?.room;
  const here = crowded.filter((one) => one.room === room);
  const engaged = here.filter(({ ghost, hostile }) => ghost || hostile);
  return engaged.length > 1 && engaged.some(({ hostile }) => hostile) ? engaged : here;
}

export const fight: Act<{ fighters: string[] }> = {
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
    const initial = likelyFighters(able).map(({ id }) => id);
    return { fighters: { type: "picks", label: "Who is in it?", choices: choicesAmong(able), min: 2, initial } };
  },
  objection({ view, seat }, { fighters }) {
    if (seat !== GM && !fighters.includes(view.me?.id ?? "")) return "You must be in a fight that you start.";
    const rooms = new Set(fighters.map((id) => find(view.figures, id)?.room));
    return rooms.size > 1 ? "They must all be in the Id, or all in one Ego." : undefined;
  },
  run: (play, { fighters }) =>
    fightRound(
      play,
      fighters.flatMap((id) => anyone(play.state, id) ?? []),
    ),
};
