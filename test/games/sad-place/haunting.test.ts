import { expect, test } from "vitest";
import { oddsOf } from "../../../src/engine/odds.ts";
import { HAUNTS } from "../../../src/games/sad-place/actions/haunt.ts";
import { WAY_IDS, WAYS } from "../../../src/games/sad-place/catalogue/ways.ts";
import { bandOf, rollHaunting } from "../../../src/games/sad-place/checks.ts";
import { withFaces } from "../../support/scene.ts";
import { BAD_LUCK, GOOD_LUCK, house, pick } from "./house.ts";

const USUAL = { rerolls: "flat", pending: "first" } as const;
const fractions = (rule: Parameters<typeof oddsOf>[0]) =>
  Object.fromEntries(oddsOf(rule).map(({ outcome, fraction }) => [outcome, fraction]));

test("totals fall into five bands", () => {
  expect([3, 4, 10, 11, 15, 16, 19, 20].map(bandOf)).toEqual([
    "blunder",
    "nothing",
    "nothing",
    "faint",
    "faint",
    "brief",
    "brief",
    "full",
  ]);
});

test("each reroll is at a flat +2", () => {
  expect(withFaces(rollHaunting(0, USUAL), 6, 4, 17)).toBe("brief");
});

test("with the option, rerolls add up", () => {
  expect(withFaces(rollHaunting(0, { ...USUAL, rerolls: "adding" }), 6, 4, 17)).toBe("full");
});

test("a reroll can still be a blunder", () => {
  expect(withFaces(rollHaunting(0, USUAL), 5, 1)).toBe("blunder");
});

test("every die of a reroll is shown, with its modifier and total", () => {
  const scene = house().act("p1", "apparition", {}, { faces: [6, 4, 17], answers: [BAD_LUCK, GOOD_LUCK, GOOD_LUCK] });
  const rolls = scene.lines.flatMap(({ roll }) =>
    roll ? [[roll.pools[0]?.faces[0], roll.modifiers, roll.total]] : [],
  );
  const reroll = [{ label: "reroll", value: 2 }];
  expect(rolls).toEqual([
    [6, [], 6],
    [4, reroll, 6],
    [17, reroll, 19],
  ]);
});

test("a total under 1 is a blunder, and the pending modifier is then gone", () => {
  const scene = house();
  scene.state.pending = -2;
  scene.act("p1", "possession", {}, { faces: [1], answers: [pick("fear", "edith"), pick("fear", "edith")] });
  expect(scene.log()).toContain("Possession: It goes wrong");
  expect(scene.state.pending).toBe(0);
});

test("a natural 20 at −2 is only 18", () => {
  expect(withFaces(rollHaunting(-2, USUAL), 20)).toBe("brief");
});

test("a pending modifier is spent on the first die only, unless the table lets it last", () => {
  expect(withFaces(rollHaunting(2, USUAL), 4, 16)).toBe("brief");
  expect(withFaces(rollHaunting(2, { ...USUAL, pending: "lasting" }), 4, 16)).toBe("full");
});

test("pending modifiers are summed", () => {
  const scene = house().act("p1", "apparition", {}, { faces: [16], answers: [BAD_LUCK, GOOD_LUCK, GOOD_LUCK] });
  expect(scene.state.pending).toBe(2);
});

test.each([
  [2, ["gm", "gm"]],
  [11, ["gm", "p1"]],
  [16, ["gm", "p1", "p1"]],
  [20, ["p1", "p1"]],
])("on %i the GM picks the Repercussions and then the ghost the Developments", (face, pickers) => {
  const answers = pickers.map((seat) => (seat === "gm" ? BAD_LUCK : GOOD_LUCK));
  const { asked } = house().act("p1", "poltergeist", {}, { faces: [face], answers });
  expect(asked.map(({ seat }) => seat)).toEqual(pickers);
});

test.each(WAY_IDS)("%s tells each band in words of its own", (way) => {
  const scene = house().act("p1", way, { words: "Here goes." }, { faces: [7, 20], answers: [GOOD_LUCK, GOOD_LUCK] });
  expect(scene.log("p1")).toContain(
    `Here goes.\n${WAYS[way].label}: ${WAYS[way].nothing}\nTrying again: It works perfectly\nAnn ${WAYS[way].fiction.full}`,
  );
  const others = WAY_IDS.filter((other) => other !== way).flatMap((other) => Object.values(WAYS[other].fiction));
  expect(Object.values(WAYS[way].fiction).filter((words) => others.includes(words))).toEqual([]);
});

test("the odds of one action are exact", () => {
  expect(fractions(() => rollHaunting(0, USUAL))).toEqual({
    blunder: "23/130",
    faint: "5/13",
    brief: "4/13",
    full: "17/130",
  });
});

test("the odds on the button follow the pending modifier", () => {
  const scene = house();
  scene.state.pending = 4;
  const [odds] = HAUNTS.apparition.odds!({ view: scene.view("p1"), seat: "p1", about: undefined }, { words: "" });
  // No first die blunders; six in twenty are rerolled, and one reroll in thirteen does.
  expect(odds?.chances[0]).toMatchObject({ outcome: "blunder", fraction: "3/130" });
});

test("only a ghost haunts, and only a house that is lived in", () => {
  expect(house().blocked("gm", "apparition")).toBe("Only a player can do that.");
  const scene = house();
  scene.state.phase = "empty";
  expect(scene.blocked("p1", "apparition")).toBe("Nobody lives here yet.");
});

test("a roll is marked as deciding only when one point would end the story", () => {
  const moments = (tobias) =>
    house({ fear: 6 }, tobias)
      .act("p1", "apparition", {}, { faces: [5, 20], answers: [GOOD_LUCK, GOOD_LUCK] })
      .lines.flatMap(({ roll, moment }) => (roll ? [moment] : []));
  expect([moments({ fear: 4 }), moments({ fear: 5 })]).toEqual([
    [undefined, undefined],
    [undefined, "deciding"],
  ]);
});
