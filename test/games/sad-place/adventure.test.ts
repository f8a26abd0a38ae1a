import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { checkAdventure } from "../../../src/adventure/file/check.ts";
import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { game } from "../../../src/games/sad-place/index.ts";
import { livesOf } from "../../../src/games/sad-place/story/data.ts";
import { SERVER } from "../../../src/table/decide.ts";
import { gameFieldsInWords } from "../../../src/web/story/words.ts";
import { runBots } from "../../support/bot-table.ts";
import { TestTable } from "../../support/table.ts";
import { BAD_LUCK, GOOD_LUCK, pick } from "./house.ts";

const person = (name, more = {}) => ({ name, sorrow: `${name} is sad.`, joy: 2, fear: 3, ...more });
const PEOPLE = [person("Una"), person("Vic"), person("Wyn")];
const ROOMS = [{ name: "Hall" }, { name: "Attic", text: "Dust." }];
const COTTAGE = readBuiltIn(game.dialect, parse(readFileSync("examples/sad-place/adventure.yaml", "utf8")));

class House extends TestTable {
  constructor(fields = {}, { automatic = true, players = ["Ann"] } = {}) {
    super(game, { players });
    const adventure = readBuiltIn(game.dialect, { name: "Test", places: ROOMS, people: PEOPLE, ...fields });
    this.act("gm", "begin-story", { adventure, automatic });
    this.act("gm", "let-through", { automatic });
  }

  get names() {
    return this.state.residents.map(({ name }) => name);
  }

  get clues() {
    return this.sight("p1").view.story.clues.map(({ name }) => name);
  }

  resident(name) {
    return this.state.residents.find((one) => one.name === name);
  }

  set(name, key, value) {
    this.send("gm", { type: "override", path: ["residents", this.resident(name).id, key], value });
  }

  /** A full result, with Joy for these Residents and luck for the rest. */
  cheer(...names) {
    this.act("p1", "apparition", {}, [20]);
    for (const name of [names[0], names[1]]) this.answer("p1", name ? pick("joy", this.resident(name).id) : GOOD_LUCK);
    return this;
  }

  choose(faces = []) {
    return this.act("p1", "choose", { choice: this.state.story.scene.choices[0].id }, faces);
  }
}

const scene = (then, more = {}) => ({ name: "Noise", text: "A noise.", then, ...more });

describe("the household", () => {
  test("the first people move in, one more than there are ghosts, and players learn nothing of the rest", () => {
    const house = new House().cheer();
    expect(house.names).toEqual(["Una", "Vic"]);
    expect(JSON.stringify([house.sight("p1"), house.log("p1")])).not.toMatch(/Wyn|Attic|Dust/);
  });

  test("the cast makes up the number, and somebody secret is passed over", () => {
    const people = [person("Una", { secret: true }), { name: "Edith", like: "Edith" }];
    expect(new House({ people }, { players: ["Ann", "Bo"] }).names).toEqual(["Edith", "Tobias", "Pip"]);
  });

  test("the automated GM gives a late ghost the adventure's next person", () => {
    const house = new House();
    house.send(SERVER, { type: "join", name: "Bo", role: "player" });
    house.send("gm", { type: "seatBot", seat: "gm" });
    expect(runBots(game, house, house.die).table.state.residents.at(-1).name).toBe("Wyn");
  });

  test("a reveal moves somebody in and a dismissal moves them out, unless that would end the story", () => {
    expect(new House({ scenes: [scene([{ reveal: "Wyn" }, { dismiss: "Una" }])] }).names).toEqual(["Vic", "Wyn"]);
    const people = [person("Una"), person("Vic", { joy: 6 })];
    expect(new House({ people, scenes: [scene([{ dismiss: "Una" }])] }).names).toEqual(["Una", "Vic"]);
  });

  test("somebody whom the GM adds in play is unknown until they move in", () => {
    const house = new House();
    house.act("gm", "add-part", { kind: "people", part: person("Zed") });
    expect(JSON.stringify([house.cheer().sight("p1"), house.log("p1")])).not.toContain("Zed");
    house.act("gm", "move-in", { person: house.state.script.people.at(-1).id });
    expect(house.log("p1")).toContain("Zed lives here. Zed is sad.");
  });

  test("one who has the name of one of the cast can move out and be brought back by undo", () => {
    const house = new House({ people: [{ name: "Edith", like: "Edith" }, person("Vic")] });
    house.act("gm", "move-out", { resident: house.resident("Edith").id });
    house.send("gm", { type: "undo", deed: house.table.deeds.at(-1).id });
    expect(house.names).toContain("Edith");
  });
});

describe("clues", () => {
  const clues = [
    { name: "Trunk", at: "Attic" },
    { name: "Letter", from: "Vic" },
    { name: "Ring", from: "Vic" },
  ];

  test("a Development on a Resident uncovers their next clue, and a Repercussion uncovers none", () => {
    const house = new House({ clues });
    house.act("p1", "apparition", {}, [1]);
    for (const _ of [1, 2]) house.answer("gm", pick("fear", house.resident("Vic").id));
    expect(house.cheer("Una").clues).toEqual([]);
    expect(house.cheer("Vic").clues).toEqual(["Letter"]);
  });

  test("any Development uncovers the next clue in the room", () => {
    const house = new House({ clues });
    house.act("gm", "scene-in", { room: "place-2", text: "Midnight." });
    expect(house.cheer().clues).toEqual(["Trunk"]);
    expect(house.log("p1")).toMatch(/Attic\nDust.\nMidnight./);
  });

  test("with a person as GM, a clue waits for them", () => {
    const house = new House({ clues }, { automatic: false }).cheer("Vic");
    expect(house.clues).toEqual([]);
    house.act("gm", "deliver", { item: "clue-2", how: "show" });
    expect(house.clues).toEqual(["Letter"]);
  });
});

describe("arcs", () => {
  const people = [person("Una", { joy: 3, arc: ["One, {resident}.", "Two.", "Three.", "Four."] }), person("Vic")];

  test("an arc is told whole and once, with its last beat at Joy 6 and before the ending", () => {
    const house = new House({ people }).cheer("Una");
    house.set("Una", "joy", 3);
    house.set("Vic", "joy", 6);
    const told = house.cheer("Una").cheer("Una", "Una").log("p1");
    expect(told.match(/One, Una|Two|Three|Four|The ghosts pass on/g).join()).toBe(
      "One, Una,Two,Three,Four,The ghosts pass on",
    );
  });

  test("the GM's screen puts a person's name in their own lines", () => {
    const [una] = new House({ people }).state.script.people;
    expect(gameFieldsInWords(game.dialect, "people", una).Arc).toBe("One, Una. / Two. / Three. / Four.");
  });

  test("with a person as GM a beat waits, to be shown or told in their own way", () => {
    const house = new House({ people }, { automatic: false }).cheer("Una");
    const resident = house.resident("Una").id;
    house.act("gm", "show-arc", { resident, shown: false });
    house.cheer("Una").act("gm", "show-arc", { resident, shown: true });
    expect(house.log("p1").match(/One|Two|Three/g)).toEqual(["Three"]);
  });
});

describe("scenes", () => {
  const choice = (test) => ({ label: "Try", test, success: { text: "It works." }, failure: { text: "It fails." } });

  test.each([
    [undefined, 15, "It fails."],
    [undefined, 16, "It works."],
    ["faint", 15, "It works."],
    ["full", 19, "It fails."],
  ])("a test is a whole haunting, with its picks after its result: needing %s, a %i means %s", (needs, face, told) => {
    const house = new House({
      scenes: [scene([], { choices: [choice({ way: "poltergeist", ...(needs && { needs }) })] })],
    });
    expect(() => house.act("p1", "apparition")).toThrow("a choice to make");
    house.choose([face]);
    expect(house.log("p1").split("\n").at(-1)).toBe(told);
    house.answer("gm", BAD_LUCK);
    expect(house.sight("p1").prompts).toHaveLength(1);
    while (house.sight("p1").prompts.length > 0) house.answer("p1", GOOD_LUCK);
    expect(house.state.unpicked).toBeUndefined();
  });

  test("the odds of a test are those of the haunting", () => {
    const { chances } = game.dialect.test.odds({ view: new House().sight("p1").view }, { needs: "brief" });
    const successes = chances.filter(({ tone }) => tone === "fair" || tone === "good");
    expect(successes.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(57 / 130, 12);
  });

  test("effects move feelings and tilt the next d20, and one on somebody absent does nothing", () => {
    const then = [{ joy: "Una" }, { everybody: "fear" }, { sadness: "Wyn" }, { resident: "courage" }, { luck: -2 }];
    expect(new House({ scenes: [scene([{ first: "joy" }, { second: "fear" }])] }).state.residents).toMatchObject([
      { joy: 3, fear: 3 },
      { joy: 2, fear: 4 },
    ]);
    expect(new House({ scenes: [scene(then)] }).state).toMatchObject({
      residents: [
        { joy: 3, fear: 3 },
        { joy: 2, fear: 4 },
      ],
      pending: -2,
    });
  });

  test.each([
    [{ joy: { of: "Una", least: 3 } }, true],
    [{ joy: { of: "Vic", least: 3 } }, false],
    [{ sadness: { least: 4 } }, true],
    [{ courage: { of: "Wyn", least: 1 } }, false],
    [{ lives: "Vic" }, true],
    [{ lives: "Wyn" }, false],
    [{ hauntings: 1 }, true],
    [{ hauntings: 2 }, false],
  ])("after Joy for Una, %j holds: %s", (condition, holds) => {
    const house = new House({ scenes: [scene([], { when: [condition] })] }).cheer("Una");
    expect(house.log("p1").includes("A noise.")).toBe(holds);
  });

  test("an effect can end the story, and none can take an ending away", () => {
    const people = [person("Una", { joy: 6 }), person("Vic", { joy: 5 })];
    expect(new House({ people, scenes: [scene([{ joy: "Vic" }])] }).state.phase).toBe("passed-on");
    const clues = [{ name: "Letter", then: [{ sadness: "Una" }] }];
    expect(new House({ people, clues }).cheer("Vic").state.phase).toBe("passed-on");
  });
});

describe("epilogues", () => {
  const endings = [
    { name: "Dark", outcome: "exorcised", text: "Gone." },
    { name: "Light", outcome: "passed-on", text: "{happiest} sings." },
  ];
  const won = () => {
    const house = new House({ endings }, { automatic: false });
    for (const name of house.names) house.set(name, "joy", 6);
    return house;
  };

  test("the adventure's ending waits for the GM, who shows it or tells their own", () => {
    const [shown, own] = [won(), won()];
    expect(shown.log("p1")).not.toContain("sings");
    shown.act("gm", "show-epilogue");
    own.act("gm", "epilogue", { words: "Quiet." });
    expect([shown, own].map((house) => house.log("p1").split("\n").at(-1))).toEqual(["Una sings.", "Quiet."]);
    expect(own.state.casebook).toMatchObject([{ ending: "Light", people: [{ name: "Una" }, { name: "Vic" }] }]);
  });

  test("an ending that is taken back leaves the casebook, and the adventure goes on", () => {
    const house = won();
    house.act("gm", "show-epilogue");
    house.set("Vic", "joy", 2);
    expect(house.state).toMatchObject({ phase: "haunted", casebook: [], story: { ending: null } });
  });

  test("a house that is cleared first is filed untold, and the next can have no adventure", () => {
    const house = won();
    house.act("p1", "new-house");
    house.act("gm", "open-house");
    expect(house.log("p1")).not.toContain("sings");
    expect(house.state).toMatchObject({ story: null, script: null, casebook: [{ ending: "Light" }] });
  });
});

test.each([
  [{ foes: [{ name: "Grue" }] }, 'no use for "foes"'],
  [{ places: [{ name: "Hall", doors: ["Attic"] }, { name: "Attic" }] }, 'no use for "doors"'],
  [{ scenes: [scene([{ end: "Out" }])], endings: [{ name: "Out" }] }, 'no use for "end"'],
  [{ people: [person("Una", { fear: 6 }), person("Vic", { fear: 6 })] }, "over at once"],
  [{ people: [person("Una", { joy: 7 })] }, "must be from 0 to 6"],
  [{ people: PEOPLE, scenes: [scene([], { when: [{ joy: { of: "Unna", least: 3 } }] })] }, 'Did you mean "Una"'],
])("the checker refuses %j", (fields, message) => {
  const { ok, problems } = checkAdventure(game, { name: "Test", ...fields });
  expect([ok, problems[0].message]).toEqual([false, expect.stringContaining(message)]);
});

describe("by bot", () => {
  const endless = {
    places: ROOMS,
    scenes: [scene([{ everybody: "sadness" }, { everybody: "courage" }], { repeat: true })],
  };

  test.each([
    ["only a name", {}],
    ["the example", COTTAGE],
    ["a scene that undoes everything, again and again", endless],
  ])("an adventure with %s is played to an ending by one to six ghosts", (_, fields) => {
    const season = { name: "One", adventures: [readBuiltIn(game.dialect, { name: "Test", ...fields })] };
    for (let players = 1; players <= 6; players++) {
      const [story] = playSitting(game, { season, players, player: players % 2 ? "careless" : "playful" }, players);
      expect([story.ending?.text, story.reached.people.length]).toEqual([expect.stringMatching(/\w/), players + 1]);
    }
  });

  test("it takes over from a person half-way, with a clue and a scene waiting", () => {
    const house = new House(COTTAGE, { automatic: false }).cheer("Finn").cheer("Finn", "Odile");
    for (const seat of ["gm", "p1"]) house.send("gm", { type: "seatBot", seat });
    const { story, phase } = runBots(game, house, house.die).table.state;
    expect([story.clues[0].name, story.ending.outcome]).toEqual(["The biscuit tin", phase]);
  });

  test("a generated house checks with no problem, and lacks nothing", () => {
    const { view } = new TestTable(game).sight("gm");
    for (let seed = 0; seed < 20; seed++) {
      const { adventure } = game.adventures.generate(seededDie(seed), view);
      expect(checkAdventure(game, adventure).problems).toEqual([]);
      expect(game.adventures.complete(adventure, seededDie(seed), view)).toBe(adventure);
      for (const one of adventure.people) expect(livesOf(one).arcs).toContainEqual(one.arc);
    }
  });

  test("a table whose cast is empty still gets a household", () => {
    const view = { ...new TestTable(game).sight("gm").view, cast: [] };
    expect(game.adventures.generate(seededDie(1), view).adventure.people).toHaveLength(3);
  });

  test("a playtest counts as harm only the Fear that Residents gain", () => {
    const house = new House();
    house.set("Una", "fear", 5);
    house.set("Vic", "fear", 1);
    expect(game.adventures.harm.of(house.state)).toBe(2);
  });

  test("a table is dealt no house or Resident twice before the others", () => {
    const stories = playSitting(game, { stories: 11 }, 1).slice(6);
    const names = stories.flatMap(({ title, reached }) => [title, ...reached.people]);
    expect(new Set(names).size).toBe(20);
  });
});
