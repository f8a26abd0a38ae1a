import * as z from "zod";
import { secureDie } from "../../dice/die.ts";
import { Refusal } from "../../refusal.ts";
import { readCommand, SERVER } from "../../table/decide.ts";
import { linesOf } from "../../table/log.ts";
import type { PersonId } from "../../table/person.ts";
import type { Minted, RecoveryWords, Whispered } from "../../table/protocol.ts";
import { newWords, readWords } from "../../table/recovery-words.ts";
import { type Actor, findSeat } from "../../table/room.ts";
import { entriesSince } from "../../table/store.ts";
import { stillProves } from "../access.ts";
import { mintKey } from "../keys.ts";
import { type App, forbidden, readBody, requestAtTable, type TableRequest } from "../request.ts";
import type { Runtime } from "../runtime.ts";
import { momentOf } from "./chronicle.ts";
import { checkAtDoor } from "./door.ts";

const RENEWING = z.object({ renew: z.boolean().optional() });
const TYPED = z.object({ words: z.string().max(200) });
const FORMER = z.object({ person: z.string().max(80) });

function personAt({ open, actor }: TableRequest): PersonId {
  const person = findSeat(open.table.room, actor().seat)?.person;
  if (!person) throw forbidden("That needs a seat at this table.");
  return person;
}

export function recoveryRoutes(app: App, runtime: Runtime): void {
  const { store, rates } = runtime;

  app.post("/api/tables/:table/words", async (call) => {
    const at = await requestAtTable(call, runtime);
    const { open } = at;
    const { renew } = await readBody(call, RENEWING);
    const words = await open.exclusively(async () => {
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

  app.get("/api/tables/:table/whispered", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const { seat } = actor();
    const { room, seq } = open.table;
    for await (const entry of entriesSince(store, open.id, momentOf(open, call.req.query("after") ?? "1"), seq)) {
      if (linesOf(entry, room, seat).some(({ kind }) => kind === "whisper"))
        return call.json<Whispered>({ whispered: true });
    }
    return call.json<Whispered>({ whispered: false });
  });

  app.post("/api/tables/:table/recover", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    checkAtDoor(access());
    const words = readWords((await readBody(call, TYPED)).words);
    // For the whole table, since somebody who guesses can have any number of addresses.
    if (!rates.recoveries.take(open.id)) {
      throw new Refusal("Recovery words have been tried here too often. Try again in a few minutes, or knock.", "rate");
    }
    const all = await store.recoveries(open.id);
    const { room } = open.table;
    const found = all.find((one) => one.words === words && stillProves(room, one.person, one.seq));
    if (!found) throw forbidden("Those are nobody's words at this table, or they have been replaced since.");
    return call.json<Minted>({
      key: await mintKey(runtime, { kind: "person", table: open.id, subject: found.person, seq: found.seq }),
    });
  });

  app.post("/api/tables/:table/reclaim", async (call) => {
    const at = await requestAtTable(call, runtime);
    const { person: former } = await readBody(call, FORMER);
    const person = personAt(at);
    const both = (): Actor => {
      const { people } = at.access();
      if (people.includes(person) && people.includes(former)) return SERVER;
      throw forbidden("This device cannot prove that you were that person.");
    };
    await at.open.submit({ command: readCommand({ type: "reclaim", person, former }), actor: both });
    return call.json({});
  });
}
