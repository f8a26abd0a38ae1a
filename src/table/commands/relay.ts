import * as z from "zod";
import { ALL } from "../../engine/seat.ts";
import { command, notice } from "../command.ts";

const NEWS = {
  begun: "From now on, the public story and rolls are posted to Discord.",
  ended: "Nothing more is posted to Discord.",
  lost: "Discord no longer knows this table's webhook, so nothing more is posted there.",
};

export type RelayNews = keyof typeof NEWS;

/** Everybody is told where their story goes. The webhook's address is a secret, and is kept apart from the log. */
export const relay = command({
  from: "server",
  schema: z.object({ news: z.enum(["begun", "ended", "lost"]) }),
  decide: ({ table: { room } }, { news }) => ({
    room: { ...room, relayed: news === "begun" || undefined },
    lines: [notice(ALL, NEWS[news])],
  }),
});
