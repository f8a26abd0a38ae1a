import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { dependingOn } from "../../../../engine/odds.ts";
import type { Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { adjust, rollOpposed, secretTest } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { betterOf, skillTest } from "../../checks/tests.ts";
import type { Buster } from "../../state/characters.ts";
import { whySilent } from "../../state/condition.ts";
import { atLarge, ghostOf } from "../../state/ghosts.ts";
import { noteTried } from "../../state/job.ts";
import type { PublicState } from "../../state/schema.ts";
import type { Sighting } from "../../state/site.ts";
import { inSight, type View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";
import { locate, meetFate } from "../sightings.ts";

export const TO_REST = 3;
const SOFTENING = [
  "stops, and turns to listen.",
  "wavers. A little more would do it.",
  "grows still, then light, then is not there.",
];

export const calmInSums = ({ calm }: Sighting): string => `Calmed: ${calm} of ${TO_REST}.`;

/** A known person can be reasoned with, and an animal lured, by those who know what it wants. */
export function canRest({ class: kind, motive }: Sighting): boolean {
  return (kind === "IV" || kind === "VI") && motive !== null;
}

/** Why a ghost cannot be reasoned with, as far as the team knows. */
export function whatPeaceLacks({ class: kind, motive }: Sighting): string | undefined {
  if (kind && !["III", "IV", "VI"].includes(kind)) return "It cannot be talked to rest.";
  const lacks = [!kind && "what it is", kind === "III" && "who it was", !motive && "what it wants"].filter(Boolean);
  return lacks.length > 0 ? `To lay it to rest, find out ${lacks.join(" and ")}.` : undefined;
}

export function restable(view: View, buster: Buster): Sighting[] {
  const seen = inSight(view, buster);
  return atLarge(view).filter((sighting) => canRest(sighting) && seen.some(({ value }) => value === sighting.id));
}

function plead(table: PublicState, buster: Buster, sighting: Sighting, will: number): Rule<number> {
  const skill =
    sighting.class === "VI" ? betterOf(buster, "Research", "brains") : betterOf(buster, "Negotiation", "cool");
  const test = skillTest(table, buster, { skill, tn: will, what: `${buster.name} offers it peace`, rule: "peace" });
  const rating = test.dice;
  test.blind = true;
  if (sighting.calm === TO_REST - 1) test.moment = "deciding";
  if (sighting.mood) adjust(test, "You know its mood", "dice", 2);
  return rollOpposed(test, secretTest(`${sighting.name} clings on`, "peace", will, rating));
}

const LIKELY_WILLS = { "To reach a mild ghost:": 3, "A stubborn one:": 5 };

export const layToRest = busterAction<{ ghost: string }>({
  id: "reason",
  label: "Lay it to rest",
  hint: "Offer it what it wants. It may take more than one try, and they add up.",
  rule: "peace",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "site") ??
    whyNone(restable(view, buster), "You must face a ghost, and know who it was and what it wants.") ??
    whySilent(view, buster.room),
  form: (view, buster) => ({ ghost: pickAmong("Ghost", restable(view, buster)) }),
  odds: (view, buster, { ghost }) =>
    dependingOn(
      "how stubborn it is",
      Object.entries(LIKELY_WILLS).map(([title, will]) =>
        chanceOf(() => plead(view, buster, byId(view.sightings, ghost), will), title),
      ),
    ),
  *run(play, buster, input) {
    const { state } = play;
    const ghost = ghostOf(state, input.ghost);
    if (ghost) {
      const sighting = locate(state, ghost);
      const net = yield* plead(state, buster, sighting, ghost.attributes.will);
      noteTried(state, buster, "peace");
      sighting.calm = Math.min(TO_REST, sighting.calm + Math.max(0, net));
      if (sighting.calm === TO_REST) meetFate(play, ghost, "rested");
      const told = net > 0 ? SOFTENING[sighting.calm - 1] : `will not hear it from ${buster.name}, not yet.`;
      play.say(ALL, `${sighting.name} ${told}`, { rule: "peace", voice: "story", sums: calmInSums(sighting) });
    }
    yield* endGo(play, buster);
  },
});

export const sourced = ({ sightings }: PublicState): Sighting[] =>
  sightings.filter(({ source, sourceStopped }) => source && !sourceStopped);

export const stopSource = busterAction<{ ghost: string }>({
  id: "stop-source",
  label: "Stop its source",
  hint: "So that a Repeater stays gone, and a Class VII can be trapped.",
  rule: "repeater",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "calm site") ?? whyNone(sourced(view), "You know of no source to stop."),
  form: (view) => ({ ghost: pickAmong("Of", sourced(view)) }),
  *run(play, buster, { ghost }) {
    const sighting = byId(play.state.sightings, ghost);
    sighting.sourceStopped = true;
    play.say(ALL, `${buster.name} puts a stop to what was bringing it here: ${sighting.source}.`, { rule: "repeater" });
    yield* endGo(play, buster, 10);
  },
});
