import { describe, expect, test } from "vitest";
import { WAY_IDS, WAYS } from "../../../src/games/sad-place/catalogue/ways.ts";
import { BAD_LUCK, GOOD_LUCK, house, pick } from "./house.ts";

// The author works no example through, so these play each row of the printed tables, at both of its ends.

describe.each(WAY_IDS)("the table for %s", (way) => {
  test.each([
    [[1], "blunder", 2, 0],
    [[3], "blunder", 2, 0],
    [[4, 9], "faint", 1, 1],
    [[10, 18], "full", 0, 2],
    [[11], "faint", 1, 1],
    [[15], "faint", 1, 1],
    [[16], "brief", 1, 2],
    [[19], "brief", 1, 2],
    [[20], "full", 0, 2],
  ] as const)("%j is %s: %i Repercussions and %i Developments", (faces, result, bad, good) => {
    const answers = [...Array(bad).fill(pick("fear", "edith")), ...Array(good).fill(pick("joy", "edith"))];
    const scene = house().act("p1", way, {}, { faces: [...faces], answers });
    expect(scene.edith).toMatchObject({ joy: 2 + good, fear: 3 + bad });
    expect(scene.log("p1")).toContain(WAYS[way].fiction[result]);
  });
});

test.each([
  [-2, 13, [BAD_LUCK, pick("joy", "edith")]],
  [2, 9, [pick("fear", "edith"), GOOD_LUCK]],
])("with %i waiting, the next d20 comes to 11 when it shows %i", (_, face, answers) => {
  const scene = house().act("p1", "apparition", {}, { faces: [11], answers });
  scene.act("p1", "possession", {}, { faces: [face], answers: [BAD_LUCK, GOOD_LUCK] });
  expect(scene.lines.findLast(({ roll }) => roll)).toMatchObject({
    roll: { total: 11 },
    sums: "Faint: 1 Repercussion and 1 Development.",
  });
});

test.each([
  [0, [], 2],
  [3, [3], 3],
  [3, [4], 2],
  [6, [], 3],
])("a Resident at Joy %i, with the d6 showing %j, leaves another at Joy %i", (joy, d6, after) => {
  const answers = [BAD_LUCK, pick("spread-joy", "edith", "tobias")];
  expect(house({ joy }).act("p1", "apparition", {}, { faces: [11, ...d6], answers }).tobias.joy).toBe(after);
});
