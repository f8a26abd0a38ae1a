import fc from "fast-check";
import { expect, test } from "vitest";
import { DESK_LIMITS } from "../../src/table/desk/desk.ts";
import { mergeText } from "../../src/table/desk/merge.ts";
import { testServer } from "../support/server.ts";
import { TestTable } from "../support/table.ts";
import { PARLOUR, parlour } from "../table/parlour.ts";
import { games, PNG, party } from "./support.ts";

const titles = (table, seat) => table.sight(seat).desk.notes.map(({ title }) => title);
function withNote(more = {}, by = "gm") {
  const table = parlour();
  table.send(by, { type: "addNote", title: "The letter", text: "Dear Ann", ...more });
  return { table, note: table.sight(by).desk.notes[0] };
}

test("a note is its author's alone until it is shown, and even the GM cannot see a player's", () => {
  const { table, note } = withNote({}, "p1");
  expect(["gm", "p1", "p2"].map((seat) => titles(table, seat))).toEqual([[], ["The letter"], []]);
  expect(table.log("gm")).not.toContain("letter");
  expect(table.sight({ seat: "gm", playing: "p1", owner: true }).desk.notes).toEqual([]);
  expect(() => table.send("gm", { type: "dropNote", note: note.id })).toThrow("no longer on your desk");
});

test("a handout reaches the chosen players, who do not learn who else has it", () => {
  const { table, note } = withNote({ to: ["p1"] });
  expect([titles(table, "p1"), titles(table, "p2")]).toEqual([["The letter"], []]);
  table.send("gm", { type: "setNote", note: note.id, to: ["p1", "p2"] });
  expect(table.log("p2")).toContain("Gil shows you “The letter”.");
  expect(JSON.stringify([table.sight("p2").desk, table.lines("p2").filter((line) => line.note)])).not.toContain("p1");
});

test("readers write in a note only when its author lets them, and never change who reads it", () => {
  const { table, note } = withNote({ to: "all" });
  const write = () => table.send("p1", { type: "writeNote", note: note.id, revision: note.revision, text: "Mine" });
  expect(write).toThrow("Only its author");
  table.send("gm", { type: "setNote", note: note.id, open: true });
  write();
  expect(write).toThrow("Somebody else wrote");
  expect(() => table.send("p1", { type: "setNote", note: note.id, to: [] })).toThrow("Only its author");
});

test("undo leaves the desk alone", () => {
  const table = parlour();
  table.act("p1", "breathe");
  table.send("gm", { type: "addNote", title: "Later", text: "" });
  table.send("p1", { type: "undo", deed: table.sight("p1").undo.deed });
  expect(titles(table, "gm")).toEqual(["Later"]);
});

test("a full desk adds nothing to a command's entry or to its update, and takes no more notes", () => {
  const table = parlour();
  const add = () => table.send("gm", { type: "addNote", title: "Plot", text: "x".repeat(DESK_LIMITS.noteText) });
  for (let i = 0; i < DESK_LIMITS.gmNotes; i++) add();
  expect(add).toThrow("The desk is full");
  const { desk } = table.sight("gm");
  expect(table.act("p1", "breathe").entries[0].room).toBeUndefined();
  expect(table.sight("gm").desk).toBe(desk);
  expect(JSON.stringify(table.table).length).toBeLessThan(30_000);
});

test("players who fill the desk leave the GM's room on it", () => {
  const table = new TestTable(PARLOUR, { players: [..."ABCDEFG"] });
  const add = (seat) => table.send(seat, { type: "addNote", title: "Mine", text: "" });
  for (let i = 0; i < 300; i++) add(`p${(i % 6) + 1}`);
  expect(() => add("p7")).toThrow("300 of the players' notes");
  add("gm");
});

test("a portrait is changed by its own seat or whoever hung it, and by the GM", () => {
  const table = parlour();
  const hang = (seat, of) => table.send(seat, { type: "portrait", of, picture: `${seat}-picture-0123456789` });
  hang("p1", "p1");
  hang("p1", "her-ghost");
  for (const of of ["p1", "her-ghost", "gm"]) expect(() => hang("p2", of)).toThrow("not yours");
  table.send("gm", { type: "portrait", of: "p1" });
  expect(table.sight("p2").desk.portraits.map(({ id }) => id)).toEqual(["her-ghost"]);
});

test("two edits of one note merge, and where they touch the same line both stay", () => {
  expect(mergeText("a\nb\nc", "A\nb\nc", "a\nb\nc\nd")).toBe("A\nb\nc\nd");
  expect(mergeText("a\nb", "a\nmine", "a\ntheirs")).toBe("a\ntheirs\nmine");
  expect(mergeText("", "mine", "theirs")).toBe("theirs\nmine");
  const edit = (who) =>
    fc
      .array(fc.constantFrom("keep", "drop", "change", "add"), { minLength: 6, maxLength: 6 })
      .map((steps) =>
        steps.flatMap((step, i) => ({ keep: [`${i}`], drop: [], change: [who + i], add: [`${i}`, who + i] })[step]),
      );
  fc.assert(
    fc.property(edit("mine"), edit("theirs"), (mine, theirs) => {
      const both = mergeText("0\n1\n2\n3\n4\n5", mine.join("\n"), theirs.join("\n")).split("\n");
      expect(both).toEqual(expect.arrayContaining([...mine, ...theirs].filter((line) => line.length > 1)));
    }),
  );
});

test("a GM's note, edited and then shown, gives away no earlier word by any route", async () => {
  const server = await testServer({ games });
  const { table, gm, ann, at } = await party(server);
  await gm.send({ type: "addNote", title: "MARKER", text: "MARKER did it" });
  const { id: note, revision } = gm.sight.desk.notes[0];
  const long = `Łucja 幽霊 👻 ${"é".repeat(5000)}`;
  await gm.send({ type: "writeNote", note, revision, text: long });
  await gm.send({ type: "setNote", note, title: "A letter", to: ["p1"] });
  const again = await server.connect(table, [ann.key]);
  const paths = ["chronicle", `past/${revision}`, `notes/${note}`, `notes/${note}?at=${revision}`];
  const bodies = await Promise.all(paths.map(async (path) => (await at(path, [ann.key])).text()));
  expect(JSON.stringify([ann.heard, again.heard, bodies])).not.toContain("MARKER");
  expect(JSON.parse(bodies[2]).text).toBe(long);

  await gm.send({ type: "dropNote", note });
  expect((await (await at(`notes/${note}?at=${revision}`, [gm.key])).json()).text).toBe("MARKER did it");
  expect((await at(`notes/${note}?at=${revision + 2}`, [ann.key])).status).toBe(404);
});

test("a picture is served to its audience alone, for as long as they are its audience", async () => {
  const server = await testServer({ games });
  const { table, gm, ann, bo, at, upload } = await party(server);
  const picture = await upload(gm.key);
  const statuses = () =>
    Promise.all(
      [[ann.key], [bo.key], [table.invite], []].map(async (keys) => (await at(`pictures/${picture}`, keys)).status),
    );
  expect(await statuses()).toEqual([404, 404, 403, 403]);
  await gm.send({ type: "addNote", title: "Map", text: "", picture, to: ["p1"] });
  expect(await statuses()).toEqual([200, 404, 403, 403]);
  const response = await at(`pictures/${picture}`, [ann.key]);
  expect(response.headers.get("content-type")).toBe("image/png");
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PNG);
  await gm.send({ type: "setNote", note: gm.sight.desk.notes[0].id, to: [] });
  expect(await statuses()).toEqual([404, 404, 403, 403]);
});

test("a picture needs a playing seat, a picture's bytes and a small enough size", async () => {
  const server = await testServer({ games });
  const { table, gm, at } = await party(server);
  const { key: watcher } = await server.join(table, "Wes", "spectator");
  expect((await at("pictures", [watcher], PNG)).status).toBe(403);
  expect(await (await at("pictures", [gm.key], "<svg/>")).text()).toContain("PNG, JPEG, GIF or WebP");
  expect((await at("pictures", [gm.key], Buffer.concat([PNG], DESK_LIMITS.pictureBytes + 1))).status).toBe(413);
  expect(await server.store.pictures.list(table.id)).toEqual([]);
});

test("a picture that has long been on no note is cleared away, and a table holds only so many", async () => {
  const server = await testServer({ games });
  const { table, gm, at, upload } = await party(server);
  const { pictures } = server.store;
  for (const id of ["placed-0123456789", "loose-0123456789"]) await pictures.add(table.id, id, PNG, 0);
  await gm.send({ type: "portrait", of: "gm", picture: "placed-0123456789" });
  const fresh = await upload(gm.key);
  expect((await pictures.list(table.id)).map(({ id }) => id).sort()).toEqual([fresh, "placed-0123456789"].sort());
  await gm.send({ type: "portrait", of: "gm", picture: fresh });
  const heavy = "UPDATE pictures SET size = ? WHERE id = ?";
  await server.store.sql.write([[heavy, [DESK_LIMITS.galleryBytes - PNG.length, fresh]]]);
  const unplaced = await upload(gm.key);
  expect(await (await at("pictures", [gm.key], PNG)).text()).toContain("full of pictures");
  // What is thrown away makes room at once. What is yet to be placed stays.
  await gm.send({ type: "portrait", of: "gm", picture: unplaced });
  const next = await upload(gm.key);
  expect((await pictures.list(table.id)).map(({ id }) => id).sort()).toEqual([unplaced, next].sort());
});
