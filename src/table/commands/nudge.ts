import * as z from "zod";
import { ALL } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { nameOf, seatOf } from "../room.ts";

/** Calls somebody back to the table, on their page and on Discord. */
export const nudge = command({
  from: "manager",
  plays: true,
  schema: z.object({ seat: z.string().max(80) }),
  decide({ table: { room }, actor }, { seat }) {
    const { name, person, bot } = seatOf(room, seat);
    if (!person || bot) throw new Refusal("There is nobody in that seat to nudge.", "illegal");
    return { lines: [notice(ALL, `${nameOf(room, actor.seat)} nudges ${name}.`, { nudges: seat })] };
  },
});
