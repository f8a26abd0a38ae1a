import { best, findById, mapped } from "../../../engine/lists.ts";
import { sameName } from "../../../engine/names.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Forecast } from "../../../engine/odds.ts";
import type { Modifier } from "../../../engine/roll.ts";
import type { Rule } from "../../../engine/rule.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Facts } from "../state/state.ts";
import { type Feeling, feelingOf, feelingsOf, isLesser, loansTo, spareFeelings } from "../state/stats.ts";
import { hostOf, placeFor } from "../state/whereabouts.ts";
import {
  type ContestResult,
  type ContestSide,
  contest,
  type LateWill,
  lost,
  oddsOf,
  statOf,
  withLate,
} from "./contest.ts";
import { type Channel, channelledBy, pathosFor, stimuliFor } from "./modifiers.ts";
import { afterPaying, type Boosts, beingIntensitySide, ghostSide, willSide } from "./sides.ts";

/** What an Emotion acts on. */
export type Layer = "id" | "world";

const WORLD_PATHOS: Modifier = { label: "Pathos of the World", value: -3 };

export const NUMB: Feeling = { id: "", name: "No Emotion", rank: 0 };

export function feelingFor(facts: Facts, ghost: Ghost, { emotion }: { emotion?: string }): Feeling {
  const felt = findById((hostOf(facts, ghost) ?? ghost).emotions, emotion);
  return felt ? feelingOf(facts, ghost, felt) : NUMB;
}

export function hasFixedPathos(facts: Facts, layer: Layer): boolean {
  return layer === "world" && facts.options.worldPathos === "glossary";
}

/** What the scene adds to an Emotion for free, by where it comes from. */
export function sceneHelp(facts: Facts, ghost: Ghost, feeling: Feeling, layer: Layer, claim?: string) {
  const stimuli = hostOf(facts, ghost) ? [] : stimuliFor(ghost, feeling.id);
  const pathos = hasFixedPathos(facts, layer)
    ? [WORLD_PATHOS]
    : pathosFor(facts, placeFor(facts, ghost), feeling.name, claim);
  return { stimuli, pathos, lesser: layer === "world" ? lesserPenalty(facts, ghost, feeling) : [] };
}

function lesserPenalty(facts: Facts, ghost: Ghost, feeling: Feeling): Modifier[] {
  const own = findById(ghost.emotions, feeling.id);
  const penalty = own && isLesser(facts, ghost, own) ? facts.house.lesserEmotionPenalty : 0;
  return penalty > 0 ? [{ label: "Under Intensity", value: -penalty }] : [];
}

function freeModifiers(facts: Facts, ghost: Ghost, feeling: Feeling, layer: Layer, claim?: string): Modifier[] {
  const { stimuli, pathos, lesser } = sceneHelp(facts, ghost, feeling, layer, claim);
  const modifiers: Modifier[] = [{ label: feeling.name, value: feeling.rank }];
  if (stimuli.length + pathos.length + lesser.length > 0) modifiers.push(...stimuli, ...pathos, ...lesser);
  return modifiers;
}

/** Each Emotion that a ghost could roll here, with its rank, Stimuli and Pathos added up. */
export function strengthsOf(facts: Facts, ghost: Ghost, layer: Layer) {
  return mapped(feelingsOf(facts, ghost), (feeling) => ({
    feeling,
    strength: statOf(freeModifiers(facts, ghost, feeling, layer)),
  }));
}

export function strongest(facts: Facts, ghost: Ghost, layer: Layer = "id") {
  return best(strengthsOf(facts, ghost, layer), ({ strength }) => strength);
}

/** The Emotions that could be channelled into this one. */
export function sourcesFor(facts: Facts, ghost: Ghost, into: string | undefined): Feeling[] {
  return spareFeelings(facts, ghost, into);
}

/** All that a ghost puts into a roll of an Emotion. */
export interface Push extends Boosts {
  /** Absent only where a form's other answers call for no such roll. */
  emotion?: string;
  channel?: Channel;
  /** A Pathos of another name that the player says is akin. */
  claim?: string;
  /** An Emotion of a bound chimera, and how many of its ranks. */
  loan?: string;
  ranks?: number;
  /** Will spent on making it obey. */
  loanWill?: boolean;
}

export function loanOf(facts: Facts, ghost: Ghost, { loan }: Push) {
  return loan === undefined ? undefined : findById(loansTo(facts, ghost), loan);
}

/** A willing chimera that gives a shared Emotion with no roll. */
export function isGivenFreely(facts: Facts, ghost: Ghost, push: Push): boolean {
  const loan = loanOf(facts, ghost, push);
  const bond = loan?.chimera.bond;
  if (!loan || bond?.kind !== "symbiotic" || !bond.eager) return false;
  return sameName(loan.emotion.name, feelingFor(facts, ghost, push).name);
}

export const OBEDIENCE = {
  refuses: { label: "It refuses", tone: "bad" },
  obeys: { label: "It obeys", tone: "good" },
} as const;

/** Making a chimera obey is a roll of Will against its Intensity, and a tie is enough. */
export function* rollObedience(facts: Facts, ghost: Ghost, push: Push, late?: LateWill): Rule<keyof typeof OBEDIENCE> {
  const loan = loanOf(facts, ghost, push);
  if (!loan) return "refuses";
  if (isGivenFreely(facts, ghost, push)) return "obeys";
  const mine = withLate(willSide(facts, ghost, "draws on a chimera", { will: push.loanWill }), late);
  const result = yield* contest(mine, beingIntensitySide(facts, loan.chimera), facts.options, "chimera-use");
  return lost(result) ? "refuses" : "obeys";
}

/** What a roll depends on besides the ghost's own choices. */
interface Conditions {
  layer?: Layer;
  extra?: Modifier[];
  late?: LateWill;
  /** For odds that take a chimera's obedience as given. */
  obeys?: boolean;
}

interface ReadySide {
  side: ContestSide;
  /** The chimera gave what was asked of it. */
  lent: boolean;
}

/** A ghost's side of an Emotion's roll, once it is known whether a chimera has `lent` what was asked. */
export function pushSide(facts: Facts, ghost: Ghost, push: Push, conditions: Conditions, lent: boolean): ContestSide {
  const { layer = "id", extra, late } = conditions;
  const feeling = feelingFor(facts, ghost, push);
  const modifiers = freeModifiers(facts, ghost, feeling, layer, push.claim);
  for (const channelled of channelledBy(ghost, push.channel)) modifiers.push(channelled);
  const loan = lent && loanOf(facts, ghost, push);
  if (loan) modifiers.push({ label: `${loan.emotion.name} of ${loan.chimera.name}`, value: push.ranks ?? 1 });
  if (extra?.length) modifiers.push(...extra);
  const left = push.loanWill ? afterPaying(ghost) : ghost;
  const side = ghostSide(facts, left, `acts with ${feeling.name}`, modifiers, push);
  return late ? withLate(side, late) : side;
}

/** It rolls only to make a chimera obey. */
export function* readyPush(facts: Facts, ghost: Ghost, push: Push, conditions: Conditions): Rule<ReadySide> {
  const { late, obeys } = conditions;
  const isAsked = loanOf(facts, ghost, push) !== undefined;
  const lent = isAsked && (obeys || (yield* rollObedience(facts, ghost, push, late)) === "obeys");
  return { side: pushSide(facts, ghost, push, conditions, lent), lent };
}

/** What an Emotion is rolled against. */
export interface Opposition extends Conditions {
  theirs: ContestSide;
  rule: RuleId;
}

export interface PushResult extends ContestResult {
  lent: boolean;
}

export function* rollPush(facts: Facts, ghost: Ghost, push: Push, opposition: Opposition): Rule<PushResult> {
  const { side, lent } = yield* readyPush(facts, ghost, push, opposition);
  return { ...(yield* contest(side, opposition.theirs, facts.options, opposition.rule)), lent };
}

export function pushOdds(facts: Facts, ghost: Ghost, push: Push, opposition: Opposition, title?: string): Forecast {
  return oddsOf(() => rollPush(facts, ghost, push, opposition), title);
}
