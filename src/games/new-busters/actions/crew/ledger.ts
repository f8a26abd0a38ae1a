import type { Action } from "../../../../engine/action.ts";
import { numberField, textField } from "../../../../engine/kit/fields.ts";
import { sum } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { MOST } from "../../catalogue/limits.ts";
import { sizeOf } from "../../sheets/building.ts";
import { addTo, append, fit, fitLine } from "../../state/bounds.ts";
import type { Gear } from "../../state/characters.ts";
import { isDead } from "../../state/condition.ts";
import type { LedgerEntry, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { whyIndisposed } from "../gates.ts";

/** The ledger shows its latest page. Every entry stays in the log. */
export function enterInLedger(play: Play<State>, text: string, amount: number, typed = false): LedgerEntry {
  const { franchise } = play.state;
  const entry = { id: play.newId(), text: fitLine(text), amount: fit("amount", amount) };
  const oldest = franchise.ledger.at(-MOST.ledger);
  addTo(franchise, "funds", amount);
  append(franchise, "ledger", { ...entry, typed });
  play.say(ALL, () => `Ledger: ${text}, ${dollars(amount)}.`, { rule: "ledger", routine: "The accounts" });
  const dropped = oldest?.typed && `${oldest.text}, ${dollars(oldest.amount)}`;
  if (dropped) play.say(ALL, `The ledger's page is full, so this is now in the log alone: ${dropped}.`);
  return entry;
}

export const invest = busterAction<{ amount: number }>({
  id: "invest",
  label: "Pay into the franchise",
  rule: "ledger",
  blocked: (view, buster) => whyIndisposed(view, buster) ?? (buster.cash > 0 ? undefined : "You have no cash."),
  form: (_, { cash }) => ({ amount: numberField("Dollars", 1, cash, { initial: 1000 }) }),
  apply(play, buster, { amount }) {
    buster.cash -= amount;
    enterInLedger(play, `${buster.name} pays in`, amount);
  },
});

export const book: Action<State, View, { text: string; amount: number }> = {
  id: "book",
  label: "Make a ledger entry",
  by: "gm",
  rule: "ledger",
  form: () => ({
    text: textField("For", 200, { required: true }),
    amount: numberField("Dollars (below 0 for a cost)", -10_000_000, 10_000_000, { initial: 0 }),
  }),
  apply: (play, input) => enterInLedger(play, input.text, input.amount, true),
};

export const monthEnd: Action<State, View, object> = {
  id: "month-end",
  label: "Pay the month's bills",
  by: "gm",
  rule: "ledger",
  starts: "The month's end",
  apply(play) {
    const { house, franchise, busters } = play.state;
    const monthly = ({ name, quirks }: Gear): number =>
      (itemOf(name)?.monthly ?? 0) + (quirks.includes("Foreign") ? house.foreignSupplies : 0);
    enterInLedger(play, "A month's upkeep", 0 - sizeOf(franchise.building) * house.monthlyPerBox);
    for (const buster of busters.filter((one) => one.seat && !isDead(play.state, one))) {
      const charge = sum(buster.gear.map(monthly));
      addTo(buster, "cash", -charge);
      if (charge > 0)
        play.say(ALL, `${buster.name} pays ${dollars(charge)} in subscriptions and supplies.`, { rule: "ledger" });
    }
  },
};
