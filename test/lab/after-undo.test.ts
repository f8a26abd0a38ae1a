import { expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/index.ts";
import { Refusal } from "../../src/refusal.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { idsWith } from "../support/games.ts";
import { TestTable } from "../support/table.ts";

const TABLES = 100 * Number(process.env.DEPTH ?? 1);

test.each(idsWith("solo"))("in %s, no undo of the GM's leaves a table that a bot or a rule fails on", async (id) => {
  const game = await GAMES[id]();
  let undone = 0;
  for (let seed = 1; seed <= TABLES; seed++) {
    const [at, die] = [new TestTable(game, { seed }), seededDie(seed)];
    const bots = { gm: oneOf(die, game.bots.gm), p1: oneOf(die, game.bots.player), p2: oneOf(die, game.bots.player) };
    const send = (seat, command) => {
      try {
        return at.send(seat, command);
      } catch (error) {
        if (!(error instanceof Refusal)) throw new Error(`Seed ${seed}: ${JSON.stringify(command)}`, { cause: error });
      }
    };
    for (let step = 0; step < 80; step++) {
      const seat = oneOf(die, Object.keys(bots));
      const command = chooseBotCommand(bots[seat], seat, at.sight(seat), die);
      if (command) send(seat, command);
      const deed = die(10) === 1 && at.table.deeds.length > 0 && oneOf(die, at.table.deeds);
      if (deed && send("gm", { type: "undo", deed: deed.id, force: die(2) === 1 })) undone++;
    }
  }
  expect(undone).toBeGreaterThan(TABLES);
});
