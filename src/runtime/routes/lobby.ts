import * as z from "zod";
import { secureDie } from "../../dice/die.ts";
import { seatName, tableTitle } from "../../table/commands/seats.ts";
import { decide, readCommand, SERVER } from "../../table/decide.ts";
import { createTable } from "../../table/lifecycle.ts";
import type { NewTable, ServerInfo } from "../../table/protocol.ts";
import { ROLES } from "../../table/room.ts";
import { checkMayMake, saveNewTable } from "../new-tables.ts";
import { type App, forbidden, isHost, readBody } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const NEW_TABLE: z.ZodType<NewTable> = z.object({
  game: z.string(),
  title: tableTitle,
  options: z.unknown().optional(),
  name: seatName,
  role: z.enum(ROLES),
});

export function lobbyRoutes(app: App, runtime: Runtime): void {
  app.get("/api/server", async (call) => {
    const { guests, urlIsGiven, roomUrl, url = roomUrl } = runtime;
    const host = await isHost(call, runtime);
    const address = url?.host === call.req.header("host") ? undefined : url?.href;
    return call.json<ServerInfo>({
      host,
      guests,
      address,
      ...(host && { room: roomUrl?.href, urlIsGiven: urlIsGiven || undefined }),
    });
  });

  app.get("/api/tables", async (call) => {
    if (!(await isHost(call, runtime))) throw forbidden("Only the host can list the tables.");
    return call.json(await runtime.store.tables());
  });

  app.post("/api/tables", async (call) => {
    await checkMayMake(call, runtime);
    const { game: id, name, role, ...made } = await readBody(call, NEW_TABLE);
    const game = await runtime.tables.game(id);
    const now = Date.now();
    const empty = createTable(game, made, now);
    const join = readCommand({ type: "join", name, role });
    const { table, entries } = decide(game, empty.table, SERVER, join, { die: secureDie, now });
    const decision = { table, entries: [...empty.entries, ...entries] };
    return call.json(await saveNewTable(runtime, decision, entries[0]?.by));
  });
}
