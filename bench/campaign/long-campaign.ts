import type { Die } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { game as sadPlace } from "../../src/games/sad-place/index.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import type { Command } from "../../src/table/commands/index.ts";
import { type Decision, decide, readCommand, SERVER } from "../../src/table/decide.ts";
import { DESK_LIMITS } from "../../src/table/desk/desk.ts";
import { createTable } from "../../src/table/lifecycle.ts";
import type { Actor } from "../../src/table/room.ts";
import { sightOf } from "../../src/table/sight.ts";
import type { Store } from "../../src/table/store.ts";
import type { Table } from "../../src/table/table.ts";

const game = sadPlace as WholeGame;
export const SEATS = ["gm", "p1", "p2", "p3"];

function actorOf(seat: string): Actor {
  return { seat, playing: seat, owner: false };
}

/** What somebody at the table would do next, as its bots would. When a story ends, another begins. */
export function nextMove(table: Table, die: Die): { seat: string; command: Command } {
  for (const seat of SEATS) {
    const [bot] = botsFor(game.bots, seat);
    const command = bot && chooseBotCommand(bot, seat, sightOf(game, table, actorOf(seat)), die);
    if (command) return { seat, command };
  }
  return { seat: "gm", command: { type: "act", action: "new-house" } };
}

/** Plays Sad Place for this many entries, one in ten of them chat. Gives the last part of the log, still unsaved. */
export async function playLong(
  store: Store,
  id: string,
  length: number,
  fullDesk: boolean,
  die: Die,
): Promise<Decision> {
  let played = createTable(game, { title: id }, 0);
  const send = (actor: Actor, command: Command): void => {
    const { seq } = played.table;
    const at = { die, now: seq * 20_000, id: seq.toString(16).padStart(24, "0") };
    const { table, entries } = decide(game, played.table, actor, readCommand(command), at);
    played.table = table;
    played.entries.push(...entries);
  };
  for (const seat of SEATS) send(SERVER, { type: "join", name: seat, role: seat === "gm" ? "gm" : "player" });
  for (let note = 0; fullDesk && note < DESK_LIMITS.gmNotes; note++) {
    send(actorOf("gm"), { type: "addNote", title: `Note ${note}`, text: "x".repeat(DESK_LIMITS.noteText), to: "all" });
  }
  while (played.table.seq < length) {
    if (played.entries.length >= 200) {
      await store.append(id, played);
      played = { table: played.table, entries: [] };
    }
    if (die(10) === 1)
      send(actorOf("p1"), { type: "chat", text: "Did anybody else hear that, just now, on the stairs?" });
    else {
      const { seat, command } = nextMove(played.table, die);
      send(actorOf(seat), command);
    }
  }
  return played;
}
