import type { SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import type { Decision } from "../table/decide.ts";
import type { MadeTable } from "../table/protocol.ts";
import { newKey } from "./keys.ts";
import { newTableId } from "./open-tables.ts";
import { forbidden, isHost, type RequestContext } from "./request.ts";
import type { Runtime } from "./runtime.ts";

/** Refuses whoever may not make or import a table now. */
export async function checkMayMake(call: RequestContext, runtime: Runtime): Promise<void> {
  const { guests, store, limits, rates } = runtime;
  if (!(await isHost(call, runtime))) {
    if (!guests) throw forbidden("Only the host can make a table here.");
    if (!rates.guestTables.take(call.env.address)) {
      throw new Refusal(`A visitor may make ${limits.guestTablesPerHour} tables an hour. Try again later.`, "rate");
    }
  }
  if ((await store.countTables()) >= limits.tables) {
    throw new Refusal(`This server is full: it keeps ${limits.tables} tables.`, "limit");
  }
}

export type ChargeQuota = (bytes: number) => void;

/** Where anybody may make tables, what one address can put on the disk is limited. */
export async function quotaFor(call: RequestContext, runtime: Runtime): Promise<ChargeQuota> {
  const { guests, limits, rates } = runtime;
  if (!guests || (await isHost(call, runtime))) return () => {};
  const address = call.env.address;
  return (bytes) => {
    if (rates.guestBytes.take(address, bytes)) return;
    const most = `${limits.guestMegabytesPerHour} MB of imports, pictures and adventures an hour`;
    throw new Refusal(`A visitor may store ${most}. Try again later.`, "rate");
  };
}

/** Saves a table, with keys for its owner and for the person in `seat`. */
export async function saveNewTable(
  { store, log, platform }: Pick<Runtime, "store" | "log" | "platform">,
  decision: Decision,
  seat?: SeatId,
  table = newTableId(),
): Promise<MadeTable> {
  const { seq, room } = decision.table;
  const keys = [newKey(platform, { kind: "owner", table, subject: "", seq })];
  const person = room.seats.find(({ id }) => id === seat)?.person;
  if (person) keys.push(newKey(platform, { kind: "person", table, subject: person, seq }));
  await store.create(
    table,
    decision,
    keys.map(({ stored }) => stored),
  );
  log.info({ table, game: room.game }, "table made");
  return { table, keys: keys.map(({ key }) => key) };
}
