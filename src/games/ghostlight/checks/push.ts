import { best, findById, namesOf } from "../../../engine/lists.ts";
import { sameName } from "../../../engine/names.ts";
import type { Modifier } from "../../../engine/roll.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { listed } from "../../../engine/words.ts";
import { confide } from "../actions/acting.ts";
import { drain, loansTo } from "../actions/beings/chimera.ts";
import type { Ghost } from "../state/ghost.ts";
import { type Emotion, MOST } from "../state/parts.ts";
import type { Known, State } from "../state/state.ts";
import { type Feeling, feelingsOf, hostOf, intensityOf, isLesser, isWeak, placeFor } from "../state/stats.ts";
import { beingSide } from "./being-sides.ts";
import {
  afterPaying,
  type Boosts,
  cue,
  type Live,
  payBoosts,
  sideOf,
  spendWill,
  tellTugs,
  tugsOn,
  willSide,
} from "./boosts.ts";
import { contest, lost, type Side, statOf } from "./contest.ts";
import { pathosFor, settleKinship } from "./pathos.ts";

/** All that a ghost puts into a roll of an Emotion. */
export interface Push extends Boosts {
  emotion: string;
  channel?: Record<string, number>;
  /** A Pathos of another name that the player says is akin. */
  claim?: string;
  /** An Emotion of a bound chimera, and how many of its ranks. */
  loan?: string;
  ranks?: number;
  /** Will spent on making it obey. */
  loanWill?: boolean;
}

/** What the Emotion acts on. */
export type Layer = "id" | "world";

const WORLD_PATHOS = -3;
export const LESSER = "Under Intensity";
export const NUMB: Feeling = { id: "", name: "No Emotion", rank: 0 };

export function asPush(answers: Partial<Push>): Push {
  return answers.emotion === undefined ? { ...answers, emotion: "" } : (answers as Push);
}

export function feelingFor(known: Known, ghost: Ghost, { emotion }: Pick<Push, "emotion">): Feeling {
  return findById(feelingsOf(known, ghost), emotion) ?? NUMB;
}

export function isGlossary(known: Known, layer: Layer): boolean {
  return layer === "world" && known.options.worldPathos === "glossary";
}

/** An Emotion with what the scene adds to it for free. */
function freeModifiers(known: Known, ghost: Ghost, feeling: Feeling, layer: Layer, claim?: string): Modifier[] {
  const modifiers: Modifier[] = [{ label: feeling.name, value: feeling.rank }];
  if (!hostOf(known, ghost)) {
    for (const { name, emotion, present } of ghost.stimuli) {
      if (present && emotion === feeling.id) modifiers.push({ label: `Stimulus: ${name}`, value: 1 });
    }
  }
  if (isGlossary(known, layer)) modifiers.push({ label: "Pathos of the World", value: WORLD_PATHOS });
  else modifiers.push(...pathosFor(known, placeFor(known, ghost), feeling.name, claim));
  const own = layer === "world" ? findById(ghost.emotions, feeling.id) : undefined;
  const penalty = own && isLesser(known, ghost, own) ? known.house.lesserEmotionPenalty : 0;
  if (penalty > 0) modifiers.push({ label: LESSER, value: -penalty });
  return modifiers;
}

/** Each Emotion that a ghost could roll here, with its rank, Stimuli and Pathos added up. */
export function strengthsOf(known: Known, ghost: Ghost, layer: Layer = "id") {
  return feelingsOf(known, ghost).map((feeling) => {
    const modifiers = freeModifiers(known, ghost, feeling, layer);
    return { feeling, modifiers, strength: statOf(modifiers) };
  });
}

export function strongest(known: Known, ghost: Ghost, layer: Layer = "id") {
  return best(strengthsOf(known, ghost, layer), ({ strength }) => strength);
}

export function loanOf(known: Known, ghost: Ghost, { loan }: Push) {
  return loan === undefined ? undefined : findById(loansTo(known, ghost), loan);
}

export interface Pushed {
  side: Side;
  /** The chimera gave what was asked of it. */
  lent: boolean;
}

interface Pushing {
  layer?: Layer;
  extra?: Modifier[];
  live: Live;
  /** For odds that take a chimera's obedience as given. */
  obeys?: boolean;
}

export const OBEDIENCE = {
  refuses: { label: "It refuses", tone: "bad" },
  obeys: { label: "It obeys", tone: "good" },
} as const;

/** A willing chimera that gives a shared Emotion with no roll. */
export function isGivenFreely(known: Known, ghost: Ghost, push: Push): boolean {
  const loan = loanOf(known, ghost, push);
  const bond = loan?.chimera.bond;
  if (!loan || bond?.kind !== "symbiotic" || !bond.eager) return false;
  return sameName(loan.emotion.name, feelingFor(known, ghost, push).name);
}

/** Making a chimera obey is a roll of Will against its Intensity, and a tie is enough. */
export function* obeying(known: Known, ghost: Ghost, push: Push, live: Live): Rule<keyof typeof OBEDIENCE> {
  const loan = loanOf(known, ghost, push);
  if (!loan) return "refuses";
  if (isGivenFreely(known, ghost, push)) return "obeys";
  const mine = live(willSide(known, ghost, "draws on a chimera", { will: push.loanWill }));
  const result = yield* contest(mine, beingSide(known, loan.chimera, "Intensity"), known.options, "chimera-use");
  return lost(result) ? "refuses" : "obeys";
}

/** A ghost's side of an Emotion's roll. It rolls only to make a chimera obey. */
export function* pushed(
  known: Known,
  ghost: Ghost,
  push: Push,
  { layer = "id", extra = [], live, obeys = false }: Pushing,
): Rule<Pushed> {
  const feeling = feelingFor(known, ghost, push);
  const modifiers = freeModifiers(known, ghost, feeling, layer, push.claim);
  if (push.channel) {
    for (const { id, name } of ghost.emotions) {
      const value = push.channel[id];
      if (value) modifiers.push({ label: `Channelled ${name}`, value });
    }
  }
  const loan = loanOf(known, ghost, push);
  const lent = loan !== undefined && (obeys || (yield* obeying(known, ghost, push, live)) === "obeys");
  if (lent) modifiers.push({ label: `${loan.emotion.name} of ${loan.chimera.name}`, value: push.ranks ?? 1 });
  for (const modifier of extra) if (modifier.value !== 0) modifiers.push(modifier);
  const left = push.loanWill ? afterPaying(ghost) : ghost;
  return { side: live(sideOf(known, left, `acts with ${feeling.name}`, modifiers, push)), lent };
}

export function* settleClaim(play: Play<State>, ghost: Ghost, push: Push): Rule {
  const pathos = push.claim && findById(placeFor(play.state, ghost)?.pathos ?? [], push.claim);
  if (!pathos) return;
  const pair = { emotion: feelingFor(play.state, ghost, push).name, pathos: pathos.name };
  if (!(yield* settleKinship(play, pair))) push.claim = undefined;
}

export function spend(emotion: { spent: number }, points: number): void {
  emotion.spent = Math.min(MOST.rank, emotion.spent + points);
}

/** What the roll costs. A fight would repeat its cues every round, so `again` leaves them out. */
export function payPush(play: Play<State>, ghost: Ghost, push: Push, lent: boolean, again = false): void {
  const loan = loanOf(play.state, ghost, push);
  const faint = again ? undefined : faintness(play.state, ghost, push);
  if (push.loanWill) spendWill(ghost);
  payBoosts(play, ghost, push);
  if (push.channel) for (const emotion of ghost.emotions) spend(emotion, push.channel[emotion.id] ?? 0);
  if (loan && lent) drain(play, loan.chimera, loan.emotion, push.ranks ?? 1);
  else if (loan) confide(play, ghost, () => `${loan.chimera.name} will not give what is asked.`, "chimera-use");
  const colour = colouring(ghost, push, lent ? loan?.emotion : undefined);
  if (colour) confide(play, ghost, () => colour, "channel");
  if (faint) cue(play, ghost, faint, "lesser-emotions");
  if (!again) tellTugs(play, ghost, push.emotion);
}

function colouring(ghost: Ghost, push: Push, lent?: Emotion): string | undefined {
  const sources = namesOf(ghost.emotions.filter(({ id }) => push.channel?.[id]));
  if (lent && !sources.includes(lent.name)) sources.push(lent.name);
  return sources.length > 0 ? `The act is coloured by ${listed(sources)}.` : undefined;
}

function faintness(known: Known, ghost: Ghost, push: Push): string | undefined {
  const feeling = feelingFor(known, ghost, push);
  if (hostOf(known, ghost) || !isWeak(feeling.rank, intensityOf(known, ghost))) return undefined;
  const top = best(ghost.emotions, ({ rank }) => rank);
  if (!top || top.id === feeling.id) return undefined;
  return `${feeling.name} is faint in ${ghost.name}, so ${top.name} shows through it.`;
}

export function pushStakes(known: Known, ghost: Ghost, push: Push): string[] {
  const tints = [colouring(ghost, push), faintness(known, ghost, push), ...tugsOn(known, ghost, push.emotion)];
  const stakes = tints.filter((tint) => tint !== undefined);
  const loan = loanOf(known, ghost, push);
  if (loan) stakes.push(`If ${loan.chimera.name} obeys, it loses ${push.ranks} Integrity.`);
  return stakes;
}
