import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesOf } from "../../../../engine/fields.ts";
import { pickField } from "../../../../engine/kit/fields.ts";
import { sum } from "../../../../engine/lists.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import type { View } from "../../view/view.ts";
import { actor, confide, mine, needs } from "../acting.ts";
import { loseIntensity, moveTo } from "../harm.ts";

const PRICES = { vitality: "1 Vitality", intensity: "1 Intensity", ranks: "2 ranks of Emotion" };
export const RANKS = 2;

export interface Price {
  price: keyof typeof PRICES;
  ranks?: Record<string, number>;
}

/** A ghost cannot pay with the last that it has of anything. */
export function pricesFor(ghost: Ghost): Choice<Price["price"]>[] {
  const left = {
    vitality: ghost.vitality - 1,
    intensity: ghost.intensity - 1,
    ranks: sum(ghost.emotions.map(({ rank }) => rank)) - RANKS,
  };
  return choicesOf(PRICES, (value) => ({
    hint: `Leaves you ${Math.max(0, left[value])}`,
    blocked: left[value] < 1 ? "You would have none left." : undefined,
  }));
}

export const payPrice: Action<State, View, Price> = {
  id: "pay-price",
  label: "Pay to leave your Ego",
  hint: "Give up part of yourself for good, and return with 1 Integrity.",
  by: "anyone",
  rule: "trapped",
  blocked: needs(
    (_, me) => me.vitality === 0 && "With no Vitality, only the GM can bring you back.",
    (_, me) => me.integrity > 0 && "You are not trapped.",
    (_, me) => pricesFor(me).every(({ blocked }) => blocked) && "You have nothing left to pay with.",
  ),
  form: (seen) => ({
    price: pickField("What do you give up?", pricesFor(mine(seen))),
    ranks: ({ price }) =>
      price === "ranks"
        ? {
            type: "allocate",
            label: "Which ranks?",
            min: RANKS,
            max: RANKS,
            choices: mine(seen).emotions.map(({ id, name, rank }) => ({ value: id, label: name, max: rank })),
          }
        : undefined,
  }),
  confirm: (_, { price }) => `You lose ${PRICES[price]} for good.`,
  apply(play, { price, ranks }) {
    const ghost = actor(play);
    if (price === "vitality") ghost.vitality--;
    if (price === "intensity") loseIntensity(play.state, ghost);
    for (const emotion of ghost.emotions) emotion.rank -= ranks?.[emotion.id] ?? 0;
    ghost.integrity = 1;
    ghost.fled = false;
    moveTo(play.state, ghost, "id");
    const text = `${ghost.name} tears free of its Ego`;
    confide(play, ghost, () => `${text}, at the price of ${PRICES[price]}.`, "trapped", `${text}, at a price.`);
  },
};
