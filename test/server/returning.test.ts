import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { games, party } from "../campaign/support.ts";
import { testServer } from "../support/server.ts";

/** Ann has a private note and a whisper. */
async function evening(options = {}) {
  const server = await testServer({ games, ...options });
  const gathered = await party(server);
  const { table, ann } = gathered;
  await ann.send({ type: "addNote", title: "Diary", text: "" });
  await ann.send({ type: "chat", text: "Psst", to: "p2" });
  const post = (path, keys, body = {}) => server.json(`api/tables/${table.id}/${path}`, keys, body);
  const join = (keys, more) => post("join", keys, { id: randomUUID(), name: "Ann", role: "player", ...more });
  /** Which seat some keys open, and whether with Ann's things. */
  const opens = (keys) =>
    server.connect(table, keys).then(
      ({ actor, sight, lines }) => {
        const things = [sight.desk.notes.length > 0, lines.some(({ text }) => text === "Psst")];
        return `${actor.seat}${things.every(Boolean) ? " whole" : things.some(Boolean) ? " in part" : ""}`;
      },
      () => "nothing",
    );
  const pass = async () => (await post("keys", table.keys, { for: "seat", seat: "p1", reissue: true })).key;
  return { server, ...gathered, post, join, opens, pass, person: ann.sight.me[0] };
}

describe("a link to a reissued seat", () => {
  test("seats one person, once, and proves nobody", async () => {
    const { ann, join, opens, pass, person } = await evening();
    const link = await pass();
    expect([await opens([link]), await opens([ann.key])]).toEqual(["nothing", "nothing"]);
    await expect(join([link], { seat: "p1", person })).rejects.toThrow("cannot prove");
    await expect(join([link], { seat: "p2" })).rejects.toThrow("403");
    const both = await Promise.allSettled([join([link], { seat: "p1" }), join([link], { seat: "p1" })]);
    const [{ value }, ...others] = both.filter(({ status }) => status === "fulfilled");
    expect([await opens([value.key]), await opens([link]), others]).toEqual(["p1", "nothing", []]);
  });

  test("gives the same seat again to a request whose answer was lost", async () => {
    const { join, opens, pass } = await evening();
    const [link, id] = [await pass(), randomUUID()];
    await join([link], { seat: "p1", id });
    expect(await opens([(await join([link], { seat: "p1", id })).key])).toBe("p1");
  });

  test("brings its own person back whole, while their lost phone and old words stay shut out", async () => {
    const { table, ann, post, join, opens, pass, person } = await evening();
    const words = await post("words", [ann.key]);
    const { key } = await join([await pass(), ann.key], { seat: "p1", person });
    expect([await opens([key]), await opens([ann.key])]).toEqual(["p1 whole", "nothing"]);
    await expect(post("recover", [table.invite], words)).rejects.toThrow("nobody's words");
    expect(await post("words", [key])).not.toEqual(words);
  });
});

describe("a returning player whose new key never reaches them", () => {
  test("is still proved by their old key and words, which do not open the seat, and gets all back", async () => {
    const { table, gm, ann, post, join, opens, person, server } = await evening();
    const words = await post("words", [ann.key]);
    await gm.send({ type: "reissue", seat: "p1", vacant: true });
    await join([table.invite, ann.key], { seat: "p1", person });
    const { key: recovered } = await post("recover", [table.invite], words);
    for (const old of [ann.key, recovered]) {
      expect(await opens([old])).toBe("nothing");
      const door = await server.json(`api/tables/${table.id}/door`, [table.invite, old]);
      expect([door.held, door.returning]).toEqual([[], [{ person, name: "Ann", seat: "p1" }]]);
      for (const reissue of [false, true])
        await expect(post("keys", [old], { for: "seat", seat: "p1", reissue })).rejects.toThrow("403");
      await expect(join([table.invite, old], { person })).rejects.toThrow("a seat here already");
    }
    const { key } = await join([table.invite], { seat: "p1", knock: true });
    await gm.settle();
    await gm.send({ type: "admit", person: gm.sight.room.knocks[0].id });
    await post("reclaim", [key, recovered], { person });
    expect(await opens([key])).toBe("p1 whole");
  });
});

describe("recovery words", () => {
  test("stay the same, and with the invite bring a person back whole, however they are typed", async () => {
    const { table, ann, post, opens } = await evening();
    const { words } = await post("words", [ann.key]);
    expect(await post("words", [ann.key])).toEqual({ words });
    const { key } = await post("recover", [table.invite], { words: ` ${words.toUpperCase().replaceAll(" ", ",\n")}.` });
    expect(await opens([key])).toBe("p1 whole");
    await expect(post("recover", [], { words })).rejects.toThrow("403");
    expect(await opens([words])).toBe("nothing");
  });

  test("do not reopen a seat that was reissued or removed", async () => {
    for (const type of ["reissue", "removeSeat"]) {
      const { table, gm, ann, post, opens } = await evening();
      const words = await post("words", [ann.key]);
      await gm.send({ type, seat: "p1" });
      expect(await opens([(await post("recover", [table.invite], words)).key])).toBe("nothing");
    }
  });

  test("can be replaced, and have limited tries, of which a slip of the finger costs none", async () => {
    const { table, ann, post } = await evening({ limits: { recoveriesPerHour: 2 } });
    const recover = (words) => post("recover", [table.invite], words);
    const old = await post("words", [ann.key]);
    const fresh = await post("words", [ann.key], { renew: true });
    await expect(recover({ words: "acorn anchor lantren apple" })).rejects.toThrow("Did you mean “lantern”?");
    await expect(recover({ words: "acorn anchor" })).rejects.toThrow("There are 4 recovery words");
    await expect(recover(old)).rejects.toThrow("nobody's words");
    await recover(fresh);
    await expect(recover(fresh)).rejects.toThrow("429");
  });
});

test("signing out everywhere else voids a person's other keys and words, and closes their sockets", async () => {
  const { table, ann, post, opens } = await evening();
  const words = await post("words", [ann.key]);
  const { key } = await post("keys", [ann.key], { for: "seat", seat: "p1", reissue: true });
  await ann.until(() => ann.bye);
  expect([await opens([ann.key]), await opens([key])]).toEqual(["nothing", "p1 whole"]);
  await expect(post("recover", [table.invite], words)).rejects.toThrow("nobody's words");
});

describe("a knock", () => {
  test("gives the seat only, once the GM lets it in, and is logged", async () => {
    const { table, gm, ann, bo, join, opens } = await evening();
    const { seat, key } = await join([table.invite], { seat: "p1", knock: true });
    expect([seat, await opens([key]), await opens([ann.key])]).toEqual([undefined, "nothing", "p1 whole"]);
    const [{ id: person }] = await gm.until(() => gm.sight.room.knocks.length > 0 && gm.sight.room.knocks);
    await gm.send({ type: "admit", person });
    expect([await opens([key]), await opens([ann.key])]).toEqual(["p1", "nothing"]);
    await bo.until(() => bo.lines.some(({ text }) => text === "Ann knocks, and Morgan lets them in."));
  });

  test("leaves the way open to what was private, for whoever later proves that it was theirs", async () => {
    const { server, table, gm, ann, bo, post, join, opens, person } = await evening();
    const words = await post("words", [ann.key]);
    const { key } = await join([table.invite], { seat: "p1", knock: true });
    await gm.settle();
    await gm.send({ type: "admit", person: gm.sight.room.knocks[0].id });
    const back = await server.connect(table, [key]);
    await expect(post("reclaim", [key], { person })).rejects.toThrow("cannot prove");
    await expect(post("reclaim", [key, bo.key], { person: bo.sight.me[0] })).rejects.toThrow("a seat of their own");
    await post("reclaim", [key, (await post("recover", [key], words)).key], { person });
    await back.until(() => back.lines.some(({ text }) => text === "Psst"));
    expect([await opens([key]), await opens([ann.key])]).toEqual(["p1 whole", "nothing"]);
  });

  test("costs a returning player no proof until they are let in and have come", async () => {
    const { table, gm, ann, post, join, opens, pass, person } = await evening();
    const words = await post("words", [ann.key]);
    const knock = (proof) => join([table.invite, proof], { seat: "p1", knock: true, person });
    const recover = async () => (await post("recover", [table.invite], words)).key;
    await pass();
    await post("unknock", [(await knock(ann.key)).key]);
    await knock(ann.key);
    await gm.send({ type: "turnAway", person });
    const { key } = await knock(await recover());
    const meanwhile = await recover();
    await expect(post("unknock", [meanwhile])).rejects.toThrow("no longer knocking");
    await gm.send({ type: "admit", person });
    expect([await opens([meanwhile]), await opens([ann.key]), await opens([key])]).toEqual([
      "nothing",
      "nothing",
      "p1 whole",
    ]);
    await expect(recover()).rejects.toThrow("nobody's words");
  });

  test("on the GM's seat is for the owner to answer", async () => {
    const { server, table, join } = await evening();
    await join([table.invite], { seat: "gm", knock: true });
    const gm = await server.connect(table, [table.keys[1]]);
    await expect(gm.send({ type: "admit", person: gm.sight.room.knocks[0].id })).rejects.toThrow("Only the owner");
  });

  test("that is turned away or withdrawn leaves nobody behind, and only so many wait at once", async () => {
    const { server, table, gm, post, join } = await evening();
    const keys = [];
    for (let i = 0; i < 12; i++) keys.push((await join([table.invite], { knock: true })).key);
    await expect(join([table.invite], { knock: true })).rejects.toThrow("Too many people are knocking");
    await post("unknock", [keys[0]]);
    await gm.settle();
    for (const { id } of gm.sight.room.knocks) await gm.send({ type: "turnAway", person: id });
    expect((await server.runtime.tables.open(table.id)).table.room.people).toHaveLength(3);
  });

  test("is all that an invite from before a removal allows, while a new invite lets people in", async () => {
    const { table, gm, bo, post, join } = await evening();
    await bo.send({ type: "removeSeat", seat: "p2" });
    expect((await join([table.invite], { name: "Cy" })).seat).toBe("p3");
    await gm.send({ type: "removeSeat", seat: "p1" });
    expect((await join([table.invite])).seat).toBeUndefined();
    expect((await join([(await post("keys", table.keys, { for: "invite" })).key], { name: "Di" })).seat).toBe("p4");
  });
});

test.each([false, true])(
  "removing a seat that was first taken away (open: %s) makes its player knock",
  async (vacant) => {
    const { table, gm, ann, bo, join } = await evening();
    for (const seat of ["p1", "p2"]) await gm.send({ type: "reissue", seat, vacant });
    await join([table.invite, bo.key], { name: "Bobby", person: bo.sight.me[0] });
    await gm.send({ type: "removeSeat", seat: "p2" });
    expect((await join([table.invite], { name: "Cy" })).seat).toBe("p4");
    await gm.send({ type: "removeSeat", seat: "p1" });
    expect((await join([table.invite, ann.key])).seat).toBeUndefined();
  },
);

test("a person can learn whether they have a whisper anywhere in the log, and not whether others have", async () => {
  const { server, table, gm, ann, bo } = await evening();
  const whispered = async ({ key }, after = 1) =>
    (await server.json(`api/tables/${table.id}/whispered?after=${after}`, [key])).whispered;
  const { seq } = ann.lines.at(-1);
  const answers = [whispered(ann), whispered(bo, seq - 1), whispered(bo, seq), whispered(gm)];
  expect(await Promise.all(answers)).toEqual([true, true, false, false]);
});

describe("a device's cookie", () => {
  async function remembering() {
    const gathered = await evening();
    const { server, table } = gathered;
    const call = async (path, keys, cookie = "", { origin = server.url.slice(0, -1), ...body } = {}) => {
      const response = await server.request(`api/tables/${table.id}/${path}`, keys, body, {
        headers: { origin, cookie },
      });
      const set = response.headers.get("set-cookie");
      return { status: response.status, ...(await response.json()), set, cookie: set?.split(";")[0] };
    };
    return { ...gathered, call };
  }

  test("is kept from scripts and other sites, and is good only for fetching a key, until its successor is seen", async () => {
    const { table, ann, opens, call } = await remembering();
    const { set, cookie } = await call("device", [ann.key]);
    expect(set).toMatch(
      new RegExp(`^seance-[\\w-]{8}-${table.id}=[\\w-]+; Max-Age=34560000; HttpOnly; SameSite=Strict$`),
    );
    expect(await opens([cookie.split("=")[1]])).toBe("nothing");
    expect((await call("words", [], cookie)).status).toBe(403);
    expect((await call("device", [], cookie, { origin: "http://127.0.0.1:1" })).status).toBe(403);
    const lost = await call("device", [], cookie);
    const recalled = await call("device", [], cookie);
    expect(recalled.cookie).not.toBe(lost.cookie);
    expect(await opens(recalled.keys)).toBe("p1 whole");
    expect((await call("device", recalled.keys, recalled.cookie)).keys).toEqual([]);
    expect((await call("device", [], cookie)).keys).toEqual([]);
    expect((await call("device", [], recalled.cookie)).keys).toHaveLength(1);
  });

  test("is void once the device is forgotten or signed out, and reopens no reissued seat", async () => {
    const { ann, post, opens, pass, call } = await remembering();
    const cookies = [];
    for (const _ of [1, 2]) cookies.push((await call("device", [ann.key])).cookie);
    expect((await call("forget", [], cookies[0])).set).toContain("Max-Age=0");
    expect((await call("device", [], cookies[0])).keys).toEqual([]);
    const { key } = await post("keys", [ann.key], { for: "seat", seat: "p1", reissue: true });
    expect((await call("device", [], cookies[1])).keys).toEqual([]);
    const { cookie } = await call("device", [key]);
    await pass();
    expect(await opens((await call("device", [], cookie)).keys)).toBe("nothing");
  });

  test("from before its person came back gives a key that proves them, and opens no seat", async () => {
    const { server, table, ann, join, opens, pass, person, call } = await remembering();
    const { cookie } = await call("device", [ann.key]);
    await join([await pass(), ann.key], { seat: "p1", person });
    const { keys } = await call("device", [], cookie);
    expect(await opens(keys)).toBe("nothing");
    expect((await server.json(`api/tables/${table.id}/door`, [table.invite, ...keys])).returning).toHaveLength(1);
  });

  test("comes with the key of a join or a sign-out whose answer was lost, while that key is still good", async () => {
    const { table, ann, post, join, opens, call } = await remembering();
    const [joined, out, unsent] = [randomUUID(), randomUUID(), randomUUID()];
    const fetched = (...unanswered) => call("device", [table.invite], "", { unanswered });
    await join([table.invite], { id: joined, name: "Cy" });
    const cy = await fetched(unsent, joined);
    expect([await opens(cy.keys), cy.answered]).toEqual(["p3", [joined]]);
    await post("keys", [ann.key], { for: "seat", seat: "p1", reissue: true, id: out });
    const { keys } = await fetched(out);
    expect([await opens([ann.key]), await opens(keys)]).toEqual(["nothing", "p1 whole"]);
    await post("keys", keys, { for: "seat", seat: "p1", reissue: true });
    expect(await fetched(out)).toMatchObject({ keys: [], answered: [out] });
  });

  test("makes the ownership its person's, so that their words bring it back", async () => {
    const { server, table, post, call } = await remembering();
    await call("device", table.keys);
    const { key } = await post("recover", [table.invite], await post("words", table.keys));
    expect((await server.connect(table, [key])).actor).toMatchObject({ seat: "gm", owner: true });
  });
});
