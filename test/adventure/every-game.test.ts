import { describe, expect, test } from "vitest";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { saveAdventure, writeAdventure } from "../../src/adventure/file/save.ts";
import { playSitting } from "../../src/adventure/playtest.ts";
import { seededDie } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { runBots } from "../support/bot-table.ts";
import { TestTable } from "../support/table.ts";
import { arbitraryAdventure } from "./arbitrary.ts";
import { STORY_GAMES, seeds } from "./games.ts";

const AWKWARD = [
  ", he said",
  ": no",
  " # 4",
  ' "Boo"',
  " it's",
  "\nAnd then",
  "\n\n- a",
  " [sic]",
  " 幽霊 👻",
  " <b>",
  " *",
  ".",
];

describe.each(STORY_GAMES)("%s", (_, game) => {
  test("bots play any adventure that checks to an ending or a withdrawal", () => {
    const outcomes = new Set();
    for (const seed of seeds(16)) {
      const die = seededDie(seed);
      const adventure = arbitraryAdventure(game, die);
      const [gm, temperament] = [game.bots.gm, game.bots.player].map((bots) => oneOf(die, bots).id);
      const sitting = { gm, temperament, players: die(8), tell: die(2) === 1 };
      const blame = () => `Seed ${seed}, ${JSON.stringify(sitting)}\n${writeAdventure(game, adventure)}`;
      // The second finds the table as the first has left it.
      const season = { name: "Twice", adventures: [adventure, { ...adventure, name: "Again" }] };
      const endings = playSitting(game, { ...sitting, season }, seed).map(({ ending }) => ending?.outcome);
      if (endings.length < 2 || endings.includes(undefined)) expect.fail(blame());
      outcomes.add(endings[0]);
    }
    expect(outcomes.size).toBeGreaterThan(1);
  });

  // A playtest trusts the bots' moves, and a table checks each of them, and the state after it.
  test("at a table, every move of theirs is legal", () => {
    for (const seed of seeds(4)) {
      const die = seededDie(seed);
      const season = { name: "One", adventures: [arbitraryAdventure(game, die)] };
      const table = new TestTable(game, { seed, players: ["Ann", "Bo", "Cy", "Di"].slice(0, die(4)) });
      table.act("gm", "plan-season", { season });
      for (const { id: seat } of table.table.room.seats)
        table.send("gm", { type: "seatBot", seat, bot: oneOf(die, botsFor(game.bots, seat)).id });
      runBots(game, table, die, ({ state }) => state.story?.ending);
      expect(table.state.story.ending, `Seed ${seed}`).not.toBeNull();
    }
  });

  test("any adventure that checks is saved and opened unchanged", async () => {
    for (const seed of seeds(4)) {
      const die = seededDie(seed);
      const adventure = arbitraryAdventure(game, die, () => oneOf(die, AWKWARD) + oneOf(die, AWKWARD));
      const { bytes } = saveAdventure(game, adventure);
      const opened = await openAdventure(bytes, game);
      expect(
        opened.problems.filter(({ severity }) => severity === "error"),
        `Seed ${seed}`,
      ).toEqual([]);
      expect(opened.adventure, `Seed ${seed}`).toEqual(adventure);
    }
  });
});
