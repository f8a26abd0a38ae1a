import { describe, expect, test } from "vitest";
import * as z from "zod";
import { checkAdventure, checkSeason } from "../../src/adventure/file/check.ts";
import { error, warning } from "../../src/engine/sheets.ts";
import { dialect, game, HOTEL } from "../games/manor/game.ts";

const told = ({ problems }) => problems.map(({ severity, path, message }) => `${severity} ${path}: ${message}`);
const check = (fields, of = game) => told(checkAdventure(of, { name: "Test", ...fields }));
const unreached = (fields, of = game) =>
  checkAdventure(of, { name: "Test", ...fields }).problems.map(({ severity, path }) =>
    severity === "warning" ? path : `error at ${path}`,
  );
const manorWith = (more, library = {}) => ({
  ...game,
  dialect: { ...dialect, ...more },
  adventures: { ...game.adventures, ...library },
});
const scene = (then, more = {}) => ({ name: "Cause", then, ...more });

test("the hotel has no problem, nor has a name alone, and what has been checked checks again", () => {
  const { ok, problems, adventure, draft } = checkAdventure(game, HOTEL);
  expect({ ok, problems }).toEqual({ ok: true, problems: [] });
  expect(draft).toBe(adventure);
  expect(checkAdventure(game, adventure).adventure).toEqual(adventure);
  expect(check({})).toEqual([]);
});

describe("errors", () => {
  test("are all told at once, each with its part's name, and a slip is not told again as what it cuts off", () => {
    expect(
      check({
        places: [{ name: "Lobby", doors: ["Barr", { to: "Attic" }], txet: "Brass." }, { name: "Bar" }],
        people: [{ name: "Voss", at: "Loby" }],
        clues: [{ name: "The wall", from: "Lobby", secret: true }],
        clocks: [{ name: "Midnight", size: 99 }],
        scenes: [{ name: "Lift", choices: [{ label: "Ride", success: { then: { reveal: "the wal" } } }] }],
      }),
    ).toEqual([
      'error places.0.txet: Place "Lobby": There is no "txet" here. Did you mean "text"?',
      'error clocks.0.size: Clock "Midnight": Use a whole number from 1 to 24, not 99.',
      'error places.0.doors.0: Place "Lobby": There is no place called "Barr". Did you mean "Bar"?',
      'error places.0.doors.1.to: Place "Lobby": There is no place called "Attic". Add it to the places, or name one that is there.',
      'error people.0.at: Person "Voss": There is no place called "Loby". Did you mean "Lobby"?',
      'error clues.0.from: Clue "The wall": There is no person called "Lobby". That is the name of one of the places.',
      'error scenes.0.choices.0.success.then.0.reveal: Scene "Lift", choice "Ride": There is no place, person, clue, foe or clock called "the wal". Did you mean "The wall"?',
    ]);
  });

  test.each([
    [{ places: [{ name: "Bar" }, { name: "BAR" }] }, /places.1.name: .*An earlier place is called "BAR"/],
    [
      { places: [{ name: "Bell" }], clues: [{ name: "Bell" }], scenes: [scene({ reveal: "Bell" })] },
      /then.0.reveal: .*a place and a clue/,
    ],
    [{ pitch: ["Fine {weather}.", { text: "{Actor} waits." }] }, /pitch.1.text: .*Did you mean "{actor}"/],
    [{ scenes: [{ name: "A", choices: [{ label: "Ask {client}" }] }] }, /choices.0.label: .*no role {client}/],
    [{ scenes: [scene([{}])] }, /scenes.0.then.0: .*effect is empty/],
    [{ scenes: [scene([], { when: { not: [{}] } })] }, /when.0.not.0: .*condition is empty/],
    [{ scenes: [scene([], { when: { not: [] } })] }, /when.0.not: .*"not" is empty/],
    [{ scenes: [scene([], { when: { colour: "red" } })] }, /when.0.colour: .*no "colour" here/],
    [{ pitch: [{ text: "A", when: { not: { any: { found: "X" } } } }] }, /not.0.any.0.found: .*no clue called "X"/],
    [{ scenes: [{ name: "A", choices: [{ label: "B", failure: { text: "C" } }] }] }, /failure: .*no test/],
    [{ places: ["A", "B"].map((name) => ({ name, x: 0, y: 0 })) }, /places.1.x: .*"A" is on the same square/],
    [{ foes: [{ name: "A", like: "Old Gray" }] }, /foes.0.like: .*Did you mean "Old Grey"/],
    [{ clues: Array.from({ length: 110 }, (_, at) => ({ name: `${at}`, text: "x".repeat(5000) })) }, /500 kB/],
  ])("%#: one mistake is one error", (fields, message) => {
    expect(check(fields)).toEqual([expect.stringMatching(new RegExp(`^error .*${message.source}`))]);
  });

  test("an item that cannot be read does not shift the paths of those after it", () => {
    expect(unreached({ people: ["Voss", { name: "Lund", at: "Nowhere" }] })).toEqual([
      "error at people.0",
      "error at people.1.at",
    ]);
  });

  test("a part that the game has no use for is refused by name, with the reason", () => {
    const plain = manorWith({ unused: { foes: "Nothing fights.", doors: "No map.", end: "Only Joy ends it." } });
    const fields = { foes: [{ name: "A" }], places: [{ name: "B", doors: "C" }], scenes: [scene({ end: "D" })] };
    expect(check(fields, plain)).toEqual([
      'error foes: This game has no use for "foes". Nothing fights.',
      'error places.0.doors: Place "B": This game has no use for "doors". No map.',
      'error scenes.0.then.0.end: Scene "Cause": This game has no use for "end". Only Joy ends it.',
    ]);
    expect(check({ places: [{ name: "B" }] }, plain)).toEqual([]);
  });

  test("the game's own terms and its review are heard", () => {
    const effects = { calm: { label: "Calm", schema: z.string(), names: ["people"], apply() {} } };
    const own = manorWith({ effects }, { review: () => [error("people.0.about", "Say who they are.")] });
    expect(check({ people: [{ name: "Voss" }], scenes: [scene({ calm: "Vos" })] }, own)).toEqual([
      'error scenes.0.then.0.calm: Scene "Cause": There is no person called "Vos". Did you mean "Voss"?',
      'error people.0.about: Person "Voss": Say who they are.',
    ]);
  });

  test("a foe is reviewed as a character file is, but warned only of what its author wrote", () => {
    const review = ({ might }) => ({
      problems: [
        warning("", "Unfinished."),
        ...(might === 1 ? [warning("might", "Feeble.")] : might === 6 ? [error("might", "Too strong.")] : []),
      ],
    });
    const strict = manorWith({ sheets: { foes: { ...dialect.sheets.foes, review } } });
    const foes = [{ name: "A" }, { name: "B", like: "Old Grey", might: 6 }, { name: "C", might: 1 }];
    expect(check({ foes }, strict)).toEqual([
      'error foes.1.might: Foe "B": Too strong.',
      'warning foes.2.might: Foe "C": Feeble.',
    ]);
  });
});

describe("what can never be reached", () => {
  const hall = (door) => ({ name: "Hall", doors: [door] });

  test.each([
    ["a place with no door", [hall("Bar"), { name: "Bar" }, { name: "Vault" }], /No door/, { go: "Vault" }],
    ["a secret place", [hall("Vault"), { name: "Vault", secret: true }], /reveal: Vault/, { reveal: "Vault" }],
    ["a locked place", [{ name: "Hall" }, { name: "Vault", locked: true }], /unlock: Vault/, { unlock: "Vault" }],
    ["a secret door", [hall({ to: "Vault", secret: true }), { name: "Vault" }], /door.*secret/, { reveal: "Vault" }],
    ["a locked door", [hall({ to: "Vault", locked: true }), { name: "Vault" }], /door.*locked/, { unlock: "Hall" }],
  ])("%s, until something outside it opens the way", (_, places, why, cure) => {
    expect(check({ places })).toEqual([expect.stringMatching(why)]);
    expect(check({ places, scenes: [scene(cure)] })).toEqual([]);
    expect(check({ places, scenes: [scene(cure, { at: "Vault" })] })).toHaveLength(2);
  });

  test("all that is in such a place, and all that waits for that", () => {
    const fields = {
      places: [{ name: "Hall" }, { name: "Vault", secret: true }],
      people: [{ name: "Clerk", at: "Vault" }],
      clues: [{ name: "Word", from: "Clerk", then: { remember: "told" } }, { name: "Plain" }],
      foes: [{ name: "Shade", when: { clues: 2 } }],
      scenes: [
        {
          name: "Open",
          choices: [{ label: "Say it", when: { remembered: "told" }, success: { then: { play: "Next" } } }],
        },
        { name: "Next", then: { end: "Out" } },
        { name: "Either", when: { any: [{ found: "Word" }, { found: "Plain" }], not: { met: "Clerk" }, bruised: 9 } },
      ],
      endings: [{ name: "Out" }, { name: "Wise", when: { visited: "Vault" } }],
    };
    expect(unreached(fields).join(" ")).toBe(
      "places.1 people.0 clues.0 foes.0 scenes.1 endings.0 endings.1 scenes.0.choices.0",
    );
    expect(unreached({ ...fields, places: [{ name: "Hall" }, { name: "Vault" }] })).toEqual([]);
  });

  test("two clues that each wait for the other", () => {
    const clues = [
      { name: "A", when: { found: "B" } },
      { name: "B", when: { found: "A" } },
    ];
    expect(check({ clues })[0]).toMatch(/Clue "A": This can never be reached. It waits for "found: B"/);
  });

  test("the ending of a clock that cannot fill, unless a scene repeats or the game ticks it", () => {
    const fields = { clocks: [{ name: "Dawn", size: 2, then: { end: "Late" } }], endings: [{ name: "Late" }] };
    const ticking = (more) => ({ ...fields, scenes: [scene({ tick: "Dawn" }, more)] });
    expect(check(ticking({}))).toEqual([expect.stringMatching(/clock "Dawn", which needs 2 ticks and can get 1/)]);
    expect(check(ticking({ repeat: true }))).toEqual([]);
    expect(check(fields, manorWith({}, { brings: () => [{ tick: "Dawn" }] }))).toEqual([]);
  });

  test("an ending that another is always told in place of", () => {
    const endings = [{ name: "A" }, { name: "B" }, { name: "C", outcome: "rested" }];
    expect(check({ endings })).toEqual([expect.stringMatching(/Ending "B".*"A" is always told in its place/)]);
  });

  test("a party that is led needs no doors or keys", () => {
    const places = [hall("Bar"), { name: "Bar" }, { name: "Vault", locked: true }];
    expect(check({ places }, manorWith({ travel: "led" }))).toEqual([]);
  });
});

test("a fact that is asked for and never remembered is a warning", () => {
  const scenes = [scene({ remember: "rode the lift" }), { name: "Later", when: { remembered: "road the lift" } }];
  expect(check({ scenes })).toEqual([
    'warning scenes.1.when.0.remembered: Scene "Later": Nothing here remembers "road the lift". Did you mean "rode the lift"?',
  ]);
});

describe("in a season", () => {
  const first = { name: "One", people: [{ name: "Voss" }], scenes: [scene({ remember: "paid" })] };
  const asks = { met: "voss", remembered: "Paid", finished: "One" };
  const second = { name: "Two", when: asks, scenes: [{ name: "Again", when: asks }] };

  test("an adventure may ask about the people and facts of those before it", () => {
    const { ok, problems, season } = checkSeason(game, { name: "S", adventures: [first, second] });
    expect({ ok, problems }).toEqual({ ok: true, problems: [] });
    expect(season.adventures.map(({ name }) => name)).toEqual(["One", "Two"]);
  });

  test("but not of those after it", () => {
    expect(told(checkSeason(game, { name: "S", adventures: [{ name: "Two", when: asks }, first] }))).toEqual([
      expect.stringMatching(/^error adventures.0.when.0.met: In "Two": There is no person or foe called "voss"/),
      expect.stringMatching(/^warning adventures.0.when.0.finished: .*Put it earlier/),
      expect.stringMatching(/^warning adventures.0.when.0.remembered: .*Nothing by then remembers "Paid"/),
    ]);
  });

  test.each([
    [[], /List at least 1/],
    [[first, first], /An earlier adventure is called "One"/],
    [[first, { name: "Two", when: { finished: "Onne" } }], /Did you mean "One"/],
    [Array(25).fill(first), /at most 24/],
  ])("%#: the list itself is checked", (adventures, message) => {
    expect(told(checkSeason(game, { name: "S", adventures }))).toEqual([expect.stringMatching(message)]);
  });
});

test("a draft keeps all that was typed: in its field where it can, and else in the notes", () => {
  const long = "word ".repeat(1200).trim();
  const doors = Array.from({ length: 14 }, () => "Bar");
  const { draft } = checkAdventure(game, {
    name: "Test",
    weather: { rain: true },
    places: [{ name: "Hall", text: long, doors, colour: "red", notes: "Mine." }, { name: "Bar" }],
    clocks: [{ name: "Dawn", size: "four", then: "end it all" }],
  });
  expect(draft).toMatchObject({
    notes: 'Not understood: weather: {"rain":true}',
    places: [{ text: long, doors, notes: "Mine.\nNot understood: colour: red" }, {}],
    clocks: [{ size: 4, notes: "Not understood: size: four\nNot understood: then.0: end it all" }],
  });
  expect(unreached(draft)).toEqual(expect.arrayContaining(["error at places.0.text", "places.0.notes", "notes"]));
});
