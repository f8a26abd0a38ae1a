import { findById } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Buster } from "./characters.ts";
import { isPuppet, whyUnable } from "./condition.ts";
import { nameOf } from "./names.ts";
import { isActive } from "./roster.ts";
import type { InitiativeSlot, PublicState } from "./schema.ts";

const waits = (slot: InitiativeSlot): boolean => !slot.done && slot.score > 0;

/** The slowest who has yet to declare. */
export function declaring({ fight, options }: PublicState): InitiativeSlot | undefined {
  if (!fight || !options.declarations) return undefined;
  let slowest: InitiativeSlot | undefined;
  for (const slot of fight.order) if (waits(slot) && slot.declared === null) slowest = slot;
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

export function whoseGo(table: PublicState): SeatId {
  if (!table.fight) return spotlight(table)?.seat ?? GM;
  const slot = declaring(table) ?? acting(table);
  return slot ? seatFor(table, slot.id) : GM;
}

export function whyNotTheirGo(table: PublicState, id: string): string | undefined {
  if (!table.fight) return undefined;
  const slot = declaring(table);
  if (slot) return `${nameOf(table, slot.id)} has yet to declare.`;
  const actor = acting(table);
  return actor?.id === id ? undefined : `It is ${actor ? nameOf(table, actor.id) : "the GM"}'s go.`;
}

/** What each pass takes off an initiative score. */
export const PASS_COSTS = 10;
