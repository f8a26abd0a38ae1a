import { seededDie } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import type { Command } from "../../src/table/commands/index.ts";
import { type Decision, decide, readCommand, SERVER } from "../../src/table/decide.ts";
import { createTable } from "../../src/table/lifecycle.ts";
import type { Actor } from "../../src/table/room.ts";
import { sightOf } from "../../src/table/sight.ts";

const SEATS = ["gm", "p1", "p2", "p3"];
const as = (seat: string): Actor => ({ seat, playing: seat, owner: false });

/** A table of four in mid-story, with at least `lines` in its log, just as the first player is about to take `action`. */
export function staged(game: WholeGame, action: string, lines: number): Decision {
  for (let seed = 1; seed <= 50; seed++) {
    if (playedUpTo(game, action, 0, seed)) return playedUpTo(game, action, lines, seed) as Decision;
  }
  throw new Error(`The first player of ${game.id} never takes "${action}".`);
}

function playedUpTo(game: WholeGame, action: string, lines: number, seed: number): Decision | undefined {
  const die = seededDie(seed);
  const made = createTable(game, { title: "Tonight" }, Date.now());
  const send = (actor: Actor, command: Command): void => {
    const { table, entries } = decide(game, made.table, actor, readCommand(command), { die, now: Date.now() });
    made.table = table;
    made.entries.push(...entries);
  };
  for (const seat of SEATS)
    send(SERVER, { type: "join", name: `Friend ${seat}`, role: seat === "gm" ? "gm" : "player" });
  for (let line = 0; line < lines; line++)
    send(as("p2"), { type: "chat", text: `Did anybody else hear that? (${line})` });
  const turns = function* (): Generator<[string, Command]> {
    for (const seat of SEATS) {
      const [bot] = botsFor(game.bots, seat);
      const command = bot && chooseBotCommand(bot, seat, sightOf(game, made.table, as(seat)), die);
      if (command) yield [seat, command];
    }
  };
  for (let step = 0; ; step++) {
    const [turn] = turns();
    if (!turn) return undefined;
    const [seat, command] = turn;
    if (step >= 10 && seat === "p1" && command.type === "act" && command.action === action) return made;
    send(as(seat), command);
  }
}
