import { Refusal } from "../../refusal.ts";
import type { Welcome } from "../../table/protocol.ts";
import { sightOf } from "../../table/sight.ts";
import type { Store } from "../../table/store.ts";
import { type Access, actorOf, type Wanted } from "../access.ts";
import { logPage } from "../log-page.ts";
import type { OpenTable } from "../open-table.ts";
import type { Runtime } from "../runtime.ts";

const NO_SEAT = "This link does not open a seat at this table. Ask the GM for a new one.";

export function checkBuild(runtime: Runtime, build: string | undefined): void {
  if (build !== runtime.build) throw new Refusal("Seance was updated. Reload the page.", "reload");
}

/** All that a page starts from. It must be made while the table does nothing else. */
export async function welcomeOf(store: Store, open: OpenTable, access: Access, wanted: Wanted): Promise<Welcome> {
  const { table, game, online } = open;
  if (table.version !== game.version) throw new Refusal("This table was saved by a newer Seance.", "newer-version");
  const actor = actorOf(access, table.room, wanted);
  if (!actor) throw new Refusal(NO_SEAT, "no-seat");
  const sight = sightOf(game, table, actor);
  const log = await logPage(store, open, actor.seat, table.seq + 1);
  return { type: "welcome", seq: table.seq, actor, held: access.seats, sight, log, online };
}
