import type { Question } from "../../../../engine/action.ts";
import { type Choice, choicesOf, type PickField } from "../../../../engine/fields.ts";
import { pickAmong, pickField, proseField } from "../../../../engine/kit/fields.ts";
import { findById } from "../../../../engine/lists.ts";
import { type Forecast, forecast, type Outcomes } from "../../../../engine/odds.ts";
import type { Modifier } from "../../../../engine/roll.ts";
import { type Rule, roll } from "../../../../engine/rule.ts";
import { GM } from "../../../../engine/seat.ts";
import { beingForm, pushedBeing } from "../../checks/being-push.ts";
import { feelingSide } from "../../checks/being-sides.ts";
import { asForecast, type Boosts, driveWarning, type Live } from "../../checks/boosts.ts";
import { type DiceOptions, difficulty, naturalOf, rollOf, type Side, statOf } from "../../checks/contest.ts";
import { asPush, type Push, type Pushed, pushed, pushStakes } from "../../checks/push.ts";
import { type Entry, isAimed, resolveRound, STANCES, type Stance } from "../../checks/round.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Known } from "../../state/state.ts";
import { beingIntensity, isAtHome, placeFor, roomOf } from "../../state/stats.ts";
import type { Figure, View } from "../../view/view.ts";
import { anyone } from "../acting.ts";
import { leavingOdds, viewingOdds } from "../realms/moving.ts";
import { pushForm } from "../rolls/push-form.ts";

const WAYS = { id: "Away through the Id", world: "Into the World", ego: "Into your Ego" };

const MEANS = { direct: "Directly", id: "With the Id", ego: "With a rival's Ego" };

export interface Declaration extends Partial<Push> {
  stance: Stance;
  /** What a defence is made of. */
  means?: keyof typeof MEANS;
  target?: string;
  way?: keyof typeof WAYS;
  how: string;
}

export interface Lineup {
  fighter: string;
  others: string[];
}

export type Fighter = Ghost | Being;

const DEFENCE = 3;
const NATURAL = 1000;

/** What an attack on it suffers. */
export function guardOf(known: Known, target: Fighter): Modifier {
  // Negating 0 gives -0, which is no small integer, and slows every modifier that is made afterwards.
  if ("seat" in target || target.kind === "spectre") return { label: `${target.name}'s Will`, value: 0 - target.will };
  const guarded = target.kind === "chimera" && known.options.chimeraGuard === "intensity";
  return { label: `${target.name}'s Intensity`, value: guarded ? -beingIntensity(target) : 0 };
}

function altersEgo({ stance, means }: Declaration): boolean {
  return stance === "ego" || means === "ego";
}

/** Whether the roll suffers its target's guard. */
export function isGuarded(declared: Declaration): boolean {
  return declared.stance === "attack" || altersEgo(declared);
}

export function hasTarget(declared: Declaration): boolean {
  return isAimed(declared.stance) || altersEgo(declared);
}

/** A fighter's side, before its target's guard. */
export function* fighting(known: Known, fighter: Fighter, declared: Declaration, live: Live): Rule<Pushed> {
  const extra: Modifier[] = [];
  const ethos = placeFor(known, fighter)?.ethos ?? 0;
  if (declared.stance === "defend") extra.push({ label: "Defending", value: DEFENCE });
  if ((declared.stance === "effect" || declared.means === "id") && ethos !== 0)
    extra.push({ label: "Ethos", value: -ethos });
  if ("seat" in fighter) return yield* pushed(known, fighter, asPush(declared), { extra, live });
  const side = pushedBeing(known, fighter, declared);
  side.modifiers.push(...extra);
  return { side, lent: false };
}

/** What a declaration adds to a second roll too, as when fleeing into the World. */
export function lastingBoosts({ drive, circumstance }: Declaration): Boosts {
  return { drive, circumstance };
}

export function scoreOf(total: number, dice: number, options: DiceOptions): Pick<Entry, "score" | "botched"> {
  const natural = naturalOf(dice, options);
  return { score: total + natural * NATURAL, botched: natural < 0 };
}

const EXCHANGE = {
  hit: { label: "You are hit", tone: "bad" },
  both: { label: "Both land", tone: "even" },
  clear: { label: "You are not hit", tone: "good" },
  lands: { label: "You land it", tone: "good" },
} as const satisfies Outcomes;

function afterDeclaring<F extends Fighter>(fighter: F, { will, loanWill }: Declaration): F {
  return { ...fighter, will: fighter.will - Number(will === true) - Number(loanWill === true) };
}

/** The odds against one foe that attacks, since the real declarations are sealed. */
function* exchange(view: View, fighter: Fighter, declared: Declaration, foe: Side, guard: number) {
  const { side } = yield* fighting(view, fighter, declared, asForecast);
  const total = (yield* roll(rollOf(side, "fight"))).total;
  const mine = scoreOf(total + guard, total - statOf(side.modifiers), view.options);
  const paid = afterDeclaring(fighter, declared);
  const read = (theirs: number): keyof typeof EXCHANGE => {
    const against = scoreOf(theirs + guardOf(view, paid).value, theirs - statOf(foe.modifiers), view.options);
    const { blows } = resolveRound([
      { id: "me", stance: declared.stance, target: "foe", ...mine },
      { id: "foe", stance: "attack", target: "me", ...against },
    ]);
    if (blows.length === 1) return blows[0]?.target === "me" ? "hit" : "lands";
    return blows.length === 0 ? "clear" : "both";
  };
  return (yield* roll({ ...rollOf(foe, "fight"), read })).reading;
}

function exchangeOdds(view: View, fighter: Fighter, declared: Declaration, foe: Figure): Forecast[] {
  const known = anyone(view, foe.id);
  const guarded = isGuarded(declared);
  const against = (side: Side, guard: number, title: string): Forecast =>
    forecast(() => exchange(view, fighter, declared, side, guarded ? guard : 0), EXCHANGE, title);
  const title = `If ${foe.name} attacks you`;
  if (known && !("seat" in known)) return [against(feelingSide(view, known), guardOf(view, known).value, title)];
  const wilful = foe.kind === "ghost" || foe.kind === "spectre";
  const hardened = wilful || (foe.kind === "chimera" && view.options.chimeraGuard === "intensity");
  return [3, 5, 7].map((stat) => {
    const guard = known ? guardOf(view, known).value : -stat * Number(hardened);
    return against(difficulty("", stat), guard, `${title} with ${stat}${wilful && !known ? `, on Will ${stat}` : ""}`);
  });
}

/** Its opponents first. */
export function rivalsOf(view: View, { fighter, others }: Lineup): Figure[] {
  const isOurs = (figure?: Figure): boolean => (figure?.ghost ? figure.ghost.seat !== GM : figure?.bond !== undefined);
  const ours = isOurs(findById(view.figures, fighter));
  const rivals = view.figures.filter(({ id }) => others.includes(id));
  return [...rivals.filter((one) => isOurs(one) !== ours), ...rivals.filter((one) => isOurs(one) === ours)];
}

const STAKES: Record<Stance, string> = {
  attack: "The highest roll lands, for 1 Integrity. A target's Will is taken off yours.",
  defend: `You add ${DEFENCE} and harm nobody. Attacks that you match or beat are cancelled.`,
  effect: "Ethos is taken off your roll. If it is the highest, the GM sets the damage.",
  ego: "Their Will is taken off your roll. If it is the highest, the GM sets the damage.",
  flee: "You get away unless you are hit. An attack that you outroll cannot hit you.",
  watch: "You do not roll, so anybody outrolls you.",
};

/** A cairn is a place, and a bound chimera is fastened to its ghost. */
function mayFlee(fighter: Fighter): boolean {
  if ("seat" in fighter) return !(isAtHome(fighter) && fighter.heldBack);
  return fighter.kind !== "cairn" && !fighter.bond;
}

function stances(fighter: Fighter, rivals: Figure[]): Choice<Stance>[] {
  const open: Record<Stance, boolean> = {
    attack: rivals.length > 0,
    defend: true,
    flee: mayFlee(fighter),
    effect: rivals.length > 0 && !roomOf(fighter),
    ego: rivals.some(({ ghost }) => ghost),
    watch: true,
  };
  return choicesOf(STANCES).filter(({ value }) => open[value]);
}

function meansField(fighter: Fighter, rivals: Figure[]): PickField<keyof typeof MEANS> {
  const open = { direct: true, id: !roomOf(fighter), ego: rivals.some(({ ghost }) => ghost) };
  const hints = { direct: "Or with your own Ego", id: "Ethos is taken off", ego: "Their Will is taken off" };
  const choices = choicesOf(MEANS, (means) => ({ hint: hints[means] })).filter(({ value }) => open[value]);
  return pickField("How do you defend?", choices, { rule: "defence" });
}

export const declare: Question<View, Lineup, Declaration> = {
  id: "declare",
  rule: "fight",
  title: ({ view, about }) => `What does ${anyone(view, about.fighter)?.name ?? "it"} do this round?`,
  form({ view, about }) {
    const fighter = anyone(view, about.fighter);
    const how = proseField("How, and why?", { advanced: true });
    if (!fighter) return { stance: pickField<Stance>("Declare", []), how };
    const rivals = rivalsOf(view, about);
    const rolls = ({ stance }: Declaration): boolean => stance !== "watch";
    const shut = {
      id: undefined,
      world: roomOf(fighter) ? "The World cannot be reached from an Ego." : undefined,
      ego: roomOf(fighter) === fighter.id ? "You are there already." : undefined,
    };
    const ways = choicesOf(WAYS, (value) => ({
      hint: value === "world" ? "Also takes a roll of Will against Corpus" : undefined,
      blocked: shut[value],
    }));
    return {
      stance: pickField("Declare, in secret", stances(fighter, rivals)),
      means: ({ stance }) => (stance === "defend" ? meansField(fighter, rivals) : undefined),
      target: (above) =>
        hasTarget(above) && about.others.length > 1
          ? pickAmong(
              "At",
              rivals.filter(({ ghost }) => !altersEgo(above) || ghost),
            )
          : undefined,
      way: ({ stance }) =>
        stance === "flee" && "seat" in fighter ? pickField("Which way?", ways, { rule: "fleeing" }) : undefined,
      ...("seat" in fighter
        ? pushForm<Declaration>(view, fighter, "id", rolls)
        : beingForm<Declaration>(view, fighter, rolls)),
      how,
    };
  },
  odds({ view, about }, declared) {
    const fighter = anyone(view, about.fighter);
    const rivals = rivalsOf(view, about);
    const foe = findById(rivals, declared.target) ?? rivals[0];
    if (!fighter || !foe || declared.stance === "watch") return [];
    const odds = exchangeOdds(view, fighter, declared, foe);
    if (declared.stance !== "flee" || !("seat" in fighter)) return odds;
    const left = afterDeclaring(fighter, declared);
    const boosts = lastingBoosts(declared);
    if (declared.way !== "world") return [...odds, ...leavingOdds(view, left, boosts)];
    return [...odds, ...viewingOdds(view, left, boosts).map((one) => ({ ...one, title: "Then, Will against Corpus" }))];
  },
  stakes({ view, about }, declared) {
    const ghost = findById(view.ghosts, about.fighter);
    const stakes = [STAKES[declared.stance]];
    return ghost && declared.stance !== "watch" ? [...stakes, ...pushStakes(view, ghost, asPush(declared))] : stakes;
  },
  confirm({ view, about }, declared) {
    const ghost = findById(view.ghosts, about.fighter);
    return ghost && driveWarning(ghost, declared);
  },
};
