import { describe, expect, test } from "vitest";
import { DESK_LIMITS } from "../../src/table/desk/desk.ts";
import { DAY } from "../../src/table/keeping.ts";
import { game, HOTEL } from "../games/manor/game.ts";
import { testServer } from "../support/server.ts";
import { TestTable } from "../support/table.ts";
import { exportOf, importOf, PNG, party } from "./support.ts";

const games = { manor: async () => game };
const OWNER = { seat: "p1", playing: "p1", owner: true };
const shelving = (fields, more = {}) => ({ type: "shelve", kind: "adventure", fields, ...more });
const named = ({ id, revision }) => ({ item: id, revision });

function shelved(fields: object = HOTEL, who: string | typeof OWNER = "gm", kind = "adventure") {
  const table = new TestTable(game);
  table.send(who, shelving(fields, { kind }));
  const shelf = () => table.sight(who).desk.shelf;
  return { table, shelf, run: () => table.send(who, { type: "runShelved", ...named(shelf()[0]) }) };
}

describe("a shelf", () => {
  test("is in its person's sight alone, apart from their notes, and can never be shown", () => {
    const { table, shelf } = shelved();
    expect(shelf()).toMatchObject([{ title: HOTEL.name, shelved: { kind: "adventure" } }]);
    expect(table.sight("gm").desk.notes).toEqual([]);
    expect(JSON.stringify([table.sight(OWNER), table.lines("gm")])).not.toContain("Belvedere");
    expect(() => table.send("gm", { type: "setNote", note: shelf()[0].id, to: "all" })).toThrow("no longer on your");
  });

  test("does not go with the GM's seat when that is handed on", () => {
    const { table, shelf } = shelved();
    table.send("gm", { type: "reissue", seat: "gm" });
    expect(shelf()).toEqual([]);
  });

  test("takes a save only over its newest revision", () => {
    const { table, shelf } = shelved();
    const over = named(shelf()[0]);
    table.send("gm", shelving({ NAME: "Newer" }, { over }));
    expect(() => table.send("gm", shelving({ name: "Stale" }, { over }))).toThrow("saved again meanwhile");
    expect(shelf().map(({ title }) => title)).toEqual(["Newer"]);
  });

  test("gives back what was removed, and throws away only what has been", () => {
    const { table, shelf } = shelved();
    const [before] = shelf();
    const unshelve = (how) => table.send("gm", { type: "unshelve", item: before.id, how });
    unshelve("remove");
    expect(shelf()[0].shelved.removed).toBe(true);
    unshelve("back");
    expect(shelf()).toEqual([before]);
    expect(() => unshelve("for-good")).toThrow("Remove it first");
    unshelve("remove");
    unshelve("for-good");
    expect(shelf()).toEqual([]);
  });

  test("refuses more than it holds, drops nothing, and leaves the desk its room", () => {
    const { table, shelf } = shelved({});
    expect(() => table.send("gm", shelving({ notes: "x".repeat(DESK_LIMITS.shelvedBytes) }))).toThrow("too large");
    while (shelf().length < DESK_LIMITS.shelf) table.send(OWNER, shelving({})) && table.send("gm", shelving({}));
    expect(() => table.send("gm", shelving({}))).toThrow("Your shelf holds 60");
    table.send(OWNER, { type: "addNote", title: "Mine", text: "" });
  });

  test("takes a new adventure from the game's generator, which can be run", () => {
    const table = new TestTable(game);
    table.send("gm", { type: "shelveBuiltIn", kind: "adventure" });
    table.send("gm", { type: "runShelved", ...named(table.sight("gm").desk.shelf[0]) });
    expect(table.state.story.title).toBe(HOTEL.name);
  });
});

describe("running from the shelf", () => {
  test("begins a copy by hand, which a later edit leaves alone", () => {
    const { table, shelf, run } = shelved();
    run();
    table.send("gm", shelving({ ...HOTEL, places: [...HOTEL.places, { name: "Loft" }] }, { over: named(shelf()[0]) }));
    expect(table.state.story).toMatchObject({ title: HOTEL.name, automatic: false });
    expect(table.state.script.places).toHaveLength(5);
    expect(run).toThrow("Finish this story first");
  });

  test("refuses an adventure with errors", () => {
    expect(shelved({ ...HOTEL, clocks: [{ name: "Midnight", size: 99 }] }).run).toThrow("has 1 error");
  });

  test("plans an adventure for later, which leaves the story under way alone", () => {
    const { table, shelf, run } = shelved();
    run();
    expect(() => table.send("gm", { type: "runShelved", ...named(shelf()[0]), later: true })).toThrow("is under way");
    table.send("gm", shelving({ name: "The annexe" }));
    table.send("gm", { type: "runShelved", ...named(shelf()[1]), later: true });
    expect(table.state.story.title).toBe(HOTEL.name);
    table.act("gm", "end-story", { ending: "withdrew" });
    table.act("gm", "begin-next");
    expect(table.state.story.title).toBe("The annexe");
  });

  test("plans a season", () => {
    const { table, run } = shelved({ name: "Hotels", adventures: [HOTEL] }, "gm", "season");
    run();
    expect(table.state.story).toBe(null);
    table.act("gm", "begin-next");
    expect(table.state.story.title).toBe(HOTEL.name);
  });

  test("is the owner's only while the GM is a bot, and then tells the players nothing", () => {
    const { table, run } = shelved({ ...HOTEL, when: [{ remembered: "never" }] }, OWNER);
    expect(run).toThrow("Only the GM");
    table.send(OWNER, { type: "seatBot", seat: "gm" });
    const before = [table.sight("p2"), table.lines("p2")];
    run();
    expect([table.sight("p2"), table.lines("p2")]).toEqual(before);
    expect(table.state.season.adventures).toMatchObject([{ name: HOTEL.name, when: [] }]);
  });
});

describe("at a server", () => {
  test("an adventure too large for the socket goes by a request, once, and no player hears a byte", async () => {
    const server = await testServer({ games });
    const { gm, ann, at } = await party(server, "manor");
    const scenes = Array.from({ length: 200 }, (_, i) => ({ name: `Scene ${i}`, text: "幽".repeat(800) }));
    const sent = { id: "once", command: shelving({ ...HOTEL, scenes }) };
    await ann.settle();
    const heard = ann.heard.length;
    const answers = [await at("commands", [gm.key], sent), await at("commands", [gm.key], sent)];
    const [{ seq }, again] = await Promise.all(answers.map((answer) => answer.json()));
    expect(again).toEqual({ seq });
    await gm.send({ type: "unshelve", item: `n${seq}`, how: "remove" });
    expect(gm.sight.desk.shelf).toHaveLength(1);
    expect(JSON.parse((await (await at(`notes/n${seq}`, [gm.key])).json()).text)).toEqual(sent.command.fields);
    expect(await (await at(`shelf/n${seq}`, [gm.key])).json()).toMatchObject({ errors: 0 });
    await ann.settle();
    expect(ann.heard.slice(heard)).toEqual([{ type: "pong" }]);
    expect((await at("commands", [ann.key], sent)).status).toBe(413);
  });

  test("a picture reaches a player with the story, outlasts a sweep, and travels in exports", async () => {
    const server = await testServer({ games });
    const { table, gm, ann, at, upload } = await party(server, "manor");
    const [lobby, waiting, loose] = ["lobby", "waiting", "loose"].map((name) => name.padEnd(22, "x"));
    for (const id of [lobby, waiting, loose]) await server.store.pictures.add(table.id, id, PNG, Date.now() - DAY);
    const seenBy = (key) =>
      Promise.all([lobby, waiting, loose].map(async (id) => (await at(`pictures/${id}`, [key])).ok));
    await gm.send(shelving({ name: "Run", places: [{ name: "Lobby", picture: lobby }] }));
    await gm.send(shelving({ name: "Kept back", picture: waiting }));
    const [first] = gm.sight.desk.shelf;
    await gm.send({ type: "runShelved", ...named(first) });
    for (const how of ["remove", "for-good"]) await gm.send({ type: "unshelve", item: first.id, how });
    await upload(gm.key);
    expect(await server.store.pictures.read(table.id, loose)).toBeUndefined();
    expect([await seenBy(gm.key), await seenBy(ann.key)]).toEqual([
      [true, true, false],
      [false, false, false],
    ]);
    await gm.act("show-part", { part: "place-1" });
    expect(await seenBy(ann.key)).toEqual([true, false, false]);

    const others = await exportOf(server, { id: table.id, keys: [table.keys[0], ann.key] });
    expect([lobby, waiting, "Kept back", 'shelve"'].map((word) => others.includes(word))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    await importOf(server, others);
    const copy = await importOf(server, await exportOf(server, table));
    const joining = { id: crypto.randomUUID(), name: "Morgan", role: "gm" };
    const { key } = await server.json(`api/tables/${copy.id}/join`, copy.keys, joining);
    const [item] = (await server.connect(copy, [key])).sight.desk.shelf;
    expect((await server.json(`api/tables/${copy.id}/notes/${item.id}`, [key])).text).toContain("Kept back");
    for (const id of [lobby, waiting])
      expect((await server.request(`api/tables/${copy.id}/pictures/${id}`, [key])).ok).toBe(true);
  });
});
