import * as z from "zod";
import { ALL } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";

// Deleting is an entry like any other, so every node hears of it and no command can slip in after it.

export const deleteTable = command({
  from: "server",
  schema: z.object({ by: z.string() }),
  decide: ({ table: { room } }, { by }) => ({
    room: { ...room, deleted: true },
    lines: [notice(ALL, `${by} deletes the table.`)],
  }),
});

export const restoreTable = command({
  from: "server",
  schema: z.object({}),
  decide({ table: { room } }) {
    if (!room.deleted) throw new Refusal("That table is not deleted.", "late");
    return { room: { ...room, deleted: undefined }, lines: [notice(ALL, "The table is restored.")] };
  },
});
