import { Refusal } from "../dice/refusal.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Decision } from "../table/decide.ts";
import type { MadeTable } from "../table/protocol.ts";
import { addressOf } from "./gate.ts";
import { newKey } from "./keys.ts";
import { newTableId } from "./open-tables.ts";
import { type Call, forbidden, isHost } from "./request.ts";
import type { Service } from "./service.ts";

/** Refuses whoever may not make or import a table now. */
export async function checkMayMake(call: Call, service: Service): Promise<void> {
  const { guests, store, limits, allowances } = service;
  if (!(await isHost(call, service))) {
    if (!guests) throw forbidden("Only the host can make a table here.");
    if (!allowances.guestTables.take(addressOf(call.env.incoming, service))) {
      throw new Refusal(`A visitor may make ${limits.guestTablesPerHour} tables an hour. Try again later.`, "rate");
    }
  }
  if ((await store.countTables()) >= limits.tables) {
    throw new Refusal(`This server is full: it keeps ${limits.tables} tables.`, "limit");
  }
}

export type Spend = (bytes: number) => void;

/** Where anybody may make tables, what one address can put on the disk is limited. */
export async function spenderOf(call: Call, service: Service): Promise<Spend> {
  const { guests, limits, allowances } = service;
  if (!guests || (await isHost(call, service))) return () => {};
  const address = addressOf(call.env.incoming, service);
  return (bytes) => {
    if (allowances.guestBytes.take(address, bytes)) return;
    const most = `${limits.guestMegabytesPerHour} MB of imports and pictures an hour`;
    throw new Refusal(`A visitor may store ${most}. Try again later.`, "rate");
  };
}

/** Saves a table, with keys for its owner and for the person in `seat`. */
export async function saveNewTable(
  { store, log }: Pick<Service, "store" | "log">,
  decision: Decision,
  seat?: SeatId,
  table = newTableId(),
): Promise<MadeTable> {
  const { seq, room } = decision.table;
  const keys = [newKey({ kind: "owner", table, subject: "", seq })];
  const person = room.seats.find(({ id }) => id === seat)?.person;
  if (person) keys.push(newKey({ kind: "person", table, subject: person, seq }));
  await store.create(
    table,
    decision,
    keys.map(({ stored }) => stored),
  );
  log.info({ table, game: room.game }, "table made");
  return { table, keys: keys.map(({ key }) => key) };
}
