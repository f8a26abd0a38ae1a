import { GM } from "../../engine/seat.ts";
import { type App, forbidden, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

/** The whole state, from which the GM overrides a value that no board shows. */
export function stateRoutes(app: App, runtime: Runtime): void {
  app.get("/api/tables/:table/state", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    if (!access().seats.includes(GM)) throw forbidden("Only the GM can do that.");
    return call.json<unknown>(open.table.state);
  });
}
