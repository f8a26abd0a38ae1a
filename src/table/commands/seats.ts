import * as z from "zod";
import { ALL, GM } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { showsOut } from "../people.ts";
import { isManager, nameOf, seatOf, TABLE_LIMITS } from "../room.ts";
import { runHook } from "../run-action.ts";
import { unseat, whose } from "../seating.ts";

const seatId = z.string().max(80);
export const seatName = z.string().trim().min(1).max(TABLE_LIMITS.name);
export const tableTitle = z.string().trim().min(1).max(TABLE_LIMITS.title);

export const removeSeat = command({
  from: "seated",
  schema: z.object({ seat: seatId }),
  decide(context, input) {
    const { game, table, actor, seq } = context;
    if (input.seat !== actor.seat && !isManager(actor)) throw new Refusal("That seat is not yours.", "forbidden");
    const seat = seatOf(table.room, input.seat);
    const { id, role, name } = seat;
    if (id === GM) throw new Refusal("The GM's seat can be handed on, but not removed.", "illegal");
    const left = role === "player" ? runHook(context, table.state, id, (play) => game.leave(play)) : undefined;
    const room = unseat(table.room, id, seq, { removed: true });
    const text = id === actor.seat ? `${name} leaves.` : `${nameOf(room, actor.seat)} removes ${name}'s seat.`;
    // Whoever was shown out still has the invite.
    const guarded = id !== actor.seat && showsOut(table.room, seat) ? seq : room.guarded;
    return {
      room: { ...room, guarded, queue: room.queue.filter((queued) => queued.id !== id) },
      state: left?.state,
      lines: [notice(ALL, text), ...(left?.lines ?? [])],
    };
  },
});

/** Takes a seat from its person. With `vacant`, anybody who has an invite may then take it. */
export const reissue = command({
  from: "manager",
  schema: z.object({ seat: seatId, vacant: z.boolean().optional() }),
  decide({ table: { room }, actor, seq }, { seat, vacant }) {
    if (seat === GM && !actor.owner) throw new Refusal("Only the owner can hand on the GM's seat.", "forbidden");
    const its = whose(seatOf(room, seat));
    const what = vacant ? `opens ${its} seat to anybody invited` : `reissues ${its} seat`;
    return {
      room: unseat(room, seat, seq, { vacant: vacant || undefined }),
      lines: [notice(ALL, `${nameOf(room, actor.seat)} ${what}. Its old links no longer work.`)],
    };
  },
});

export const renewInvite = command({
  from: "manager",
  schema: z.object({}),
  decide: ({ table: { room }, actor, seq }) => ({
    room: { ...room, invited: seq },
    lines: [notice(ALL, `${nameOf(room, actor.seat)} renews the invite. Old invite links no longer work.`)],
  }),
});

export const retitle = command({
  from: "manager",
  schema: z.object({ title: tableTitle }),
  decide: ({ table: { room } }, { title }) => ({
    room: { ...room, title },
    lines: [notice(ALL, `The table is now “${title}”.`)],
  }),
});
