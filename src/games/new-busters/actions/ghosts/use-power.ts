import { fillTemplate } from "../../../../engine/kit/narration.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, type Audience, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised, listed } from "../../../../engine/words.ts";
import { effectInWords } from "../../catalogue/effects.ts";
import type { GhostPower } from "../../catalogue/ghost-powers.ts";
import { isBuster, type Mortal } from "../../state/characters.ts";
import { isManifest } from "../../state/ghosts.ts";
import { inASentence, nameOf } from "../../state/names.ts";
import type { State } from "../../state/schema.ts";
import { addEffect } from "../effects.ts";
import { applyConsequences, type Success } from "./consequences.ts";
import { ghostPowerOf, type Haunting, rollHaunting, ruleOf, successesNeeded, victimsIn } from "./power-tests.ts";
import { type Haunter, roomsFilled } from "./reach.ts";

/** A power that leaves a secret and shows nothing. */
function isTraceless({ leaves, shows }: GhostPower): boolean {
  return leaves?.secret === true && !shows;
}

/** Who is told what a power does. */
function audienceOf(power: GhostPower, victims: readonly Mortal[]): Audience {
  if (isTraceless(power)) return GM_ONLY;
  return power.inward ? victims.map(seatOf) : ALL;
}

/** Who senses that a power has failed, if anybody does. */
function witnessesOfFailure(power: GhostPower, victims: readonly Mortal[], manifest: boolean): Audience | undefined {
  const to = audienceOf(power, victims);
  // A buster always feels the attempt, even one that would have left no trace.
  if (victims.some(isBuster)) return to === ALL ? ALL : victims.map(seatOf);
  return manifest && !isTraceless(power) ? to : undefined;
}

/** Whether any player learns that a power has worked. */
function isNoticed(power: GhostPower, victims: readonly Mortal[]): boolean {
  if (isTraceless(power)) return false;
  if (victims.some(isBuster)) return true;
  return !power.inward && !power.quiet;
}

function describe(play: Play<State>, { haunter, input, scored }: Success, power: GhostPower, to: Audience): void {
  const { shows, extent } = power;
  const target = nameOf(play.state, input.target ?? null);
  if (shows) play.say(to, () => capitalised(fillTemplate(shows, { target })), { voice: "story" });
  if (input.words) play.say(to, input.words, { voice: "story" });
  if (extent)
    play.say(GM_ONLY, () => `${input.power}: ${extent(haunter.power, scored)}.`, { rule: ruleOf(input.power) });
}

function leaveEffect(play: Play<State>, { haunter, input, scored }: Success, power: GhostPower): void {
  if (!power.leaves) return;
  const { state } = play;
  const { kind, unit, per = 0, secret, self, traced } = power.leaves;
  const target = self ? haunter.id : input.target;
  const bearers = target ? [target] : roomsFilled(state, input.room ?? haunter.room, power, haunter, scored);
  for (const on of bearers) {
    const left = per * scored;
    if (secret) addEffect(play, { kind, on, unit, left, amount: scored, from: haunter.id });
    else addEffect(play, { kind, on, unit, left });
    if (traced) addEffect(play, { kind, on, unit, left, from: haunter.id });
  }
  const named = (on: string): string => (secret && on === haunter.id ? haunter.name : inASentence(state, on));
  const names = (): string[] => [...new Set(bearers.map(named))];
  const told = (): string =>
    `${capitalised(listed(names()))} ${names().length > 1 ? "are" : "is"} ${effectInWords(kind)}.`;
  play.say(secret ? GM_ONLY : ALL, told, { rule: ruleOf(input.power) });
}

/** Rolls a ghost power and applies it. Gives whether any player was told of it. */
export function* useGhostPower(play: Play<State>, haunter: Haunter, input: Haunting): Rule<boolean> {
  const { state } = play;
  const power = ghostPowerOf(state, input.power);
  const victims = victimsIn(state, input);
  const to = audienceOf(power, victims);
  const scored = yield* rollHaunting(play, haunter, input, to);
  if (scored < successesNeeded(input)) {
    const witnesses = witnessesOfFailure(power, victims, isManifest(state, haunter.id));
    play.say(GM_ONLY, () => `${haunter.name}'s ${input.power} fails.`);
    if (witnesses) play.say(witnesses, "The air tightens, and lets go. Nothing comes of it.");
    return witnesses !== undefined;
  }
  const success = { haunter, input, victims, scored };
  describe(play, success, power, to);
  leaveEffect(play, success, power);
  yield* applyConsequences(play, success);
  return isNoticed(power, victims);
}
