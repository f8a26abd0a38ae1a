import { requireAdventures } from "../../adventure/library.ts";
import { errorsIn, warningsIn } from "../../engine/sheets.ts";
import { Refusal } from "../../refusal.ts";
import { deskSight } from "../../table/desk/desk.ts";
import { judgeShelved } from "../../table/desk/shelf.ts";
import { bulkOf } from "../../table/entry.ts";
import type { BuiltIn, Verdict } from "../../table/protocol.ts";
import { isManager } from "../../table/room.ts";
import { tooFast } from "../rate-limiter.ts";
import { type App, forbidden, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const MOST_PROBLEMS = 50;

/** What a shelf's page needs of the whole game. It never loads that, since its person may be a player. */
export function shelfRoutes(app: App, runtime: Runtime): void {
  const { store, rates } = runtime;

  app.get("/api/tables/:table/shelf/:item", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const { seat } = actor();
    const item = deskSight(open.table.room, seat).shelf.find(({ id }) => id === call.req.param("item"));
    if (!item) throw new Refusal("That is not on your shelf.", "not-found");
    const [entry] = await store.entriesAfter(open.id, item.revision - 1, 1);
    // Checking is work for the server, and a page that opens a full shelf asks for all of it.
    if (!rates.seat.take(`${open.id} ${seat} checks`, entry ? bulkOf(entry) / 10 : 0)) throw tooFast();
    const { problems } = judgeShelved(requireAdventures(open.game), item.shelved.kind, entry?.text);
    const [errors, warnings] = [errorsIn(problems), warningsIn(problems)];
    const first = [...errors, ...warnings].slice(0, MOST_PROBLEMS);
    return call.json<Verdict>({ errors: errors.length, warnings: warnings.length, problems: first });
  });

  app.get("/api/tables/:table/built-in", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    if (!isManager(actor())) throw forbidden("Only the GM or the owner can do that.");
    const season = requireAdventures(open.game).adventures.season();
    return call.json<BuiltIn>({ season: season?.name, adventures: season?.adventures.map(({ name }) => name) ?? [] });
  });
}
