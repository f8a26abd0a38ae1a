import { equal } from "../../engine/json.ts";
import { readCommand } from "../../table/decide.ts";
import { bulkOf } from "../../table/entry.ts";
import { sitterIn } from "../../table/people.ts";
import type { Done } from "../../table/protocol.ts";
import { type Actor, isManager } from "../../table/room.ts";
import { SENT_COMMAND } from "../connection/messages.ts";
import { LIMITS, MOST_COMMAND_BYTES } from "../limits.ts";
import { quotaFor } from "../new-tables.ts";
import { tooFast } from "../rate-limiter.ts";
import { type App, forbidden, readBody, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

/** A command as on the socket, for one that is too large for a message, or that is sent before a socket is open. */
export function commandRoutes(app: App, runtime: Runtime): void {
  app.post("/api/tables/:table/commands", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const whoSends = (): unknown => [actor(), sitterIn(open.table.room, actor().seat)[0]];
    const [sender, sentBy] = [actor(), whoSends()];
    const rateName = `${open.id} ${sender.seat}`;
    if (!runtime.rates.seat.take(rateName)) throw tooFast();
    const limit = isManager(sender) ? MOST_COMMAND_BYTES : LIMITS.messageBytes;
    const { id, command } = await readBody(call, SENT_COMMAND, limit);
    const parsed = readCommand(command);
    (await quotaFor(call, runtime))(JSON.stringify(command).length);
    const stillThem = (): Actor => {
      if (!equal(whoSends(), sentBy)) throw forbidden("That seat is no longer yours.");
      return sender;
    };
    const entry = await open.submit({ id, command: parsed, actor: stillThem });
    runtime.rates.seat.charge(rateName, bulkOf(entry));
    return call.json<Done>({ seq: entry.seq });
  });
}
