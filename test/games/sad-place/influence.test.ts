import { expect, test } from "vitest";
import { influenceChance, rollInfluence } from "../../../src/games/sad-place/checks.ts";
import { withFaces } from "../../support/scene.ts";
import { BAD_LUCK, GOOD_LUCK, house, pick } from "./house.ts";

const spread = (feeling: string) => pick(`spread-${feeling}`, "edith", "tobias");

test("influence succeeds at the giver's score, and with +1 it fails", () => {
  expect(withFaces(rollInfluence(3, 0), 3)).toBe("success");
  expect(withFaces(rollInfluence(3, 1), 3)).toBe("failure");
});

test("a negative influence at −1 succeeds on one over, moves the receiver alone, and spends the modifier", () => {
  const scene = house({ fear: 3, negative: -1, positive: 1 });
  scene.act("p1", "apparition", {}, { faces: [11, 4], answers: [spread("fear"), GOOD_LUCK] });
  expect(scene.tobias.fear).toBe(4);
  expect(scene.edith).toMatchObject({ fear: 3, negative: 0, positive: 1 });
});

test("Sadness and Courage spread by their own scores", () => {
  const scene = house({ joy: 1, fear: 4 });
  scene.act("p1", "apparition", {}, { faces: [11, 5, 3], answers: [spread("sadness"), spread("courage")] });
  expect(scene.tobias).toMatchObject({ joy: 1, fear: 3 });
});

test("the receiver's modifier is not the one that counts", () => {
  const scene = house({ joy: 3 }, { positive: 1 });
  scene.act("p1", "apparition", {}, { faces: [11, 3], answers: [BAD_LUCK, spread("joy")] });
  expect(scene.tobias).toMatchObject({ joy: 3, positive: 1 });
});

test("the haunting ghost rolls, even for a Repercussion", () => {
  const { lines } = house().act("p1", "apparition", {}, { faces: [11, 6], answers: [spread("fear"), GOOD_LUCK] });
  expect(lines.find(({ rule, roll }) => roll && rule === "influence")?.by).toBe("p1");
});

test("scores of 6 and 0 are automatic: no die is rolled, and a modifier stays pending", () => {
  const scene = house({ joy: 6, fear: 0, positive: 1, negative: -1 });
  scene.act("p1", "apparition", {}, { faces: [11], answers: [spread("fear"), spread("joy")] });
  expect(scene.tobias).toMatchObject({ joy: 3, fear: 3 });
  expect(scene.edith).toMatchObject({ positive: 1, negative: -1 });
});

test("influence takes two different Residents", () => {
  const answers = [pick("spread-joy", "edith", "edith")];
  expect(() => house().act("p1", "apparition", {}, { faces: [20], answers })).toThrow("not a choice");
});

test("the odds of influence are the score in six, moved by the modifier", () => {
  expect([influenceChance(0, -3), influenceChance(3, 0), influenceChance(2, -1), influenceChance(6, 3)]).toEqual([
    0, 0.5, 0.5, 1,
  ]);
});
