import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, reply, temperament } from "../../../engine/bots.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { conditionOf, whyUnable } from "../actions/crew/condition.ts";
import { forHire, readyMade, rollPower, whyNoVacancy } from "../actions/crew/enlist.ts";
import { contain, letGo, powerUp, trap } from "../actions/fight/catch.ts";
import { strain } from "../actions/fight/holding.ts";
import {
  acting,
  bindingSlot,
  declarable,
  declaring,
  freeTraps,
  heldBy,
  isActive,
  spotlight,
  targetsOf,
  whoseGo,
  whyCannot,
} from "../actions/fight/order.ts";
import { defend, resist } from "../actions/fight/questions.ts";
import { declare, pass } from "../actions/fight/turn-actions.ts";
import { instruments, useGear, whyNotGear } from "../actions/site/gear-actions.ts";
import { go, hasTried, interview, pointOut, search, witnesses } from "../actions/site/legwork.ts";
import { attemptAt, usePower, whyNotMystic } from "../actions/site/mystic.ts";
import { layToRest, restable, sourced, stopSource } from "../actions/site/peace.ts";
import { lendRadio, partnersOf, radio, radiosOf, withinArmsReach } from "../actions/site/radios.ts";
import { type MeterFact, spend } from "../actions/site/readings.ts";
import { research } from "../actions/site/research.ts";
import { HERE } from "../actions/site/workings.ts";
import { itemOf } from "../catalogue/gear.ts";
import { readyBusters } from "../catalogue/ready-busters.ts";
import { poolFor, powerLeft, ratingIn } from "../checks/tests.ts";
import { effectOn } from "../state/effects.ts";
import { atLarge, busterAt, mortalsIn, onSite, route, whereIs } from "../state/lookup.ts";
import type { Buster } from "../state/people.ts";
import type { Intent, PublicState, View } from "../state/schema.ts";
import { inSight } from "../state/sightings.ts";
import { train } from "./training.ts";

/** The first buster on their feet decides where the team goes, and how it ends. */
export function leaderOf(table: PublicState): Buster | undefined {
  return table.busters.find((one) => isActive(one) && !whyUnable(table, one));
}

function stepToward(view: View, buster: Buster): string | undefined {
  const foe = view.sightings.find(({ fate, manifest }) => !fate && manifest);
  return foe && foe.room !== buster.room ? route(view, buster.room, foe.room)?.[0] : undefined;
}

const canPlead = (view: View, buster: Buster): boolean =>
  restable(view, buster).length > 0 && !effectOn(view, buster.room, "silence");

/** Somebody or something here that is known to be possessed, when this buster can do something about it. */
function hostToFree(view: View, buster: Buster): string | undefined {
  if (view.effects.length === 0 || ratingIn(buster.powers, "Exorcise") === 0) return undefined;
  const here = [...mortalsIn(view, buster.room), ...view.things.filter(({ room }) => room === buster.room)];
  const host = here.find(({ id }) => id !== buster.id && effectOn(view, id, "possessed"));
  return host && !whyNotMystic(view, buster, "Exorcise") ? host.id : undefined;
}

function deedFor(view: View, buster: Buster, gentle: boolean): Intent {
  if (heldBy(view, buster)) return "hold";
  if (!whyCannot(view, buster, "trap")) return "trap";
  if (stepToward(view, buster) && !whyCannot(view, buster, "move")) return "move";
  if (gentle && view.fight?.turn === 1 && restable(view, buster)[0]?.calm && canPlead(view, buster)) return "other";
  if (hostToFree(view, buster)) return "power";
  if (!whyCannot(view, buster, "pack")) return "pack";
  return whyCannot(view, buster, "contain") ? "other" : "contain";
}

function declared(view: View, buster: Buster, gentle: boolean): Intent {
  const deed = deedFor(view, buster, gentle);
  // The slowest bets on the others catching it first; if they do not, it may fire after all.
  const last = view.fight?.order.findLast(({ id, score }) => score > 0 && findById(view.busters, id));
  if (deed === "contain" && last?.id === buster.id && freeTraps(view, buster).length > 0) return "trap";
  return deed === "hold" ? "other" : deed;
}

/** When everybody has a stream on it, somebody must put theirs down and work the trap. */
function mustLetGo(view: View, buster: Buster): boolean {
  const held = heldBy(view, buster);
  const hasTrap = (one: Buster): boolean => held?.trap !== null || freeTraps(view, one).length > 0;
  if (!held || held.holders.length < 2 || !hasTrap(buster)) return false;
  return !view.busters.some(
    (one) => isActive(one) && !held.holders.includes(one.id) && !whyUnable(view, one) && hasTrap(one),
  );
}

function fight(view: View, buster: Buster, gentle: boolean): Move | undefined {
  if (whoseGo(view) !== buster.seat) return undefined;
  const waiting = declaring(view);
  if (waiting) {
    if (waiting.id !== buster.id) return undefined;
    const deed = declared(view, buster, gentle);
    const [target, another] = view.sightings.length > 1 ? declarable(view, buster, deed) : [];
    return move(declare, { deed, target: another && target?.value });
  }
  const place = acting(view);
  if (place?.id !== buster.id) return undefined;
  if (whyUnable(view, buster)) return move(pass, {});
  if (mustLetGo(view, buster)) return move(letGo, {});
  const deed = bindingSlot(view, buster)?.declared ?? deedFor(view, buster, gentle);
  const room = deed === "move" && stepToward(view, buster);
  if (room) return move(go, { room });
  if (deed === "pack") return move(powerUp, {});
  if (deed === "contain")
    return move(contain, {
      ghost: targetsOf(view, buster, deed)[0]?.value ?? "",
      pool: poolFor(view, buster, "Energy Weapons"),
    });
  if (deed === "trap")
    return move(trap, {
      ghost: targetsOf(view, buster, deed)[0]?.value ?? "",
      pool: poolFor(view, buster, "Athletics"),
    });
  const host = deed === "power" && hostToFree(view, buster);
  if (host) return work(buster, "Exorcise", host);
  const pleads = deed === "other" && gentle && canPlead(view, buster);
  return pleads ? move(layToRest, { ghost: restable(view, buster)[0]?.id ?? "" }) : move(pass, {});
}

function work(buster: Buster, power: string, target?: string): Move {
  return move(usePower, { power, target, pool: Math.min(2, ratingIn(buster.powers, power), powerLeft(buster)) });
}

function mystic(view: View, buster: Buster, power: string, target?: string): Move | undefined {
  const able = ratingIn(buster.powers, power) > 0 && !whyNotMystic(view, buster, power);
  return able && !hasTried(view, buster, attemptAt({ power, target })) ? work(buster, power, target) : undefined;
}

/** The room first, and then each object in it. */
function relive(view: View, buster: Buster): Move | undefined {
  const things = view.things.filter(({ room }) => room === buster.room);
  return [HERE, ...idsOf(things)].map((on) => mystic(view, buster, "Relive the Moment", on)).find(Boolean);
}

/** Hands a spare headset to the leader, and calls in when the two are apart. */
function keepInTouch(view: View, buster: Buster, leader: Buster): Move | undefined {
  const spare = radiosOf(buster).find(({ lentTo }) => !findById(view.busters, lentTo));
  if (spare && withinArmsReach(view, buster).includes(leader))
    return move(lendRadio, { gear: spare.id, to: leader.id });
  if (leader.room === buster.room || hasTried(view, buster, "radio")) return undefined;
  const heard = partnersOf(view, buster).some(({ value, blocked }) => value === leader.id && !blocked);
  return heard
    ? move(radio, { to: leader.id, words: `I am in ${whereIs(view, buster.room)}. Wait for me.` })
    : undefined;
}

function instrument(view: View, buster: Buster, ...uses: string[]): Move | undefined {
  const gear = instruments(buster).find(
    (one) =>
      uses.includes(itemOf(one.name)?.use ?? "") && !hasTried(view, buster, one.name) && !whyNotGear(view, buster, one),
  );
  return gear && move(useGear, { gear: gear.id });
}

function legwork(view: View, buster: Buster): Move | undefined {
  const [ghost] = atLarge(view);
  // A ghost that is in this room, yet shows to nobody, may be inside somebody.
  const suspect =
    ghost?.room === buster.room ? witnesses(view, buster).find(({ questioned }) => questioned) : undefined;
  const host = hostToFree(view, buster) ?? suspect?.id;
  const witness = effectOn(view, buster.room, "silence")
    ? undefined
    : witnesses(view, buster).find(({ questioned }) => !questioned);
  const read = view.job?.tried.some((one) => one.endsWith(" books"));
  return (
    (host ? mystic(view, buster, "Exorcise", host) : undefined) ??
    (witness && move(interview, { person: witness.id })) ??
    (findById(view.rooms, buster.room)?.searched === false ? move(search, {}) : undefined) ??
    (ghost?.room ? undefined : (instrument(view, buster, "meter", "cold") ?? mystic(view, buster, "Sense PKE"))) ??
    (ghost?.motive ? undefined : (relive(view, buster) ?? instrument(view, buster, "tape"))) ??
    (!read && !ghost?.identified && ratingIn(buster.skills, "Research") > 3
      ? move(research, { means: "books" as const })
      : undefined) ??
    (ghost?.power ? undefined : instrument(view, buster, "meter"))
  );
}

/** Where the leader would rather be. */
function destination(view: View, buster: Buster, gentle: boolean): string | undefined {
  const [ghost] = atLarge(view);
  const ready = !gentle || ghost?.manifest || (ghost?.identified && ghost.motive) || (view.job?.beats ?? 0) > 8;
  if (ghost?.room && ready) return ghost.room;
  const unseen = view.rooms.filter(({ id, searched }) => !searched && (id !== ghost?.room || id === buster.room));
  return (findById(unseen, buster.room) ?? unseen[0])?.id ?? ghost?.room ?? undefined;
}

function investigate(view: View, buster: Buster, gentle: boolean): Move {
  const leader = leaderOf(view) ?? buster;
  const call = keepInTouch(view, buster, leader);
  if (call) return call;
  const [source] = sourced(view);
  if (source && leader === buster) return move(stopSource, { ghost: source.id });
  const room = leader === buster ? destination(view, buster, gentle) : leader.room;
  if (room && route(view, buster.room, room)?.length && !whyCannot(view, buster, "move"))
    return move(go, { room, together: leader === buster });
  const unshared = view.glimpses.find(({ id }) => findById(view.sightings, id)?.room !== buster.room);
  if (unshared) return move(pointOut, { ghost: unshared.id });
  if (atLarge(view).some((one) => one.room === buster.room) && !whyCannot(view, buster, "pack"))
    return move(powerUp, {});
  if (inSight(view, buster).length === 0) return legwork(view, buster) ?? move(pass, {});
  // Partners join in once the leader has begun, and leave the last word to them.
  const speaks = leader === buster || (hasTried(view, buster, "peace") && restable(view, buster)[0]?.calm === 0);
  if (gentle && speaks && canPlead(view, buster))
    return move(layToRest, { ghost: restable(view, buster)[0]?.id ?? "" });
  return instrument(view, buster, "mood") ?? move(pass, {});
}

export function recruit({ view }: BotContext<View>): Move {
  const { name } = forHire(view)[0] ?? readyBusters()[0] ?? { name: "" };
  return move(readyMade, { name });
}

function act(seen: BotContext<View>, gentle: boolean): Move | undefined {
  const { view, seat } = seen;
  const buster = busterAt(view, seat);
  if (!buster) return whyNoVacancy(view) ? undefined : recruit(seen);
  if (buster.power === 0) return move(rollPower, {});
  if (!view.job && conditionOf(view, buster) === "dead") return recruit(seen);
  if (!onSite(view) || !isActive(buster)) return train(view, buster);
  if (view.fight) return fight(view, buster, gentle);
  const over = view.sightings.length > 0 && atLarge(view).length === 0 && sourced(view).length === 0;
  return spotlight(view) === buster && !over ? investigate(view, buster, gentle) : undefined;
}

export const answers = [
  reply(defend, (_, { most, melee }) => ({ dice: Math.ceil(most / 2), how: melee ? ("dodge" as const) : undefined })),
  reply(resist, (_, { most }) => ({ dice: Math.ceil(most / 2) })),
  reply(strain, (_, { most }) => ({ dice: most })),
  reply(spend, ({ view }, { successes }) => {
    const placed = atLarge(view)[0]?.room;
    const wanted: MeterFact[] = placed ? ["power", "direction", "distance"] : ["direction", "distance", "power"];
    return { facts: wanted.slice(0, successes) };
  }),
];

export const playerBots: Bot<View>[] = [
  temperament("thorough", "Follows the clues, and tries kindness first.", (seen) => act(seen, true), answers),
  temperament("hasty", "Finds the ghost and opens fire.", (seen) => act(seen, false), answers),
];
