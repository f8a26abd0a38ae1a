import { secureDie } from "../../dice/die.ts";
import { Refusal } from "../../refusal.ts";
import { decide, readCommand, SERVER } from "../../table/decide.ts";
import { upgradeRoom } from "../../table/format-1.ts";
import { findPerson } from "../../table/people.ts";
import type { DeletedTable, MadeTable } from "../../table/protocol.ts";
import { findSeat } from "../../table/room.ts";
import { tableAt } from "../../table/store.ts";
import { accessOf } from "../access.ts";
import { streamOf } from "../bytes.ts";
import { type Exporter, exportCampaign } from "../campaign/export.ts";
import { cutShort, tooLarge } from "../campaign/file-lines.ts";
import { CAMPAIGN_LIMITS } from "../campaign/format.ts";
import { importCampaign } from "../campaign/import.ts";
import { checkMayMake, quotaFor } from "../new-tables.ts";
import {
  type App,
  forbidden,
  grantsSent,
  isHost,
  type RequestContext,
  requestAtTable,
  type TableRequest,
} from "../request.ts";
import type { Runtime } from "../runtime.ts";

/** How the log names the owner or the host who asks. Anybody else is refused. */
function requireOwner({ open, access, actor }: TableRequest, deed: string): Exporter {
  const { owner, host, people } = access();
  if (!owner && !host) throw forbidden(`Only the table's owner can ${deed}.`);
  const { room } = open.table;
  // A device may hold several people, and only the one at the screen is asking.
  const seat = owner ? findSeat(room, actor().seat) : undefined;
  const person = seat?.person ?? people.find((id) => findPerson(room, id)?.owner);
  return { name: seat?.name ?? (owner ? "The owner" : "The host"), person, owner };
}

/** The deleted tables that the request's keys own. */
async function restorable(call: RequestContext, runtime: Runtime): Promise<DeletedTable[]> {
  const { store } = runtime;
  const grants = await grantsSent(call, runtime);
  const deleted = grants.length === 0 ? [] : await store.bin.list(Date.now());
  if (grants.some(({ kind }) => kind === "host")) return deleted;
  const owned: DeletedTable[] = [];
  for (const one of deleted.filter(({ id }) => grants.some(({ table }) => table === id))) {
    const { room, seq } = await tableAt(store, one.id);
    if (accessOf(grants, one.id, upgradeRoom(room, seq)).owner) owned.push(one);
  }
  return owned;
}

async function* upload(call: RequestContext): AsyncGenerator<Uint8Array> {
  try {
    yield* call.env.body();
  } catch {
    throw cutShort();
  }
}

export function campaignRoutes(app: App, runtime: Runtime): void {
  const { store, log } = runtime;

  app.post("/api/tables/:table/export", async (call) => {
    const at = await requestAtTable(call, runtime);
    const who = requireOwner(at, "export the campaign");
    const file = streamOf(await exportCampaign(runtime, at.open, who));
    return call.body(file, 200, { "content-type": "application/x-ndjson" });
  });

  app.post("/api/import", async (call) => {
    await checkMayMake(call, runtime);
    const limit = (await isHost(call, runtime)) ? CAMPAIGN_LIMITS.bytes : CAMPAIGN_LIMITS.guestBytes;
    if (Number(call.req.header("content-length")) > limit) throw tooLarge(limit);
    return call.json<MadeTable>(await importCampaign(runtime, upload(call), limit, await quotaFor(call, runtime)));
  });

  app.post("/api/tables/:table/delete", async (call) => {
    const at = await requestAtTable(call, runtime);
    await at.open.submit({
      command: readCommand({ type: "deleteTable", by: requireOwner(at, "delete it").name }),
      actor: SERVER,
    });
    log.info({ table: at.open.id }, "table deleted");
    return call.json({ table: at.open.id });
  });

  app.get("/api/deleted", async (call) => call.json(await restorable(call, runtime)));

  app.post("/api/tables/:table/restore", async (call) => {
    const deleted = (await restorable(call, runtime)).find(({ id }) => id === call.req.param("table"));
    if (!deleted) throw forbidden("No deleted table of yours is kept under that name.");
    const { id } = deleted;
    const table = await tableAt(store, id);
    // Restoring runs no rule, so it is the same for a table that is yet to be upgraded.
    const rules = await runtime.tables.game(deleted.game);
    const game = { ...rules, version: Math.min(table.version, rules.version) };
    const command = readCommand({ type: "restoreTable" });
    const saved = await store.append(id, decide(game, table, SERVER, command, { die: secureDie, now: Date.now() }));
    if (!saved) throw new Refusal("That table was restored just now.", "late");
    log.info({ table: id }, "table restored");
    return call.json({ table: id });
  });
}
