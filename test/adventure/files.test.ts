import { strToU8, unzipSync, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { checkAdventure, checkSeason } from "../../src/adventure/file/check.ts";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { saveAdventure, writeAdventure } from "../../src/adventure/file/save.ts";
import { Refusal } from "../../src/refusal.ts";
import { game, HOTEL } from "../games/manor/game.ts";

const png = (mark = 0) => Uint8Array.of(0x89, ...strToU8("PNG\r\n"), mark);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, one]) => [name, one.trim ? strToU8(one) : one])));
const told = ({ problems }) =>
  problems.map(({ file, line, message }) => [file, line, message].filter(Boolean).join(" "));
const hotel = checkAdventure(game, HOTEL).adventure;
const HEAD = "game: manor\nkind: adventure\nname: Test\n";
const PICTURED = `${HEAD}places:\n  - name: Hall\n    picture: Maps/Hall.png\n`;

describe("what is saved", () => {
  test("is YAML as a person would type it, with no defaults, and for a `like` only what differs", () => {
    const { adventure } = checkAdventure(game, {
      name: "Tidy",
      pitch: "The night porter will not go above the third floor. ".repeat(3),
      places: [{ name: "Hall", doors: ["Bar", { to: "Cellar", locked: true }], text: ["Cold, and dark.", "Dark."] }],
      foes: [
        { name: "Twin", like: "old grey" },
        { name: "Cub", like: "Old Grey", might: 3 },
      ],
      scenes: [{ name: "Lift", when: { met: "Twin" }, choices: [{ label: "Ride", test: { least: 4 } }] }],
    });
    expect(writeAdventure(game, adventure)).toBe(`game: manor
kind: adventure
name: Tidy
pitch: >-
  The night porter will not go above the third floor. The night porter will not go above the third floor. The
  night porter will not go above the third floor.

places:
  - name: Hall
    text:
      - Cold, and dark.
      - Dark.
    doors: [ Bar, { to: Cellar, locked: true } ]

foes:
  - name: Twin
    like: Old Grey

  - name: Cub
    like: Old Grey
    might: 3

scenes:
  - name: Lift
    when: [ { met: Twin } ]
    choices:
      - label: Ride
        test: {}
`);
  });

  test("opens as it was, and so does the same as JSON", async () => {
    const { name, bytes } = saveAdventure(game, hotel);
    expect(name).toBe("The Hotel Belvedere.yaml");
    expect(await openAdventure(bytes, game)).toMatchObject({ kind: "adventure", problems: [], adventure: hotel });
    const json = JSON.stringify({ $schema: "manor.json", game: "Manor", kind: "ADVENTURE", ...HOTEL });
    expect(await openAdventure(json, async () => game)).toMatchObject({ problems: [], adventure: hotel });
  });

  test("is a zip when there are pictures, which are named after their parts if they have only ids", async () => {
    const places = ["a1", "b2", "maps/up.png"].map((picture, at) => ({ name: `Room ${at}`, picture }));
    const { adventure } = checkAdventure(game, { name: "Room 0", picture: "b2", places });
    const saved = saveAdventure(game, adventure, new Map(places.map(({ picture }, at) => [picture, png(at)])));
    expect(Object.keys(unzipSync(saved.bytes))).toEqual([
      "Room 0.png",
      "Room 0 2.png",
      "maps/up.png",
      "adventure.yaml",
    ]);
    const opened = await openAdventure(saved.bytes, game);
    expect(opened.problems).toEqual([]);
    expect(opened.adventure.places.map(({ picture }) => opened.pictures.get(picture))).toEqual([0, 1, 2].map(png));
  });

  test("may have errors, and loses nothing that was typed", async () => {
    const long = "word ".repeat(1200).trim();
    const first = await openAdventure(
      `${HEAD}places:\n  - name: Hall\n    text: ${long}\n    doors: Bar\n    smell: He said: rot`,
      game,
    );
    const again = await openAdventure(saveAdventure(game, first.draft).bytes, game);
    expect(again.ok).toBe(false);
    expect(again.draft.places).toEqual([
      { name: "Hall", text: long, doors: ["Bar"], notes: "Not understood: smell: He said: rot" },
    ]);
  });

  test.each([
    [1, "S.yaml"],
    [60, "S.zip"],
  ])("as a season with %i long clues in each adventure is %s", async (length, name) => {
    const clues = Array.from({ length }, (_, at) => ({ name: `Clue ${at}`, text: "word ".repeat(999) }));
    const { season } = checkSeason(game, { name: "S", adventures: ["One", "Two"].map((name) => ({ name, clues })) });
    const saved = saveAdventure(game, season);
    expect(saved.name).toBe(name);
    expect(await openAdventure(saved.bytes, game)).toMatchObject({ kind: "season", problems: [], season });
  });
});

describe("a zip", () => {
  test.each([
    [{ "adventure.yaml": PICTURED, "Maps/Hall.png": png() }],
    [{ "Hotel/ADVENTURE.YML": PICTURED, "Hotel/maps/hall.PNG": png(), "Hotel/maps/": "", "Hotel/.DS_Store": "x" }],
    [{ "__MACOSX/._adventure.yaml": "x", "my hotel.yaml": PICTURED, "Maps\\Hall.png": png() }],
    [{ "adventure.json": '{"kind":"adventure","name":"Test","picture":"./Maps/Hall.png"}', "Maps/Hall.png": png() }],
  ])("%#: is read as people make it", async (files) => {
    const { problems, pictures } = await openAdventure(zip(files), game);
    expect(problems).toEqual([]);
    expect([...pictures]).toEqual([["Maps/Hall.png", png()]]);
  });

  test("that was written as a stream, with its sizes after each file, is read too", async () => {
    const chunks = [];
    const stream = new Zip((_, chunk) => chunks.push(...chunk));
    const file = new ZipDeflate("adventure.yaml");
    stream.add(file);
    file.push(strToU8(HEAD), true);
    stream.end();
    expect((await openAdventure(Uint8Array.from(chunks), game)).ok).toBe(true);
  });

  test.each([
    [
      { "Maps/Hal.png": png() },
      [/^6 Place "Hall": The zip has no file "Maps\/Hall.png". Did you mean/, /Nothing names "Maps\/Hal.png"/],
    ],
    [{ "Maps/Hall.png": "<svg/>" }, [/^6 .*"Maps\/Hall.png" is not a picture/]],
    [{ "Maps/Hall.png": Buffer.concat([png(), new Uint8Array(4_000_000)]) }, [/a picture may have 4 MB/]],
  ])("%#: has what is wrong with a picture named", async (files, messages) => {
    const opened = await openAdventure(zip({ "adventure.yaml": PICTURED, ...files }), game);
    expect(told(opened)).toEqual(messages.map((message) => expect.stringMatching(message)));
    expect(opened.pictures.size).toBe(0);
    expect(opened.draft.places[0].picture).toBe("Maps/Hall.png");
  });

  /** With the unpacked size in its directory changed. */
  function stating(size, bytes) {
    const entry = Buffer.from(bytes).lastIndexOf("PK\x01\x02");
    new DataView(bytes.buffer).setUint32(entry + 24, size, true);
    return bytes;
  }
  const flipped = (bytes) => bytes.with(50, bytes[50] ^ 1);

  test.each([
    ["swells", () => stating(4e9, zip({ "adventure.yaml": HEAD })), /limit is 64 MB/],
    ["is longer than it says", () => stating(39, zip({ "adventure.yaml": HEAD + " ".repeat(9e6) })), /damaged/],
    ["is shorter than it says", () => stating(999, zip({ "adventure.yaml": HEAD })), /damaged/],
    ["has a changed byte", () => flipped(zipSync({ "adventure.yaml": strToU8(HEAD) }, { level: 0 })), /damaged/],
    ["is cut short", () => zip({ "adventure.yaml": HEAD }).slice(0, -30), /end is missing/],
    ["has too long a text", () => zip({ "adventure.yaml": HEAD + " ".repeat(1e6) }), /limit is 1 MB/],
    ["has too many files", () => zip({ ...Array(1001).fill("") }), /over 1000 files/],
    ["has no adventure", () => zip({ "a.png": png() }), /no YAML or JSON file/],
    ["has two", () => zip({ "adventure.yaml": HEAD, "adventure.json": HEAD }), /should have one/],
  ])("that %s is refused", async (_, make, cause) => {
    const refusal = await openAdventure(make(), game).catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toMatch(cause);
  });
});

describe("a season", () => {
  const SEASON =
    "game: manor\nkind: season\nname: S\nadventures:\n  - one/first.yaml\n  - { kind: adventure, name: Two, when: { met: Voss } }\n";
  const FIRST = "name: One\npicture: map.png\npeople:\n  - name: Voss\n";

  test("lists whole adventures, or files in its zip or beside it", async () => {
    const files = { "one/first.yaml": strToU8(FIRST), "one/map.png": png() };
    const zipped = await openAdventure(zip({ "season.yaml": SEASON, ...files }), game);
    expect(zipped.problems).toEqual([]);
    expect(zipped.season.adventures).toMatchObject([{ name: "One", picture: "one/map.png" }, { name: "Two" }]);
    expect(await openAdventure(SEASON, game, { read: (path) => files[path] })).toEqual(zipped);
  });

  test("tells each problem with its own file and line", async () => {
    const files = {
      "season.yaml": `${SEASON}  - lost.yaml\n  - bad.yaml`,
      "one/first.yaml": `${FIRST}    at: Bar`,
      "map.png": png(),
    };
    expect(told(await openAdventure(zip({ ...files, "bad.yaml": "game: chess" }), game))).toEqual([
      '7 The zip has no file "lost.yaml". Add it.',
      "8 bad.yaml: This file is for chess, not manor.",
      expect.stringMatching(/^one\/first.yaml 5 In "One": Person "Voss": There is no place called "Bar"/),
    ]);
  });

  test("asks for no file outside its folder", async () => {
    const asked = [];
    const text = "kind: season\nname: S\nadventures: [../up.yaml, /root.yaml, 'C:\\a.yaml', a/../../b.yaml]";
    expect((await openAdventure(text, game, { read: (path) => void asked.push(path) })).problems).toHaveLength(4);
    expect(asked).toEqual([]);
  });
});

test.each([
  ["", /empty/],
  ["name: Test", /Add "kind: adventure"/],
  ["kind: adventur", /Did you mean "adventure"/],
  ["kind: adventure\ngame: chess", /for chess, not manor/],
  [`${HEAD}notes: [${",".repeat(490_000)}]`, /over 100000 of the mark ,/],
  [`${HEAD}notes: ${"[".repeat(9000)}`, /20 levels/],
])("%#: a file that cannot be read is refused by its cause", async (text, cause) => {
  await expect(openAdventure(text, game)).rejects.toThrow(cause);
});
