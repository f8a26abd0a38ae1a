import type { Action, OfferContext } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import type { NumberField } from "../../../../engine/fields.ts";
import { numberField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import { forecast } from "../../../../engine/odds.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { itemOf } from "../../catalogue/gear.ts";
import {
  adjust,
  CONTAINING,
  containment,
  fireStream,
  rollSuccesses,
  rollSum,
  secretTest,
  type Test,
} from "../../checks/dice.ts";
import { chanceOf, poolFor, skillTest } from "../../checks/tests.ts";
import { addEffect, effectOn } from "../../state/effects.ts";
import { gearById } from "../../state/gear.ts";
import { busterAt, ghostOf, mortalOf, myBuster, nameOf, powerOf } from "../../state/lookup.ts";
import type { Buster, Gear, Ghost } from "../../state/people.ts";
import type { PublicState, Sighting, State, View } from "../../state/schema.ts";
import { locate, manifest, meetFate, release } from "../../state/sightings.ts";
import { hurt } from "../crew/harm.ts";
import { closeGo, endGo, proceed } from "./flow.ts";
import { acting, freeTraps, heldBy, packOf, streamTn, targetsOf, whyNotNow } from "./order.ts";
import { collateral, defenceOf, FITTINGS } from "./questions.ts";

function poolField({ view, seat }: OfferContext<View>, skill: string): NumberField {
  const most = poolFor(view, myBuster(view, seat), skill);
  return numberField("Action Pool dice", 0, most, {
    initial: most,
    rule: "pools",
    hint: "What you keep, you can dodge with.",
  });
}

export const powerUp: Action<State, View, object> = {
  id: "power-up",
  label: "Power up",
  hint: "In a fight it takes your action.",
  by: "player",
  rule: "proton-pack",
  blocked: (seen) => whyNotNow(seen, "pack", "site"),
  *run(play) {
    const buster = myBuster(play.state, play.seat);
    buster.packOn = true;
    play.say(ALL, () => `${buster.name}'s pack whines up to full.`, { rule: "proton-pack" });
    if (play.state.fight) yield* endGo(play, buster);
  },
};

function streamTest(table: PublicState, buster: Buster, ghost: string, pool: number): Test {
  const tn = streamTn(packOf(table, buster));
  const what = `${buster.name} fires a stream`;
  const test = skillTest(table, buster, { skill: "Energy Weapons", tn, pool, when: ["aim"], what, rule: "containing" });
  test.ones = true;
  return findById(table.sightings, ghost)?.leads.includes(buster.id) ? adjust(test, "A lead", "target", -1) : test;
}

export function* wreck(play: Play<State>, shooter: Buster, ones: number): Rule {
  const { state } = play;
  const damage = yield* rollSum(play.seat, "Collateral damage", "collateral", ones, 6, ALL);
  if (damage === 0) return;
  const { room } = shooter;
  const crowded = state.things.some((one) => one.room === room) || state.people.some((one) => one.room === room);
  const { victim } = crowded ? yield* ask(collateral, GM, { room, damage }) : { victim: FITTINGS };
  const mortal = mortalOf(state, victim);
  if (mortal) return yield* hurt(play, mortal, damage, true);
  const thing = findById(state.things, victim);
  if (thing) thing.damage = Math.min(9999, thing.damage + damage);
  const cost = damage * state.house.dollarsPerDamage;
  if (state.job) state.job.bill = Math.min(99_999_999, state.job.bill + cost);
  play.say(ALL, () => `The stream scorches ${thing?.name ?? "the walls"}: ${dollars(cost)} on the bill.`, {
    rule: "collateral",
  });
}

export const contain: Action<State, View, { ghost: string; pool: number }> = {
  id: "contain",
  label: "Fire the stream",
  hint: "3 net successes contain it. 1 or 2 give you a lead for your next round.",
  by: "player",
  rule: "containing",
  blocked: (seen) => whyNotNow(seen, "contain", "fight"),
  form: (seen) => ({
    ghost: pickField("At", targetsOf(seen.view, myBuster(seen.view, seen.seat), "contain")),
    pool: poolField(seen, "Energy Weapons"),
  }),
  odds({ view, seat }, { ghost, pool }) {
    const stream = streamTest(view, myBuster(view, seat), ghost, pool);
    const against = (dice: number, title: string) =>
      forecast(() => containment(stream, secretTest("Dodge", "defence", dice, 4)), CONTAINING, title);
    const sighting = findById(view.sightings, ghost);
    if (view.options.containing === "power")
      return (sighting?.power ? [sighting.power] : [2, 6, 10]).map((power) =>
        against(power, `If its Power is ${power}`),
      );
    if (sighting?.holders.length) return [against(0, "Held, it cannot dodge")];
    return [
      against(0, "If it does not dodge"),
      ...[3, 6].map((dice) => against(dice, `If it dodges with ${dice} dice`)),
    ];
  },
  stakes: () => ["Every 1 does a d6 of collateral damage."],
  *run(play, { ghost: id, pool }) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const ghost = ghostOf(state, id);
    if (!ghost) return yield* endGo(play, buster);
    const sighting = locate(state, ghost);
    if (state.fight && !state.fight.foes.includes(id)) state.fight.foes.push(id);
    sighting.calm = 0;
    const stream = streamTest(state, buster, id, pool);
    buster.actionUsed += pool;
    const dodge =
      state.options.containing === "power"
        ? secretTest(`${sighting.name} resists`, "containing", powerOf(ghost), 4)
        : yield* defenceOf(play, ghost, `${buster.name}'s stream`);
    const { outcome, shot } = yield* fireStream(stream, dodge);
    if (outcome === "contained") {
      manifest(play, ghost);
      sighting.holders.push(buster.id);
    }
    const told = { miss: "misses", lead: "has a lead on", contained: "has contained" }[outcome];
    play.say(ALL, () => `${buster.name} ${told} ${sighting.name}.`, { rule: "containing" });
    yield* wreck(play, buster, shot.ones);
    closeGo(play, acting(state));
    if (outcome === "lead")
      sighting.leads = [...sighting.leads.filter((one) => findById(state.busters, one)), buster.id];
    yield* proceed(play);
  },
};

export const letGo: Action<State, View, object> = {
  id: "let-go",
  label: "Let go",
  by: "player",
  rule: "holding",
  blocked({ view, seat }) {
    const buster = busterAt(view, seat);
    return buster && heldBy(view, buster) ? undefined : "You are holding nothing.";
  },
  apply(play) {
    const buster = myBuster(play.state, play.seat);
    const sighting = heldBy(play.state, buster);
    if (!sighting) return;
    sighting.holders = sighting.holders.filter((id) => id !== buster.id);
    if (sighting.holders.length === 0) release(sighting);
    play.say(ALL, () => `${buster.name} lets go of ${sighting.name}.`, { rule: "holding" });
  },
};

export const TO_CLOSE = 3;

function trapOf(table: PublicState, buster: Buster, sighting: Sighting): Gear | undefined {
  return sighting.trap ? gearById(table, sighting.trap) : freeTraps(table, buster)[0];
}

/** The next step with the trap: a throw until it is placed, and then the closing. */
export function isClosing(table: PublicState, sighting: Sighting): boolean {
  return sighting.trap !== null || table.options.trap === "close";
}

function trapTest(table: PublicState, buster: Buster, sighting: Sighting, pool: number): Test {
  const closing = isClosing(table, sighting);
  const what = `${buster.name} ${closing ? "closes" : "throws"} the trap`;
  const when = closing ? [] : (["aim"] as const);
  const test = skillTest(table, buster, {
    skill: "Athletics",
    tn: closing ? 5 : 4,
    pool,
    when,
    what,
    rule: "trapping",
  });
  if (closing) adjust(test, "Holders", "target", -sighting.holders.length);
  if (itemOf(trapOf(table, buster, sighting)?.name ?? "")?.clings) return adjust(test, "Improved trap", "target", -1);
  return !closing && effectOn(table, sighting.id, "flying") ? adjust(test, "It is aloft", "target", 1) : test;
}

const BURSTS_AT = 6;

const bursting = (name: string, power: number): Test =>
  secretTest(`${name} tests the trap`, "metaspectres", power, BURSTS_AT);

/** A Class VII bursts most traps, until what lets it in has been stopped. */
function* snapShut(play: Play<State>, gear: Gear, ghost: Ghost, sighting: Sighting): Rule {
  play.say(ALL, () => `The trap snaps shut on ${sighting.name}.`, { rule: "trapping", voice: "story" });
  const mighty = ghost.class === "VII" && !sighting.sourceStopped;
  if (!mighty || (yield* rollSuccesses(bursting(sighting.name, powerOf(ghost)))) === 0) {
    meetFate(play, ghost, "trapped");
    gear.caught = [...gear.caught, ghost.id].slice(-4);
    return;
  }
  release(sighting);
  sighting.trap = null;
  sighting.class = ghost.class;
  addEffect(play, { kind: "failed", on: gear.id, unit: "lasting" });
  play.say(
    ALL,
    () => `It bursts open again, in pieces. ${sighting.name} is Class VII: first stop whatever lets it in.`,
    {
      rule: "metaspectres",
    },
  );
}

export const trap: Action<State, View, { ghost: string; pool: number }> = {
  id: "trap",
  label: "Work the trap",
  hint: "Throw it under a held ghost, then close it.",
  by: "player",
  rule: "trapping",
  blocked: (seen) => whyNotNow(seen, "trap", "fight"),
  form(seen) {
    const buster = myBuster(seen.view, seen.seat);
    const held = targetsOf(seen.view, buster, "trap");
    return { ghost: pickField("Under", held), pool: poolField(seen, "Athletics") };
  },
  odds({ view, seat }, { ghost, pool }) {
    const sighting = findById(view.sightings, ghost);
    if (!sighting) return [];
    const test = trapTest(view, myBuster(view, seat), sighting, pool);
    const closing = isClosing(view, sighting);
    const title = closing ? "To close it now" : "To place it";
    const now = chanceOf(() => rollSuccesses(test), title, closing ? TO_CLOSE - sighting.closing : 1);
    if (sighting.class !== "VII" || sighting.sourceStopped) return [now];
    const power = sighting.power ?? 20;
    const keeps = function* (): Rule<number> {
      return 1 - (yield* rollSuccesses(bursting(sighting.name, power)));
    };
    return [now, chanceOf(keeps, `To keep a Class VII of Power ${power} inside`)];
  },
  *run(play, { ghost: id, pool }) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const [sighting, ghost] = [findById(state.sightings, id), ghostOf(state, id)];
    const gear = sighting && trapOf(state, buster, sighting);
    if (!sighting || !ghost || !gear) {
      if (sighting) sighting.trap = null;
      return yield* endGo(play, buster);
    }
    const closing = isClosing(state, sighting);
    buster.actionUsed += pool;
    const scored = yield* rollSuccesses(trapTest(state, buster, sighting, pool));
    if (closing || scored > 0) sighting.trap = gear.id;
    if (closing) sighting.closing = Math.min(TO_CLOSE, sighting.closing + scored);
    if (sighting.closing >= TO_CLOSE || (state.options.trap === "throw" && scored > 0)) {
      yield* snapShut(play, gear, ghost, sighting);
    } else if (closing) play.say(ALL, () => `Closing: ${sighting.closing} of ${TO_CLOSE}.`, { rule: "trapping" });
    else if (scored > 0) play.say(ALL, () => `The trap slides under ${sighting.name}.`, { rule: "trapping" });
    else {
      const tell = ({ total }: { total: number }): string => (total <= 50 ? "it overshoots" : "it falls short");
      yield* roll({
        by: play.seat,
        to: ALL,
        label: "The trap goes wide",
        rule: "trapping",
        pools: [{ count: 1, sides: 100 }],
        tell,
      });
    }
    yield* endGo(play, buster);
  },
};

export const fullTraps = (buster: Buster | undefined): Gear[] =>
  buster?.gear.filter(({ caught }) => caught.length > 0) ?? [];

export function emptyTrap(play: Play<State>, buster: Buster, trap: string): void {
  const { state } = play;
  for (const id of findById(buster.gear, trap)?.caught.splice(0) ?? []) {
    const ghost = ghostOf(state, id);
    if (!ghost) continue;
    ghost.room = buster.room;
    locate(state, ghost).fate = null;
    play.say(ALL, () => `${nameOf(state, id)} slips out of the trap.`, { rule: "containment-trap" });
    manifest(play, ghost);
  }
}

export const openTrap: Action<State, View, { trap: string }> = {
  id: "open-trap",
  label: "Open a full trap",
  by: "player",
  rule: "containment-trap",
  blocked: (seen) =>
    whyNotNow(seen, "other", "site") ?? whyNone(fullTraps(busterAt(seen.view, seen.seat)), "Your traps are empty."),
  form: ({ view, seat }) => ({ trap: pickAmong("Trap", fullTraps(busterAt(view, seat))) }),
  confirm: () => "Whatever is inside will get out.",
  *run(play, input) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    emptyTrap(play, buster, input.trap);
    yield* endGo(play, buster);
  },
};
