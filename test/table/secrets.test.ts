import { expect, test } from "vitest";
import { SERVER } from "../../src/table/decide.ts";
import { parlour } from "./parlour.ts";

const bytesFor = (table: ReturnType<typeof parlour>, seat: string) =>
  JSON.stringify([table.sight(seat), table.lines(seat)]);

test("a secret that is edited and undone reaches no player and no spectator", () => {
  const table = parlour();
  table.send("gm", { type: "override", path: ["secret", "word"], value: "marmalade" });
  table.send("gm", { type: "undo", deed: table.table.seq });
  table.send(SERVER, { type: "join", name: "Sam", role: "spectator" });
  expect(bytesFor(table, "gm")).toContain("marmalade");
  for (const seat of ["p1", "s1", ""]) expect(bytesFor(table, seat)).not.toMatch(/marmalade|secret|Override/i);
});

test("an override of an open value is logged for all, by name", () => {
  const table = parlour();
  table.send("gm", { type: "override", path: ["guests", "p1", "nerve"], value: 7 });
  expect(table.log("p2")).toContain("The GM raises Ann's nerve from 3 to 7.");
});

test.each([
  [["guests", "p1", "nerve"], 21, "Ann › nerve: the most is 20"],
  [["guests", "p1", "nerve"], "3", "it must be a number"],
  [["guests", "p1", "id"], "p9", "no such value"],
  [["guests", "p9", "nerve"], 1, "no such value"],
  [["guests", "p1", "mood"], 1, "cannot hold that"],
  [["__proto__", "boo"], 1, "no such value"],
  [
    ["guests"],
    [
      { id: "p2", name: "Bo", nerve: 3 },
      { id: "p2", name: "Bo", nerve: 3 },
    ],
    "same id",
  ],
])("the override of %j to %j is refused", (path, value, reason) => {
  expect(() => parlour().send("gm", { type: "override", path, value })).toThrow(reason);
});

test("a blind roll shows a player their faces, and the same line whatever the secret number", () => {
  const seenAt = (power: number) => {
    const table = parlour();
    table.send("gm", { type: "override", path: ["secret", "power"], value: power });
    table.act("p1", "sense", {}, [4, 2]);
    return table.lines("p1").at(-1);
  };
  expect(seenAt(9)?.roll).toEqual({ pools: [{ sides: 6, explode: true, faces: [4, 2] }], modifiers: [] });
  expect(seenAt(9)).toEqual(seenAt(1));
});

test("a whisper is read by its two seats alone, not by the GM, nor by whoever is later given one of them", () => {
  const table = parlour();
  table.send("p1", { type: "chat", text: "psst", to: "p2" });
  expect(["p1", "p2", "gm"].map((seat) => bytesFor(table, seat).includes("psst"))).toEqual([true, true, false]);
  table.send("gm", { type: "reissue", seat: "p2" });
  expect(bytesFor(table, "p2")).not.toContain("psst");
});

test("a message is deleted by its sender or the GM, and by no other player", () => {
  const table = parlour();
  table.send("p1", { type: "chat", text: "regret" });
  const { seq } = table.table;
  expect(() => table.send("p2", { type: "erase", seq })).toThrow("not a message that you can delete");
  table.send("p1", { type: "erase", seq });
  expect(JSON.stringify(table.entries)).not.toContain("regret");
  expect(table.lines("p2").at(-1)).toMatchObject({ erased: true, text: "" });
});
