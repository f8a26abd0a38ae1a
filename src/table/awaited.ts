import type { Offers } from "../engine/game.ts";
import { idsOf } from "../engine/lists.ts";
import { GM, type SeatId } from "../engine/seat.ts";
import type { Sight } from "./sight.ts";

/** The seats that play cannot go on without, as far as this sight shows. None while anybody may act. */
export function awaitedIn(game: Offers, { room, paused, view, desk }: Sight): SeatId[] {
  if (room.halted) return [];
  const toPlay = paused?.on ?? (room.undoAsked ? [GM] : (game.awaits?.(view) ?? []));
  const toRoll = desk.calls.flatMap(({ asked }) => idsOf(asked.filter(({ answer }) => !answer)));
  return [...new Set([...toPlay, ...toRoll])].filter((seat) =>
    room.seats.some(({ id, removed }) => id === seat && !removed),
  );
}
