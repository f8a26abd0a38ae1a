import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setImmediate, setTimeout } from "node:timers/promises";
import { Client as Colyseus } from "@colyseus/sdk";
import { io } from "socket.io-client";
import { WebSocket } from "ws";
import { TableClient } from "../../src/client/table-client.ts";
import { secureDie } from "../../src/dice/die.ts";
import { GAMES } from "../../src/games/index.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import type { Command } from "../../src/table/commands/index.ts";
import { Api } from "../../test/support/api.ts";

export interface Place {
  port: number;
  hostKey: string;
}

/** Five clients at one table. `prepare` chooses a command, and gives what sends it and says whether it was taken. */
export interface Seated {
  prepare(): Promise<() => Promise<boolean>>;
  leave(): void;
}

export type Sitting = (place: Place) => Promise<Seated>;

const SEATS = [0, 1, 2, 3, 4];

/** For a server that tells every client of every command, once. The seats take turns. */
function inTurns(send: (seat: number, turn: number) => void, leave: () => void): Seated & { hear(seat: number): void } {
  const heard = SEATS.map(() => 0);
  let turn = -1;
  let done = (_: boolean): void => {};
  const play = (): Promise<boolean> =>
    new Promise((resolve) => {
      done = resolve;
      turn++;
      send(turn % 5, turn);
    });
  return {
    leave,
    prepare: async () => play,
    hear(seat) {
      if (++heard[seat] === turn + 1 && seat === turn % 5) done(true);
    },
  };
}

export const atFloor: Sitting = async ({ port }) => {
  const path = randomUUID();
  const sockets = SEATS.map(() => new WebSocket(`ws://127.0.0.1:${port}/${path}`));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  const table = inTurns(
    (seat) => sockets[seat].send(JSON.stringify({ id: randomUUID() })),
    () => sockets.map((socket) => socket.terminate()),
  );
  for (const seat of SEATS) sockets[seat].on("message", (data) => JSON.parse(data.toString()) && table.hear(seat));
  return table;
};

export const atBoardgame: Sitting = async ({ port }) => {
  const match = randomUUID();
  const options = { transports: ["websocket"], forceNew: true, reconnection: false };
  const sockets = SEATS.map(() => io(`http://127.0.0.1:${port}/tally`, options));
  const table = inTurns(
    (seat, turn) => {
      const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: `${seat}` } };
      sockets[seat].emit("update", action, turn, match, `${seat}`);
    },
    () => sockets.map((socket) => socket.close()),
  );
  for (const seat of SEATS) {
    sockets[seat].emit("sync", match, `${seat}`, undefined, SEATS.length);
    await once(sockets[seat], "sync");
    sockets[seat].on("update", () => table.hear(seat));
  }
  return table;
};

export const atColyseus: Sitting = async ({ port }) => {
  const client = new Colyseus(`ws://127.0.0.1:${port}`);
  const rooms = [];
  for (const seat of SEATS) {
    const room = await (seat === 0 ? client.create("tally") : client.joinById(rooms[0].roomId));
    room.reconnection.enabled = false;
    if (room.state.c0 === undefined) await new Promise((resolve) => room.onStateChange.once(resolve));
    rooms.push(room);
  }
  const table = inTurns(
    (seat) => rooms[seat].send("roll"),
    () => rooms.map((room) => room.connection.close()),
  );
  for (const seat of SEATS) rooms[seat].onStateChange(() => table.hear(seat));
  return table;
};

/** The page's own client, welcomed. */
async function seatAt(url: string, keys: string[]): Promise<TableClient> {
  const client = new TableClient(new WebSocket(url), { build: "", keys: () => keys });
  await new Promise((resolve) => {
    client.onChange = () => client.seated && resolve(undefined);
  });
  return client;
}

function sending(client: TableClient, command: Command): () => Promise<boolean> {
  return () =>
    client.send(command).then(
      () => true,
      () => false,
    );
}

/** A GM and four players. The one-roll game is rolled in turns; any other is played by its own bots, on the clients. */
export function atSeance(id: string): Sitting {
  return async ({ port, hostKey }) => {
    const api = new Api(`http://127.0.0.1:${port}/`, hostKey);
    const table = await api.makeTable(id);
    const keys = [table.keys];
    for (const name of ["Ann", "Bo", "Cy", "Di"]) keys.push([(await api.join(table, name)).key]);
    const seats = await Promise.all(
      keys.map((held) => seatAt(`ws://127.0.0.1:${port}/api/tables/${table.id}/socket`, held)),
    );
    const leave = (): unknown => seats.map((seat) => seat.close());
    const game = await GAMES[id]?.();
    let turn = 0;
    if (!game) return { leave, prepare: async () => sending(seats[turn++ % 5], { type: "act", action: "roll" }) };

    const prepare = async (): Promise<() => Promise<boolean>> => {
      // The other seats' updates are a moment behind the answer.
      await setImmediate();
      for (let tries = 0; tries < 100; tries++, await setTimeout(1)) {
        const [gm] = seats;
        if (game.solo.ending(gm.seated.sight.view) !== undefined && !gm.seated.sight.paused) break;
        for (const seat of seats) {
          const command = chooseBotCommand(
            game.bots[seat === gm ? "gm" : "player"][0],
            seat.seated.actor.seat,
            seat.seated.sight,
            secureDie,
          );
          if (command) return sending(seat, command);
        }
      }
      return sending(seats[0], { type: "act", action: "start-over" });
    };
    return { leave, prepare };
  };
}
