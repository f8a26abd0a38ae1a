import { lastResort } from "../../../adventure/bots.ts";
import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { whyCannot } from "../actions/fight/intents.ts";
import { powerUp } from "../actions/fight/stream.ts";
import { pass } from "../actions/fight/turn-actions.ts";
import { lendRadio, partnersOf, radio, radiosOf, withinArmsReach } from "../actions/gear/radios.ts";
import { instruments, useGear, whyNotGear } from "../actions/gear/use-gear.ts";
import { HERE } from "../actions/mystic/tests.ts";
import { attemptAt, whyNotMystic } from "../actions/mystic/use-power.ts";
import { go, interview, pointOut, search, witnesses } from "../actions/site/legwork.ts";
import { layToRest, restable, sourced, stopSource } from "../actions/site/peace.ts";
import { research } from "../actions/site/research.ts";
import { type GearFunction, itemOf } from "../catalogue/gear.ts";
import type { MysticPowerName } from "../catalogue/mystic-powers.ts";
import type { Buster } from "../state/characters.ts";
import { effectOn, whyUnable } from "../state/condition.ts";
import { levelOf, skillOf } from "../state/derived.ts";
import { atLarge } from "../state/ghosts.ts";
import { hasTried, hasTriedAnywhere, hasTriedIn } from "../state/job.ts";
import { busterOf, sightingOf } from "../state/lookups.ts";
import { route, waysFrom } from "../state/map.ts";
import { whereIs } from "../state/names.ts";
import { isActive, thingsIn } from "../state/roster.ts";
import { dialect } from "../story/dialect.ts";
import { inSight, type View } from "../view/view.ts";
import { restraintOf } from "./orders.ts";
import { canPlead, hostToFree, usingPower } from "./player-fight.ts";

/** The first person's buster on their feet, or else the first bot's, decides where the team goes and how it ends. */
export function leaderOf({ view, people = [] }: BotContext<View>): Buster | undefined {
  const isAble = (one: Buster): boolean => isActive(one) && !whyUnable(view, one);
  return view.busters.find((one) => people.includes(seatOf(one)) && isAble(one)) ?? view.busters.find(isAble);
}

function tryPower(view: View, buster: Buster, power: MysticPowerName, target?: string): Move | undefined {
  const able = levelOf(buster, power) > 0 && !whyNotMystic(view, buster, power);
  return able && !hasTried(view, buster, attemptAt({ power, target })) ? usingPower(buster, power, target) : undefined;
}

/** Each object in the room, and then the room itself. */
function relive(view: View, buster: Buster): Move | undefined {
  const things = thingsIn(view, buster.room);
  return [...idsOf(things), HERE].map((on) => tryPower(view, buster, "Relive the Moment", on)).find(Boolean);
}

/** Hands a spare headset to the leader, and calls in when the two are apart. */
function keepInTouch(view: View, buster: Buster, leader: Buster): Move | undefined {
  const spare = radiosOf(buster).find(({ lentTo }) => !busterOf(view, lentTo));
  if (spare && withinArmsReach(view, buster).includes(leader))
    return move(lendRadio, { gear: spare.id, to: leader.id });
  if (leader.room === buster.room || hasTried(view, buster, "radio")) return undefined;
  const heard = partnersOf(view, buster).some(({ value, blocked }) => value === leader.id && !blocked);
  return heard
    ? move(radio, { to: leader.id, words: `I am in ${whereIs(view, buster.room)}. Wait for me.` })
    : undefined;
}

function tryGear(view: View, buster: Buster, ...uses: GearFunction[]): Move | undefined {
  const gear = instruments(buster).find(
    (one) =>
      uses.some((use) => itemOf(one.name)?.use === use) &&
      !hasTried(view, buster, one) &&
      !whyNotGear(view, buster, one),
  );
  return gear && move(useGear, { gear: gear.id });
}

function seekClues(view: View, buster: Buster, defers: boolean): Move | undefined {
  const [ghost] = atLarge(view);
  const place = (): Move | undefined =>
    ghost?.room ? undefined : (tryGear(view, buster, "meter", "cold") ?? tryPower(view, buster, "Sense PKE"));
  const gauge = (): Move | undefined => (ghost?.power ? undefined : tryGear(view, buster, "meter"));
  // A ghost that is in this room, yet shows to nobody, may be inside somebody.
  const suspect =
    ghost?.room === buster.room ? witnesses(view, buster).find(({ questioned }) => questioned) : undefined;
  const host = hostToFree(view, buster) ?? suspect?.id;
  const freeing = host ? tryPower(view, buster, "Exorcise", host) : undefined;
  if (defers) return freeing ?? place() ?? gauge();
  const witness = effectOn(view, buster.room, "silence")
    ? undefined
    : witnesses(view, buster).find(({ questioned }) => !questioned);
  const read = hasTriedAnywhere(view, "books");
  return (
    freeing ??
    (witness && move(interview, { person: witness.id })) ??
    (findById(view.rooms, buster.room)?.searched === false ? move(search, {}) : undefined) ??
    place() ??
    (ghost?.motive ? undefined : (relive(view, buster) ?? tryGear(view, buster, "tape"))) ??
    (!read && !ghost?.identified && skillOf(buster, "Research") > 3
      ? move(research, { means: "books" as const })
      : undefined) ??
    gauge()
  );
}

/** Where the leader would rather be. A room that has thrown the team out is tried again only when it is pointed to. */
function destination(view: View, here: string, gentle: boolean): string | undefined {
  const { story } = view;
  if (story?.hint && route(view, here, story.hint)) return story.hint;
  const [ghost] = atLarge(view);
  const lair =
    ghost?.room && (ghost.room === here || !hasTriedIn(view, ghost.room, "approach")) ? ghost.room : undefined;
  const isReady = !gentle || ghost?.manifest || (ghost?.identified && ghost.motive);
  const isUnsearched = findById(view.rooms, here)?.searched === false;
  if (lair === here ? isReady || isUnsearched : isUnsearched && !(lair && isReady)) return here;
  const ways = waysFrom(view, here);
  const inReach = lair === here || ways.has(lair ?? "") ? lair : undefined;
  if (inReach && isReady) return inReach;
  for (const id of ways.keys()) if (id !== lair && !findById(view.rooms, id)) return id;
  return inReach ?? (isUnsearched ? here : undefined);
}

/** With nowhere left to go, the leader tries the books, takes stock, and at last gives up. */
function atALoss(seen: BotContext<View>): Move | undefined {
  if (!hasTriedAnywhere(seen.view, "books")) return move(research, { means: "books" as const });
  return lastResort(dialect, seen);
}

export function investigate(seen: BotContext<View>, buster: Buster, gentle: boolean): Move {
  const { view } = seen;
  const leader = leaderOf(seen) ?? buster;
  const { defers } = restraintOf(seen, buster);
  const call = keepInTouch(view, buster, leader);
  if (call) return call;
  const [source] = sourced(view);
  if (source && leader === buster) return move(stopSource, { ghost: source.id });
  const room = leader === buster && buster.room ? destination(view, buster.room, gentle) : leader.room;
  const isAway = room && room !== buster.room && route(view, buster.room, room);
  if (isAway && !whyCannot(view, buster, "move")) return move(go, { room, together: leader === buster });
  const unshared = view.glimpses.find(({ id }) => sightingOf(view, id)?.room !== buster.room);
  if (unshared) return move(pointOut, { ghost: unshared.id });
  if (atLarge(view).some((one) => one.room === buster.room) && !whyCannot(view, buster, "pack"))
    return move(powerUp, {});
  if (inSight(view, buster).length === 0)
    return seekClues(view, buster, defers) ?? (room === undefined ? atALoss(seen) : undefined) ?? move(pass, {});
  // Partners join in once the leader has begun, and leave the last word to them.
  const speaks = leader === buster || (hasTried(view, buster, "peace") && restable(view, buster)[0]?.calm === 0);
  if (gentle && !defers && speaks && canPlead(view, buster))
    return move(layToRest, { ghost: restable(view, buster)[0]?.id ?? "" });
  return tryGear(view, buster, "mood") ?? move(pass, {});
}
