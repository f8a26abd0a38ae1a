import * as z from "zod";
import { readCommand, SERVER } from "../table/decide.ts";
import { findPerson, seatFor } from "../table/people.ts";
import { keyedAt } from "../table/person.ts";
import type { Grant } from "../table/store.ts";
import { accessOf } from "./access.ts";
import { hashOf } from "./keys.ts";
import type { OpenTable } from "./open-table.ts";
import type { Platform } from "./platform.ts";

// Joining, knocking and signing out each give a person a new key, in an answer that may be lost on the way.

/** The id of such a request fetches its key again, so it must be hard to guess. */
export const REQUEST_ID = z.string().min(16).max(80);

export function commandIdOf(platform: Platform, request: string): string {
  return `key:${hashOf(platform, request)}`;
}

/** The key that entry `seq` was to give, unless another has taken its place since. */
export function grantOfEntry({ id: table, table: { room } }: OpenTable, seq: number): Grant | undefined {
  const person = room.people.find(
    (one) => keyedAt(one) === seq && !room.people.some(({ formerly }) => formerly?.includes(one.id)),
  );
  return person && { kind: "person", table, subject: person.id, seq };
}

/** Voids the earlier proofs of whoever has come back to a seat, and now shows that their new key reached them. */
export async function retireEarlierProofs(open: OpenTable, grants: readonly Grant[]): Promise<void> {
  const { room } = open.table;
  for (const person of accessOf(grants, open.id, room).current) {
    const { since = 0, returned = 0 } = findPerson(room, person) ?? {};
    if (returned <= since || !seatFor(room, person)) continue;
    const command = readCommand({ type: "retireProofs", person, returned });
    await open.submit({ command, id: `retire:${returned}`, actor: SERVER });
  }
}
