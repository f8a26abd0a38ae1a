import type { OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import { GM } from "../../../../engine/seat.ts";
import type { Buster } from "../../state/characters.ts";
import { whyStuck } from "../../state/condition.ts";
import { freeTraps, hasStream, packOf } from "../../state/gear.ts";
import { atLarge, heldBy } from "../../state/ghosts.ts";
import { nextTo } from "../../state/map.ts";
import { nameOf } from "../../state/names.ts";
import { acting } from "../../state/order.ts";
import { othersWith } from "../../state/roster.ts";
import type { InitiativeSlot, Intent, PublicState } from "../../state/schema.ts";
import type { Sighting } from "../../state/site.ts";
import { inSight, type View } from "../../view/view.ts";

function heldNear(table: PublicState, buster: Buster): Sighting[] {
  return table.sightings.filter(({ holders, room }) => holders.length > 0 && room === buster.room);
}

function inReach(view: View, buster: Buster, intent: Intent): Choice[] {
  if (intent === "contain") return inSight(view, buster);
  if (intent === "trap")
    return choicesAmong(heldNear(view, buster).filter(({ trap }) => trap || freeTraps(view, buster).length > 0));
  return intent === "attack" ? choicesAmong(othersWith(view, buster)) : [];
}

/** Why an intent cannot be done as things stand, whosever go it is. */
export function whyCannot(view: View, buster: Buster, intent: Intent): string | undefined {
  const holding = heldBy(view, buster);
  if (intent === "hold") return holding ? undefined : "You are holding nothing.";
  if (holding) return `You are holding ${holding.name}. Let go first.`;
  switch (intent) {
    case "pack":
      if (!packOf(view, buster)) return "You have no working pack.";
      return buster.packOn ? "Your pack is already on." : undefined;
    case "contain":
      if (!packOf(view, buster)) return "You have no working pack.";
      if (!buster.packOn) return "Power up your pack first.";
      return whyNone(inSight(view, buster), "You can see no ghost here.");
    case "trap":
      if (heldNear(view, buster).length === 0) return "No ghost is being held here.";
      return whyNone(inReach(view, buster, "trap"), "You have no empty trap.");
    case "attack":
      return whyNone(othersWith(view, buster), "There is nobody here to hit.");
    case "power":
      return whyNone(buster.powers, "You have no mystic powers.");
    case "move":
      return whyStuck(view, buster) ?? whyNone(nextTo(view, buster.room), "No door leads on.");
    case "other":
      return undefined;
  }
}

/** Whom an intent can be declared against. A ghost here may yet show itself, or be caught, before it is due. */
export function declarable(view: View, buster: Buster, intent: Intent): Choice[] {
  if (intent !== "contain" && intent !== "trap") return inReach(view, buster, intent);
  const mayBeHere = ({ id, room, manifest }: Sighting): boolean =>
    room === buster.room || (!manifest && (room === null || findById(view.glimpses, id) !== undefined));
  return choicesAmong(
    atLarge(view).filter((one) => mayBeHere(one) && (one.manifest || view.fight?.foes.includes(one.id))),
  );
}

/** Why an intent is not worth declaring. */
export function whyHopeless(view: View, buster: Buster, intent: Intent): string | undefined {
  const catching = intent === "trap" || (intent === "contain" && hasStream(view, buster));
  if (!catching) return whyCannot(view, buster, intent);
  return declarable(view, buster, intent).length + view.glimpses.length === 0 ? "No ghost is in this room." : undefined;
}

/** The declaration that binds a buster now: none once its target is gone, or what it intends is impossible. */
export function bindingSlot(view: View, buster: Buster): InitiativeSlot | undefined {
  const slot = view.options.declarations ? acting(view) : undefined;
  if (slot?.id !== buster.id || !slot.declared || whyCannot(view, buster, slot.declared)) return undefined;
  const there = slot.target === null || inReach(view, buster, slot.declared).some(({ value }) => value === slot.target);
  return there ? slot : undefined;
}

/** Whom a buster may aim at now. */
export function targetsOf(view: View, buster: Buster, intent: Intent): Choice[] {
  const all = inReach(view, buster, intent);
  const target = all.length > 1 && bindingSlot(view, buster)?.target;
  return target ? all.filter(({ value }) => value === target) : all;
}

/** The GM can act for whoever is up, so their move names whom it is for, and cannot land on the next in line. */
export function whoseField({ view, seat }: OfferContext<View>, slot: InitiativeSlot | undefined) {
  if (seat !== GM || !slot) return undefined;
  const all = (view.fight?.order ?? []).map(({ id }) => {
    const label = nameOf(view, id);
    return { value: id, label, blocked: id === slot.id ? undefined : `The fight has moved on from ${label}.` };
  });
  return pickField("For", all);
}
