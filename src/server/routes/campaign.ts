import { ReadableStream as WebStream } from "node:stream/web";
import { secureDie } from "../../dice/die.ts";
import { Refusal } from "../../dice/refusal.ts";
import { decide, readCommand, SERVER } from "../../table/decide.ts";
import { upgradedRoom } from "../../table/format-1.ts";
import { findPerson } from "../../table/people.ts";
import type { DeletedTable, MadeTable } from "../../table/protocol.ts";
import { findSeat } from "../../table/room.ts";
import { tableAt } from "../../table/store.ts";
import { type Exporter, exportCampaign } from "../campaign/export.ts";
import { cutShort, tooLarge } from "../campaign/file-lines.ts";
import { CAMPAIGN_LIMITS } from "../campaign/format.ts";
import { importCampaign } from "../campaign/import.ts";
import { holdingOf } from "../keys.ts";
import { checkMayMake, spenderOf } from "../making.ts";
import { type App, type Call, forbidden, grantsSent, isHost, type Visit, visit } from "../request.ts";
import type { Service } from "../service.ts";

/** How the log names the owner or the host who asks. Anybody else is refused. */
function keeper({ open, holding, actor }: Visit, deed: string): Exporter {
  const { owner, host, people } = holding();
  if (!owner && !host) throw forbidden(`Only the table's owner can ${deed}.`);
  const { room } = open.table;
  // A device may hold several people, and only the one at the screen is asking.
  const seat = owner ? findSeat(room, actor().seat) : undefined;
  const person = seat?.person ?? people.find((id) => findPerson(room, id)?.owner);
  return { name: seat?.name ?? (owner ? "The owner" : "The host"), person };
}

/** The deleted tables that the request's keys own. */
async function restorable(call: Call, service: Service): Promise<DeletedTable[]> {
  const { store } = service;
  const grants = await grantsSent(call, service);
  const deleted = grants.length === 0 ? [] : await store.bin.list(Date.now());
  if (grants.some(({ kind }) => kind === "host")) return deleted;
  const owned: DeletedTable[] = [];
  for (const one of deleted.filter(({ id }) => grants.some(({ table }) => table === id))) {
    const { room, seq } = await tableAt(store, one.id);
    if (holdingOf(grants, one.id, upgradedRoom(room, seq)).owner) owned.push(one);
  }
  return owned;
}

async function* upload(call: Call): AsyncGenerator<Uint8Array> {
  try {
    yield* call.env.incoming.iterator({ destroyOnReturn: false });
  } catch {
    throw cutShort();
  }
}

export function campaignRoutes(app: App, service: Service): void {
  const { store, log } = service;

  app.post("/api/tables/:table/export", async (call) => {
    const at = await visit(call, service);
    const who = keeper(at, "export the campaign");
    const file = WebStream.from(await exportCampaign(store, at.open, who)) as ReadableStream<Uint8Array>;
    return call.body(file, 200, { "content-type": "application/x-ndjson" });
  });

  app.post("/api/import", async (call) => {
    await checkMayMake(call, service);
    const limit = (await isHost(call, service)) ? CAMPAIGN_LIMITS.bytes : CAMPAIGN_LIMITS.guestBytes;
    if (Number(call.req.header("content-length")) > limit) throw tooLarge(limit);
    return call.json<MadeTable>(await importCampaign(service, upload(call), limit, await spenderOf(call, service)));
  });

  app.post("/api/tables/:table/delete", async (call) => {
    const at = await visit(call, service);
    await at.open.submit({
      order: readCommand({ type: "deleteTable", by: keeper(at, "delete it").name }),
      actor: SERVER,
    });
    log.info({ table: at.open.id }, "table deleted");
    return call.json({ table: at.open.id });
  });

  app.get("/api/deleted", async (call) => call.json(await restorable(call, service)));

  app.post("/api/tables/:table/restore", async (call) => {
    const deleted = (await restorable(call, service)).find(({ id }) => id === call.req.param("table"));
    if (!deleted) throw forbidden("No deleted table of yours is kept under that name.");
    const { id } = deleted;
    const table = await tableAt(store, id);
    // Restoring runs no rule, so it is the same for a table that is yet to be upgraded.
    const rules = await service.tables.game(deleted.game);
    const game = { ...rules, version: Math.min(table.version, rules.version) };
    const order = readCommand({ type: "restoreTable" });
    const saved = await store.append(id, decide(game, table, SERVER, order, { die: secureDie, now: Date.now() }));
    if (!saved) throw new Refusal("That table was restored just now.", "late");
    log.info({ table: id }, "table restored");
    return call.json({ table: id });
  });
}
