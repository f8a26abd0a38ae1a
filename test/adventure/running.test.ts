import { describe, expect, onTestFinished, test } from "vitest";
import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { beginStory } from "../../src/adventure/running/begin.ts";
import { dialect, HOTEL, rules } from "../games/manor/game.ts";
import { Scene } from "../support/scene.ts";
import { StoryTable } from "./support.ts";

const TWO_ROOMS = [{ name: "Hall", doors: ["Attic"] }, { name: "Attic" }];
const withScenes = (...scenes) => new StoryTable({ name: "Test", places: TWO_ROOMS, scenes });

test("nobody is met by arriving, in a game that introduces its people itself", () => {
  const met = (introduces) => {
    const scene = new Scene(rules);
    const adventure = readBuiltIn(dialect, HOTEL);
    beginStory({ ...dialect, introduces }, scene.play("gm"), { adventure, automatic: true, seed: 0 });
    return scene.state.story.people.map(({ name }) => name);
  };
  expect([met(false), met(true)]).toEqual([["Mrs. Voss"], []]);
});

describe("the map", () => {
  test("an adventure with no places happens under its own title, which is said once", () => {
    const table = new StoryTable({ name: "Nowhere Much" });
    expect(table.map).toEqual(["Nowhere Much"]);
    expect(table.log("p1").match(/Nowhere Much/g)).toHaveLength(1);
  });

  test("play starts in the first place, and shows only the doors that can be seen from it", () => {
    const table = new StoryTable();
    expect(table.map).toEqual(["Lobby", "Bar", "Stairs"]);
    expect(table.log("p1")).toContain("Brass, ferns");
    expect(JSON.stringify(table.sight("p1"))).not.toMatch(/Every stool|Cellar|Room 13|Voss walled/);
  });

  test("a door works both ways, and a way may lead through places that have been visited", () => {
    const table = new StoryTable();
    table.go("Bar");
    table.go("Stairs");
    expect(table.story.here).toBe(table.idOf("Stairs"));
  });

  test("a secret place is neither seen nor reached until it is revealed", () => {
    const table = new StoryTable();
    table.go("Stairs");
    expect(table.map).not.toContain("Room 13");
    expect(() => table.go("Room 13")).toThrow("not a choice");
    table.go("Bar");
    table.search();
    table.go("Room 13");
    expect(table.log("p1")).toContain("The bed is turned down.");
  });

  test("a locked door is seen, and opens only once its place is unlocked", () => {
    const table = new StoryTable();
    table.go("Bar");
    expect(table.map).toContain("Cellar");
    expect(() => table.go("Cellar")).toThrow("not a choice");
    table.go("Lobby");
    table.search();
    table.go("Cellar");
    expect(table.log("p1")).toContain("full of dust");
  });

  test("a secret door stays hidden, though the place behind it is reached another way", () => {
    const places = [
      { name: "Hall", doors: ["Den", { to: "Study", secret: true }] },
      { name: "Den", doors: ["Study"] },
      { name: "Study" },
    ];
    const table = new StoryTable({ name: "Test", places });
    table.go("Den");
    table.go("Study");
    expect(table.story.places[0].doors).toEqual([table.idOf("Den")]);
  });

  test("with no doors, every place but a secret one leads to every other", () => {
    const table = new StoryTable({
      name: "Test",
      places: [{ name: "A" }, { name: "B" }, { name: "C" }, { name: "D", secret: true }],
    });
    expect([table.story.mapped, table.map]).toEqual([false, ["A", "B", "C"]]);
    table.go("C");
    expect(table.story.here).toBe(table.idOf("C"));
  });

  test("a player needs leave to take back a move that has shown something", () => {
    const table = new StoryTable();
    table.go("Bar");
    expect(table.sight("p1").undo.free).toBe(false);
  });
});

describe("scenes", () => {
  test("one comes at its place, once its conditions hold", () => {
    const table = new StoryTable();
    table.go("Stairs");
    expect(table.story.scene).toBeNull();
    table.go("Lobby");
    table.search();
    expect(table.story.scene).toBeNull();
    table.go("Stairs");
    expect(table.story.scene.text).toBe("The lift arrives, though nobody called it.");
  });

  test("the one with most conditions comes first, and then the file's order", () => {
    const table = withScenes(
      { name: "A", text: "one" },
      { name: "B", text: "two" },
      { name: "C", when: { visited: "hall" }, text: "three" },
    );
    expect(table.log("p1")).toContain("three\none\ntwo");
  });

  test("whoever chooses rolls, and the test decides which result follows", () => {
    const table = new StoryTable();
    table.search();
    table.go("Stairs");
    table.choose("Ride it", [3], "p2");
    expect(table.lines("p1").findLast(({ roll }) => roll).by).toBe("p2");
    expect([table.state.bruises, table.story.clocks[0].ticks]).toEqual([1, 1]);
  });

  test("a scene plays once, and one that repeats comes again at the next arrival, when it may be left alone", () => {
    const choices = [{ label: "Wave" }];
    const table = withScenes(
      { name: "Once", at: "Attic", text: "once" },
      { name: "Often", at: "Attic", repeat: true, text: "often", choices },
    );
    table.go("Attic");
    expect(() => table.choose("leave")).toThrow("not a choice");
    table.choose("Wave");
    expect(table.story.scene).toBeNull();
    table.go("Hall");
    table.go("Attic");
    table.choose("leave");
    expect(table.log("p1").match(/once|often/g)).toEqual(["once", "often", "often"]);
  });

  test("nobody walks away from a choice, and none comes in a fight", () => {
    const scenes = [
      { name: "A", choices: [{ label: "Yes" }] },
      { name: "B", at: "Attic", text: "later" },
    ];
    const table = new StoryTable({ name: "Test", places: TWO_ROOMS, scenes, foes: [{ name: "It", at: "Attic" }] });
    expect(() => table.go("Attic")).toThrow("choice to make");
    table.choose("Yes");
    table.go("Attic");
    expect(table.log("p1")).not.toContain("later");
  });

  test("a scene that a `play` names comes only that way, and a choice can lead back to its own scene", () => {
    const back = { then: [{ play: "Aside" }] };
    const table = withScenes(
      { name: "Start", then: [{ play: "Hub" }] },
      { name: "Hub", repeat: true, choices: [{ label: "Ask", once: true, success: back }, { label: "Stop" }] },
      { name: "Aside", text: "aside", then: [{ play: "Hub" }] },
    );
    expect(table.log("p1")).not.toContain("aside");
    table.choose("Ask");
    expect(table.log("p1")).toContain("aside");
    expect(table.story.scene.choices.map(({ label }) => label)).toEqual(["Stop"]);
  });

  test("scenes that call for each other, or pass the party to and fro, come to a stop", () => {
    const table = withScenes(
      { name: "Start", then: [{ play: "Echo" }] },
      { name: "Echo", repeat: true, text: "echo", then: [{ play: "Echo" }] },
      { name: "Up", at: "Hall", repeat: true, text: "up", then: [{ go: "Attic" }] },
      { name: "Down", at: "Attic", repeat: true, text: "down", then: [{ go: "Hall" }] },
    );
    expect(table.log("p1").match(/^(echo|up|down)$/gm)).toEqual(["echo", "up", "down"]);
  });

  test("a choice that a clue has opened says which", () => {
    const choices = [
      { label: "Guess" },
      { label: "Accuse", when: { found: "Ash" } },
      { label: "Never", when: { bruised: 1 } },
    ];
    const table = new StoryTable({
      name: "Test",
      clues: [{ name: "Ash" }],
      scenes: [{ name: "A", when: { clues: 1 }, choices }],
    });
    table.search();
    expect(table.story.scene.choices.map(({ label, because }) => [label, because])).toEqual([
      ["Guess", []],
      ["Accuse", ["Ash"]],
    ]);
  });

  test("a text names its roles", () => {
    const table = withScenes({ name: "A", at: "Attic", text: "{actor} hears {weather} in {place}." });
    table.go("Attic", "p2");
    expect(table.log("p1")).toContain("Bo hears rain in the Attic.");
  });
});

describe("endings", () => {
  test("a clock that fills ends the story with the ending that it names", () => {
    const table = new StoryTable();
    table.search();
    for (const place of ["Stairs", "Lobby", "Stairs"]) {
      table.go(place);
      if (table.story.scene) table.choose("Take the stairs");
    }
    expect(table.story.ending.name).toBe("Too late");
    expect(table.log("p1")).toContain("The hotel closes in the spring.\nIt is over: no pay.");
  });

  test.each([
    [6, "Checked out"],
    [1, ""],
  ])(
    "the usual course tells the ending that goes with its outcome, and none that an `end` names (%i)",
    (face, name) => {
      const table = new StoryTable();
      table.go("Bar");
      table.search();
      table.go("Stairs");
      table.go("Room 13");
      table.act("p1", "face", {}, [face]);
      expect(table.story.ending.name).toBe(name);
    },
  );

  test("taking stock points at what is left three times each, and then at nothing", () => {
    const table = new StoryTable({ name: "Test", places: TWO_ROOMS });
    const hints = [1, 2, 3, 4].map(() => table.act("p1", "take-stock") && [table.story.hint, table.story.exhausted]);
    expect(hints).toEqual([...Array(3).fill([table.idOf("Attic"), false]), ["", true]]);
    table.act("p1", "withdraw-from-story");
    expect(table.sight("p1").view.casebook).toMatchObject([{ title: "Test", outcome: "withdrew" }]);
  });
});

describe("from one story to the next", () => {
  const play = (table, fields) => {
    table.act("p1", "withdraw-from-story");
    table.begin({ name: "Next", ...fields });
  };

  test("what is remembered carries on, until it is forgotten", () => {
    const table = withScenes({ name: "A", then: { remember: "The Key" } });
    const asks = (text, then = []) => ({ scenes: [{ name: "B", when: { remembered: "the key" }, text, then }] });
    play(table, asks("second", { forget: "the key" }));
    play(table, asks("third"));
    expect(table.log("p1").match(/second|third/g)).toEqual(["second"]);
  });

  test("a person with the same name is the same person", () => {
    const people = [{ name: "Mrs. Voss", says: ["Who are you?", { when: { met: "mrs. voss" }, text: "You again." }] }];
    const table = new StoryTable({ name: "First", people });
    play(table, { people });
    expect(table.log("p1").match(/Who are you|You again/g)).toEqual(["Who are you", "You again"]);
  });

  test("variants are dealt without replacement", () => {
    const fields = { name: "Again", pitch: ["v1", "v2", "v3"] };
    const table = new StoryTable(fields);
    for (let i = 0; i < 2; i++) play(table, fields);
    expect(table.log("p1").match(/v\d/g).sort()).toEqual(["v1", "v2", "v3"]);
  });
});

describe("with a person as GM", () => {
  const byHand = () => new StoryTable(HOTEL, { automatic: false });
  const deliver = (table, item, how) => table.act("gm", "deliver", { item, how });

  test("a player who would move the party waits for the GM", () => {
    const table = byHand();
    table.go("Bar");
    expect(table.story.here).toBe(table.idOf("Lobby"));
    deliver(table, "p1", "skip");
    table.go("Bar");
    deliver(table, "p1", "show");
    expect(table.log("p2")).toContain("Every stool faces the ceiling.");
  });

  test("leave to go to one place is not leave to go to another", () => {
    const table = byHand();
    table.go("Bar");
    table.go("Stairs");
    const allow = (place) => table.act("gm", "deliver", { item: "p1", how: "show", to: table.idOf(place) });
    expect(() => allow("Bar")).toThrow("somewhere else");
    allow("Stairs");
    expect(table.story.here).toBe(table.idOf("Stairs"));
  });

  test.each([
    ["show", ["The wall"], true],
    ["aloud", ["The wall"], false],
    ["skip", [], false],
  ])("a clue that is found goes to the GM, who may %s it", (how, clues, isPrinted) => {
    const table = byHand();
    table.search();
    expect(JSON.stringify([table.sight("p1"), table.log("p1")])).not.toMatch(/The wall|bricklayer/);
    deliver(table, table.idOf("The wall"), how);
    expect(table.story.clues.map(({ name }) => name)).toEqual(clues);
    expect(table.log("p1").includes("bricklayer")).toBe(isPrinted);
    expect(table.log("p1").includes("The find comes to nothing.")).toBe(how === "skip");
  });

  test("the picture of a scene with no choice, or of a foe, comes when that does", () => {
    const scenes = [{ name: "Frost", picture: "frost" }];
    const foes = [{ name: "It", at: "Attic", picture: "it" }];
    const table = new StoryTable({ name: "Test", places: TWO_ROOMS, scenes, foes }, { automatic: false });
    const pictures = () => table.story.pictures?.map(({ picture }) => picture);
    expect(pictures()).toBeUndefined();
    deliver(table, table.idOf("Frost"), "aloud");
    expect(pictures()).toEqual(["frost"]);
    table.act("gm", "lead-party", { place: table.idOf("Attic") });
    expect(pictures()).toEqual(["frost", "it"]);
  });

  test("a scene that falls due waits too, and letting things through plays it", () => {
    const table = byHand();
    table.act("gm", "show-part", { part: table.idOf("The wall") });
    table.act("gm", "lead-party", { place: table.idOf("Stairs") });
    expect([table.story.scene, table.state.progress.due]).toEqual([null, [table.idOf("The lift")]]);
    table.act("gm", "let-through", { automatic: true });
    expect(table.story.scene.choices).toHaveLength(2);
  });

  test("what the GM adds in the middle of play is hidden until it is reached, and can be undone", () => {
    const table = byHand();
    const before = table.state;
    const { entries } = table.act("gm", "add-part", { kind: "people", part: { name: "Mr. Lund", at: "Bar" } });
    expect(JSON.stringify([table.sight("p1"), table.log("p1")])).not.toContain("Lund");
    table.send("gm", { type: "undo", deed: entries[0].seq });
    expect(table.state).toEqual(before);
    table.act("gm", "add-part", { kind: "people", part: { name: "Mr. Lund", at: "Bar" } });
    table.act("gm", "lead-party", { place: table.idOf("Bar") });
    expect(table.log("p1")).toContain("Mr. Lund is here.");
  });

  test("a part that the GM rewords stays hidden until it is reached, and its doors follow its name", () => {
    const table = byHand();
    const place = table.idOf("Cellar");
    table.act("gm", "edit-part", { part: place, changes: { name: "Crypt", text: "Bones.", notes: "Plaster." } });
    expect(JSON.stringify(table.state.script)).not.toContain('"Cellar"');
    expect(JSON.stringify([table.sight("p1"), table.log("p1")])).not.toMatch(/Crypt|Bones|Plaster|reworded/);
    table.act("gm", "lead-party", { place: table.idOf("Bar") });
    expect(table.map).toContain("Crypt");
    table.act("gm", "edit-part", { part: place, changes: { text: "Old bones." } });
    expect(JSON.stringify([table.sight("p1"), table.log("p1")])).not.toContain("bones");
    table.act("gm", "lead-party", { place });
    expect(table.log("p1")).toContain("Old bones.");
  });

  test("a part that the players know changes for them at once, and undo takes that back", () => {
    const table = new StoryTable();
    const before = table.state;
    const changes = { name: "Foyer", text: "Dust, {actor}." };
    const { entries } = table.act("gm", "edit-part", { part: table.idOf("Lobby"), changes });
    expect(table.story.places[0]).toMatchObject({ name: "Foyer", text: "Dust, Ann." });
    expect(table.log("p1")).toContain("“Lobby” is now called “Foyer”.");
    table.send("gm", { type: "undo", deed: entries[0].seq });
    expect(table.state).toEqual(before);
  });

  test("a part cannot take another's name, and a foe keeps the name on its sheet", () => {
    const table = byHand();
    const rename = (part: string, name: string) => () => table.act("gm", "edit-part", { part, changes: { name } });
    expect(rename(table.idOf("Bar"), "the WALL")).toThrow("has that name");
    expect(rename("foe-1", "Rex")).toThrow("name on its sheet");
  });

  test("an addition while a roll waits leaves the earlier script as it was", () => {
    const table = byHand();
    const { script } = table.state;
    table.send("p1", { type: "realDice", on: true });
    table.act("p1", "search");
    table.act("gm", "add-part", { kind: "clocks", part: { name: "Dawn" } });
    table.send("p1", { type: "throwDice", prompt: table.sight("p1").prompts[0].id, faces: [6] });
    expect([script.clocks.length, table.state.script.clocks.length, table.state.progress.finds.length]).toEqual([
      1, 2, 1,
    ]);
  });
});

test("a command neither copies the script nor stores it again", () => {
  const table = new StoryTable();
  const { script } = table.state;
  const { table: after, entries } = table.go("Bar");
  expect(after.state.script).toBe(script);
  expect(JSON.stringify(entries)).not.toContain("bricklayer");
});

test("a game hears the words of clues, results and scenes, but not of a scene that waits for a choice", () => {
  const heard = [];
  dialect.hear = (_, text) => heard.push(text);
  onTestFinished(() => void Object.assign(dialect, { hear: undefined }));
  const choices = [{ label: "Knock", success: { text: "A result.", then: [{ reveal: "Dust" }] } }];
  const scenes = [
    { name: "First", text: "A scene." },
    { name: "Second", text: "A question.", choices },
  ];
  new StoryTable({ name: "Test", scenes, clues: [{ name: "Dust", text: "A clue." }] }).choose("Knock");
  expect(heard).toEqual(["A scene.", "A result.", "A clue."]);
});
