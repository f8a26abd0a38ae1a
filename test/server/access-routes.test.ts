import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { createApp } from "../../src/server/app.ts";
import { testServer, UNLIMITED } from "../support/server.ts";
import { GIF, games, gathering, shelvedByGm, strangersKeys } from "./access.ts";

const ANYBODY = "host owner gm ann bo spectator invite pass stale stranger guess none";
const SEATED = "owner gm ann bo spectator";

async function annsNote({ id, as, keys }, server) {
  const { picture } = await server.json(`api/tables/${id}/pictures`, keys.ann, GIF);
  const { seq } = await as("p1", { type: "addNote", title: "For Bo", text: "Psst", to: ["p2"], picture });
  return { note: `n${seq}`, picture };
}

async function deleted({ as }) {
  await as("", { type: "deleteTable", by: "Morgan" });
  return {};
}

const sending = (body) => () => ({ body });

/**
 * For each route: who may use it, and what gives its `body` and the parts of its path. With `shows`, all may ask, and
 * it says whether the answer gave anything away.
 */
const MATRIX = [
  ["GET /healthz", ANYBODY],
  ["GET /api/server", "host", () => ({ shows: (info) => info.host })],
  ["POST /api/address", "host", sending({ address: "https://tunnel.test/" })],
  ["POST /proof/:secret", ""],
  ["GET /api/tables", "host"],
  ["POST /api/tables", "host", sending({ game: "tally", title: "Mine", name: "Eve", role: "gm" })],
  ["POST /api/solo", "host", sending({ game: "tally" })],
  [
    "POST /api/import",
    "host",
    async ({ id, keys }, server) => ({
      body: await (await server.request(`api/tables/${id}/export`, keys.owner, "")).text(),
    }),
  ],
  [
    "GET /api/deleted",
    "host owner",
    async (table) => ({ ...(await deleted(table)), shows: (list) => list.some(({ id }) => id === table.id) }),
  ],
  ["GET /api/tables/:table/door", `${SEATED} invite pass`],
  ["POST /api/tables/:table/join", "owner gm invite", sending({ id: randomUUID(), name: "Eve", role: "player" })],
  ["POST /api/tables/:table/join", "", sending({ id: randomUUID(), name: "Eve", role: "gm" })],
  ["POST /api/tables/:table/join", "", sending({ id: randomUUID(), name: "Eve", role: "player", seat: "p1" })],
  ["POST /api/tables/:table/join", "pass", sending({ id: randomUUID(), name: "Eve", role: "spectator", seat: "s2" })],
  [
    "POST /api/tables/:table/join",
    "owner gm invite",
    sending({ id: randomUUID(), name: "Eve", role: "player", seat: "p1", knock: true }),
  ],
  ["POST /api/tables/:table/join", "", sending({ id: randomUUID(), name: "Eve", role: "player", person: "u4" })],
  [
    "POST /api/tables/:table/unknock",
    "",
    async ({ as }) => (await as("", { type: "knock", name: "Eve", role: "player" })) && { body: {} },
  ],
  ["POST /api/tables/:table/webhook", "owner", sending({ address: "" })],
  ["GET /api/tables/:table/discord-user", "gm ann bo spectator"],
  ["POST /api/tables/:table/discord-user", "gm ann bo spectator", sending({ user: "" })],
  ["POST /api/tables/:table/words", "gm ann bo spectator", sending({})],
  [
    "POST /api/tables/:table/recover",
    `${SEATED} invite pass`,
    async ({ id, keys }, server) => ({ body: await server.json(`api/tables/${id}/words`, keys.ann, {}) }),
  ],
  ["POST /api/tables/:table/reclaim", "", sending({ person: "u4" })],
  // Only a browser sends an origin, and it sends none but its own.
  ["POST /api/tables/:table/device", "", sending({})],
  ["POST /api/tables/:table/forget", "", sending({})],
  ["POST /api/tables/:table/keys", "owner gm", sending({ for: "invite" })],
  ["POST /api/tables/:table/keys", "host owner", sending({ for: "owner" })],
  ["POST /api/tables/:table/keys", "ann", sending({ for: "seat", seat: "p1" })],
  ["POST /api/tables/:table/keys", "owner gm ann", sending({ for: "seat", seat: "p1", reissue: true })],
  ["POST /api/tables/:table/keys", "owner gm", sending({ for: "seat", seat: "gm", reissue: true })],
  ["GET /api/tables/:table/state", "gm"],
  ["POST /api/tables/:table/commands", "owner gm", sending({ id: "a", command: { type: "retitle", title: "Mine" } })],
  ["GET /api/tables/:table/cues", "gm"],
  ["GET /api/tables/:table/bots", "owner"],
  ["GET /api/tables/:table/built-in", "owner gm", undefined, "manor"],
  ["GET /api/tables/:table/shelf/:item", "gm", shelvedByGm, "manor"],
  ["GET /api/tables/:table/notes/:note", "gm", async (table) => ({ note: (await shelvedByGm(table)).item }), "manor"],
  ["GET /api/tables/:table/preview", SEATED],
  ["GET /api/tables/:table/chronicle", SEATED],
  ["GET /api/tables/:table/whispered", SEATED],
  ["GET /api/tables/:table/faces", SEATED],
  ["GET /api/tables/:table/past/:seq", SEATED, () => ({ seq: 3 })],
  ["GET /api/tables/:table/notes/:note", "ann bo", annsNote],
  ["POST /api/tables/:table/pictures", "gm ann bo", sending(GIF)],
  ["GET /api/tables/:table/pictures/:picture", "ann bo", annsNote],
  ["POST /api/tables/:table/export", "host owner"],
  ["POST /api/tables/:table/delete", "host owner"],
  ["POST /api/tables/:table/restore", "host owner", deleted],
];

test("the matrix has a line for every route", async () => {
  const { runtime } = await testServer({ games });
  const routes = createApp({ runtime }).routes.map(({ method, path }) => `${method} ${path}`);
  const middleware = ["ALL /*", "ALL /api/tables/:table/preview", "ALL /api/tables/:table/join"];
  expect(new Set([...middleware, ...MATRIX.map(([route]) => route)])).toEqual(new Set(routes));
});

test("each route answers those who may use it, and for all others changes nothing", async () => {
  const server = await testServer({ games, limits: UNLIMITED });
  const stranger = await strangersKeys(server);
  const counts = () =>
    server.store.sql.read("SELECT (SELECT count(*) FROM entries) AS entries, count(*) AS keys FROM keys");
  const found = [];
  for (const [route, , prepare, game] of MATRIX) {
    const [method, pattern] = route.split(" /");
    const prepared = async () => {
      const table = await gathering(server, stranger, game);
      return { keys: table.keys, table: table.id, ...(await prepare?.(table, server)) };
    };
    let call = await prepared();
    const answered = [];
    for (const who of Object.keys(call.keys)) {
      const before = await counts();
      const path = pattern.replace(/:(\w+)/g, (_, part) => call[part]);
      const response = await server.request(`${path}?seat=p1&build=`, call.keys[who], call.body, { method });
      const text = await response.text();
      if (response.ok && (call.shows?.(JSON.parse(text)) ?? true)) {
        answered.push(who);
        if (method !== "GET") call = await prepared();
      } else expect(await counts(), `${route} from ${who}`).toEqual(before);
      expect([200, 403, 404, 409], `${route} from ${who}: ${text}`).toContain(response.status);
    }
    found.push([route, answered.join(" ")]);
  }
  expect(found).toEqual(MATRIX.map(([route, who]) => [route, who]));
});

test("with guests allowed, anybody makes a table, and still only the host lists them", async () => {
  const server = await testServer({ games, guests: true });
  const made = await server.json("api/tables", [], { game: "tally", title: "Ours", name: "Eve", role: "gm" });
  expect((await server.request("api/tables", made.keys)).status).toBe(403);
  expect(await server.json("api/tables", [server.hostKey])).toMatchObject([{ id: made.table, title: "Ours" }]);
});
