import { expect, test } from "vitest";
import { checkSeason } from "../../../src/adventure/file/check.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { clone } from "../../../src/engine/json.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { Firm } from "./firm.ts";

const season = game.adventures.season();

test("the season checks with no problem", () => {
  expect(checkSeason(game, clone(season)).problems).toEqual([]);
});

test.each([1, 2, 3, 6])("a crew of %i plays the season and two jobs more, each to a written ending", (players) => {
  for (const temperament of ["thorough", "careless"]) {
    const played = playSitting(game, { players, temperament, stories: 8 }, players);
    expect(played.slice(0, 6).map(({ title }) => title)).toEqual(season.adventures.map(({ name }) => name));
    expect(played.slice(0, 6).filter(({ ending }) => ending?.text)).toHaveLength(6);
    expect(played.filter(({ ending }) => ending)).toHaveLength(8);
  }
});

test("a team that gives up any job of the season is told a written ending", () => {
  for (const adventure of season.adventures) {
    const firm = new Firm().act("gm", "begin-story", { adventure, automatic: true });
    firm.state.story.scene = null;
    expect(firm.act("p1", "withdraw-from-story").state.story.ending.text, adventure.name).toMatch(/\w/);
  }
});
