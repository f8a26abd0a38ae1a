import * as z from "zod";
import { GM, type SeatId } from "../../engine/seat.ts";
import { readCommand, SERVER } from "../../table/decide.ts";
import { findPerson } from "../../table/people.ts";
import type { KeyWanted, Minted } from "../../table/protocol.ts";
import { type Actor, findSeat } from "../../table/room.ts";
import type { Grant } from "../../table/store.ts";
import { actorOf, manages } from "../access.ts";
import { mintKey } from "../keys.ts";
import { commandIdOf, REQUEST_ID } from "../new-keys.ts";
import { type App, forbidden, readBody, requestAtTable, type TableRequest } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const KEY_WANTED: z.ZodType<KeyWanted> = z.discriminatedUnion("for", [
  z.object({ for: z.enum(["invite", "owner"]) }),
  z.object({
    for: z.literal("seat"),
    seat: z.string().max(80),
    reissue: z.boolean().optional(),
    id: REQUEST_ID.optional(),
  }),
]);

export function keyRoutes(app: App, runtime: Runtime): void {
  app.post("/api/tables/:table/keys", async (call) => {
    const at = await requestAtTable(call, runtime);
    const grant = await grantKey(runtime, at, await readBody(call, KEY_WANTED));
    return call.json<Minted>({ key: await mintKey(runtime, { ...grant, table: at.open.id }) });
  });
}

type Granted = Omit<Grant, "table">;

async function grantKey({ platform }: Runtime, at: TableRequest, wanted: KeyWanted): Promise<Granted> {
  const { room, seq } = at.open.table;
  const held = at.access();
  if (wanted.for !== "seat") {
    if (wanted.for === "invite" && !manages(held)) throw forbidden("Only the GM or the owner can invite people.");
    if (wanted.for === "owner" && !held.owner && !held.host) throw forbidden("Only the owner or the host can do that.");
    return { kind: wanted.for, subject: "", seq };
  }
  const person = held.current.find((id) => id === findSeat(room, wanted.seat)?.person);
  if (person && wanted.reissue) return signOut(at, person, wanted.id && commandIdOf(platform, wanted.id));
  if (person) return { kind: "person", subject: person, seq };
  if (!wanted.reissue) throw forbidden("That seat is not yours.");
  return reissue(at, wanted.seat);
}

async function signOut({ open, access }: TableRequest, person: string, id?: string): Promise<Granted> {
  const { owner, seats } = access();
  // On a shared screen, the ownership goes only with the person who has it.
  const owning = owner && (seats.length === 1 || findPerson(open.table.room, person)?.owner === true);
  const stillThem = (): Actor => {
    if (!access().current.includes(person)) throw forbidden("That seat is not yours.");
    return SERVER;
  };
  const { seq } = await open.submit({
    command: readCommand({ type: "signOut", person, owner: owning }),
    id,
    actor: stillThem,
  });
  return { kind: "person", subject: person, seq };
}

async function reissue({ open, access }: TableRequest, seat: SeatId): Promise<Granted> {
  const manager = (): Actor => {
    const actor = actorOf(access(), open.table.room, { seat: GM });
    if (!actor) throw forbidden("Only the GM or the owner can do that.");
    return actor;
  };
  const { seq } = await open.submit({ command: readCommand({ type: "reissue", seat }), actor: manager });
  return { kind: "pass", subject: seat, seq };
}
