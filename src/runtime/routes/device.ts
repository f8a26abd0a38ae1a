import { getCookie, setCookie } from "hono/cookie";
import { readCommand, SERVER } from "../../table/decide.ts";
import { DAY } from "../../table/keeping.ts";
import type { Remembered } from "../../table/protocol.ts";
import type { StoredKey } from "../../table/store.ts";
import { stillProves } from "../access.ts";
import { grantsOf, hashOf, mintKey } from "../keys.ts";
import { type App, forbidden, grantsSent, type RequestContext, requestAtTable, type TableRequest } from "../request.ts";
import type { Runtime } from "../runtime.ts";

// Safari erases a page's storage after a week without a visit, but keeps a cookie that the server has set.

/** The longest that browsers allow. */
const KEPT_SECONDS = (400 * DAY) / 1000;
const MOST_PEOPLE = 16;

/** The device's cookie for this table: a secret for each person on it, and one for the owner's key. */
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

  async grants(): Promise<StoredKey[]> {
    const found = await grantsOf(this.runtime, getCookie(this.call, this.name)?.split(".", MOST_PEOPLE) ?? []);
    return found.filter(({ kind, table }) => kind === "cookie" && table === this.call.req.param("table"));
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

export function deviceRoutes(app: App, runtime: Runtime): void {
  const { store } = runtime;

  app.post("/api/tables/:table/device", async (call) => {
    const cookie = new Cookie(call, runtime);
    const [kept, sent] = await Promise.all([cookie.grants(), grantsSent(call, runtime)]);
    if (kept.length + sent.length === 0) return call.json<Remembered>({ keys: [] });
    const at = await requestAtTable(call, runtime, kept);
    await recordOwner(at);
    const { id: table } = at.open;
    const { room, seq } = at.open.table;
    const subjectsOf = (grants: readonly StoredKey[]): string[] =>
      grants
        .filter((grant) => grant.table === table && stillProves(room, grant.subject, grant.seq))
        .map(({ subject }) => subject);
    const proved = subjectsOf(sent.filter(({ kind }) => kind === "person" || kind === "owner"));
    const subjects = [...new Set([...proved, ...subjectsOf(kept)])].slice(0, MOST_PEOPLE);
    const forgotten = subjects.filter((subject) => !proved.includes(subject));
    const [keys, secrets] = await Promise.all([
      Promise.all(
        forgotten.map((subject) => mintKey(runtime, { kind: subject ? "person" : "owner", table, subject, seq })),
      ),
      Promise.all(subjects.map((subject) => mintKey(runtime, { kind: "cookie", table, subject, seq }))),
    ]);
    await store.removeKeys(kept.map(({ hash }) => hash));
    // With nobody to remember, another tab may just have replaced the cookie that this request brought.
    if (secrets.length > 0) cookie.set(secrets);
    return call.json<Remembered>({ keys });
  });

  app.post("/api/tables/:table/forget", async (call) => {
    const cookie = new Cookie(call, runtime);
    await store.removeKeys((await cookie.grants()).map(({ hash }) => hash));
    cookie.set([]);
    return call.json({});
  });
}
