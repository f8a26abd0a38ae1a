import assert from "node:assert/strict";
import { oneOf } from "../../src/engine/chance.ts";
import { COMMANDS } from "../../src/table/commands/index.ts";
import { garbled, mutated, oddity } from "./mutate.ts";
import { legalCommand, seated, withEachGame } from "./stage.ts";

/** These would end the fuzzing of a table, by sending its people away or its bots into it. */
const ENDING = ["removeSeat", "reissue", "seatBot", "addBot"];
const TYPES = Object.keys(COMMANDS).filter((type) => !ENDING.includes(type));

/** Any command, with a plausible value for every field that any command has. */
function anyCommand(die, game, { sight, lines }) {
  const card = sight.room.halted;
  const type = card ? "playOn" : oneOf(die, TYPES);
  const note = sight.desk.notes.at(-1);
  const fields = {
    ...{
      name: "Eve",
      title: "A title",
      text: "2d6+1",
      dice: "3d6!",
      likelihood: "even",
      kind: "veil",
      pace: "steady",
      of: "p1",
    },
    ...{
      seat: oneOf(die, sight.room.seats).id,
      seq: lines.at(-1).seq,
      deed: sight.undo?.deed,
      force: true,
      faces: [die(6)],
    },
    ...{ note: note?.id, revision: note?.revision, prompt: sight.prompts[0]?.id, action: oneOf(die, game.actions).id },
    on: die(4) === 1,
    card,
  };
  return { type, ...fields };
}

function override(die, state) {
  const path = [];
  let value = state;
  while (typeof value === "object" && value !== null && Object.keys(value).length > 0 && die(8) > 1) {
    const key = oneOf(die, Object.keys(value));
    path.push(Array.isArray(value) ? (value[key]?.id ?? key) : key);
    value = value[key];
  }
  return { type: "override", path, value: die(8) === 1 ? undefined : mutated(die, value) };
}

async function fuzzRequest(die, server, game, table) {
  const [path, body] = oneOf(die, [
    ["api/tables", { game: game.id, title: "T", name: "N", role: "player", options: { any: 1 } }],
    ["api/solo", { game: game.id, name: "N" }],
    [`api/tables/${table.id}/join`, { id: "0123456789abcdef", name: "N", role: "spectator", seat: "p1" }],
    [`api/tables/${table.id}/keys`, { for: "seat", seat: "gm" }],
    [`api/tables/${table.id}/${oneOf(die, ["past/", "notes/", "pictures/", "chronicle?before="])}`],
  ]);
  const odd = encodeURIComponent(JSON.stringify(oddity(die)).replaceAll('"', "").slice(0, 200));
  const sent = body && (die(3) === 1 ? garbled(die, JSON.stringify(body)) : JSON.stringify(mutated(die, body)));
  const response = await server.request(body ? path : path + odd, [server.hostKey, ...table.keys], sent);
  await response.arrayBuffer();
  return { path, odd, sent };
}

export function fuzzProtocol(die, depth: number, count) {
  return withEachGame(die, async ({ server, game, check, checkStored, runtime }) => {
    for (let round = 0; round < 2 * depth; round++) {
      const { table, clients } = await seated(server, game);
      const open = await runtime.tables.open(table.id);
      for (let i = 0; i < 300; i++) {
        if (die(15) === 1) await check(table, await fuzzRequest(die, server, game, table));
        const client = oneOf(die, clients);
        // An override may leave a state that no bot expects. That is the GM's to mend, and no fault of the server's.
        const legal = await legalCommand(die, game, client).catch(() => undefined);
        let command = legal && die(3) > 1 ? legal : anyCommand(die, game, client);
        if (die(2) === 1) command = mutated(die, command);
        if (client === clients[0] && die(10) === 1) command = override(die, open.table.state);
        if (die(10) === 1) {
          const message = oneOf(die, [
            { type: "older", before: 5 },
            { type: "command", id: "id", command: {} },
          ]);
          client.socket.send(
            die(2) === 1 ? garbled(die, JSON.stringify(message)) : JSON.stringify(mutated(die, message)),
          );
        }
        const before = open.table;
        const reply = await client.attempt(command);
        count(reply.ack !== undefined);
        await check(table, { game: game.id, command });
        assert(reply.ack || open.table === before, `a refusal changed the table: ${JSON.stringify(command)}`);
      }
      await checkStored(table);
      server.hangUp();
    }
  });
}
