import assert from "node:assert/strict";
import { garbled, mutated } from "./mutate.ts";
import { legalCommand, seated, withEachGame } from "./stage.ts";

/** The lines of a real campaign's file, with a whisper, a picture and, where the game has one soon, a paused action. */
async function campaign(die, server, game) {
  const { table, clients } = await seated(server, game);
  const { picture } = await server.json(`api/tables/${table.id}/pictures`, table.keys, Buffer.from("GIF89a"));
  await clients[0].send({ type: "addNote", title: "Map", text: "Here", picture, to: "all" });
  await clients[1].send({ type: "chat", text: "Psst", to: "gm" });
  for (let i = 0; i < 90 && (i < 30 || !clients[0].sight.paused); i++) {
    const command = await legalCommand(die, game, clients[i % 3]);
    if (command) await clients[i % 3].attempt(command);
  }
  const file = await (await server.request(`api/tables/${table.id}/export`, table.keys, "")).text();
  // With its checksum, every changed file would be refused.
  return file
    .replace(/,"sha256":"\w+"/, "")
    .trim()
    .split("\n");
}

/** Whatever is let in must open, show itself to every seat, take a command, and export again. */
async function use(server, table) {
  const clients = [await server.connect(table, table.keys)];
  for (const { id: seat, role, vacant } of clients[0].sight.room.seats) {
    const joining = { id: `${seat}`.padEnd(16, "-"), name: "Eve", role, seat };
    if (vacant)
      clients.push(
        await server.connect(table, [(await server.json(`api/tables/${table.id}/join`, table.keys, joining)).key]),
      );
  }
  for (const client of clients.slice(1)) {
    await client.readWholeLog();
    if (client.sight.undo) await client.attempt({ type: "undo", deed: client.sight.undo.deed, force: true });
    await client.send({ type: "chat", text: "Hello" });
  }
  assert((await (await server.request(`api/tables/${table.id}/export`, table.keys, "")).text()).includes('{"end":'));
  server.hangUp();
}

export function fuzzImports(die, depth: number, count) {
  return withEachGame(die, async ({ server, game, check, checkStored, runtime }) => {
    const lines = await campaign(die, server, game);
    for (let i = 0; i < 60 * depth; i++) {
      const at = die(lines.length) - 1;
      const line = die(4) === 1 ? garbled(die, lines[at]) : JSON.stringify(mutated(die, JSON.parse(lines[at])));
      const file = die(10) === 1 ? mutated(die, lines) : lines.with(at, line);
      const blame = { game: game.id, was: lines[at].slice(0, 900), now: line };
      const tables = await server.json("api/tables", [server.hostKey]);
      const response = await server.request(
        "api/import",
        [server.hostKey],
        file.map((one) => (typeof one === "string" ? one : JSON.stringify(one))).join("\n"),
      );
      const { table: id, keys } = await response.json();
      count(response.ok);
      if (response.ok) {
        await use(server, { id, keys }).catch(async (cause) => {
          await check({}, blame);
          throw new Error(`An imported table cannot be used, after ${JSON.stringify(blame)}`, { cause });
        });
        await checkStored({ id });
      } else assert.deepEqual(await server.json("api/tables", [server.hostKey]), tables);
      await check({ id }, blame);
      runtime.tables.close(id);
    }
  });
}
