import { seatOf } from "../../../../engine/kit/seats.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { listed, plural } from "../../../../engine/words.ts";
import { MYSTIC_POWERS, printedMysticPower } from "../../catalogue/mystic-powers.ts";
import { adjust, rollSuccesses, rollSum, rollTest } from "../../checks/dice.ts";
import { addTo } from "../../state/bounds.ts";
import type { Buster, Ghost } from "../../state/characters.ts";
import { secretOn } from "../../state/condition.ts";
import { levelOf } from "../../state/derived.ts";
import { ghostOf, looseGhosts, powerBehind, powerOf, spotAt } from "../../state/ghosts.ts";
import { addedEntry } from "../../state/house.ts";
import { sightingOf } from "../../state/lookups.ts";
import { wholeSite, YARDS_A_MILE, yardsBetween } from "../../state/map.ts";
import { inASentence, nameOf, whereIs } from "../../state/names.ts";
import { mortalOf, withBuster } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { mindOf } from "../../state/script.ts";
import { applyAddedPower } from "../added-powers.ts";
import { addEffect, endEffects } from "../effects.ts";
import { hurt } from "../harm.ts";
import { learnMood, locate, manifest, markSpot, meetFate } from "../sightings.ts";
import { clueFor, uncover } from "../site/clues.ts";
import { WEEK } from "../time.ts";
import { type PowerUse, powerTest, rollExorcism, rollOpenly, SENSING_TN, subjectOf } from "./tests.ts";

/** One throw is read against each ghost's own TN, and is shown at the easiest. */
function* sense(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const { state } = play;
  const loose = looseGhosts(state).sort((a, b) => powerOf(b) - powerOf(a));
  const test = powerTest(state, buster, use, SENSING_TN);
  const { tn, rule } = test;
  const { faces } = yield* rollTest(adjust(test, "Power", "target", loose[0] ? -powerOf(loose[0]) : 0, true));
  const scoreFor = (ghost: Ghost): number =>
    faces.flat().filter((face) => face >= Math.max(2, tn - powerOf(ghost))).length;
  const felt = loose.filter((ghost) => scoreFor(ghost) > 0);
  if (!felt[0]) return play.say(ALL, `${buster.name} feels nothing certain.`, { rule });
  for (const ghost of felt) {
    const sighting = locate(state, ghost);
    sighting.sensedBy = withBuster(state, sighting.sensedBy, buster);
  }
  const rooms = [...new Set(felt.map(({ room }) => whereIs(state, room)))];
  play.say(ALL, `${buster.name} feels ${plural(felt.length, "presence")}, in ${listed(rooms)}.`, { rule });
  const extras = scoreFor(felt[0]) - 1;
  for (const ghost of felt.filter((one) => scoreFor(one) > 1).slice(0, extras)) learnMood(play, ghost, rule);
}

function* enterTrance(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const minutes = 20 * (yield* rollOpenly(play.state, buster, use));
  if (minutes === 0) return play.say(ALL, `${buster.name} cannot settle.`, { rule: "trance" });
  // The minutes of settling pass after this.
  const left = minutes + (MYSTIC_POWERS.Trance.settling ?? 0);
  addEffect(play, { kind: "trance", on: buster.id, unit: "minutes", left });
  play.say(ALL, `${buster.name} sees what is hidden, for ${minutes} minutes.`, { rule: "trance" });
}

function* exorcise(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const { state } = play;
  const host = nameOf(state, use.target ?? null);
  const hold = secretOn(state, use.target, "possessed");
  const net = yield* rollExorcism(state, buster, use, powerBehind(state, hold?.from));
  if (net <= 0 || !hold) return play.say(ALL, `Nothing leaves ${host}.`, { rule: "exorcise" });
  play.say(ALL, `Something loses its grip on ${host}.`, { rule: "exorcise" });
  const ghost = ghostOf(state, hold.from);
  if (ghost) manifest(play, ghost);
  endEffects(play, (effect) => effect === hold);
}

function* reliveMoment(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const clue = clueFor(play.state, "moment", subjectOf(buster, use));
  const scored = yield* rollSuccesses(powerTest(play.state, buster, use, clue?.tn ?? 15));
  if (scored === 0 || !clue)
    return play.say(ALL, `The past stays shut to ${buster.name}.`, { rule: "relive-the-moment" });
  uncover(play, buster, clue);
  const shock = (yield* rollSum(GM, "Feedback", "feedback", 6 - clue.tn, GM_ONLY)) - buster.attributes.will;
  if (shock > 0) yield* hurt(play, buster, shock, false);
}

function swingToward(table: PublicState, buster: Buster, room: string | null): string {
  const yards = yardsBetween(wholeSite(table), buster.room, room);
  if (yards === 0) return "hangs straight down: it is here";
  if (yards < YARDS_A_MILE) return `leans toward ${whereIs(table, room)}, some ${yards} yards off`;
  return `stands straight out, toward ${room ? whereIs(table, room) : "the way that it went"}: it could be miles off`;
}

function followTrail(play: Play<State>, buster: Buster, { target }: PowerUse): void {
  const { state } = play;
  const ghost = ghostOf(state, target);
  const gone = !ghost || sightingOf(state, target)?.fate === "fled";
  if (!gone) locate(state, ghost);
  const room = gone ? null : ghost.room;
  play.say(ALL, `The pendulum ${swingToward(state, buster, room)}.`, { rule: "follow-the-invisible-trail" });
}

function shield(play: Play<State>, buster: Buster, { target = "" }: PowerUse): void {
  const amount = Math.ceil(levelOf(buster, "Harden the Mental Fortress") / 2);
  addEffect(play, { kind: "shielded", on: target, unit: "scene", amount });
  const told = `${buster.name} shields ${nameOf(play.state, target)}'s mind: +${amount}.`;
  play.say(ALL, told, { rule: "harden-the-mental-fortress" });
}

function* forebode(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const rule = "forebode";
  if ((yield* rollOpenly(play.state, buster, use)) === 0) return play.say(ALL, "No vision comes.", { rule });
  const clue = clueFor(play.state, "vision", buster.room);
  if (clue) uncover(play, buster, clue);
  else play.say(ALL, `A vision comes to ${buster.name}, all symbols. The GM may say what it shows.`, { rule });
}

function* empathise(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const { state } = play;
  const { target = null } = use;
  const tell = (text: string): void => play.say([seatOf(buster)], text, { rule: "empathy" });
  if ((yield* rollOpenly(state, buster, use)) === 0) return tell(`${nameOf(state, target)} is a closed book.`);
  const mind = mindOf(state, target);
  const notes = [
    mind?.thoughts,
    mind?.story === "lying" && "They are hiding something.",
    secretOn(state, target, "possessed") && "Somebody else is in there too.",
    secretOn(state, target, "influenced") && "One of their feelings is not their own.",
    secretOn(state, target, "dreaming") && "They are in the middle of somebody else's dream.",
  ];
  tell(`${nameOf(state, target)}: ${notes.filter(Boolean).join(" ") || "nothing that their face does not show."}`);
}

function* cleanseResidue(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const rule = "cleanse-the-blight";
  const spot = spotAt(play.state, subjectOf(buster, use));
  const scored = yield* rollSuccesses(powerTest(play.state, buster, use, spot?.residue ?? 0));
  if (scored === 0 || !spot?.residue) return play.say(ALL, "Nothing changes.", { rule });
  markSpot(play.state, spot.id).residue = 0;
  play.say(ALL, `The residue lifts from ${inASentence(play.state, spot.id)}.`, { rule });
}

function* cleanseGhost(play: Play<State>, buster: Buster, use: PowerUse, ghost: Ghost): Rule {
  const rule = "cleanse-the-blight";
  const scored = yield* rollSuccesses(powerTest(play.state, buster, use, powerOf(ghost)));
  const lost = Math.min(powerOf(ghost), Math.floor(scored / 2));
  const sighting = locate(play.state, ghost);
  const { name } = sighting;
  addTo(ghost, "drained", lost);
  if (lost > 0) ghost.drainedFor = WEEK;
  if (sighting.power) sighting.power = Math.max(0, sighting.power - lost);
  play.say(ALL, lost > 0 ? `${name} loses ${lost} Power for a week.` : `${name} is undimmed.`, { rule });
  if (powerOf(ghost) > 0) return;
  meetFate(play, ghost, "disrupted");
  play.say(ALL, `${name} comes apart into nothing.`, { rule, voice: "story" });
}

function* useAddedPower(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  const scored = yield* rollOpenly(play.state, buster, use);
  const added = addedEntry(play.state, "power", use.power);
  if (scored === 0 || !added) return play.say(ALL, "Nothing comes of it.", { rule: "added-powers" });
  if (added.text) play.say(ALL, added.text, { voice: "story" });
  const target = mortalOf(play.state, use.target);
  if (target) yield* applyAddedPower(play, target, added, scored);
}

/** Rolls a mystic power and applies it. */
export function* useMysticPower(play: Play<State>, buster: Buster, use: PowerUse): Rule {
  switch (printedMysticPower(use.power)) {
    case "Sense PKE":
      return yield* sense(play, buster, use);
    case "Trance":
      return yield* enterTrance(play, buster, use);
    case "Exorcise":
      return yield* exorcise(play, buster, use);
    case "Relive the Moment":
      return yield* reliveMoment(play, buster, use);
    case "Follow the Invisible Trail":
      return followTrail(play, buster, use);
    case "Harden the Mental Fortress":
      return shield(play, buster, use);
    case "Forebode":
      return yield* forebode(play, buster, use);
    case "Empathy":
      return yield* empathise(play, buster, use);
    case "Cleanse the Blight": {
      const ghost = ghostOf(play.state, use.target);
      return yield* ghost ? cleanseGhost(play, buster, use, ghost) : cleanseResidue(play, buster, use);
    }
    case undefined:
      return yield* useAddedPower(play, buster, use);
  }
}
