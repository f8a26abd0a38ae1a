import { expect, test } from "vitest";
import { checkSeason } from "../../../src/adventure/file/check.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { clone } from "../../../src/engine/json.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import { Crew } from "./crew.ts";

const season = game.adventures.season();

test("the season checks with no problem", () => {
  expect(checkSeason(game, clone(season)).problems).toEqual([]);
});

test.each([1, 2, 3, 6])("a crew of %i plays the season and two jobs more, each to a written ending", (players) => {
  for (const temperament of ["steady", "careless"]) {
    const played = playSitting(game, { players, temperament, stories: 8 }, players);
    expect(played.slice(0, 6).map(({ title }) => title)).toEqual(season.adventures.map(({ name }) => name));
    expect(played.slice(0, 6).filter(({ ending }) => ending?.text)).toHaveLength(6);
    expect(played.filter(({ ending }) => ending)).toHaveLength(8);
  }
});

test("a crew that gives up any job of the season is told a written ending", () => {
  for (const adventure of season.adventures) {
    const crew = new Crew({ ghost: null }).begin(adventure);
    crew.state.story.scene = null;
    expect(crew.act("p1", "withdraw-from-story").state.story.ending.text).not.toBe("");
  }
});

test("drawn jobs bring back those whom the crew has helped, and not the ghosts whose stories are over", () => {
  const crew = new Crew({ ghost: null });
  const played = season.adventures.map(({ name }) => name);
  crew.state.memory = { ...crew.state.memory, played, facts: ["Biscuit was called"] };
  for (let seed = 0; seed < 30; seed++) {
    const { scenes, foes } = game.adventures.generate(seededDie(seed), crew.view("gm")).adventure;
    expect(scenes.map(({ name }) => name)).toContain("A man and a dog");
    expect(["Biscuit", "The Auditor"]).not.toContain(foes[0].name);
  }
});
