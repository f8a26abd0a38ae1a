import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import { revertChanges } from "../../src/engine/changes.ts";
import { migrate } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/index.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { SERVER } from "../../src/table/decide.ts";
import { upgrade } from "../../src/table/lifecycle.ts";
import { fold } from "../../src/table/table.ts";
import { tempFolder, testNode, testServer, usePostgres } from "../support/server.ts";
import { PARLOUR, parlour } from "../table/parlour.ts";
import { importOf, PNG, resit } from "./support.ts";

const postgres = usePostgres();
const SEATS = ["gm", "p1", "p2", "p3"];
const NAMES = { gm: "Morgan", p1: "Ann", p2: "Bo", p3: "Cy" };

describe.each(["sad-place", "kitbash", "ghostlight", "new-busters"])("%s, as format 1 stored it", (id) => {
  const file = (extension: string) => `test/fixtures/format-1/${id}.${extension}`;
  const saved = JSON.parse(readFileSync(file("json"), "utf8"));

  /** An upgrade rolls back the paused action, whose tape belongs to the old rules. */
  function beforePause() {
    const lines = readFileSync(file("seance"), "utf8").trim().split("\n");
    const entries = lines.flatMap((line) => JSON.parse(line).entry ?? []);
    const paused = saved.waitingFor.length > 0 && entries.findLast(({ tape }) => tape?.pause).deed.id;
    const changes = entries.flatMap(({ deed, changes = [] }) => (deed?.id === paused ? changes : []));
    return structuredClone(revertChanges(saved.state, changes).result);
  }

  /** `kept` are the lines that the GM and Bo must still read, in order. */
  async function isWhole(server, table, seats, kept: (lines: string[]) => string[]) {
    const game = await GAMES[id]();
    const [gm, ann, bo] = seats;
    const get = (path, { keys }) => server.request(`api/tables/${table.id}/${path}`, keys);
    expect(gm.sight.room.title).toBe("Łucja 幽霊 👻");
    const upgraded = game.version > 1;
    expect(await (await get("state", gm)).json()).toEqual(migrate(game, upgraded ? beforePause() : saved.state, 1));
    for (const seat of [gm, bo]) {
      const lines = kept(saved.lines[seat.actor.seat]);
      expect((await seat.readWholeLog()).slice(0, lines.length).map(({ text }) => text)).toEqual(lines);
    }

    const [note] = ann.sight.desk.notes;
    expect((await (await get(`notes/${note.id}`, ann)).json()).text).toContain("the key is under the <b>mat</b>.");
    expect(Buffer.from(await (await get(`pictures/${note.picture}`, ann)).arrayBuffer())).toEqual(PNG);
    expect(bo.sight.desk.notes).toEqual([]);
    expect((await get("past/190", bo)).status).toBe(200);

    expect(gm.sight.paused?.on ?? []).toEqual(upgraded ? [] : saved.waitingFor);
    const die = seededDie(1);
    for (let moves = 0; moves < 3 && game.solo.ending(gm.sight.view) === undefined; moves++) {
      await Promise.all(seats.map((seat) => seat.settle()));
      const turns = seats.map(({ actor: { seat }, sight }) =>
        chooseBotCommand(botsFor(game.bots, seat)[0], seat, sight, die),
      );
      await seats[turns.findIndex(Boolean)].send(turns.find(Boolean));
      await gm.settle();
    }
    expect(gm.lines.map(({ text }) => text).join()).not.toContain("is cancelled:");
  }

  test("its database opens whole to the same links, and play goes on", async () => {
    const folder = tempFolder();
    copyFileSync(file("db"), join(folder, "seance.db"));
    const server = await testServer({ folder });
    const table = { id: saved.table };
    const seats = [];
    for (const keys of SEATS.map((seat) => saved.keys[seat]))
      seats.push(Object.assign(await server.connect(table, keys), { keys }));
    await isWhole(server, table, seats, (lines) => lines);
  });

  test.each(["SQLite", "PostgreSQL"])("its campaign file imports whole into %s, and play goes on", async (store) => {
    const server = store === "SQLite" ? await testServer() : await testNode(await postgres.database());
    const table = await importOf(server, readFileSync(file("seance"), "utf8"));
    const seats = [];
    for (const seat of SEATS) {
      const client = await resit(server, table, seat, NAMES[seat]);
      seats.push(Object.assign(client, { keys: [client.key] }));
    }
    // The last line tells of the export itself.
    await isWhole(server, table, seats, (lines) => lines.slice(0, -1));
  });
});

test("in a format 1 table, what is private goes to whoever has the seat and could read it, and to nobody else", () => {
  const seat = (id, name, more = {}) => ({ id, role: id === "gm" ? "gm" : "player", name, issued: 1, ...more });
  const note = (by, to = []) => ({ id: `n${by}`, by, title: `By ${by}`, revision: 1, to });
  const room = {
    ...{ title: "Old", game: "parlour", invited: 1, queue: [], boundaries: [] },
    seats: [
      seat("gm", "Gil"),
      seat("p1", "Sam", { issued: 3, realDice: true }),
      seat("p2", "Sam"),
      seat("p3", "Cy", { vacant: true }),
    ],
    desk: { notes: [note("gm", ["p3"]), note("p1"), note("p2", ["p1"]), note("p3")], portraits: [] },
  };
  const whisper = (text) => ({
    type: "chat",
    text,
    lines: [{ kind: "whisper", text: "", by: "p2", to: ["p2", "p1"] }],
  });
  const table = parlour();
  const old = [{ type: "create", base: { room, state: table.state } }, whisper("Before"), {}, whisper("After")];
  table.entries = old.map((entry, i) => ({ seq: i + 1, at: 0, version: 1, ...entry }));
  const upgraded = upgrade(PARLOUR, table.entries.reduce(fold, undefined), 0);
  Object.assign(table, { table: upgraded.table, entries: [...table.entries, ...upgraded.entries] });
  table.send(SERVER, { type: "join", name: "Dee", role: "player", seat: "p3" });
  const desks = ["p1", "p2", "p3"].map((id) => table.sight(id).desk.notes.map(({ title }) => title));
  expect(desks).toEqual([["By p1", "By p2"], ["By p2"], ["By gm"]]);
  expect([table.log("p1"), table.log("p2")]).toEqual([
    expect.stringMatching(/^After/),
    expect.stringMatching(/^Before\nAfter/),
  ]);
  expect(
    table
      .sight("gm")
      .room.seats.map(({ name, realDice }) => [name, realDice])
      .slice(1, 3),
  ).toEqual([
    ["Sam", true],
    ["Sam 2", undefined],
  ]);
});
