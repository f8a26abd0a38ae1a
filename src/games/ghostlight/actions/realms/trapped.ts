import { type AllocateField, type Choice, choicesOf } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import type { Ghost } from "../../state/ghost.ts";
import { totalRanks } from "../../state/stats.ts";
import { ghostAction } from "../acting.ts";
import { loseIntensity } from "../harm.ts";
import { confide } from "../telling.ts";
import { moveTo } from "./moving.ts";

const PRICES = { vitality: "1 Vitality", intensity: "1 Intensity", ranks: "2 ranks of Emotion" };
export const PRICE_IN_RANKS = 2;
type Price = keyof typeof PRICES;

/** A ghost cannot pay with the last that it has of anything. */
export function pricesFor(ghost: Ghost): Choice<Price>[] {
  const left = {
    vitality: ghost.vitality - 1,
    intensity: ghost.intensity - 1,
    ranks: totalRanks(ghost.emotions) - PRICE_IN_RANKS,
  };
  return choicesOf(PRICES, (price) => ({
    hint: `Leaves you ${Math.max(0, left[price])}`,
    blocked: left[price] < 1 ? "You would have none left." : undefined,
  }));
}

function paidRanksField(ghost: Ghost): AllocateField {
  const choices = ghost.emotions.map(({ id, name, rank }) => ({ value: id, label: name, max: rank }));
  return { type: "allocate", label: "Which ranks?", min: PRICE_IN_RANKS, max: PRICE_IN_RANKS, choices };
}

export const payPrice = ghostAction<{ price: Price; ranks?: Record<string, number> }>({
  id: "pay-price",
  label: "Pay to leave your Ego",
  hint: "Give up part of yourself for good, and return with 1 Integrity.",
  rule: "trapped",
  needs: [
    (_, me) => me.vitality === 0 && "With no Vitality, only the GM can bring you back.",
    (_, me) => me.integrity > 0 && "You are not trapped.",
    (_, me) => pricesFor(me).every(({ blocked }) => blocked) && "You have nothing left to pay with.",
  ],
  form: (_, me) => ({
    price: pickField("What do you give up?", pricesFor(me)),
    ranks: ({ price }) => (price === "ranks" ? paidRanksField(me) : undefined),
  }),
  confirm: (_view, _me, { price }) => `You lose ${PRICES[price]} for good.`,
  apply(play, ghost, { price, ranks }) {
    if (price === "vitality") ghost.vitality--;
    if (price === "intensity") loseIntensity(play.state, ghost);
    for (const emotion of ghost.emotions) emotion.rank -= ranks?.[emotion.id] ?? 0;
    ghost.integrity = 1;
    ghost.fled = false;
    moveTo(play.state, ghost, "id");
    const text = `${ghost.name} tears free of its Ego`;
    confide(play, ghost, () => `${text}, at the price of ${PRICES[price]}.`, "trapped", {
      others: `${text}, at a price.`,
    });
  },
});
