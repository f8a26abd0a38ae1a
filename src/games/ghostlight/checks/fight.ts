import { dependingOn, type Forecast, forecast, type Outcomes } from "../../../engine/odds.ts";
import type { Modifier } from "../../../engine/roll.ts";
import { roll } from "../../../engine/rule.ts";
import { ALL, isAmong } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import { knowersOf } from "../state/secrets.ts";
import type { Facts } from "../state/state.ts";
import { beingIntensity } from "../state/stats.ts";
import { ghostOrBeing, isGhost } from "../state/whereabouts.ts";
import type { Figure, View } from "../view/view.ts";
import {
  asSecret,
  type ContestSide,
  type DiceOptions,
  difficultySide,
  naturalOf,
  rollOf,
  statOf,
  TWO_DICE,
  type UnreadRoll,
} from "./contest.ts";
import { ethosAgainst } from "./modifiers.ts";
import { type Push, pushSide, rollObedience } from "./push.ts";
import { isAimed, type RoundEntry, resolveRound, type Stance } from "./round.ts";
import { type Boosts, beingEmotionSide, beingPushSide } from "./sides.ts";

export type Fighter = Ghost | Being;

export interface Declaration extends Push {
  stance: Stance;
  /** What a defence is made of. */
  means?: "direct" | "id" | "ego";
  target?: string;
  /** Where a ghost flees to. */
  way?: Ghost["realm"];
  how: string;
}

export const DEFENCE = 3;
const NATURAL = 1000;

export function altersEgo({ stance, means }: Declaration): boolean {
  return stance === "ego" || means === "ego";
}

/** Whether the roll suffers its target's guard. */
export function isGuarded(declared: Declaration): boolean {
  return declared.stance === "attack" || altersEgo(declared);
}

export function hasTarget(declared: Declaration): boolean {
  return isAimed(declared.stance) || altersEgo(declared);
}

/** What an attack on it suffers. */
function guardOf(facts: Facts, target: Fighter): Modifier {
  // Negating 0 gives -0, which is no small integer, and slows every modifier that is made afterwards.
  if (isGhost(target) || target.kind === "spectre") return { label: `${target.name}'s Will`, value: 0 - target.will };
  const guarded = target.kind === "chimera" && facts.options.chimeraGuard === "intensity";
  return { label: `${target.name}'s Intensity`, value: guarded ? -beingIntensity(target) : 0 };
}

/** A fighter's side, before its target's guard. `lent` is whether a chimera has given what was asked of it. */
export function fighterSide(facts: Facts, fighter: Fighter, declared: Declaration, lent: boolean): ContestSide {
  const extra: Modifier[] = [];
  if (declared.stance === "defend") extra.push({ label: "Defending", value: DEFENCE });
  if (declared.stance === "effect" || declared.means === "id") extra.push(...ethosAgainst(facts, fighter));
  if (isGhost(fighter)) return pushSide(facts, fighter, declared, { extra }, lent);
  const side = beingPushSide(facts, fighter, declared);
  if (extra.length > 0) side.modifiers.push(...extra);
  return side;
}

/** The target's guard is a secret of its own, so the roll is shown whole only to those who know both fighters. */
export function guardedRoll(facts: Facts, side: ContestSide, target: Fighter): UnreadRoll {
  const { by, label, modifiers, knownTo } = side;
  const guard = guardOf(facts, target);
  const isSecret = isGhost(target) || target.kind === "spectre" || guard.value !== 0;
  const knowers = isSecret ? knowersOf(facts, target) : ALL;
  const givesNothingAway = knowers === ALL || (knownTo !== ALL && knownTo.every((seat) => knowers.includes(seat)));
  if (givesNothingAway) {
    return rollOf(guard.value === 0 ? side : { by, label, modifiers: [...modifiers, guard], knownTo }, "fight");
  }
  return {
    by,
    label,
    pools: TWO_DICE,
    modifiers: [...modifiers, asSecret(guard)],
    rule: "fight",
    blind: true,
    to: knownTo,
    knownTo: knowers.filter((seat) => isAmong(knownTo, seat)),
  };
}

/** What a declaration adds to a second roll too, as when fleeing into the World. */
export function lastingBoosts({ drive, circumstance }: Declaration): Boosts {
  return { drive, circumstance };
}

export function fightScore(total: number, dice: number, options: DiceOptions): Pick<RoundEntry, "score" | "botched"> {
  const natural = naturalOf(dice, options);
  return { score: total + natural * NATURAL, botched: natural < 0 };
}

export function afterDeclaring<F extends Fighter>(fighter: F, { will, loanWill }: Declaration): F {
  return { ...fighter, will: fighter.will - Number(will === true) - Number(loanWill === true) };
}

const EXCHANGE = {
  hit: { label: "You are hit", tone: "bad" },
  both: { label: "Both are hit", tone: "even" },
  clear: { label: "You are not hit", tone: "good" },
  lands: { label: "You hit it", tone: "good" },
} as const satisfies Outcomes;

const SECRET_STRENGTHS = Object.entries({ weak: 3, middling: 5, strong: 7 });

function* rollExchange(view: View, fighter: Fighter, declared: Declaration, foe: ContestSide, foeGuard: number) {
  const lent = isGhost(fighter) && (yield* rollObedience(view, fighter, declared)) === "obeys";
  const side = fighterSide(view, fighter, declared, lent);
  const { total } = yield* roll(rollOf(side, "fight"));
  const mine = fightScore(total + (isGuarded(declared) ? foeGuard : 0), total - statOf(side.modifiers), view.options);
  const myGuard = guardOf(view, afterDeclaring(fighter, declared)).value;
  const read = (theirs: number): keyof typeof EXCHANGE => {
    const against = fightScore(theirs + myGuard, theirs - statOf(foe.modifiers), view.options);
    const { blows } = resolveRound([
      { id: "me", stance: declared.stance, target: "foe", ...mine },
      { id: "foe", stance: "attack", target: "me", ...against },
    ]);
    if (blows.length === 1) return blows[0]?.target === "me" ? "hit" : "lands";
    return blows.length === 0 ? "clear" : "both";
  };
  return (yield* roll({ ...rollOf(foe, "fight"), read })).reading;
}

/** The real declarations are sealed, so these are the odds against one foe that attacks. */
export function exchangeOdds(view: View, fighter: Fighter, declared: Declaration, foe: Figure): Forecast[] {
  const against = (side: ContestSide, guard: number, title: string): Forecast =>
    forecast(() => rollExchange(view, fighter, declared, side, guard), EXCHANGE, title);
  const known = ghostOrBeing(view, foe.id);
  if (known && !isGhost(known))
    return [against(beingEmotionSide(view, known), guardOf(view, known).value, "If it attacks you")];
  const cases = SECRET_STRENGTHS.map(([word, stat]) => {
    const side = difficultySide("", stat);
    const title = `If it is ${word} (${stat})`;
    if (known) return against(side, guardOf(view, known).value, title);
    if (foe.kind === "ghost" || foe.kind === "spectre") return against(side, -stat, title);
    const guarded = foe.kind === "chimera" && view.options.chimeraGuard === "intensity";
    return against(side, guarded ? -stat : 0, title);
  });
  return dependingOn(`how strong ${foe.name} is, if it attacks you`, cases);
}
