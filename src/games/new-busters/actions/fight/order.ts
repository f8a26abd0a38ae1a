import type { OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import { GM, type SeatId } from "../../../../engine/seat.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { works } from "../../state/gear.ts";
import { atLarge, busterAt, mortalsIn, myBuster, nameOf, nextTo, onSite } from "../../state/lookup.ts";
import type { Buster, Gear } from "../../state/people.ts";
import {
  INTENTS,
  type InitiativeSlot,
  type Intent,
  type PublicState,
  type Sighting,
  type View,
} from "../../state/schema.ts";
import { inSight } from "../../state/sightings.ts";
import { conditionOf, isPuppet, whyStuck, whyUnable } from "../crew/condition.ts";

const waits = (place: InitiativeSlot): boolean => !place.done && place.score > 0;

/** The slowest who has yet to declare. */
export function declaring({ fight, options }: PublicState): InitiativeSlot | undefined {
  if (!fight || !options.declarations) return undefined;
  let slowest: InitiativeSlot | undefined;
  for (const place of fight.order) if (waits(place) && place.declared === null) slowest = place;
  return slowest;
}

/** The fastest who has yet to act, once all have declared. */
export function acting(table: PublicState): InitiativeSlot | undefined {
  return declaring(table) ? undefined : table.fight?.order.find(waits);
}

export function seatFor(table: PublicState, id: string): SeatId {
  return isPuppet(table, id) ? GM : (findById(table.busters, id)?.seat ?? GM);
}

/** Outside a fight nobody is made to wait, but bots keep to the spotlight. With no buster in it, it is the GM's. */
export function spotlight(table: PublicState): Buster | undefined {
  return table.busters.find((one) => isActive(one) && !table.job?.went.includes(one.id) && !whyUnable(table, one));
}

export function isActive({ seat, leave, power }: Buster): boolean {
  return seat !== null && leave !== "asked" && power > 0;
}

export function whoseGo(table: PublicState): SeatId {
  if (!table.fight) return spotlight(table)?.seat ?? GM;
  const place = declaring(table) ?? acting(table);
  return place ? seatFor(table, place.id) : GM;
}

export function packOf(table: PublicState, buster: Buster): Gear | undefined {
  let chosen: Gear | undefined;
  for (const gear of buster.gear) {
    if (itemOf(gear.name)?.pack && works(table, gear) && (!chosen || streamTn(gear) < streamTn(chosen))) chosen = gear;
  }
  return chosen;
}

export const streamTn = (pack: Gear | undefined): number => itemOf(pack?.name ?? "")?.tn ?? 5;

export function freeTraps(table: PublicState, buster: Buster): Gear[] {
  return buster.gear.filter(
    (gear) =>
      gear.caught.length < (itemOf(gear.name)?.holds ?? 0) &&
      works(table, gear) &&
      !table.sightings.some(({ trap }) => trap === gear.id),
  );
}

export function heldBy(table: PublicState, buster: Buster): Sighting | undefined {
  return table.sightings.find(({ holders }) => holders.includes(buster.id));
}

function heldNear(table: PublicState, buster: Buster): Sighting[] {
  return table.sightings.filter(({ holders, room }) => holders.length > 0 && room === buster.room);
}

export function victimsOf(table: PublicState, attacker: { id: string; room: string | null }): Choice[] {
  return choicesAmong(mortalsIn(table, attacker.room).filter(({ id }) => id !== attacker.id));
}

/** Why a deed cannot be done as things stand, whosever go it is. */
export function whyCannot(view: View, buster: Buster, deed: Intent): string | undefined {
  const holding = heldBy(view, buster);
  if (deed === "hold") return holding ? undefined : "You are holding nothing.";
  if (holding) return `You are holding ${holding.name}. Let go first.`;
  switch (deed) {
    case "pack":
      if (!packOf(view, buster)) return "You have no working pack.";
      return buster.packOn ? "Your pack is already on." : undefined;
    case "contain":
      if (!packOf(view, buster)) return "You have no working pack.";
      if (!buster.packOn) return "Power up your pack first.";
      return whyNone(inSight(view, buster), "You can see no ghost here.");
    case "trap": {
      const held = heldNear(view, buster);
      if (held.length === 0) return "No ghost is being held here.";
      return held.some(({ trap }) => trap) || freeTraps(view, buster).length > 0
        ? undefined
        : "You have no empty trap.";
    }
    case "attack":
      return whyNone(victimsOf(view, buster), "There is nobody here to hit.");
    case "power":
      return whyNone(buster.powers, "You have no mystic powers.");
    case "move":
      return whyStuck(view, buster) ?? whyNone(nextTo(view, buster.room), "No door leads on.");
    case "other":
      return undefined;
  }
}

function inReach(view: View, buster: Buster, deed: Intent): Choice[] {
  if (deed === "contain") return inSight(view, buster);
  if (deed === "trap")
    return choicesAmong(heldNear(view, buster).filter(({ trap }) => trap || freeTraps(view, buster).length > 0));
  return deed === "attack" ? victimsOf(view, buster) : [];
}

/** Whom a deed can be declared against. A ghost here may yet show itself, or be caught, before the deed is due. */
export function declarable(view: View, buster: Buster, deed: Intent): Choice[] {
  if (deed !== "contain" && deed !== "trap") return inReach(view, buster, deed);
  const mayBeHere = ({ id, room, manifest }: Sighting): boolean =>
    room === buster.room || (!manifest && (room === null || findById(view.glimpses, id) !== undefined));
  return choicesAmong(
    atLarge(view).filter((one) => mayBeHere(one) && (one.manifest || view.fight?.foes.includes(one.id))),
  );
}

/** Why a deed is not worth declaring. */
export function whyHopeless(view: View, buster: Buster, deed: Intent): string | undefined {
  const catching = deed === "trap" || (deed === "contain" && buster.packOn && packOf(view, buster));
  if (!catching) return whyCannot(view, buster, deed);
  return declarable(view, buster, deed).length + view.glimpses.length === 0 ? "No ghost is in this room." : undefined;
}

/** The declaration that binds a buster now: none once its target is gone, or its deed is impossible. */
export function bindingSlot(view: View, buster: Buster): InitiativeSlot | undefined {
  const place = view.options.declarations ? acting(view) : undefined;
  if (place?.id !== buster.id || !place.declared || whyCannot(view, buster, place.declared)) return undefined;
  const there =
    place.target === null || inReach(view, buster, place.declared).some(({ value }) => value === place.target);
  return there ? place : undefined;
}

/** Whom a buster may aim a deed at now. */
export function targetsOf(view: View, buster: Buster, deed: Intent): Choice[] {
  const all = inReach(view, buster, deed);
  const target = all.length > 1 && bindingSlot(view, buster)?.target;
  return target ? all.filter(({ value }) => value === target) : all;
}

export function whyNoBuster({ view, seat }: OfferContext<View>): string | undefined {
  const buster = busterAt(view, seat);
  if (!buster) return "Make a buster first.";
  if (buster.leave === "asked") return "Your sheet is waiting for the GM's leave.";
  if (conditionOf(view, buster) === "dead") return `${buster.name} is dead.`;
  return buster.power === 0 ? "Roll your Power first." : undefined;
}

/** The gate for shopping, training and the like, which need somebody on their feet and in their own mind. */
export function whyIndisposed(seen: OfferContext<View>): string | undefined {
  return whyNoBuster(seen) ?? whyUnable(seen.view, myBuster(seen.view, seen.seat));
}

/** The GM can act for whoever is up, so their move names whom it is for, and cannot land on the next in line. */
export function whoseField({ view, seat }: OfferContext<View>, place: InitiativeSlot | undefined) {
  if (seat !== GM || !place) return undefined;
  const all = (view.fight?.order ?? []).map(({ id }) => {
    const label = nameOf(view, id);
    return { value: id, label, blocked: id === place.id ? undefined : `The fight has moved on from ${label}.` };
  });
  return pickField("For", all);
}

export function whyNotTheirGo(table: PublicState, id: string): string | undefined {
  if (!table.fight) return undefined;
  const place = declaring(table);
  if (place) return `${nameOf(table, place.id)} has yet to declare.`;
  const actor = acting(table);
  return actor?.id === id ? undefined : `It is ${actor ? nameOf(table, actor.id) : "the GM"}'s go.`;
}

type Where = "anywhere" | "site" | "calm site" | "fight";

/** The one gate for all that a buster does. */
export function whyNotNow(seen: OfferContext<View>, deed: Intent, where: Where): string | undefined {
  const { view } = seen;
  const buster = busterAt(view, seen.seat);
  const lacking = whyNoBuster(seen);
  if (!buster || lacking) return lacking;
  if (where !== "anywhere" && !onSite(view)) return "You are not on a job.";
  if (where === "calm site" && view.fight) return "There is no time for that in a fight.";
  if (where === "fight" && !view.fight) return "That needs a fight to have started.";
  const reason = whyUnable(view, buster) ?? whyNotTheirGo(view, buster.id) ?? whyCannot(view, buster, deed);
  const declared = reason ? undefined : bindingSlot(view, buster)?.declared;
  return declared && declared !== deed ? `You declared "${INTENTS[declared]}".` : reason;
}
