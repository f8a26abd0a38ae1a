import type { JSX } from "preact";
import { useTable } from "./table.ts";

/** Lets a player give one of the game's `orders` to the bots who play beside them. With no such bots, it is not there. */
export function PartnerOrders(): JSX.Element | null {
  const { ui, sight, seat, readOnly, attempt } = useTable();
  const { seats, botOrder } = sight.room;
  const orders = Object.entries(ui.rules.orders ?? {});
  const hasPartners = seats.some(({ role, bot, removed }) => role === "player" && bot && !removed);
  if (!seat || readOnly || !hasPartners) return null;
  return (
    <label class="row tight">
      <span class="caption">Partners</span>
      <select
        value={botOrder ?? orders[0]?.[0]}
        onChange={(event) => attempt({ type: "orderBots", order: event.currentTarget.value })}
      >
        {orders.map(([order, words]) => (
          <option key={order} value={order}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
