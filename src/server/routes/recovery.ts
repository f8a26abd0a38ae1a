import * as z from "zod";
import { secureDie } from "../../dice/die.ts";
import { Refusal } from "../../dice/refusal.ts";
import { readCommand, SERVER } from "../../table/decide.ts";
import type { PersonId } from "../../table/people.ts";
import type { Minted, RecoveryWords } from "../../table/protocol.ts";
import { newWords, readWords } from "../../table/recovery-words.ts";
import { type Actor, findSeat } from "../../table/room.ts";
import { mintKey, stillProves } from "../keys.ts";
import { type App, forbidden, jsonOf, type Visit, visit } from "../request.ts";
import type { Service } from "../service.ts";
import { checkAtDoor } from "./door.ts";

const RENEWING = z.object({ renew: z.boolean().optional() });
const TYPED = z.object({ words: z.string().max(200) });
const FORMER = z.object({ person: z.string().max(80) });

function personAt({ open, actor }: Visit): PersonId {
  const person = findSeat(open.table.room, actor().seat)?.person;
  if (!person) throw forbidden("That needs a seat at this table.");
  return person;
}

export function recoveryRoutes(app: App, service: Service): void {
  const { store, allowances } = service;

  app.post("/api/tables/:table/words", async (call) => {
    const at = await visit(call, service);
    const { open } = at;
    const { renew } = await jsonOf(call, RENEWING);
    const words = await open.inTurn(async () => {
      const person = personAt(at);
      const { room, seq } = open.table;
      const kept = (await store.recoveries(open.id)).find((one) => one.person === person);
      if (kept && !renew && stillProves(room, person, kept.seq)) return kept.words;
      const fresh = { person, seq, words: newWords(secureDie) };
      await store.keepRecovery(open.id, fresh);
      return fresh.words;
    });
    return call.json<RecoveryWords>({ words });
  });

  app.post("/api/tables/:table/recover", async (call) => {
    const { open, holding } = await visit(call, service);
    checkAtDoor(holding());
    const words = readWords((await jsonOf(call, TYPED)).words);
    // For the whole table, since somebody who guesses can have any number of addresses.
    if (!allowances.recoveries.take(open.id)) {
      throw new Refusal("Recovery words have been tried here too often. Try again in a few minutes, or knock.", "rate");
    }
    const all = await store.recoveries(open.id);
    const { room, seq } = open.table;
    const found = all.find((one) => one.words === words && stillProves(room, one.person, one.seq));
    if (!found) throw forbidden("Those are nobody's words at this table, or they have been replaced since.");
    return call.json<Minted>({
      key: await mintKey(store, { kind: "person", table: open.id, subject: found.person, seq }),
    });
  });

  app.post("/api/tables/:table/reclaim", async (call) => {
    const at = await visit(call, service);
    const { person: former } = await jsonOf(call, FORMER);
    const person = personAt(at);
    const both = (): Actor => {
      const { people } = at.holding();
      if (people.includes(person) && people.includes(former)) return SERVER;
      throw forbidden("This device cannot prove that you were that person.");
    };
    await at.open.submit({ order: readCommand({ type: "reclaim", person, former }), actor: both });
    return call.json({});
  });
}
