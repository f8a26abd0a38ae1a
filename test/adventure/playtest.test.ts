import { expect, test } from "vitest";
import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { playSitting } from "../../src/adventure/playtest.ts";
import { dialect, game, HOTEL } from "../games/manor/game.ts";

const seasonOf = (...all) => ({ name: "Test", adventures: all.map((fields) => readBuiltIn(dialect, fields)) });

test("bots play the hotel to each of its endings, and never stick", () => {
  const season = seasonOf(HOTEL);
  const endings = Array.from({ length: 100 }, (_, run) => playSitting(game, { season }, 1, run)[0].ending);
  expect(new Set(endings.map((ending) => ending?.name || ending?.outcome))).toEqual(
    new Set(["Checked out", "Too late", "routed"]),
  );
});

test("a party with nothing left to try withdraws", () => {
  const hub = { name: "Hub", repeat: true, choices: [{ label: "Round again", success: { then: { play: "Hub" } } }] };
  const season = seasonOf({ name: "Empty", scenes: [{ name: "Start", then: { play: "Hub" } }, hub] });
  expect(playSitting(game, { season }, 1)[0].ending.outcome).toBe("withdrew");
});

test("a season goes by what was remembered, and passes over the job that was not taken", () => {
  const season = seasonOf(
    { name: "One", scenes: [{ name: "A", then: { remember: "left" } }] },
    { name: "Right", when: { remembered: "right" } },
    { name: "Left", when: { remembered: "left" }, scenes: [{ name: "A", then: { remember: "right" } }] },
    { name: "Last" },
  );
  expect(playSitting(game, { season }, 1).map(({ title }) => title)).toEqual(["One", "Left", "Last"]);
});
