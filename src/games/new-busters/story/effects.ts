import * as z from "zod";
import type { EffectTerm, Member } from "../../../adventure/dialect.ts";
import { name, whole } from "../../../engine/kit/schema.ts";
import { addOnce, clamp } from "../../../engine/lists.ts";
import { matchName, namesake } from "../../../engine/names.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../engine/seat.ts";
import { dollars, plural } from "../../../engine/words.ts";
import { adoptWhatFits } from "../actions/additions.ts";
import { enterInLedger } from "../actions/crew/ledger.ts";
import { givables, whyLaden } from "../actions/crew/shopping.ts";
import { beginFight, proceed } from "../actions/fight/flow.ts";
import { smash } from "../actions/gear/breakdowns.ts";
import { hurt, loseCool } from "../actions/harm.ts";
import { meetFate, notice } from "../actions/sightings.ts";
import { learnFact } from "../actions/site/clues.ts";
import { calmInSums, TO_REST } from "../actions/site/peace.ts";
import { passTime, WEEK } from "../actions/time.ts";
import { MOST_POWER } from "../catalogue/limits.ts";
import { rollSum } from "../checks/dice.ts";
import { addTo } from "../state/bounds.ts";
import type { Buster, Ghost } from "../state/characters.ts";
import { standingBusters } from "../state/condition.ts";
import { gearOf } from "../state/gear.ts";
import { ghostCalled, powerOf } from "../state/ghosts.ts";
import { busterOf, sightingOf } from "../state/lookups.ts";
import { MOST_FEE, type State } from "../state/schema.ts";
import { bookAt } from "../state/script.ts";
import { FACTS, type Sighting } from "../state/site.ts";
import { bringOn, raise } from "./foes.ts";
import { crewOf } from "./teller.ts";

const money = whole(-MOST_FEE, MOST_FEE);
const dice = whole(1, 12);
const points = whole(1, 30);

/** What `weaken` and `strengthen` do to a ghost's Power. */
const POWER_STEP = 2;

/** Some roll dice, and the rest are done at once. */
type Deed<Whom, T> =
  ((play: Play<State>, whom: Whom, value: T) => Rule) | ((play: Play<State>, whom: Whom, value: T) => void);

/** Whatever it does may end a fight, or a go in one. */
function effect<T>(label: string, schema: z.ZodType<T>, deed: Deed<Member | undefined, T>): EffectTerm<State, T> {
  return {
    label,
    schema,
    *run(play, value, actor) {
      yield* deed(play, actor, value) ?? [];
      yield* proceed(play);
    },
  };
}

function onActor<T>(label: string, schema: z.ZodType<T>, deed: Deed<Buster, T>): EffectTerm<State, T> {
  return effect(label, schema, (play, actor, value) => {
    const buster = busterOf(play.state, actor?.id);
    return buster && deed(play, buster, value);
  });
}

/** It does nothing to a ghost that has met its fate, unless it `lasts` beyond that. */
function onFoe(
  label: string,
  deed: (play: Play<State>, ghost: Ghost) => void,
  lasts = false,
): EffectTerm<State, string> {
  const term = effect(label, name, (play, _, called) => {
    const foe = bookAt(play.state)?.find("foes", called);
    const ghost = foe && raise(play, foe);
    if (ghost && (lasts || !sightingOf(play.state, ghost.id)?.fate)) deed(play, ghost);
  });
  return { ...term, names: ["foes"] };
}

function harm(label: string, physical: boolean): EffectTerm<State, number> {
  return onActor(label, dice, function* (play, buster, count) {
    const kind = physical ? "How much it hurts" : "How hard it hits";
    yield* hurt(play, buster, yield* rollSum(GM, kind, "damage", count, ALL), physical);
  });
}

function mend(label: string, track: "wounds" | "coolLost", unit: string): EffectTerm<State, number> {
  return onActor(label, points, (play, buster, most) => {
    const gained = Math.min(most, buster[track]);
    buster[track] -= gained;
    if (gained > 0) play.say(ALL, `${buster.name} regains ${plural(gained, unit)}.`, { rule: "story-effects" });
  });
}

function fated(label: string, fate: Sighting["fate"], told: string): EffectTerm<State, string> {
  return onFoe(label, (play, ghost) => {
    meetFate(play, ghost, fate);
    play.say(ALL, `${notice(play.state, ghost).name} ${told}.`, { rule: "story-effects" });
  });
}

/** A reading that the team has taken is now out of date. */
function tellOfPower(play: Play<State>, ghost: Ghost): void {
  const sighting = sightingOf(play.state, ghost.id);
  if (sighting) sighting.power = null;
  play.say(GM_ONLY, `${ghost.name} is at Power ${powerOf(ghost)}.`, { rule: "story-effects" });
}

function give(play: Play<State>, buster: Buster, wanted: string): void {
  const { state } = play;
  const brought = namesake(wanted, bookAt(state)?.script.additions ?? []);
  if (brought) adoptWhatFits(play, [brought]);
  const item = matchName(wanted, givables(state)) ?? wanted;
  const isLaden = whyLaden(buster, "gift");
  if (!isLaden) buster.gear.push(gearOf(play.newId(), item, "gift"));
  play.say(ALL, `${buster.name} ${isLaden ? "has no room for" : "gains"}: ${item}.`, { rule: "story-effects" });
}

function* fight(play: Play<State>, _: unknown, called: string): Rule {
  const { state } = play;
  const foe = bookAt(state)?.find("foes", called);
  const ghost = foe && bringOn(play, foe);
  if (ghost && state.fight) addOnce(state.fight.foes, ghost.id);
  else if (ghost && standingBusters(state).length > 0) yield* beginFight(play, [ghost.id]);
}

export const EFFECTS: Readonly<Record<string, EffectTerm<State>>> = {
  hurt: harm("Dice of Physical damage", true),
  stun: harm("Dice of Mental damage", false),
  scare: onActor("Cool points lost", points, (play, buster, lost) => void loseCool(play, buster, lost, "tracks")),
  heal: mend("Hit points regained", "wounds", "hit point"),
  calm: mend("Cool points regained", "coolLost", "Cool point"),
  give: onActor("Give the item", name, give),
  break: onActor("Break their", name, (play, { gear }, wanted) => {
    const carried = namesake(wanted, gear);
    if (carried) smash(play, carried);
  }),
  experience: effect("Experience for each", points, (play, _, gained) => {
    for (const buster of crewOf(play.state)) addTo(buster, "experience", gained);
    play.say(ALL, `Each buster gains ${gained} experience.`, { rule: "story-effects" });
  }),
  fee: effect("Dollars on the fee", money, ({ state: { job }, say }, _, more) => {
    if (!job) return;
    job.fee = clamp(job.fee + more, 0, MOST_FEE);
    say(ALL, `The fee is now ${dollars(job.fee)}.`, { rule: "ledger" });
  }),
  bill: effect("Dollars of damage", money, ({ state: { job }, say }, _, more) => {
    if (!job) return;
    addTo(job, "bill", more);
    say(ALL, `The damage now comes to ${dollars(job.bill)}.`, { rule: "ledger" });
  }),
  pay: effect("Dollars from the bank", money, (play, _, cost) => {
    enterInLedger(play, `${cost < 0 ? "Takings" : "Expenses"} at "${play.state.story?.title}"`, 0 - cost);
  }),
  wait: effect("Minutes pass", whole(1, 9999), (play, _, minutes) => {
    play.say(ALL, `${plural(minutes, "minute")} later.`);
    passTime(play, minutes);
  }),
  learn: effect("Learn the ghost's", z.enum(FACTS), (play, _, fact) => {
    const ghost = ghostCalled(play.state, undefined);
    if (ghost) learnFact(play, ghost, fact, "as you have heard");
  }),
  weaken: onFoe("Weaken", (play, ghost) => {
    addTo(ghost, "drained", clamp(powerOf(ghost) - 1, 0, POWER_STEP));
    ghost.drainedFor = WEEK;
    tellOfPower(play, ghost);
  }),
  strengthen: onFoe("Strengthen", (play, ghost) => {
    ghost.power = Math.min(MOST_POWER, ghost.power + POWER_STEP);
    tellOfPower(play, ghost);
  }),
  soothe: onFoe("Soothe", (play, ghost) => {
    const sighting = notice(play.state, ghost);
    sighting.calm = Math.min(TO_REST - 1, sighting.calm + 1);
    play.say(ALL, `${sighting.name} ${sighting.calm > 1 ? "is nearly ready to go" : "softens a little"}.`, {
      rule: "peace",
      sums: calmInSums(sighting),
    });
  }),
  sever: onFoe(
    "Stop the source of",
    (play, ghost) => {
      learnFact(play, ghost, "source", "whatever it was");
      notice(play.state, ghost).sourceStopped = true;
    },
    true,
  ),
  rest: fated("Lay to rest", "rested", "is at rest"),
  banish: fated("Disrupt", "disrupted", "comes apart"),
  flee: fated("Drive off", "fled", "gets away"),
  fight: { ...effect("Fight", name, fight), names: ["foes"] },
};
