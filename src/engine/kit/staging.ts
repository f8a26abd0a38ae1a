import type { Bot } from "../bots.ts";
import type { StagedGame } from "../encounter.ts";
import type { PickField } from "../fields.ts";
import { GM, type SeatId } from "../seat.ts";
import { pickField } from "./fields.ts";

/** An encounter's key that picks a temperament. */
export function botField<V>(label: string, bots: readonly Bot<V>[], initial?: string): PickField {
  const choices = bots.map(({ id, label, hint }) => ({ value: id, label, hint }));
  return pickField(label, choices, { initial });
}

/** The seat of a staged game's player, counting from 0. */
export function playerSeat(index: number): SeatId {
  return `p${index + 1}`;
}

/** One temperament for the GM, and another for every player. */
export function seatBots(gm: string, players: readonly { id: SeatId }[], player: string): StagedGame<unknown>["seats"] {
  return [{ id: GM, bot: gm }, ...players.map(({ id }) => ({ id, bot: player }))];
}

/** A staged state as a table would load it. Records of a kind then share one shape, and the rules run faster on it. */
export function asStored<S>(state: S): S {
  return JSON.parse(JSON.stringify(state));
}
