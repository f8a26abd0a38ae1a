import { dialectOf } from "../../adventure/game.ts";
import { type Cues, cuesOf } from "../../adventure/running/cues.ts";
import { isRunning, type StoryState } from "../../adventure/state.ts";
import { GM } from "../../engine/seat.ts";
import type { OpenTable } from "../open-table.ts";
import { type App, forbidden, type RequestContext, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const MOST_CUES = 100;

/** What only the whole state can tell the GM. */
export function stateRoutes(app: App, runtime: Runtime): void {
  const gmsTable = async (call: RequestContext): Promise<OpenTable> => {
    const { open, access } = await requestAtTable(call, runtime);
    if (!access().seats.includes(GM)) throw forbidden("Only the GM can do that.");
    return open;
  };

  app.get("/api/tables/:table/state", async (call) => call.json<unknown>((await gmsTable(call)).table.state));

  app.get("/api/tables/:table/cues", async (call) => {
    const { game, table } = await gmsTable(call);
    const [dialect, state] = [dialectOf(game), table.state as unknown as StoryState];
    const parts = call.req.query("parts")?.split(",", MOST_CUES) ?? [];
    return call.json<Cues>(dialect && isRunning(state) ? cuesOf(dialect, state, parts) : { texts: {}, endings: {} });
  });
}
