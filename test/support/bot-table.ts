import { type Die, seededDie } from "../../src/dice/die.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { botsDue, chooseBotTurn } from "../../src/table/bot-turn.ts";
import { type Decision, decide, readCommand } from "../../src/table/decide.ts";
import { createSoloTable, SOLO_SEAT } from "../../src/table/solo.ts";
import type { Table } from "../../src/table/table.ts";

/** Lets a table's bots play, as the server's driver does, until they rest or `enough` says so. */
export function runBots(game: WholeGame, played: Decision, die: Die, enough = (_: Table) => false) {
  while (!enough(played.table)) {
    if (played.entries.length > 5000) throw new Error("The bots never rest.");
    let turn: ReturnType<typeof chooseBotTurn>;
    for (const seat of botsDue(game, played.table)) turn ??= chooseBotTurn(game, played.table, seat, die);
    if (!turn) break;
    const { table, entries } = decide(game, played.table, turn.actor, readCommand(turn.command), { die, now: 0 });
    played.table = table;
    played.entries.push(...entries);
  }
  return played;
}

/** A "Play now" table whose person has handed their seat to a bot, played to its end. */
export function soloStory(game: WholeGame, seed: number) {
  const die = seededDie(seed);
  const made = createSoloTable(game, {}, die, 0);
  const owner = { seat: SOLO_SEAT, playing: SOLO_SEAT, owner: true };
  const handed = decide(game, made.table, owner, readCommand({ type: "seatBot", seat: SOLO_SEAT }), { die, now: 0 });
  return runBots(game, { table: handed.table, entries: [...made.entries, ...handed.entries] }, die);
}
