import { seatOf } from "../../../../engine/kit/seats.ts";
import { findById } from "../../../../engine/lists.ts";
import { entryOf, isKeyOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { listed, plural } from "../../../../engine/words.ts";
import { noteId } from "../../catalogue/entries.ts";
import { MYSTIC_POWERS } from "../../catalogue/talents.ts";
import {
  adjust,
  rollOpposed,
  rollSuccesses,
  rollSum,
  rollTest,
  secretTest,
  type Test,
  testOf,
} from "../../checks/dice.ts";
import { addCraving, addGmsCall, ratingIn } from "../../checks/tests.ts";
import { YARDS_A_MILE, yardsBetween } from "../../state/distance.ts";
import { addEffect, endEffects, secretOn } from "../../state/effects.ts";
import type { Addition } from "../../state/house.ts";
import {
  ghostOf,
  inASentence,
  looseGhosts,
  mortalOf,
  nameOf,
  powerBehind,
  powerOf,
  whereIs,
} from "../../state/lookup.ts";
import type { Buster, Ghost } from "../../state/people.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { MOST_POWER } from "../../state/shapes.ts";
import { clueFor, learnMood, locate, manifest, meetFate, uncover } from "../../state/sightings.ts";
import { hurt } from "../crew/harm.ts";
import { applyAddedPower } from "../crew/results.ts";
import { WEEK } from "../time.ts";

export interface PowerUse {
  power: string;
  target?: string;
  pool?: number;
}

export const HERE = "here";

export function powerTest(
  table: PublicState,
  buster: Buster,
  { power, pool = 0 }: PowerUse,
  tn: number,
  blind = true,
): Test {
  const rule = isKeyOf(MYSTIC_POWERS, power) ? noteId(power) : "added-powers";
  const test = testOf(seatOf(buster), `${buster.name}: ${power}`, rule, 0, tn);
  test.blind = blind;
  adjust(adjust(test, power, "dice", ratingIn(buster.powers, power)), "Power Pool", "dice", pool);
  return addCraving(table, addGmsCall(table, test, buster.id), buster);
}

export function exorcism(table: PublicState, buster: Buster, working: PowerUse, power: number): Rule<number> {
  // It is rolled even with no ghost inside, or a wait for the GM's dice would show that there is one.
  const half = Math.max(1, Math.ceil(power / 2));
  return rollOpposed(
    powerTest(table, buster, working, half),
    secretTest("It clings", "exorcise", half, ratingIn(buster.powers, "Exorcise")),
  );
}

export function addedGift({ customs }: PublicState, power: string): Addition | undefined {
  return customs.find(({ kind, name }) => kind === "power" && name === power);
}

/** The TN of a power that hides nothing. */
export function openTn(table: PublicState, { power, target }: PowerUse): number {
  if (power === "Empathy") return mortalOf(table, target)?.attributes.will ?? 4;
  return addedGift(table, power)?.tn ?? 4;
}

type Work = (play: Play<State>, buster: Buster, working: PowerUse) => Rule | undefined;

function* openly(play: Play<State>, buster: Buster, working: PowerUse): Rule<number> {
  return yield* rollSuccesses(powerTest(play.state, buster, working, openTn(play.state, working), false));
}

/** The room, the person or the object that a power is used on. */
const subjectOf = (buster: Buster, { target = HERE }: PowerUse): string | null =>
  target === HERE ? buster.room : target;

function swingToward(table: PublicState, buster: Buster, room: string | null): string {
  const yards = yardsBetween(table, buster.room, room);
  if (yards === 0) return "hangs straight down: it is here";
  if (yards < YARDS_A_MILE) return `leans toward ${whereIs(table, room)}, some ${yards} yards off`;
  return `stands straight out, toward ${room ? whereIs(table, room) : "the way that it went"}: it could be miles off`;
}

const WORKS: Readonly<Record<string, Work>> = {
  *"Sense PKE"(play, buster, working) {
    const { state } = play;
    // One throw is read against each ghost's own TN, and is shown at the easiest.
    const loose = looseGhosts(state).sort((a, b) => powerOf(b) - powerOf(a));
    const test = powerTest(state, buster, working, 10);
    const { tn, rule } = test;
    const { faces } = yield* rollTest(adjust(test, "Power", "target", loose[0] ? -powerOf(loose[0]) : 0, true));
    const scoreFor = (ghost: Ghost): number =>
      faces.flat().filter((face) => face >= Math.max(2, tn - powerOf(ghost))).length;
    const felt = loose.filter((ghost) => scoreFor(ghost) > 0);
    if (!felt[0]) return play.say(ALL, () => `${buster.name} feels nothing certain.`, { rule });
    for (const ghost of felt) {
      const sighting = locate(state, ghost);
      sighting.sensedBy = [
        ...sighting.sensedBy.filter((id) => id !== buster.id && findById(state.busters, id)),
        buster.id,
      ];
    }
    const rooms = [...new Set(felt.map(({ room }) => whereIs(state, room)))];
    play.say(ALL, () => `${buster.name} feels ${plural(felt.length, "presence")}, in ${listed(rooms)}.`, { rule });
    const extras = scoreFor(felt[0]) - 1;
    for (const ghost of felt.filter((one) => scoreFor(one) > 1).slice(0, extras)) learnMood(play, ghost, rule);
  },
  *Trance(play, buster, working) {
    const minutes = 20 * (yield* openly(play, buster, working));
    // The ten minutes of settling pass after this.
    if (minutes > 0) addEffect(play, { kind: "trance", on: buster.id, unit: "minutes", left: minutes + 10 });
    play.say(
      ALL,
      () => `${buster.name} ${minutes > 0 ? `sees what is hidden, for ${minutes} minutes` : "cannot settle"}.`,
      {
        rule: "trance",
      },
    );
  },
  *Exorcise(play, buster, working) {
    const { state } = play;
    const hold = secretOn(state, working.target, "possessed");
    const ghost = ghostOf(state, hold?.from);
    const power = powerBehind(state, hold?.from);
    const won = (yield* exorcism(state, buster, working, power)) > 0 && hold;
    play.say(
      ALL,
      () => `${won ? "Something loses its grip on" : "Nothing leaves"} ${nameOf(state, working.target ?? null)}.`,
      {
        rule: "exorcise",
      },
    );
    if (won && ghost) manifest(play, ghost);
    if (won) endEffects(play, (effect) => effect === hold);
  },
  *"Relive the Moment"(play, buster, working) {
    const clue = clueFor(play.state, "moment", subjectOf(buster, working));
    const test = powerTest(play.state, buster, working, clue?.tn ?? 15);
    if ((yield* rollSuccesses(test)) === 0 || !clue)
      return play.say(ALL, `The past stays shut to ${buster.name}.`, { rule: test.rule });
    uncover(play, clue);
    const shock = (yield* rollSum(GM, "Feedback", "feedback", 6 - clue.tn, 6, [])) - buster.attributes.will;
    if (shock > 0) yield* hurt(play, buster, shock, false);
  },
  "Follow the Invisible Trail"(play, buster, { target }) {
    const { state } = play;
    const ghost = ghostOf(state, target);
    const gone = !ghost || findById(state.sightings, target)?.fate === "fled";
    if (!gone) locate(state, ghost);
    play.say(ALL, `The pendulum ${swingToward(state, buster, gone ? null : ghost.room)}.`, {
      rule: "follow-the-invisible-trail",
    });
    return undefined;
  },
  "Harden the Mental Fortress"(play, buster, { power, target = "" }) {
    const amount = Math.ceil(ratingIn(buster.powers, power) / 2);
    addEffect(play, { kind: "shielded", on: target, unit: "scene", amount });
    play.say(ALL, () => `${buster.name} shields ${nameOf(play.state, target)}'s mind: +${amount}.`, {
      rule: "harden-the-mental-fortress",
    });
    return undefined;
  },
  *Forebode(play, buster, working) {
    if ((yield* openly(play, buster, working)) === 0) return play.say(ALL, "No vision comes.", { rule: "forebode" });
    const clue = clueFor(play.state, "vision", buster.room);
    if (clue) uncover(play, clue);
    else
      play.say(ALL, () => `A vision comes to ${buster.name}, all symbols. The GM may say what it shows.`, {
        rule: "forebode",
      });
  },
  *Empathy(play, buster, working) {
    const { state } = play;
    const target = working.target ?? null;
    if ((yield* openly(play, buster, working)) === 0)
      return play.say([seatOf(buster)], () => `${nameOf(state, target)} is a closed book.`, { rule: "empathy" });
    const mind = findById(state.hidden.minds, target);
    const notes = [
      mind?.thoughts,
      mind?.story === "lying" && "They are hiding something.",
      secretOn(state, target, "possessed") && "Somebody else is in there too.",
      secretOn(state, target, "influenced") && "One of their feelings is not their own.",
      secretOn(state, target, "dreaming") && "They are in the middle of somebody else's dream.",
    ];
    play.say(
      [seatOf(buster)],
      () => `${nameOf(state, target)}: ${notes.filter(Boolean).join(" ") || "nothing that their face does not show."}`,
      { rule: "empathy" },
    );
  },
  *"Cleanse the Blight"(play, buster, working) {
    const { state } = play;
    const ghost = ghostOf(state, working.target);
    const spot = findById(state.hidden.spots, subjectOf(buster, working));
    const test = powerTest(state, buster, working, ghost ? powerOf(ghost) : (spot?.residue ?? 0));
    const scored = yield* rollSuccesses(test);
    const { rule } = test;
    if (!ghost) {
      const cleared = scored > 0 && spot?.residue;
      if (cleared) spot.residue = 0;
      return play.say(ALL, cleared ? `The residue lifts from ${inASentence(state, spot.id)}.` : "Nothing changes.", {
        rule,
      });
    }
    const lost = Math.min(powerOf(ghost), Math.floor(scored / 2));
    const { name } = locate(state, ghost);
    ghost.drained = Math.min(MOST_POWER, ghost.drained + lost);
    if (lost > 0) ghost.drainedFor = WEEK;
    const sighting = findById(state.sightings, ghost.id);
    if (sighting?.power) sighting.power = Math.max(0, sighting.power - lost);
    play.say(ALL, lost > 0 ? `${name} loses ${lost} Power for a week.` : `${name} is undimmed.`, { rule });
    if (powerOf(ghost) > 0) return;
    meetFate(play, ghost, "disrupted");
    play.say(ALL, `${name} comes apart into nothing.`, { rule, voice: "story" });
  },
};

/** Rolls a mystic power and applies it. */
export function* work(play: Play<State>, buster: Buster, working: PowerUse): Rule {
  const printed = entryOf(WORKS, working.power);
  if (printed) return yield* printed(play, buster, working) ?? [];
  const scored = yield* openly(play, buster, working);
  const [added, target] = [addedGift(play.state, working.power), mortalOf(play.state, working.target)];
  if (scored === 0 || !added) return play.say(ALL, "Nothing comes of it.", { rule: "added-powers" });
  if (added.text) play.say(ALL, added.text, { voice: "story" });
  if (target) yield* applyAddedPower(play, target, added, scored);
}
