import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { numberField } from "../../../../engine/kit/fields.ts";
import { byId, findById, mapped } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import type { Declaration, Fighter } from "../../checks/fight.ts";
import { failureDamage } from "../../checks/hurdles.ts";
import { feelingFor } from "../../checks/push.ts";
import type { Blow } from "../../checks/round.ts";
import type { State } from "../../state/state.ts";
import { ethosFor, isGhost } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { hurtBeing, hurtGhost } from "../harm.ts";

export interface Combatant {
  id: string;
  fighter: Fighter;
  declared: Declaration;
}

export const MOST_EFFECT_DAMAGE = 12;

export const effectDamage: Question<View, { by: string; target: string; suggested: number }, { damage: number }> = {
  id: "effect-damage",
  rule: "effect-damage",
  title: ({ about }) => `${about.by} wins with an effect. What does it do to ${about.target}?`,
  form: ({ about }) => ({ damage: numberField("Damage", 0, MOST_EFFECT_DAMAGE, { initial: about.suggested }) }),
};

function rankUsed(state: State, { fighter, declared }: Combatant): number {
  if (isGhost(fighter)) return feelingFor(state, fighter, declared).rank;
  return findById(fighter.emotions, declared.emotion)?.rank ?? 0;
}

/** The GM sets it. What is suggested treats the winner's rank as an obstacle that the target has failed. */
function* askEffectDamage(state: State, winner: Combatant, target: Fighter): Rule<number> {
  const suggested = Math.max(1, failureDamage(ethosFor(state, target) + rankUsed(state, winner)));
  return (yield* ask(effectDamage, GM, { by: winner.fighter.name, target: target.name, suggested })).damage;
}

function describeBlow({ gang }: Blow, winners: Combatant[], target: Fighter): string {
  const names = listed(winners.map(({ fighter }) => fighter.name));
  const together = gang ? `, with ${gang} upon it at once` : "";
  return `${names} ${winners.length > 1 ? "get" : "gets"} through to ${target.name}${together}.`;
}

export function* landBlow(play: Play<State>, blow: Blow, combatants: Combatant[]): Rule {
  const target = byId(combatants, blow.target).fighter;
  const winners = mapped(blow.by, ({ id }) => byId(combatants, id));
  play.say(ALL, () => describeBlow(blow, winners, target), { rule: blow.gang ? "ganging-up" : "fight" });
  let { damage } = blow;
  for (const winner of winners) {
    if (winner.declared.stance !== "attack") damage += yield* askEffectDamage(play.state, winner, target);
  }
  if (isGhost(target)) hurtGhost(play, target, damage, "fight");
  else if (findById(play.state.beings, target.id)) hurtBeing(play, target, damage, "fight");
}
