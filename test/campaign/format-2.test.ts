import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import { GAMES } from "../../src/games/index.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { tempFolder, testServer } from "../support/server.ts";
import { importOf, PNG, resit } from "./support.ts";

const NAMES = { gm: "Morgan", p1: "Ann", p2: "Bo" };

describe.each(["sad-place", "kitbash", "ghostlight", "new-busters"])("%s, as format 2 stored it", (id) => {
  const file = (extension: string) => `test/fixtures/format-2/${id}.${extension}`;
  const saved = JSON.parse(readFileSync(file("json"), "utf8"));

  async function isWhole(server, table, seats, gmKeys: string[], gmLines: string[]) {
    const game = await GAMES[id]();
    const [gm, ann] = seats;
    expect(gm.sight.room.title).toBe("Łucja 幽霊 👻");
    expect(await server.json(`api/tables/${table.id}/state`, gmKeys)).toEqual(saved.state);
    expect(gm.sight.paused.on).toEqual(saved.waitingFor);
    const lines = await gm.readWholeLog();
    expect(lines.slice(0, gmLines.length).map(({ text }) => text)).toEqual(gmLines);
    expect(lines.find(({ freeRoll }) => freeRoll).freeRoll.repeats).toHaveLength(2);
    expect([gm.sight.desk.shelf.length, gm.sight.desk.props.length]).toEqual([1, 1]);
    expect([ann.sight.desk.shelf, ann.sight.desk.props]).toEqual([[], []]);

    const die = seededDie(1);
    for (let moves = 0; moves < 3; moves++) {
      await Promise.all(seats.map((seat) => seat.settle()));
      const turns = seats.map(({ actor: { seat }, sight }) =>
        chooseBotCommand(botsFor(game.bots, seat)[0], seat, sight, die),
      );
      await seats[turns.findIndex(Boolean)].send(turns.find(Boolean));
    }
    await gm.settle();
    expect(gm.lines.map(({ text }) => text).join()).not.toContain("is cancelled:");
  }

  test("its database opens whole to the same links and words, and play goes on", async () => {
    const folder = tempFolder();
    copyFileSync(file("db"), join(folder, "seance.db"));
    const server = await testServer({ folder });
    const table = { id: saved.table };
    const seats = [];
    for (const seat of Object.keys(NAMES)) seats.push(await server.connect(table, saved.keys[seat]));
    await isWhole(server, table, seats, saved.keys.gm, saved.lines.gm);

    const at = `api/tables/${table.id}`;
    const { key } = await server.json(`${at}/recover`, [saved.invite], { words: saved.words });
    const [note] = seats[1].sight.desk.notes;
    expect((await server.json(`${at}/notes/${note.id}`, [key])).text).toBe("The key is under the **mat**.");
    expect(Buffer.from(await (await server.request(`${at}/pictures/${note.picture}`, [key])).arrayBuffer())).toEqual(
      PNG,
    );
    expect(seats[0].sight.desk.notes).toEqual([]);
  });

  test("its campaign file imports whole, and play goes on", async () => {
    const server = await testServer();
    const table = await importOf(server, readFileSync(file("seance"), "utf8"));
    const seats = [];
    for (const [seat, name] of Object.entries(NAMES)) seats.push(await resit(server, table, seat, name));
    // The last line tells of the export itself.
    await isWhole(server, table, seats, [seats[0].key], saved.lines.gm.slice(0, -1));
  });
});
