import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, test, vi } from "vitest";
import { addressOf } from "../../src/server/gate.ts";
import { testServer, UNLIMITED } from "../support/server.ts";
import { games } from "../support/tally.ts";

const ROLL = { type: "act", action: "roll" };
const NEW_TABLE = { game: "tally", title: "Ours", name: "Eve", role: "gm" };
const refusal = ({ type }) => type === "refused";

async function limited(limits = {}, options = {}) {
  const server = await testServer({ games, limits, ...options });
  const table = await server.makeTable("tally");
  return { server, table, gm: await server.connect(table, table.keys) };
}

/** The status with which a socket is refused, or 101. */
async function handshake(server, table, options = {}) {
  const { socket } = server.socket(table, options);
  const [, response] = await Promise.race([once(socket, "open"), once(socket, "unexpected-response")]);
  return response?.statusCode ?? 101;
}

/** `fetch` will not send another name in `Host`. */
async function statusWith(server, headers, path = "api/server") {
  const [response] = await once(get(server.url + path, { headers }), "response");
  return response.resume().statusCode;
}

describe("size", () => {
  test("a message that is too large closes its socket, and a request is refused by name", async () => {
    const { server, gm } = await limited();
    gm.socket.send("x".repeat(256 * 1024 + 1));
    expect(await gm.until(() => gm.closed)).toBe(1009);
    const response = await server.request("api/tables", [server.hostKey], { title: "x".repeat(300_000) });
    expect([response.status, (await response.json()).message]).toEqual([413, "That is larger than 256 kB."]);
  });

  test("deep nesting, long text and what is not JSON are refused, and the socket lives on", async () => {
    const { gm } = await limited();
    const deep = `{"type":"command","id":"deep","command":{"type":"override","path":["secret"],"value":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`;
    expect(await gm.ask(deep, refusal)).toMatchObject({ id: "deep", message: "That is nested more than 32 deep." });
    expect((await gm.attempt({ type: "chat", text: "x".repeat(5001) })).message).toContain("5000");
    expect((await gm.ask("{", refusal)).message).toBe("That is not JSON.");
    expect((await gm.ask({ type: "command", id: "bot:after:2", command: ROLL }, refusal)).code).toBe("malformed");
    await gm.send(ROLL);
  });

  test("a full server, a full table and a full log each say so", async () => {
    const { server, table, gm } = await limited({ tables: 1, entries: 15 });
    await expect(server.makeTable("tally")).rejects.toThrow("This server is full");
    for (let i = 0; i < 12; i++) await server.join(table, `Player ${i}`);
    await expect(server.join(table, "One more")).rejects.toThrow("This table is full");
    await gm.send({ type: "chat", text: "The last word" });
    expect((await gm.attempt(ROLL)).message).toContain("log is full");
    await gm.send({ type: "erase", seq: 15 });
  });
});

describe("rate", () => {
  test("a seat past its rate is refused on every socket, and its neighbour is not", async () => {
    const { server, table, gm } = await limited({ seatPerMinute: 10 });
    const [phone, ann] = [await server.connect(table, table.keys), await server.sit(table, "Ann")];
    for (let i = 0; i < 10; i++) await gm.send(ROLL);
    expect([(await gm.attempt(ROLL)).code, (await phone.attempt(ROLL)).code]).toEqual(["rate", "rate"]);
    await ann.send(ROLL);
  });

  test("a seat that floods requests is refused, and may still play", async () => {
    const { server, table } = await limited({ seatPerMinute: 10 });
    const ann = await server.sit(table, "Ann");
    const statuses = [];
    for (let i = 0; i < 6; i++)
      statuses.push((await server.request(`api/tables/${table.id}/chronicle`, [ann.key])).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    await ann.send(ROLL);
  });

  test("a flood is cut off, and another table at the same address plays on", async () => {
    const { server, gm } = await limited();
    const other = await server.makeTable("tally");
    const bystander = await server.connect(other, other.keys);
    for (let i = 0; i < 25_000; i++) gm.socket.send(JSON.stringify({ type: "command", id: `c${i}`, command: ROLL }));
    await bystander.send(ROLL);
    expect(await gm.until(() => gm.closed)).toBe(1008);
    expect(gm.heard.length).toBeLessThan(3_000);
    await bystander.send(ROLL);
  });

  test("an address past its rate is refused, and a forged header does not make it another", async () => {
    const server = await testServer({ limits: { addressPerMinute: 10 } });
    const statuses = [];
    for (const n of [1, 2, 3]) statuses.push(await statusWith(server, { "x-forwarded-for": `192.0.2.${n}` }));
    expect(statuses).toEqual([200, 200, 429]);
    expect(await handshake(server, { id: "any" })).toBe(429);
    expect(await statusWith(server, {}, "healthz")).toBe(200);
  });

  test("behind a trusted proxy, the address is the one that the proxy added", async () => {
    const server = await testServer({ trustProxy: true, limits: { addressPerMinute: 5 } });
    const from = (chain: string) => statusWith(server, { "x-forwarded-for": chain });
    expect([await from("192.0.2.1"), await from("192.0.2.2"), await from("192.0.2.3, 192.0.2.1")]).toEqual([
      200, 200, 429,
    ]);
  });

  test("an IPv6 subscriber counts as one address", () => {
    const of = (remoteAddress: string) => addressOf({ headers: {}, socket: { remoteAddress } }, {});
    expect(of("2001:db8::1")).toBe(of("2001:db8:0:0:ffff::2"));
    expect(of("2001:db8::1")).not.toBe(of("2001:db8:0:1::1"));
    expect(of("::ffff:192.0.2.1")).toBe(of("192.0.2.1"));
  });

  test("huge rolls use up a seat's allowance by their size, and do not swell the page that greets a newcomer", async () => {
    const { server, table, gm } = await limited({ seatPerMinute: 200 });
    const roll = () => gm.attempt({ type: "roll", notation: "1000d6" });
    let rolled = 0;
    while ((await roll()).ack) rolled++;
    expect(rolled).toBeLessThan(30);
    expect((await server.sit(table, "Ann")).lines.filter(({ freeRoll }) => freeRoll)).toHaveLength(6);
  });

  test("a guest makes only so many tables an hour, and the host any number", async () => {
    const { server } = await limited({ guestTablesPerHour: 1 }, { guests: true });
    await server.json("api/tables", [], NEW_TABLE);
    expect((await server.request("api/tables", [], NEW_TABLE)).status).toBe(429);
    await server.makeTable("tally");
  });
});

describe("connections", () => {
  test.each(["connections", "addressConnections"])(
    "past %s, a socket is refused until another closes",
    async (limit) => {
      const { server, table, gm } = await limited({ [limit]: 1 });
      expect(await handshake(server, table)).toBe(429);
      gm.close();
      await vi.waitUntil(async () => (await handshake(server, table)) === 101, 10_000);
    },
  );

  test("a seat that is open in too many places takes none from another seat", async () => {
    const { server, table } = await limited({ seatConnections: 1 });
    const reply = await server.socket(table).ask({ type: "hello", build: "", keys: table.keys }, refusal);
    expect(reply.message).toContain("A seat may be open in");
    await server.sit(table, "Ann");
  });

  test("one that says no hello is closed, and so is one that stops answering", async () => {
    const server = await testServer({ games, limits: { helloSeconds: 0.05 } });
    const mute = server.socket({ id: "any" });
    expect(await mute.until(() => mute.closed)).toBe(1008);
    const strict = await testServer({ limits: { silentSeconds: 0.1, helloSeconds: 600 } });
    const gone = strict.socket({ id: "any" }, { autoPong: false });
    expect(await gone.until(() => gone.closed)).toBe(1006);
  });

  test("one that stops reading is dropped, and the table does not wait for it", async () => {
    const { server, table, gm } = await limited({ ...UNLIMITED, backlogBytes: 100_000 });
    const slow = await server.sit(table, "Ann");
    await gm.until(() => gm.online.length === 2);
    slow.socket.pause();
    for (let sent = 0; gm.online.length === 2; sent++) {
      expect(sent).toBeLessThan(3_000);
      await gm.send({ type: "chat", text: "\u0001".repeat(5000) });
    }
    slow.close();
  });

  test("an idle table leaves memory, and opens again as it was", async () => {
    const { server, table, gm } = await limited({ idleSeconds: 0.3 });
    const closed = vi.fn();
    server.runtime.tables.listen({ changed() {}, closed });
    await gm.send(ROLL);
    await new Promise((resolve) => setTimeout(resolve, 450));
    expect(closed).not.toHaveBeenCalled();
    gm.close();
    await vi.waitUntil(() => closed.mock.calls.length > 0, 10_000);
    expect((await server.connect(table, table.keys)).sight).toEqual(gm.sight);
  });
});

describe("names and origins", () => {
  test("a public name is refused unless it is the server's own", async () => {
    const server = await testServer({ url: new URL("https://club.example.org/seance/") });
    const own = ["localhost:1", "192.168.1.9", "[::1]:1", "attic", "attic.local", "club.example.org"];
    for (const host of own) expect(await statusWith(server, { host }), host).toBe(200);
    for (const host of ["example.com", "localhost.example.com", "127.0.0.1.example.com"]) {
      expect(await statusWith(server, { host, "x-forwarded-host": "localhost" }), host).toBe(403);
      expect(await handshake(server, { id: "any" }, { headers: { host } }), host).toBe(403);
    }
  });

  test("another site's page can neither call nor connect", async () => {
    const { server, table } = await limited({}, { guests: true, url: new URL("https://club.example.org/seance/") });
    const tried = async (origin: string) => {
      const headers = { origin, "x-forwarded-host": "example.com" };
      return [
        (await server.request("api/tables", [], NEW_TABLE, { headers })).status,
        await handshake(server, table, { headers }),
      ];
    };
    for (const origin of [server.url.slice(0, -1), "https://club.example.org"])
      expect(await tried(origin)).toEqual([200, 101]);
    for (const origin of ["https://example.com", "null", "http://127.0.0.1:1", "http://club.example.org"]) {
      expect(await tried(origin), origin).toEqual([403, 403]);
    }
  });
});
