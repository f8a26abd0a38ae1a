import type { Question } from "../../../../engine/action.ts";
import { askAll } from "../../../../engine/ask.ts";
import { numberField } from "../../../../engine/kit/fields.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { mapped, removeWhere } from "../../../../engine/lists.ts";
import { dependingOn, type Forecast, forecast } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { HOLDING, struggle, withHolders } from "../../checks/capture.ts";
import { secretTest, type Test } from "../../checks/dice.ts";
import { powersToSuppose } from "../../checks/odds.ts";
import { poolFor, skillTest } from "../../checks/tests.ts";
import type { Buster, Ghost } from "../../state/characters.ts";
import { whyUnable } from "../../state/condition.ts";
import { gearById, hasStream, works } from "../../state/gear.ts";
import { ghostOf, powerOf } from "../../state/ghosts.ts";
import { busterOf, sightingOf } from "../../state/lookups.ts";
import { nameOf } from "../../state/names.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { Sighting } from "../../state/site.ts";
import type { View } from "../../view/view.ts";
import { release } from "../sightings.ts";

const holdersOf = (table: PublicState, { holders }: Sighting): Buster[] =>
  mapped(holders, (id) => busterOf(table, id)).filter((one) => one !== undefined);

function holdTest(table: PublicState, holder: Buster, holders: number, power: number, pool: number): Test {
  const what = `${holder.name} holds on`;
  const test = skillTest(table, holder, { skill: "brawn", tn: power, pool, what, rule: "holding" });
  test.blind = true;
  test.routine = "The struggle";
  return withHolders(test, holders);
}

interface Captive {
  power: number;
  /** Its Brawn, with its Action Pool dice. */
  dice: number;
}

/** `poolOf` gives the Action Pool dice that each holder puts in. */
function contest(table: PublicState, sighting: Sighting, { power, dice }: Captive, poolOf: (id: string) => number) {
  const holders = holdersOf(table, sighting);
  const strongest = holders.reduce((most, { attributes }) => Math.max(most, attributes.brawn), 1);
  const tn = table.options.holding === "power" ? power : strongest;
  return struggle(
    secretTest(`${sighting.name} strains`, "holding", dice, tn),
    mapped(holders, (one) => holdTest(table, one, holders.length, power, poolOf(one.id))),
  );
}

/** A holder knows neither the ghost's Brawn nor what it will spend, so their odds suppose this many dice. */
const SUPPOSED_PULL = 6;

export const strain: Question<View, { who: string; ghost: string; most: number }, { dice: number }> = {
  id: "strain",
  rule: "holding",
  title: ({ view, about: { who, ghost } }) =>
    who === ghost
      ? `${nameOf(view, ghost)} strains against the streams`
      : `${nameOf(view, who)}: hold on to ${nameOf(view, ghost)}`,
  form: ({ about }) => ({
    dice: numberField("Action Pool dice", 0, about.most, {
      initial: about.most,
      hint: "Each makes the pull stronger. They come back next turn.",
    }),
  }),
  odds({ view, about }, { dice }) {
    const sighting = sightingOf(view, about.ghost);
    if (!sighting) return [];
    const against = (captive: Captive, title?: string): Forecast =>
      forecast(() => contest(view, sighting, captive, (id) => (id === about.who ? dice : 0)), HOLDING, title);
    const ghost = ghostOf(view, about.who);
    if (ghost)
      return [against({ power: powerOf(ghost), dice: ghost.attributes.brawn + dice }, "If they spend no dice:")];
    return dependingOn(
      "how strong it is",
      powersToSuppose(sighting.power).map(([title, power]) => against({ power, dice: SUPPOSED_PULL }, title)),
    );
  },
};

/** Everybody who has Action Pool dice left says at once how many they put in. */
function* brace(play: Play<State>, ghost: Ghost, holders: readonly Buster[]): Rule<(id: string) => number> {
  const able = [...holders, ghost].filter((one) => poolFor(play.state, one, "brawn") > 0);
  const asked = mapped(able, (one) => ({
    seat: seatOf(one),
    about: { who: one.id, ghost: ghost.id, most: poolFor(play.state, one, "brawn") },
  }));
  const answers = yield* askAll(strain, asked);
  const spent = (id: string): number => answers[able.findIndex((one) => one.id === id)]?.dice ?? 0;
  for (const one of able) one.actionUsed += spent(one.id);
  return spent;
}

/** Rolled as each round ends, to keep the ghost in the streams for the next. */
export function* testHold(play: Play<State>, sighting: Sighting): Rule {
  const { state } = play;
  const ghost = ghostOf(state, sighting.id);
  if (!ghost || ghost.class === "I") return;
  const poolOf = yield* brace(play, ghost, holdersOf(state, sighting));
  const captive = { power: powerOf(ghost), dice: ghost.attributes.brawn + poolOf(ghost.id) };
  const free = (yield* contest(state, sighting, captive, poolOf)) === "free";
  if (free) release(sighting);
  const told = free ? "tears free of the streams!" : "thrashes, but the hold is good.";
  play.say(ALL, () => `${sighting.name} ${told}`, { rule: "holding" });
}

function checkTrap(play: Play<State>, sighting: Sighting): void {
  const trap = gearById(play.state, sighting.trap);
  if (trap && works(play.state, trap)) return;
  sighting.trap = null;
  sighting.closing = 0;
  play.say(ALL, () => `The trap under ${sighting.name} is dead. Another must be thrown.`, { rule: "trapping" });
}

/** Takes out of a capture the holders who have fallen or left, and the packs and traps that have failed. */
export function checkGrips(play: Play<State>): void {
  const { state } = play;
  for (const sighting of state.sightings) {
    if (sighting.trap) checkTrap(play, sighting);
    if (sighting.holders.length === 0) continue;
    removeWhere(sighting.holders, (id) => {
      const holder = busterOf(state, id);
      return !holder || !hasStream(state, holder) || holder.room !== sighting.room || !!whyUnable(state, holder);
    });
    if (sighting.holders.length > 0) continue;
    release(sighting);
    play.say(ALL, () => `Nobody is holding ${sighting.name} now.`, { rule: "holding" });
  }
}
