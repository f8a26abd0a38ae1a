import type { Game } from "../engine/game.ts";
import { GM, type SeatId } from "../engine/seat.ts";
import type { Sight } from "./sight.ts";

/** The seats that play cannot go on without, as far as this sight shows. None while anybody may act. */
export function awaitedIn(game: Game, { room, paused, view }: Sight): SeatId[] {
  if (room.halted) return [];
  const seats = paused?.on ?? (room.undoAsked ? [GM] : (game.awaits?.(view) ?? []));
  return [...new Set(seats)].filter((seat) => room.seats.some(({ id, removed }) => id === seat && !removed));
}
