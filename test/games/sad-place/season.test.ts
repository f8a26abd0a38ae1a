import { describe, expect, test } from "vitest";
import { checkAdventure } from "../../../src/adventure/file/check.ts";
import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { game } from "../../../src/games/sad-place/index.ts";
import { runBots } from "../../support/bot-table.ts";
import { TestTable } from "../../support/table.ts";
import { BAD_LUCK, GOOD_LUCK, pick } from "./house.ts";

const season = game.adventures.season();

describe("the season", () => {
  test("its six adventures check with no error, and share no scene", () => {
    expect(season.adventures.map((one) => checkAdventure(game, one).ok)).toEqual(Array(6).fill(true));
    const scenes = season.adventures.flatMap((one) => one.scenes.map(({ name }) => name));
    expect(new Set(scenes).size).toBe(scenes.length);
  });

  test.each([1, 2, 6])("%i ghosts play it to its end, and each story has one of its own endings", (players) => {
    const stories = playSitting(game, { stories: 6, players }, players);
    expect(stories.map(({ title }) => title)).toEqual(season.adventures.map(({ name }) => name));
    for (const [at, { ending, reached }] of stories.entries()) {
      expect(season.adventures[at].endings.map(({ name }) => name)).toContain(ending.name);
      if (ending.outcome === "passed-on") expect(reached.scenes.length).toBeGreaterThanOrEqual(3);
    }
  });
});

test("after the season, a house has scenes of its own, and callers who remember the Row", () => {
  const stories = playSitting(game, { stories: 12 }, 1).slice(6);
  const scenes = stories.flatMap(({ reached }) => reached.scenes);
  expect(scenes.length).toBeGreaterThan(12);
  expect(new Set(scenes).size).toBe(scenes.length);
  expect(scenes).toContain("Nell takes a statement");
});

function haunted({ look = "tall", players = ["Ann"], joy = 1, automatic = true, clues = [] } = {}) {
  const at = new TestTable(game, { players });
  const people = ["Una", "Vic", "Wyn"].map((name) => ({
    ...{ name, look, sorrow: "Sad.", joy, fear: 3 },
    things: [`${name}'s kettle`, `${name}'s hat`],
  }));
  const adventure = readBuiltIn(game.dialect, { name: "Test", people, clues });
  at.act("gm", "begin-story", { adventure, automatic });
  at.act("gm", "let-through", { automatic });
  const told = (by) =>
    at.entries.flatMap(({ lines = [] }) => lines).filter((line) => line.voice === "story" && line.by === by);
  return { at, vic: at.state.residents[1].id, told: (by) => told(by).map(({ text }) => text) };
}

describe("what I do matters", () => {
  test("a haunting picks a Resident and a thing, and is told of them", () => {
    const { at, vic, told } = haunted();
    at.act("p1", "poltergeist", { resident: vic, thing: "Vic's hat" }, [20]);
    expect(told("p1")).toEqual([expect.stringContaining("Vic's hat")]);
    expect(told("p1")[0]).not.toMatch(/Una|kettle/);
  });

  test("it cannot pick a thing of somebody else's", () => {
    const { at, vic } = haunted();
    expect(() => at.act("p1", "poltergeist", { resident: vic, thing: "Una's hat" })).toThrow("With what");
  });

  test("what is told next of that Resident keeps to the same thing", () => {
    const { at, vic, told } = haunted();
    for (let times = 0; times < 12; times++) {
      at.act("p1", "poltergeist", { resident: vic, thing: "Vic's hat" }, [20]);
      for (const _ of [1, 2]) at.answer("p1", pick("joy", vic));
    }
    const things = told("p1").flatMap((text) => text.match(/\w+'s (hat|kettle)/g) ?? []);
    expect(things.length).toBeGreaterThan(12);
    expect(new Set(things)).toEqual(new Set(["Vic's hat"]));
  });

  test("a person's picks are narrated as a bot's are, unless they have words of their own", () => {
    const { at, vic, told } = haunted();
    at.act("p1", "apparition", { words: "I wave." }, [20]);
    at.answer("p1", pick("courage", vic));
    at.answer("p1", { ...GOOD_LUCK, words: "I rest." });
    expect(told("p1")).toEqual(["I wave.", expect.stringContaining("Vic"), "I rest."]);
  });

  test("a child is told of in a child's terms", () => {
    const pleasures = (look) => {
      const { at, vic, told } = haunted({ look });
      for (let times = 0; times < 100; times++) {
        at.act("p1", "apparition", {}, [20]);
        for (const _ of [1, 2]) at.answer("p1", pick("joy", vic));
      }
      return told("p1").join();
    };
    expect(pleasures("tall")).toContain("Vic opens the good soap");
    const child = pleasures("child");
    expect([child.includes("the good soap"), child.includes("Vic rescues a worm")]).toEqual([false, true]);
  });

  test("with a person telling the story, nobody is given words", () => {
    const { at, told } = haunted({ automatic: false });
    at.act("p1", "apparition", {}, [1]);
    at.answer("gm", BAD_LUCK);
    expect([told("p1"), told("gm")]).toEqual([[], []]);
  });
});

describe("partners are partners", () => {
  /** Ann only ever picks luck, and Bo is a bot. */
  function beside(house, order, rounds = 12) {
    const { at } = haunted({ players: ["Ann", "Bo"], ...house });
    at.send("gm", { type: "seatBot", seat: "p2" });
    if (order) at.send("p1", { type: "orderBots", order });
    const whoIsAsked = () => ["gm", "p1"].find((seat) => at.sight(seat).prompts.length > 0);
    for (let round = 0; round < rounds; round++) {
      at.act("p1", "apparition", { pry: false }, [20]);
      for (let asked = whoIsAsked(); asked; asked = whoIsAsked()) {
        at.answer(asked, asked === "gm" ? BAD_LUCK : GOOD_LUCK);
        runBots(game, at, at.die);
      }
    }
    return at.state;
  }
  const total = ({ residents }, key) => residents.reduce((all, one) => all + one[key], 0);

  test("they leave clues and the last point of Joy to a person", () => {
    const state = beside({ joy: 5, clues: [{ name: "Letter" }] });
    expect([total(state, "joy"), state.story.clues]).toEqual([17, []]);
  });

  test("they take orders: to keep still, to bring only Joy, or to calm Fear", () => {
    expect(beside({}, "still").ghosts[1].acted).toBe(0);
    const [cheered, calmed] = [beside({}, "joy", 4), beside({}, "courage", 4)];
    expect([total(cheered, "joy") > 3, total(cheered, "fear")]).toEqual([true, 9]);
    expect([total(calmed, "joy"), total(calmed, "fear") < 9]).toEqual([3, true]);
  });
});
