import { best, findById, namesOf } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { listed } from "../../../../engine/words.ts";
import { type ContestResult, type ContestSide, contest, withLate, won } from "../../checks/contest.ts";
import type { Channel } from "../../checks/modifiers.ts";
import { feelingFor, loanOf, type Opposition, type Push, rollPush } from "../../checks/push.ts";
import { type BeingPush, type Boosts, calledDrive, intensitySide } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import { spendRanks } from "../../state/capacity.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Emotion } from "../../state/parts.ts";
import type { Facts, State } from "../../state/state.ts";
import { intensityOf, isWeak } from "../../state/stats.ts";
import { hostOf } from "../../state/whereabouts.ts";
import { isFirstStory } from "../../view/lessons.ts";
import type { View } from "../../view/view.ts";
import { drain } from "../beings/bonds.ts";
import { confide, cue } from "../telling.ts";
import { verdictOf, verdictSums } from "./verdict.ts";
import { askWill, lateWillOf, spendWill } from "./will.ts";

// A ghost's roll as it is played: what it will cost, and then the throw, the telling and the payment.

export function driveWarning(_: Facts, ghost: Ghost, boosts: Boosts): string | undefined {
  if (ghost.calling || !calledDrive(ghost, boosts)) return undefined;
  const after = ghost.vitality <= 1 ? "none, trapped in your Ego" : ghost.vitality - 1;
  return `When this scene ends you lose 1 Vitality for good, leaving you with ${after}.`;
}

export function payBoosts(play: Play<State>, ghost: Ghost, boosts: Boosts): void {
  if (boosts.will) spendWill(ghost);
  const drive = calledDrive(ghost, boosts);
  if (!drive || ghost.calling) return;
  ghost.calling = drive.id;
  ghost.idle = 0;
  const text = `${ghost.name} calls on a Drive`;
  confide(play, ghost, () => `${text}: ${drive.goal}.`, "drive-call", { others: `${text}.` });
}

/** The Stimuli that are present for Emotions other than the one in use, if any is. */
export function tugsOn(facts: Facts, ghost: Ghost, using: Push = {}): string[] {
  const tugs: string[] = [];
  for (const { name, emotion, present } of ghost.stimuli) {
    const stirred = present && emotion !== using.emotion ? findById(ghost.emotions, emotion) : undefined;
    if (stirred && !hostOf(facts, ghost)) tugs.push(`${stirred.name} tugs at ${ghost.name}: “${name}”.`);
  }
  return tugs;
}

export function tellTugs(play: Play<State>, ghost: Ghost, using?: Push): void {
  for (const tug of tugsOn(play.state, ghost, using)) cue(play, ghost, tug, "stray-stimulus");
}

function colouring(ghost: Ghost, push: Push, lent?: Emotion): string | undefined {
  const sources = namesOf(ghost.emotions.filter(({ id }) => push.channel?.[id]));
  if (lent && !sources.includes(lent.name)) sources.push(lent.name);
  return sources.length > 0 ? `The act is coloured by ${listed(sources)}.` : undefined;
}

function faintness(facts: Facts, ghost: Ghost, push: Push): string | undefined {
  const feeling = feelingFor(facts, ghost, push);
  if (hostOf(facts, ghost) || !isWeak(feeling.rank, intensityOf(facts, ghost))) return undefined;
  const top = best(ghost.emotions, ({ rank }) => rank);
  if (!top || top.id === feeling.id) return undefined;
  return `${feeling.name} is faint in ${ghost.name}, so ${top.name} shows through it.`;
}

export function pushStakes(view: View, ghost: Ghost, push: Push): string[] {
  const cues = isFirstStory(view) ? [] : [faintness(view, ghost, push), ...tugsOn(view, ghost, push)];
  const stakes = [colouring(ghost, push), ...cues].filter((tint) => tint !== undefined);
  const loan = loanOf(view, ghost, push);
  if (loan) stakes.push(`If ${loan.chimera.name} obeys, it loses ${push.ranks} Integrity.`);
  return stakes;
}

function payChannel(one: Ghost | Being, channel: Channel | undefined): void {
  if (channel) for (const emotion of one.emotions) spendRanks(emotion, channel[emotion.id] ?? 0);
}

/** A fight would repeat its cues every round, so `again` leaves them out. */
export function payPush(play: Play<State>, ghost: Ghost, push: Push, lent: boolean, again = false): void {
  const loan = loanOf(play.state, ghost, push);
  const faint = again ? undefined : faintness(play.state, ghost, push);
  if (push.loanWill) spendWill(ghost);
  payBoosts(play, ghost, push);
  payChannel(ghost, push.channel);
  if (loan && lent) drain(play, loan.chimera, loan.emotion, push.ranks ?? 1);
  else if (loan) confide(play, ghost, () => `${loan.chimera.name} will not give what is asked.`, "chimera-use");
  const colour = colouring(ghost, push, lent ? loan?.emotion : undefined);
  if (colour) confide(play, ghost, () => colour, "channel");
  if (faint) cue(play, ghost, faint, "lesser-emotions");
  if (!again) tellTugs(play, ghost, push);
}

export function payBeingPush(being: Being, { will, channel }: BeingPush): void {
  if (will) spendWill(being);
  payChannel(being, channel);
}

/** "Force the door: Wren tries with Fear". */
export function trying(facts: Facts, ghost: Ghost, push: Push, deed = ""): string {
  return `${deed && `${deed.replace(/[.!]+$/, "")}: `}${ghost.name} tries with ${feelingFor(facts, ghost, push).name}`;
}

interface Report {
  /** What was tried, as a sentence that the verdict finishes. */
  what: string;
  rule: RuleId;
  /** The opposing number is no secret from those who know the ghost's. */
  open: boolean;
  /** A scene or a Drive hangs on it. */
  deciding?: boolean;
}

/** Tells the margin to those who know both stats, and the outcome to all. */
export function tellResult(play: Play<State>, ghost: Ghost, result: ContestResult, report: Report): void {
  const { what, rule, open, deciding } = report;
  confide(play, ghost, () => `${what}, ${verdictOf(result, open)}.`, rule, {
    others: `${what}, ${verdictOf(result, false)}.`,
    sums: () => verdictSums(result, open),
    moment: deciding ? "deciding" : undefined,
  });
}

interface StatRoll extends Report {
  mine: ContestSide;
  theirs: ContestSide;
}

/** A roll of Intensity, Will or Vitality, in which every Emotion is unused. It gives whether the ghost won. */
export function* playStatRoll(play: Play<State>, ghost: Ghost, boosts: Boosts, statRoll: StatRoll): Rule<boolean> {
  const { mine, theirs, rule } = statRoll;
  const result = yield* contest(withLate(mine, lateWillOf(play, ghost)), theirs, play.state.options, rule);
  payBoosts(play, ghost, boosts);
  tellTugs(play, ghost);
  tellResult(play, ghost, result, statRoll);
  return won(result);
}

/** A roll of an Emotion, once any claim of kinship is settled. */
export function* playPush(
  play: Play<State>,
  ghost: Ghost,
  push: Push,
  against: Opposition & Report,
): Rule<ContestResult> {
  const result = yield* rollPush(play.state, ghost, push, { ...against, late: lateWillOf(play, ghost) });
  tellResult(play, ghost, result, against);
  payPush(play, ghost, push, result.lent);
  return result;
}

/** A ghost's Intensity against what would get loose from it, or in. It did not choose to roll, so it is asked. */
export function* readyHolder(play: Play<State>, ghost: Ghost, why: string): Rule<ContestSide> {
  const boosts = { will: yield* askWill(play, ghost, why) };
  const side = intensitySide(play.state, ghost, "holds on", boosts);
  payBoosts(play, ghost, boosts);
  tellTugs(play, ghost);
  return withLate(side, lateWillOf(play, ghost));
}
