import { seatOf } from "../../../engine/kit/seats.ts";
import type { RuleId } from "../../../engine/notes.ts";
import { type Play, type Rule, roll } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import type { EffectKind } from "../catalogue/effects.ts";
import { adjust, rollSuccesses, rollSum, testOf } from "../checks/dice.ts";
import { addTo } from "../state/bounds.ts";
import { isBuster, type Mortal } from "../state/characters.ts";
import { conditionOf, isDead, whyStuck } from "../state/condition.ts";
import { coolPoints, hitPoints, traitOf } from "../state/derived.ts";
import { nextTo } from "../state/map.ts";
import type { State } from "../state/schema.ts";
import { addEffect, endEffectOn, endEffects } from "./effects.ts";
import { carry } from "./moving.ts";

/** Armor comes off Physical damage, and then Body soaks what it can. */
function* afterSoaking({ state }: Play<State>, victim: Mortal, damage: number): Rule<number> {
  const { soakTn } = state.house;
  const left = damage - (yield* rollSum(seatOf(victim), `${victim.name}'s armor`, "armor", victim.armor, ALL));
  if (left <= 0 || soakTn === 0) return Math.max(0, left);
  const soak = testOf(seatOf(victim), `${victim.name} braces for it`, "soak", 0, soakTn);
  return Math.max(0, left - (yield* rollSuccesses(adjust(soak, "Body", "dice", victim.attributes.body))));
}

const GRIEVOUS = 10;

function harmInWords(taken: number, physical: boolean): string {
  if (taken === 0) return "is none the worse";
  if (physical) return taken < GRIEVOUS ? "is hurt" : "is badly hurt";
  return taken < GRIEVOUS ? "is dazed" : "is sent reeling";
}

export function* hurt(play: Play<State>, victim: Mortal, damage: number, physical: boolean): Rule {
  const { state } = play;
  const before = conditionOf(state, victim);
  const taken = physical ? yield* afterSoaking(play, victim, damage) : damage;
  addTo(victim, physical ? "wounds" : "stun", taken);
  play.say(ALL, () => `${victim.name} ${harmInWords(taken, physical)}.`, {
    rule: "damage",
    sums: () => `${victim.name} takes ${taken} ${physical ? "Physical" : "Mental"} damage.`,
  });
  const dying = before !== "dead" && isDead(state, victim);
  if (dying && isBuster(victim) && !victim.spared && traitOf(state, victim, "Guardian Angel")) {
    victim.spared = true;
    victim.wounds = hitPoints(state, victim);
    play.say(ALL, "By some miracle, that was not the end.", { rule: "guardian-angel" });
  }
  const after = conditionOf(state, victim);
  if (after !== before) play.say(ALL, () => `${victim.name} is ${after}.`, { rule: "out" });
  // Harm breaks a trance or a dream, and a body that has fallen is no use to a ghost.
  const broken: EffectKind[] = after ? ["trance", "dreaming", "possessed", "controlled"] : ["trance", "dreaming"];
  endEffects(play, ({ on, kind }) => on === victim.id && broken.includes(kind));
}

/** Gives the Cool points really lost. */
export function loseCool(play: Play<State>, victim: Mortal, points: number, rule: RuleId): number {
  const lost = Math.max(0, points - (isBuster(victim) ? traitOf(play.state, victim, "Unshakeable") : 0));
  victim.coolLost = Math.min(coolPoints(victim), victim.coolLost + lost);
  const shows = lost === 0 ? "does not blink" : lost < 3 ? "is shaken" : "is badly shaken";
  play.say(ALL, () => `${victim.name} ${shows}.`, { rule, sums: () => `${victim.name} loses ${lost} Cool.` });
  if (lost > 0 && victim.coolLost === coolPoints(victim))
    play.say(ALL, () => `${victim.name}'s nerve is gone: they are out of the scene.`, { rule: "recovery" });
  return lost;
}

const TERROR_AT = 5;

export function* scare(play: Play<State>, victim: Mortal, points: number): Rule {
  const { state } = play;
  const before = Math.floor(victim.scared / TERROR_AT);
  addTo(victim, "scared", loseCool(play, victim, points, "scare"));
  if (Math.floor(victim.scared / TERROR_AT) === before || conditionOf(state, victim)) return;
  const { reading: kind } = yield* roll({
    by: seatOf(victim),
    to: ALL,
    label: `Terror takes ${victim.name}`,
    rule: "terror",
    pools: [{ count: 1, sides: 100 }],
    read: (total) => (total <= 50 ? "fleeing" : "frozen"),
    tell: ({ reading }) => (reading === "fleeing" ? "they run" : "they freeze"),
  });
  endEffectOn(play, victim.id, "trance");
  addEffect(play, { kind, on: victim.id, unit: "turns", left: 1 });
  const exits = kind === "fleeing" && !whyStuck(state, victim) ? nextTo(state, victim.room) : [];
  const refuge = exits.find(({ visited }) => visited) ?? exits[0];
  if (refuge) carry(play, victim, refuge.id);
}
