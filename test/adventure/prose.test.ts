import { describe, expect, test } from "vitest";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { game } from "../games/manor/game.ts";

const HEAD = "game: manor\nkind: adventure\nname: Test\n";
const open = (body) => openAdventure(HEAD + body, game);

const CAUSES = {
  comma: /a comma/,
  colon: /A colon/,
  hash: /starts a comment/,
  quote: /quotation mark/,
  start: /at the start/,
};
const SENTENCES = [
  ["She said: go away.", "colon"],
  ["The sign reads:", "colon"],
  ["Room #13 is cold.", "hash"],
  ["Press the # key.", "hash"],
  ["#1 is missing.", "hash"],
  ['"Go away," she says.', "quote"],
  ["'Tis cold.", "quote"],
  ["{actor} opens the door.", "start"],
  ["{actor}", "start"],
  ["[A whisper] Come in.", "start"],
  ["*Sigh* it goes.", "start"],
  ["*Sigh*", "start"],
  ["& then it goes.", "start"],
  ["&c and so on.", "start"],
  ["!Bang goes the door.", "start"],
  ["! It goes.", "start"],
  ["> Enter your name.", "start"],
  ["| is a bar.", "start"],
  ["@night it walks.", "start"],
  ["`Boo`, it says.", "start"],
  ["%50 off.", "start"],
  ["- Who is there?", "start"],
];
const PLACES = {
  "after a key": [(text) => `places:\n  - name: Hall\n    text: ${text}\n    locked: false\n`, 6],
  "as an item": [(text) => `places:\n  - name: Hall\n    text:\n      - ${text}\n    locked: false\n`, 7],
  "inside { }": [(text) => `places:\n  - { name: Hall, text: ${text}, locked: false }\n`, 5],
};

describe.each(Object.entries(PLACES))(
  "prose %s is kept whole, and its cause is named with its line",
  (_, [place, line]) => {
    test.each(SENTENCES)("%s", async (text, cause) => {
      const { problems, adventure } = await open(place(text));
      expect(problems).toMatchObject([{ severity: "error", line, message: expect.stringMatching(CAUSES[cause]) }]);
      expect(problems[0].message).toMatch(/^Place "Hall"/);
      expect([adventure.places[0].text].flat()).toEqual([text]);
      expect(adventure.places[0].locked).toBe(false);
    });
  },
);

test.each([
  ["{ name: Hall, text: Brass, ferns, and a bell. }", "Brass, ferns, and a bell.", /Inside { }, a comma/],
  ["{ text: Cold, cold, cold, name: Hall }", "Cold, cold, cold", /Inside { }, a comma/],
  ["{ name: Hall, text: Hush, she said: go. }", "Hush, she said: go.", /Inside { }, a comma/],
  ["{ name: Hall, text: 1,000 years }", "1,000 years", /Inside { }, a comma/],
  ["{ name: Hall, text: It eyes {actor} coldly. }", "It eyes {actor} coldly.", /a brace/],
  ["{ name: Hall, text: [Well, I never., It is cold.] }", ["Well, I never.", "It is cold."], /Inside \[ \], a comma/],
  ["name: Hall\n    text: [Stop!, she cries.]", ["Stop!, she cries."], /Inside \[ \], a comma/],
  ["name: Hall\n    text: [She said: go., Cold.]", ["She said: go.", "Cold."], /A colon/],
  ["name: Hall\n    text: [{actor} waits., Cold.]", ["{actor} waits.", "Cold."], /at the start/],
  ["name: Hall\n    text:\n      She said: go.", "She said: go.", /A colon/],
  ['name: Hall\n    text:\n      "Go," she\n      said.', '"Go," she said.', /quotation mark/],
  ["name: Hall\n    text: It is long,\n      and it says: go.   # mine", "It is long, and it says: go.", /A colon/],
  ["name: Hall\n    text: Room #13\n      is cold.", "Room #13 is cold.", /starts a comment/],
  ["name: Hall\n    text: It is Room\n      #13.", "It is Room #13.", /starts a comment/],
  ["name: Hall\n    text:\n      - She said: go: now.", ["She said: go: now."], /A colon/],
  ['name: Hall\n    text: "C:\\ghosts"', '"C:\\ghosts"', /single quotes/],
])("%s", async (place, text, cause) => {
  const { problems, adventure } = await open(`places:\n  - ${place}\n`);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
  expect(adventure.places[0]).toMatchObject({ name: "Hall", text });
});

test("a name is not cut either, and a field with no value is not passed over", async () => {
  const { problems, adventure } = await open(
    "places:\n  - name: Room #13\n  - { name: Bar, secret }\n  - { name: Up, Down }",
  );
  expect(adventure.places.map(({ name }) => name)).toEqual(["Room #13", "Bar", "Up, Down"]);
  expect(problems.map(({ line }) => line)).toEqual([5, 6, 7]);
  expect(problems[1].message).toMatch(/"secret" has no value/);
});

test("real comments, anchors, quotes and lists are no mistake", async () => {
  const { problems, adventure } = await open(`pitch: The porter will not go up.     # all that players know
notes: No full stop  # two spaces
places:                               # play starts in the first
  - name: Hall # the start
    text: &cold It is cold. # reused below
    doors: [Bar, Mrs. Voss's room]
  # - name: Attic
  - { name: Bar, text: *cold }  #done
  - name: Mrs. Voss's room
    text: [It is 10:30 in C#., "Dust, dust.", Nothing]
    notes: |
      She said: go. # 13
      "Yes," he said.
clocks:
  - name: Dawn
    size: 3 #three
`);
  expect(problems).toEqual([]);
  expect(adventure.places.map(({ text }) => text)).toEqual([
    "It is cold.",
    "It is cold.",
    ["It is 10:30 in C#.", "Dust, dust.", "Nothing"],
  ]);
});

test("slips of prose are told with all the other problems, in the order of their lines", async () => {
  const { problems } = await open(`places:
  - name: Hall
    doors: [Barr]
    text: 'Tis cold.
  - { name: Bar, text: Dust, and more dust. }
people:
  - name: Voss
    says: "No," she says.
    at: Attic
`);
  expect(problems.map(({ line, path }) => `${line} ${path}`)).toEqual([
    "6 places.0.doors.0",
    "7 places.0.text",
    "8 places.1.text",
    "11 people.0.says",
    "12 people.0.at",
  ]);
});

test("a file whose outline is broken is refused, with every fault that can be told", async () => {
  const refusal = await open(`pitch: She said: go.
places:
  - name: Hall
      text: Cold.
  - { name: Bar, text: Dust, and more dust. }
people:
  - name: Voss
    says: One.
    says: Two.
`).catch((error) => error);
  expect(refusal.message.split("\n")).toEqual([
    expect.stringMatching(/^Line 4: A colon/),
    expect.stringMatching(/^Line 6: check the indentation/),
    expect.stringMatching(/^Line 8: .*a comma/),
    expect.stringMatching(/^Line 12: "says" is given twice/),
  ]);
});
