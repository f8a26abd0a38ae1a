import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Buster } from "./characters.ts";
import { isPuppet, whyUnable } from "./condition.ts";
import { busterOf } from "./lookups.ts";
import { nameOf } from "./names.ts";
import { isActive } from "./roster.ts";
import type { InitiativeSlot, PublicState } from "./schema.ts";

const waits = (slot: InitiativeSlot): boolean => !slot.done && slot.score > 0;

export function mustDeclare({ options }: PublicState, slot: InitiativeSlot): boolean {
  return options.declarations && slot.declared === null;
}

/** The slowest who has yet to declare or, once all have, the fastest who has yet to act. */
export function nextUp(table: PublicState): InitiativeSlot | undefined {
  if (!table.fight) return undefined;
  let next: InitiativeSlot | undefined;
  for (const slot of table.fight.order) if (waits(slot) && (!next || mustDeclare(table, slot))) next = slot;
  return next;
}

export function declaring(table: PublicState): InitiativeSlot | undefined {
  const slot = nextUp(table);
  return slot && mustDeclare(table, slot) ? slot : undefined;
}

export function acting(table: PublicState): InitiativeSlot | undefined {
  const slot = nextUp(table);
  return slot && !mustDeclare(table, slot) ? slot : undefined;
}

export function seatFor(table: PublicState, id: string): SeatId {
  return isPuppet(table, id) ? GM : (busterOf(table, id)?.seat ?? GM);
}

/** Outside a fight nobody is made to wait, but bots keep to the spotlight. With no buster in it, it is the GM's. */
export function spotlight(table: PublicState): Buster | undefined {
  return table.busters.find((one) => isActive(one) && !table.job?.went.includes(one.id) && !whyUnable(table, one));
}

export function whoseGo(table: PublicState): SeatId {
  if (!table.fight) return spotlight(table)?.seat ?? GM;
  const slot = nextUp(table);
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
