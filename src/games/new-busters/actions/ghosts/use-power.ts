import { fillTemplate } from "../../../../engine/kit/narration.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import { entryOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, type Audience, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised, listed } from "../../../../engine/words.ts";
import { effectInWords } from "../../catalogue/effects.ts";
import type { GhostPower } from "../../catalogue/ghosts.ts";
import { adjust, rollOpposed, rollSuccesses, type Test, testOf } from "../../checks/dice.ts";
import { skillTest } from "../../checks/tests.ts";
import { addEffect } from "../../state/effects.ts";
import { inASentence, nameOf } from "../../state/lookup.ts";
import { isBuster, type Mortal } from "../../state/people.ts";
import type { State } from "../../state/schema.ts";
import { applyAddedPower } from "../crew/results.ts";
import { defenceOf, powerPoolOf } from "../fight/questions.ts";
import { CONSEQUENCES } from "./consequences.ts";
import {
  addedPower,
  fortressOf,
  ghostPowerOf,
  type Haunter,
  type Haunting,
  hauntTest,
  ruleOf,
  successesNeeded,
  victimsIn,
} from "./powers.ts";
import { roomsFilled } from "./reach.ts";

/** A power that leaves a secret and shows nothing. */
const isTraceless = ({ leaves, shows }: GhostPower): boolean => leaves?.secret === true && !shows;

function audienceOf(power: GhostPower, victims: readonly Mortal[]): Audience {
  if (isTraceless(power)) return GM_ONLY;
  return power.inward ? victims.map(seatOf) : ALL;
}

function* willOf(play: Play<State>, victim: Mortal, power: number, to: Audience): Rule<Test> {
  const { state } = play;
  const what = `${victim.name} resists`;
  const test = skillTest(state, victim, { skill: "will", tn: power, what, rule: "opposed", forced: true });
  test.blind = true;
  test.to = to;
  adjust(test, "Mental Fortress", "dice", fortressOf(state, victim));
  return adjust(test, "Power Pool", "dice", yield* powerPoolOf(play, victim, test.dice));
}

function* wardsOf(play: Play<State>, victims: readonly Mortal[], to: Audience): Rule<Test[]> {
  const wards: Test[] = [];
  for (const victim of victims) {
    const ward = testOf(seatOf(victim), `${victim.name} wards it off`, "warding", 0, 4);
    ward.to = to === ALL ? ALL : [seatOf(victim)];
    if (adjust(ward, "Power Pool", "dice", yield* powerPoolOf(play, victim)).dice > 0) wards.push(ward);
  }
  return wards;
}

/** The ghost's successes, less its victims' Will, dodge or best ward. */
function* scoreOf(play: Play<State>, haunter: Haunter, input: Haunting, to: Audience): Rule<number> {
  const test = hauntTest(play.state, haunter, input);
  if (!test) return 1;
  const { roll, dodged } = ghostPowerOf(play.state, input.power);
  const victims = victimsIn(play.state, input);
  const [victim] = victims;
  if (victim && roll === "opposed") return yield* rollOpposed(test, yield* willOf(play, victim, haunter.power, to));
  const dodge = victim && dodged && (yield* defenceOf(play, victim, dodged));
  const wards = yield* wardsOf(play, victims, to);
  const scored = yield* dodge ? rollOpposed(test, dodge) : rollSuccesses(test);
  let warded = 0;
  for (const ward of wards) warded = Math.max(warded, yield* rollSuccesses(ward));
  return scored - warded;
}

function leaveEffect(play: Play<State>, haunter: Haunter, input: Haunting, scored: number): void {
  const { state } = play;
  const power = ghostPowerOf(state, input.power);
  if (!power.leaves) return;
  const { kind, unit, per = 0, secret, self, traced } = power.leaves;
  const target = self ? haunter.id : input.target;
  const left = per * scored;
  const bearers = target ? [target] : roomsFilled(state, input.room ?? haunter.room, power, haunter.power, scored);
  for (const on of bearers) {
    if (!secret) addEffect(play, { kind, on, unit, left });
    if (secret || traced) addEffect(play, { kind, on, unit, left, amount: secret ? scored : 0, from: haunter.id });
  }
  const named = (on: string): string => (secret && on === haunter.id ? haunter.name : inASentence(state, on));
  play.say(
    secret ? GM_ONLY : ALL,
    () => `${capitalised(listed(bearers.map(named)))} ${bearers.length > 1 ? "are" : "is"} ${effectInWords(kind)}.`,
    { rule: ruleOf(input.power) },
  );
}

/** Rolls a ghost power and applies it. Gives whether any player was told of it. */
export function* useGhostPower(play: Play<State>, haunter: Haunter, input: Haunting): Rule<boolean> {
  const { state } = play;
  const power = ghostPowerOf(state, input.power);
  const { shows, extent } = power;
  const victims = victimsIn(state, input);
  const felt = victims.some(isBuster);
  const to = audienceOf(power, victims);
  const scored = yield* scoreOf(play, haunter, input, to);
  if (scored < successesNeeded(input)) {
    const noticed = felt || (!isTraceless(power) && findById(state.sightings, haunter.id)?.manifest === true);
    play.say(GM_ONLY, () => `${haunter.name}'s ${input.power} fails.`);
    if (noticed)
      play.say(felt && to !== ALL ? victims.map(seatOf) : to, "The air tightens, and lets go. Nothing comes of it.");
    return noticed;
  }
  if (shows)
    play.say(to, () => capitalised(fillTemplate(shows, { target: nameOf(state, input.target ?? null) })), {
      voice: "story",
    });
  if (input.words) play.say(to, input.words, { voice: "story" });
  if (extent)
    play.say(GM_ONLY, () => `${input.power}: ${extent(haunter.power, scored)}.`, { rule: ruleOf(input.power) });
  leaveEffect(play, haunter, input, scored);
  const added = addedPower(state, input.power);
  if (added) for (const victim of victims) yield* applyAddedPower(play, victim, added, scored);
  yield* entryOf(CONSEQUENCES, input.power)?.(play, haunter, input, scored) ?? [];
  if (isTraceless(power)) return false;
  return felt || !(power.inward || power.quiet);
}
