import type { Bot } from "../../engine/bots.ts";
import { requireParts } from "../../engine/whole-game.ts";
import type { Temperament, Temperaments } from "../../table/protocol.ts";
import { type App, forbidden, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

function temperamentOf({ id, label, hint }: Bot): Temperament {
  return { id, label, hint };
}

/** The owner may be a player, whose page must not load the bots: the built-in adventures come with them. */
export function botRoutes(app: App, runtime: Runtime): void {
  app.get("/api/tables/:table/bots", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    if (!access().owner) throw forbidden("Only the table's owner can do that.");
    const { gm, player } = requireParts(open.game, "bots").bots;
    return call.json<Temperaments>({ gm: gm.map(temperamentOf), player: player.map(temperamentOf) });
  });
}
