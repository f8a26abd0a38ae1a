import { getCookie, setCookie } from "hono/cookie";
import * as z from "zod";
import { readCommand, SERVER } from "../../table/decide.ts";
import { DAY } from "../../table/keeping.ts";
import type { Remembered } from "../../table/protocol.ts";
import type { Grant, StoredKey } from "../../table/store.ts";
import { stillProves } from "../access.ts";
import { grantsOf, hashOf, mintKey } from "../keys.ts";
import { commandIdOf, grantOfEntry, REQUEST_ID } from "../new-keys.ts";
import {
  type App,
  forbidden,
  grantsSent,
  type RequestContext,
  readBody,
  requestAtTable,
  type TableRequest,
} from "../request.ts";
import type { Runtime } from "../runtime.ts";

// Safari erases a page's storage after a week without a visit, but keeps a cookie that the server has set.

/** The longest that browsers allow. */
const KEPT_SECONDS = (400 * DAY) / 1000;
const MOST_PEOPLE = 16;

const SYNCING = z.object({ unanswered: z.array(REQUEST_ID).max(MOST_PEOPLE).default([]) });

type Secret = StoredKey & { secret: string };

/** The device's cookie for this table: secrets for each person on it and for the owner's key, the newest first. */
class Cookie {
  private readonly name: string;
  private readonly secure: boolean;

  constructor(
    private readonly call: RequestContext,
    private readonly runtime: Runtime,
  ) {
    // Other origins were refused at the gate. Cookies ignore ports, so the origin is in the name.
    const origin = call.req.header("origin");
    if (!origin) throw forbidden("Only Seance's own page can do that.");
    this.name = `seance-${hashOf(runtime.platform, origin).slice(0, 8)}-${/^[\w-]{1,40}$/.exec(call.req.param("table") ?? "")}`;
    this.secure = origin.startsWith("https:");
  }

  async grants(): Promise<Secret[]> {
    const secrets = getCookie(this.call, this.name)?.split(".", 2 * MOST_PEOPLE) ?? [];
    const byHash = new Map(secrets.map((secret) => [hashOf(this.runtime.platform, secret), secret]));
    return (await grantsOf(this.runtime, secrets))
      .filter(({ kind, table }) => kind === "cookie" && table === this.call.req.param("table"))
      .map((grant) => ({ ...grant, secret: byHash.get(grant.hash) ?? "" }));
  }

  set(secrets: readonly string[]): void {
    const maxAge = secrets.length > 0 ? KEPT_SECONDS : 0;
    // With no path, it goes to this table's requests alone, wherever a proxy has put them.
    const options = { path: "", httpOnly: true, sameSite: "Strict", secure: this.secure, maxAge } as const;
    setCookie(this.call, this.name, secrets.join("."), options);
  }
}

/** Ownership is a key at first. Once that is on one person's device, it is theirs. */
async function recordOwner({ open, access }: TableRequest): Promise<void> {
  const { owner, seats } = access();
  const { people, seats: all } = open.table.room;
  if (!owner || seats.length !== 1 || people.some((one) => one.owner)) return;
  const person = all.find(({ id }) => id === seats[0])?.person;
  await open.submit({ command: readCommand({ type: "own", person }), actor: SERVER });
}

/** The newest of these that still proves each person, and the owner. */
function bestProofs<T extends Grant>({ open }: TableRequest, grants: readonly T[]): Map<string, T> {
  const best = new Map<string, T>();
  for (const grant of grants) {
    const { table, subject, seq } = grant;
    const good = table === open.id && stillProves(open.table.room, subject, seq);
    if (good && seq > (best.get(subject)?.seq ?? -1)) best.set(subject, grant);
  }
  return best;
}

export function deviceRoutes(app: App, runtime: Runtime): void {
  const { store } = runtime;

  app.post("/api/tables/:table/device", async (call) => {
    const cookie = new Cookie(call, runtime);
    const [kept, sent] = await Promise.all([cookie.grants(), grantsSent(call, runtime)]);
    if (kept.length + sent.length === 0) return call.json<Remembered>({ keys: [], answered: [] });
    const at = await requestAtTable(call, runtime, kept);
    const { unanswered } = await readBody(call, SYNCING);
    await recordOwner(at);
    const { open } = at;
    const entries = await Promise.all(
      unanswered.map((id) => store.entryOfCommand(open.id, commandIdOf(runtime.platform, id))),
    );
    const owed = entries.flatMap((entry) => (entry && grantOfEntry(open, entry.seq)) ?? []);
    const keyed = sent.filter(({ kind }) => kind === "person" || kind === "owner");
    const [inStorage, inCookie] = [bestProofs(at, keyed), bestProofs(at, kept)];
    const keys: string[] = [];
    const secrets: string[] = [];
    for (const [subject, { table, seq }] of [...bestProofs(at, [...owed, ...keyed, ...kept])].slice(0, MOST_PEOPLE)) {
      const mint = (kind: Grant["kind"]): Promise<string> => mintKey(runtime, { kind, table, subject, seq });
      const old = inCookie.get(subject);
      const forgotten = inStorage.get(subject)?.seq !== seq;
      if (forgotten) keys.push(await mint(subject ? "person" : "owner"));
      if (forgotten || old?.seq !== seq) secrets.push(await mint("cookie"));
      // This answer may be lost, so a secret stays good until a request brings its successor.
      if (old) secrets.push(old.secret);
    }
    await store.removeKeys(kept.filter(({ secret }) => !secrets.includes(secret)).map(({ hash }) => hash));
    // With nobody to remember, another tab may just have replaced the cookie that this request brought.
    if (secrets.length > 0) cookie.set(secrets);
    return call.json<Remembered>({ keys, answered: unanswered.filter((_, i) => entries[i]) });
  });

  app.post("/api/tables/:table/forget", async (call) => {
    const cookie = new Cookie(call, runtime);
    await store.removeKeys((await cookie.grants()).map(({ hash }) => hash));
    cookie.set([]);
    return call.json({});
  });
}
