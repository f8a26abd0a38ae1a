import * as z from "zod";
import { secureDie } from "../../dice/die.ts";
import { seatName, tableTitle } from "../../table/commands/seats.ts";
import type { SoloWanted } from "../../table/protocol.ts";
import { createSoloTable, SOLO_SEAT } from "../../table/solo.ts";
import { checkMayMake, saveNewTable } from "../new-tables.ts";
import { type App, readBody } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const WANTED: z.ZodType<SoloWanted> = z.object({
  game: z.string(),
  name: seatName.optional(),
  title: tableTitle.optional(),
  options: z.unknown().optional(),
  alone: z.boolean().optional(),
});

export function soloRoutes(app: App, runtime: Runtime): void {
  app.post("/api/solo", async (call) => {
    await checkMayMake(call, runtime);
    const { game: id, ...wanted } = await readBody(call, WANTED);
    const game = await runtime.tables.game(id);
    return call.json(await saveNewTable(runtime, createSoloTable(game, wanted, secureDie, Date.now()), SOLO_SEAT));
  });
}
