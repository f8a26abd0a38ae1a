import type { Action } from "../../../../engine/action.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { adjust, rollOpposed, secretTest } from "../../checks/dice.ts";
import { chanceOf, skillTest, whySenseless } from "../../checks/tests.ts";
import { atLarge, ghostOf, myBuster } from "../../state/lookup.ts";
import type { Buster } from "../../state/people.ts";
import type { PublicState, Sighting, State, View } from "../../state/schema.ts";
import { inSight, locate, meetFate } from "../../state/sightings.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../fight/order.ts";
import { noteTried, talent } from "./legwork.ts";

export const TO_REST = 3;
const SOFTENING = [
  "stops, and turns to listen.",
  "wavers. A little more would do it.",
  "grows still, then light, then is not there.",
];

/** A known person can be reasoned with, and an animal lured, by those who know what it wants. */
export function canRest({ class: kind, motive }: Sighting): boolean {
  return (kind === "IV" || kind === "VI") && motive !== null;
}

export function restable(view: View, buster: Buster): Sighting[] {
  const seen = inSight(view, buster);
  return atLarge(view).filter((sighting) => canRest(sighting) && seen.some(({ value }) => value === sighting.id));
}

function plea(table: PublicState, buster: Buster, sighting: Sighting, will: number): Rule<number> {
  const skill = sighting.class === "VI" ? talent(buster, "Research", "brains") : talent(buster, "Negotiation", "cool");
  const test = skillTest(table, buster, { skill, tn: will, what: `${buster.name} offers it peace`, rule: "peace" });
  const rating = test.dice;
  test.blind = true;
  if (sighting.mood) adjust(test, "You know its mood", "dice", 2);
  return rollOpposed(test, secretTest(`${sighting.name} clings on`, "peace", will, rating));
}

export const layToRest: Action<State, View, { ghost: string }> = {
  id: "reason",
  label: "Lay it to rest",
  hint: "Offer it what it wants. Three net successes do it, and they add up.",
  by: "player",
  rule: "peace",
  blocked(seen) {
    const why = whyNotNow(seen, "other", "site");
    if (why) return why;
    const buster = myBuster(seen.view, seen.seat);
    if (restable(seen.view, buster).length > 0) return whySenseless(seen.view, { ...buster, traits: [] }, ["hearing"]);
    return "You must face a Class IV or VI ghost, and know what it wants.";
  },
  form: ({ view, seat }) => ({ ghost: pickAmong("Ghost", restable(view, myBuster(view, seat))) }),
  odds: ({ view, seat }, { ghost }) =>
    [3, 5].map((will) =>
      chanceOf(
        () => plea(view, myBuster(view, seat), findById(view.sightings, ghost) as Sighting, will),
        `Progress, if its Will is ${will}:`,
      ),
    ),
  *run(play, input) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const ghost = ghostOf(state, input.ghost);
    if (ghost) {
      const sighting = locate(state, ghost);
      const net = yield* plea(state, buster, sighting, ghost.attributes.will);
      noteTried(state, buster, "peace");
      sighting.calm = Math.min(TO_REST, sighting.calm + Math.max(0, net));
      if (sighting.calm === TO_REST) meetFate(play, ghost, "rested");
      const told = net > 0 ? SOFTENING[sighting.calm - 1] : `will not hear it from ${buster.name}, not yet.`;
      play.say(ALL, () => `${sighting.name} ${told}`, { rule: "peace", voice: "story" });
    }
    yield* endGo(play, buster);
  },
};

export const sourced = ({ sightings }: PublicState): Sighting[] =>
  sightings.filter(({ source, sourceStopped }) => source && !sourceStopped);

export const stopSource: Action<State, View, { ghost: string }> = {
  id: "stop-source",
  label: "Stop its source",
  hint: "So that a Repeater stays gone, and a Class VII can be trapped.",
  by: "player",
  rule: "repeater",
  blocked: (seen) =>
    whyNotNow(seen, "other", "calm site") ?? whyNone(sourced(seen.view), "You know of no source to stop."),
  form: ({ view }) => ({ ghost: pickAmong("Of", sourced(view)) }),
  *run(play, { ghost }) {
    const buster = myBuster(play.state, play.seat);
    const sighting = findById(play.state.sightings, ghost) as Sighting;
    sighting.sourceStopped = true;
    play.say(ALL, () => `${buster.name} puts a stop to what was bringing it here: ${sighting.source}.`, {
      rule: "repeater",
    });
    yield* endGo(play, buster, 10);
  },
};
