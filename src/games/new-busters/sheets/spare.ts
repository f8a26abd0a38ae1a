import { equal } from "../../../engine/json.ts";
import { MOST } from "../catalogue/limits.ts";
import { readyBusters } from "../catalogue/ready-busters.ts";
import type { Buster } from "../state/characters.ts";
import type { PublicState } from "../state/schema.ts";
import { busterFileOf } from "./convert.ts";

/** A ready-made buster whose player has gone, and of whom nothing would be lost. */
export function isSpare(table: PublicState, buster: Buster): boolean {
  return buster.seat === null && readyBusters().some((file) => equal(file, busterFileOf(buster, table)));
}

export function areBooksFull(table: PublicState): boolean {
  return table.busters.length >= MOST.busters && !table.busters.some((one) => isSpare(table, one));
}
