import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { GAMES } from "../../src/games/index.ts";
import { botsDue } from "../../src/table/bot-turn.ts";
import { decide, readCommand } from "../../src/table/decide.ts";
import { createSoloTable } from "../../src/table/solo.ts";
import { testServer } from "../support/server.ts";
import { actorOf } from "../support/table.ts";
import { parlour, RED } from "../table/parlour.ts";
import { games, party } from "./support.ts";

test("the pause card stops actions and answers, but not talk, until anybody lifts it", () => {
  const table = parlour();
  table.act("p1", "light");
  table.send("p2", { type: "halt" });
  expect(() => table.answer("p1", RED)).toThrow("pause card");
  expect(() => table.act("p2", "breathe")).toThrow("pause card");
  table.send("p1", { type: "chat", text: "All right?" });
  table.send("p1", { type: "playOn", card: table.sight("p1").room.halted });
  table.answer("p1", RED);
  expect(table.log("gm")).toContain("Red burns");
});

test("a late or resent “Play on” does not lift a newer pause card", () => {
  const table = parlour();
  table.send("p1", { type: "halt" });
  const lift = { type: "playOn", card: table.sight("gm").room.halted };
  table.send("gm", lift);
  table.send("p2", { type: "halt" });
  table.send("gm", lift);
  expect(() => table.act("p1", "breathe")).toThrow("pause card");
});

test("the pause card stops bots", async () => {
  const game = await GAMES["sad-place"]();
  const at = { die: seededDie(1), now: 0 };
  const { table } = createSoloTable(game, { name: "Ann" }, at.die, 0);
  expect(botsDue(game, table)).not.toEqual([]);
  expect(botsDue(game, decide(game, table, actorOf("p1"), readCommand({ type: "halt" }), at).table)).toEqual([]);
});

test.each([{ type: "halt" }, { type: "addBoundary", kind: "veil", text: "Drowning" }])(
  "$type leaves the same table and log whoever sends it, and counts once when sent twice",
  (command) => {
    const [first, second] = ["gm", "p2"].map((seat) => {
      const table = parlour();
      table.send(seat, command);
      table.send(seat, command);
      expect(table.log("p1").match(/Somebody/g)).toHaveLength(1);
      return [table.table, table.entries];
    });
    expect(first).toEqual(second);
  },
);

test("nothing that the server stores, logs or tells others names who played the card", async () => {
  const server = await testServer({ games });
  const { table, gm, ann, bo } = await party(server);
  const watcher = await server.sit(table, "Wes", "spectator");
  await Promise.all([gm, ann, bo].map((one) => one.settle()));
  const [heard, logged] = [gm.heard.length, server.logged.length];
  await watcher.send({ type: "halt" }, "the-senders-own-id");
  await gm.until(() => gm.sight.room.halted);
  expect(JSON.stringify(gm.heard.slice(heard))).not.toMatch(/s1|Wes/);
  expect(server.logged.slice(logged)).toEqual([]);
  const [entry] = await server.store.entriesBefore(table.id, 1e9, 1);
  expect(Object.keys(entry).sort()).toEqual(["at", "lines", "room", "seq", "type", "version"]);
  for (const file of readdirSync(server.folder).filter((name) => name.startsWith("seance"))) {
    expect(readFileSync(join(server.folder, file)).includes("the-senders-own-id")).toBe(false);
  }
});

test("only the GM or the owner takes a line off, and the log says who", () => {
  const table = parlour();
  table.send("p1", { type: "addBoundary", kind: "line", text: "Harm to pets" });
  const drop = { type: "dropBoundary", boundary: table.sight("p2").room.boundaries[0].id };
  expect(() => table.send("p2", drop)).toThrow("Only the GM or the owner");
  table.send("gm", drop);
  expect(table.sight("p2").room.boundaries).toEqual([]);
  expect(table.log("p1")).toContain("Gil takes a line off the list: “Harm to pets”.");
});
