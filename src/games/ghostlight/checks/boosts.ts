import type { NumberField, PickField, ToggleField } from "../../../engine/fields.ts";
import { numberField, pickField, toggleField } from "../../../engine/kit/fields.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Modifier } from "../../../engine/roll.ts";
import type { Play } from "../../../engine/rule.ts";
import { confide } from "../actions/acting.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Known, State } from "../state/state.ts";
import { drivesOf, egoPenalty, hostOf, intensityOf } from "../state/stats.ts";
import { knowersOf } from "../view/view.ts";
import type { Side } from "./contest.ts";

/** What a ghost can add to any roll. */
export interface Boosts {
  will?: boolean;
  drive?: string;
  /** What the wind, the sun and all else in the fiction add or take away. */
  circumstance?: number;
}

const NO_DRIVE = "none";

export function willField(known: Known, ghost: { will: number }, label = "Spend 1 Will"): ToggleField | undefined {
  if (known.options.will === "after" || ghost.will < 1) return undefined;
  return toggleField(`${label} (+${ghost.will})`, { rule: "will" });
}

export function driveField(ghost: Ghost): PickField | undefined {
  const drives = drivesOf(ghost).filter(({ id }) => !ghost.calling || id === ghost.calling);
  if (drives.length === 0) return undefined;
  const hint = ghost.calling ? "Already called on in this scene" : "Costs 1 Vitality for good when the scene ends";
  return pickField(
    "Call on a Drive",
    [
      { value: NO_DRIVE, label: "Not for this" },
      ...drives.map(({ id, goal, strength }) => ({ value: id, label: `${goal} +${strength}`, hint })),
    ],
    { rule: "drive-call", advanced: !ghost.calling, initial: findById(drives, ghost.calling)?.id ?? NO_DRIVE },
  );
}

export const CIRCUMSTANCE: NumberField = numberField("Circumstances", -12, 12, {
  hint: "What the GM allows for all else that helps or hinders.",
  rule: "circumstances",
  advanced: true,
  initial: 0,
});

export function boostsForm(known: Known, ghost: Ghost) {
  return { will: () => willField(known, ghost), drive: () => driveField(ghost), circumstance: () => CIRCUMSTANCE };
}

function calledDrive(ghost: Ghost, { drive }: Boosts) {
  return drive === undefined || drive === NO_DRIVE ? undefined : findById(drivesOf(ghost), drive);
}

export function driveWarning(ghost: Ghost, boosts: Boosts): string | undefined {
  if (ghost.calling || !calledDrive(ghost, boosts)) return undefined;
  const after = ghost.vitality <= 1 ? "none, trapped in your Ego" : ghost.vitality - 1;
  return `When this scene ends you lose 1 Vitality for good, leaving you with ${after}.`;
}

/** The ghost as it will be once it has paid a point of Will, for odds. */
export function afterPaying(ghost: Ghost): Ghost {
  return { ...ghost, will: Math.max(0, ghost.will - 1) };
}

/** A ghost's side of any roll: `modifiers` with its boosts, and the drag of what lives in its Ego. */
export function sideOf(known: Known, ghost: Ghost, label: string, modifiers: Modifier[], boosts: Boosts): Side {
  if (boosts.will && ghost.will > 0) modifiers.push({ label: "Will spent", value: ghost.will });
  const drive = calledDrive(ghost, boosts);
  if (drive) modifiers.push({ label: "Drive", value: drive.strength });
  if (boosts.circumstance) modifiers.push({ label: "Circumstances", value: boosts.circumstance });
  for (const being of known.beings) {
    const penalty = being.present && being.inside === ghost.id ? egoPenalty(being) : 0;
    if (penalty > 0) modifiers.push({ label: `${being.name}, in the Ego`, value: -penalty });
  }
  return { label: `${ghost.name} ${label}`, by: seatOf(ghost), modifiers, knownTo: knowersOf(known, ghost) };
}

export function intensitySide(known: Known, ghost: Ghost, label: string, boosts: Boosts = {}): Side {
  return sideOf(known, ghost, label, [{ label: "Intensity", value: intensityOf(known, ghost) }], boosts);
}

export function willSide(known: Known, ghost: Ghost, label: string, boosts: Boosts = {}): Side {
  return sideOf(known, ghost, label, [{ label: "Will", value: ghost.will }], boosts);
}

export function spendWill(ghost: { will: number }): void {
  ghost.will = Math.max(0, ghost.will - 1);
}

export function payBoosts(play: Play<State>, ghost: Ghost, boosts: Boosts): void {
  if (boosts.will) spendWill(ghost);
  const drive = calledDrive(ghost, boosts);
  if (!drive || ghost.calling) return;
  ghost.calling = drive.id;
  ghost.idle = 0;
  const text = `${ghost.name} calls on a Drive`;
  confide(play, ghost, () => `${text}: ${drive.goal}.`, "drive-call", `${text}.`);
}

/** The Stimuli that are present for Emotions other than the one in use, if any is. */
export function tugsOn(known: Known, ghost: Ghost, using?: string): string[] {
  const tugs: string[] = [];
  for (const { name, emotion, present } of ghost.stimuli) {
    const stirred = present && emotion !== using ? findById(ghost.emotions, emotion) : undefined;
    if (stirred && !hostOf(known, ghost)) tugs.push(`${stirred.name} tugs at ${ghost.name}: “${name}”.`);
  }
  return tugs;
}

/** A cue for a person in the GM's seat, which the automated GM has no use for. */
export function cue(play: Play<State>, ghost: Ghost, text: string, rule: RuleId): void {
  if (!play.state.plot) confide(play, ghost, () => text, rule);
}

export function tellTugs(play: Play<State>, ghost: Ghost, using?: string): void {
  for (const tug of tugsOn(play.state, ghost, using)) cue(play, ghost, tug, "stray-stimulus");
}

/** What follows a roll of Intensity, Will or Vitality, in which every Emotion is unused. */
export function finishStatRoll(play: Play<State>, ghost: Ghost, boosts: Boosts): void {
  payBoosts(play, ghost, boosts);
  tellTugs(play, ghost);
}

/** Turns a side as the odds see it into one as it is played, which may stop to ask. */
export type Live = (side: Side) => Side;

export const asForecast: Live = (side) => side;
