import type { Action } from "../../../../engine/action.ts";
import { choicesFrom } from "../../../../engine/fields.ts";
import { dataField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { findById, namesOf } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { dollars, listed } from "../../../../engine/words.ts";
import { WEAPONS } from "../../catalogue/skills.ts";
import { type Purchase, purchaseSchema } from "../../sheets/buster-file.ts";
import { gearBought, gearOf } from "../../sheets/convert.ts";
import { catalogues, priceOf, reviewPurchase } from "../../sheets/costs.ts";
import { Findings } from "../../sheets/findings.ts";
import { traitOf } from "../../state/derived.ts";
import { myBuster } from "../../state/lookup.ts";
import type { Buster, Gear } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { whyIndisposed } from "../fight/order.ts";

function whyLaden(buster: Buster, from: Gear["from"]): string | undefined {
  return whyFull(
    buster.gear.filter((gear) => gear.from === from && !gear.partOf),
    20,
    "such things a buster",
  );
}

export function priceFor(table: PublicState, buster: Buster, purchase: Purchase): number {
  return priceOf(purchase, traitOf(table, buster, "Bargain Boy/Girl"), table);
}

export const buy: Action<State, View, { purchase: Purchase }> = {
  id: "buy",
  label: "Buy",
  by: "player",
  rule: "grades",
  blocked: (seen) =>
    whyIndisposed(seen) ?? (seen.view.fight ? "The shops can wait." : whyLaden(myBuster(seen.view, seen.seat), "cash")),
  form: () => ({
    purchase: dataField("Purchase", purchaseSchema, () =>
      [{ item: "GPS" }, { item: "Binoculars", grade: "ridiculous", quirks: ["Just what I need"] }].map((one) =>
        purchaseSchema.parse(one),
      ),
    ),
  }),
  objection({ view, seat }, { purchase }) {
    const found = new Findings();
    reviewPurchase(found, "purchase", purchase, view);
    const buster = myBuster(view, seat);
    const price = priceFor(view, buster, purchase);
    return (
      firstError(found.problems) ??
      (price > buster.cash ? `It costs ${dollars(price)}; you have ${dollars(buster.cash)}.` : undefined)
    );
  },
  apply(play, { purchase }) {
    const buster = myBuster(play.state, play.seat);
    const price = priceFor(play.state, buster, purchase);
    const gear = gearBought(play.newId(), purchase, play.state);
    buster.cash -= price;
    buster.gear.push(...gear);
    play.say(ALL, `${buster.name} buys: ${listed(namesOf(gear))}, for ${dollars(price)}.`, {
      rule: "grades",
    });
  },
};

export const issue: Action<State, View, { buster: string; item: string }> = {
  id: "issue",
  label: "Issue gear",
  by: "gm",
  rule: "franchise",
  blocked: ({ view }) => whyNone(view.busters, "There are no busters."),
  form({ view }) {
    const weapons = Object.keys(WEAPONS).filter((name) => name !== "Fists" && name !== "Proton Wand");
    const names = new Set([...catalogues.equipment(view).keys(), ...catalogues.goods(view).keys(), ...weapons]);
    names.delete("Body Armor");
    return {
      buster: pickAmong("To", view.busters, (one) => ({ blocked: whyLaden(one, "gift") })),
      item: pickField("Item", choicesFrom([...names])),
    };
  },
  apply(play, input) {
    const buster = findById(play.state.busters, input.buster) as Buster;
    buster.gear.push(gearOf(play.newId(), input.item, "gift"));
    play.say(ALL, `${buster.name} is issued: ${input.item}.`, { by: GM });
  },
};
