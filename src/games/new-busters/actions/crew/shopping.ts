import type { Action } from "../../../../engine/action.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { dataField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, namesOf } from "../../../../engine/lists.ts";
import { keysOf } from "../../../../engine/records.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { dollars, listed } from "../../../../engine/words.ts";
import { ARMOR } from "../../catalogue/gear.ts";
import { MOST } from "../../catalogue/limits.ts";
import { WEAPONS } from "../../catalogue/skills.ts";
import { type Purchase, purchaseSchema } from "../../sheets/buster-file.ts";
import { catalogues } from "../../sheets/catalogues.ts";
import { gearBought } from "../../sheets/convert.ts";
import { Findings } from "../../sheets/findings.ts";
import { priceOf, reviewPurchase } from "../../sheets/purchases.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { traitOf } from "../../state/derived.ts";
import { gearOf } from "../../state/gear.ts";
import type { Terms } from "../../state/house.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { whyIndisposed } from "../gates.ts";

export function whyLaden(buster: Buster, from: Gear["from"]): string | undefined {
  const alike = buster.gear.filter((gear) => gear.from === from && !gear.partOf);
  return whyFull(alike, MOST.gearOfAKind, "such things a buster");
}

export function priceFor(table: PublicState, buster: Buster, purchase: Purchase): number {
  return priceOf(purchase, traitOf(table, buster, "Bargain Boy/Girl"), table);
}

function samplePurchases(): Purchase[] {
  const samples = [{ item: "GPS" }, { item: "Binoculars", grade: "ridiculous", quirks: ["Just what I need"] }];
  return samples.map((one) => purchaseSchema.parse(one));
}

export const buy = busterAction<{ purchase: Purchase }>({
  id: "buy",
  label: "Buy",
  rule: "grades",
  blocked: (view, buster) =>
    whyIndisposed(view, buster) ?? (view.fight ? "The shops can wait." : whyLaden(buster, "cash")),
  form: () => ({ purchase: dataField("Purchase", purchaseSchema, samplePurchases) }),
  objection(view, buster, { purchase }) {
    const found = new Findings();
    reviewPurchase(found, "purchase", purchase, view);
    const price = priceFor(view, buster, purchase);
    const dear = price > buster.cash ? `It costs ${dollars(price)}; you have ${dollars(buster.cash)}.` : undefined;
    return firstError(found.problems) ?? dear;
  },
  apply(play, buster, { purchase }) {
    const price = priceFor(play.state, buster, purchase);
    const gear = gearBought(play.newId(), purchase, play.state);
    buster.cash -= price;
    buster.gear.push(...gear);
    play.say(ALL, `${buster.name} buys: ${listed(namesOf(gear))}, for ${dollars(price)}.`, { rule: "grades" });
  },
});

/** The names of all that can be handed to a buster. */
export function givables(terms: Terms): string[] {
  const weapons = keysOf(WEAPONS).filter((name) => name !== "Fists" && name !== "Proton Wand");
  const names = new Set([...catalogues.equipment(terms).keys(), ...catalogues.goods(terms).keys(), ...weapons]);
  names.delete(ARMOR);
  return [...names];
}

export const issue: Action<State, View, { buster: string; item: string }> = {
  id: "issue",
  label: "Issue gear",
  by: "gm",
  rule: "franchise",
  blocked: ({ view }) => whyNone(view.busters, "There are no busters."),
  form({ view }) {
    return {
      buster: pickAmong("To", view.busters, (one) => ({ blocked: whyLaden(one, "gift") })),
      item: pickField("Item", choicesFrom(givables(view))),
    };
  },
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    buster.gear.push(gearOf(play.newId(), input.item, "gift"));
    play.say(ALL, `${buster.name} is issued: ${input.item}.`, { by: GM });
  },
};
