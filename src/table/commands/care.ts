import * as z from "zod";
import { ALL } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { BOUNDARIES, nameOf, TABLE_LIMITS } from "../room.ts";

export const halt = command({
  from: "seated",
  schema: z.object({}),
  decide({ table: { room }, seq }) {
    if (room.halted) return { anonymous: true };
    return { anonymous: true, room: { ...room, halted: seq }, lines: [notice(ALL, "Somebody plays the pause card.")] };
  },
});

/** Anonymous too, or lifting the card would show who played it. It names its card, so a late tap lifts no newer one. */
export const playOn = command({
  from: "seated",
  schema: z.object({ card: z.int() }),
  decide({ table: { room } }, { card }) {
    if (room.halted !== card) return { anonymous: true };
    return { anonymous: true, room: { ...room, halted: undefined }, lines: [notice(ALL, "The pause card is lifted.")] };
  },
});

export const addBoundary = command({
  from: "seated",
  schema: z.object({ kind: z.enum(BOUNDARIES), text: z.string().trim().min(1).max(TABLE_LIMITS.boundary) }),
  decide({ table: { room }, seq }, { kind, text }) {
    // With no command id kept, this is what makes a resend harmless.
    if (room.boundaries.some((one) => one.kind === kind && one.text === text)) return { anonymous: true };
    if (room.boundaries.length >= TABLE_LIMITS.boundaries) {
      throw new Refusal(`The list is full: it holds ${TABLE_LIMITS.boundaries} lines and veils.`, "limit");
    }
    return {
      anonymous: true,
      room: { ...room, boundaries: [...room.boundaries, { id: `b${seq}`, kind, text }] },
      lines: [notice(ALL, `Somebody adds a ${kind}: “${text}”.`)],
    };
  },
});

/** Nobody's boundary goes quietly: the log names who took it off. */
export const dropBoundary = command({
  from: "manager",
  schema: z.object({ boundary: z.string().max(80) }),
  decide({ table: { room }, actor }, { boundary }) {
    const gone = room.boundaries.find(({ id }) => id === boundary);
    if (!gone) throw new Refusal("That is no longer on the list.", "late");
    return {
      room: { ...room, boundaries: room.boundaries.filter((one) => one !== gone) },
      lines: [notice(ALL, `${nameOf(room, actor.seat)} takes a ${gone.kind} off the list: “${gone.text}”.`)],
    };
  },
});
