import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { chronicleOf } from "../../src/table/chronicle/chronicle.ts";
import { SERVER } from "../../src/table/decide.ts";
import { TestTable } from "../support/table.ts";
import { parlour } from "./parlour.ts";

const titles = (table, seat) => table.sight(seat).desk.notes.map(({ title }) => title);
const names = (table) => table.sight("gm").room.seats.map(({ name }) => name);

function handOn(table, seat, name, person?) {
  table.send("gm", { type: "reissue", seat, vacant: true });
  table.send(SERVER, { type: "join", name, role: "player", seat, person });
}

function withAnnsThings() {
  const table = parlour();
  const [ann] = table.sight("p1").me;
  table.send("p1", { type: "chat", text: "Hello" });
  table.send("p1", { type: "chat", text: "Psst", to: "p2" });
  table.send("p1", { type: "roll", notation: "d6 # sneak", audience: "gm" });
  table.send("p1", { type: "realDice", on: true });
  table.send("p1", { type: "addNote", title: "Diary", text: "" });
  table.send("p1", { type: "portrait", of: "p1", picture: "a".repeat(22) });
  table.send("p2", { type: "addNote", title: "From Bo", text: "", to: ["p1"] });
  table.send("gm", { type: "addNote", title: "Handout", text: "", to: ["p1"] });
  return { table, ann };
}

describe("a seat that changes hands", () => {
  test("comes with the GM's handouts, and with nothing of the person who had it", () => {
    const { table } = withAnnsThings();
    handOn(table, "p1", "Dee");
    expect(titles(table, "p1")).toEqual(["Handout"]);
    expect(table.log("p1")).not.toMatch(/Psst|sneak|From Bo/);
    expect(table.sight("p1").room.seats[1].realDice).toBeUndefined();
    expect(table.sight("p2").desk.portraits).toEqual([]);
    expect(table.log("p2")).toContain("Psst");
    expect(table.log("gm")).toContain("sneak");
  });

  test("leaves each line under the name of whoever wrote it, and not the newcomer's to delete", () => {
    const { table } = withAnnsThings();
    handOn(table, "p1", "Dee");
    table.send("p1", { type: "chat", text: "Evening" });
    const [{ scenes }] = chronicleOf(table.lines("p2"), table.sight("p2").room.seats);
    const said = scenes[0].passages.filter(({ strand }) => strand === "chat");
    expect(said.map(({ speaker }) => speaker)).toEqual(["Ann", "Ann, whispering to Bo", "Dee"]);
    expect(() => table.send("p1", { type: "erase", seq: said[0].seq })).toThrow("not a message that you can delete");
  });

  test("does not receive a whisper or a note that was meant for the person before", () => {
    const { table, ann } = withAnnsThings();
    handOn(table, "p1", "Dee");
    expect(() => table.send("p2", { type: "chat", text: "For Ann", to: ann })).toThrow("no longer in that seat");
    table.send("p2", { type: "addNote", title: "For Ann", text: "", to: [ann] });
    expect(titles(table, "p1")).toEqual(["Handout"]);
  });

  test("if it is the GM's, comes without the last GM's notes and the rolls that were made to them", () => {
    const { table } = withAnnsThings();
    table.send("gm", { type: "addNote", title: "Plot", text: "" });
    handOn(table, "gm", "Hal");
    expect([titles(table, "gm"), titles(table, "p1")]).toEqual([[], ["Diary", "From Bo", "Handout"]]);
    expect(table.log("gm")).not.toContain("sneak");
  });
});

test("a person who comes back, to any seat, has all that was theirs", () => {
  const { table, ann } = withAnnsThings();
  handOn(table, "p1", "Dee");
  table.send(SERVER, { type: "join", name: "Ann", role: "player", person: ann });
  expect(titles(table, "p3")).toEqual(["Diary", "From Bo"]);
  expect(table.log("p3")).toMatch(/Psst\nsneak/);
  expect(table.sight("p3").room.seats[3].realDice).toBe(true);
  expect(table.sight("p2").desk.portraits.map(({ id }) => id)).toEqual(["p3"]);
  const { seq } = table.lines("p3").find(({ text }) => text === "Psst");
  table.send("p3", { type: "erase", seq });
  expect(["p2", "p3"].map((seat) => table.lines(seat).find((line) => line.seq === seq).erased)).toEqual([true, true]);
  expect(JSON.stringify(table.lines("p1"))).not.toContain("erases");
});

test("no two seats have one name, whatever its case", () => {
  const table = parlour();
  table.send(SERVER, { type: "join", name: "ann", role: "spectator" });
  table.send(SERVER, { type: "join", name: "Ann", role: "player" });
  expect(() => table.send("p2", { type: "rename", name: "ANN" })).toThrow("is called Ann already");
  table.send("p2", { type: "rename", name: "BO" });
  expect(names(table)).toEqual(["Gil", "Ann", "BO", "ann 2", "Ann 3"]);
});

test("typing an open seat's name takes that seat", () => {
  const table = parlour();
  table.send("gm", { type: "reissue", seat: "p2", vacant: true });
  expect(table.send(SERVER, { type: "join", name: "bo", role: "player" }).entries[0].by).toBe("p2");
  expect(names(table)).toEqual(["Gil", "Ann", "bo"]);
});

test("a Sad Place ghost goes by its player's name, after a rename and after a change of hands", async () => {
  const table = new TestTable(await GAMES["sad-place"]());
  table.send("p1", { type: "rename", name: "Annie" });
  handOn(table, "p2", "Dee");
  expect(table.sight("gm").view.ghosts.map(({ name }) => name)).toEqual(["Annie", "Dee"]);
  table.act("gm", "open-house");
  table.act("p1", "apparition", {}, [20]);
  expect(table.log("p2")).toMatch(/\nAnnie stands there/);
});

test("leave to write in a note does not outlast its readers", () => {
  const table = parlour();
  const [{ seq }] = table.send("gm", { type: "addNote", title: "Ours", text: "", to: ["p1"], open: true }).entries;
  table.send("gm", { type: "setNote", note: `n${seq}`, to: [] });
  table.send("gm", { type: "setNote", note: `n${seq}`, to: ["p2"] });
  expect(() => table.send("p2", { type: "writeNote", note: `n${seq}`, revision: seq, text: "Hm" })).toThrow(
    "Only its author",
  );
});

test("an override's line has a padlock only when some cannot read it", () => {
  const table = parlour();
  table.send("gm", { type: "override", path: ["candles", "red", "flame"], value: 2 });
  table.send("gm", { type: "override", path: ["secret", "power"], value: 2 });
  expect(
    table
      .lines("gm")
      .slice(-2)
      .map(({ to }) => to),
  ).toEqual([undefined, ["gm"]]);
  expect(table.lines("p1").at(-1).text).toBe(table.lines("gm").at(-2).text);
});

test("the pause card stops free rolls too", () => {
  const table = parlour();
  table.send("p2", { type: "halt" });
  expect(() => table.send("p1", { type: "roll", notation: "d6" })).toThrow("pause card");
});

test("a line that others read in fewer words says so, and a secret's does not", () => {
  const table = parlour();
  table.act("p1", "sense");
  table.send("gm", { type: "override", path: ["secret", "power"], value: 2 });
  expect(
    table
      .lines("gm")
      .slice(-2)
      .map(({ retold }) => retold),
  ).toEqual([true, undefined]);
});
