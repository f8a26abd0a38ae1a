import { expect, test } from "vitest";
import { fillForm } from "../../../src/engine/forms.ts";
import { development } from "../../../src/games/sad-place/actions/picks.ts";
import { scoreIn } from "../../../src/games/sad-place/state/feelings.ts";
import { BAD_LUCK, GOOD_LUCK, house, pick } from "./house.ts";

test.each([
  ["sadness", { joy: 1, fear: 3 }],
  ["fear", { joy: 2, fear: 4 }],
  ["positive-harder", { positive: 1, negative: 0 }],
  ["negative-easier", { positive: 0, negative: -1 }],
])("the Repercussion %s needs no roll", (effect, after) => {
  const scene = house().act("p1", "apparition", {}, { faces: [11], answers: [pick(effect, "edith"), GOOD_LUCK] });
  expect(scene.edith).toMatchObject(after);
});

test.each([
  ["joy", { joy: 3, fear: 3 }],
  ["courage", { joy: 2, fear: 2 }],
  ["negative-harder", { positive: 0, negative: 1 }],
  ["positive-easier", { positive: -1, negative: 0 }],
])("the Development %s needs no roll", (effect, after) => {
  const scene = house().act("p1", "apparition", {}, { faces: [11], answers: [BAD_LUCK, pick(effect, "edith")] });
  expect(scene.edith).toMatchObject(after);
});

test("gaining a feeling takes the point from its partner, and the same pick may be made twice", () => {
  const { edith } = house().act(
    "p1",
    "apparition",
    {},
    { faces: [20], answers: [pick("joy", "edith"), pick("joy", "edith")] },
  );
  expect([scoreIn(edith, "joy"), scoreIn(edith, "sadness")]).toEqual([4, 2]);
});

test("the GM cannot pick a Development, nor a ghost a Repercussion", () => {
  expect(() => house().act("p1", "apparition", {}, { faces: [1], answers: [pick("joy", "edith")] })).toThrow(
    "not a choice",
  );
  expect(() => house().act("p1", "apparition", {}, { faces: [20], answers: [pick("fear", "edith")] })).toThrow(
    "not a choice",
  );
});

test("a point past 6 has no effect, and the choice says so beforehand", () => {
  const scene = house({ joy: 6 });
  const about = { ghost: "p1", way: "apparition", result: "full", number: 1 } as const;
  const { filled } = fillForm(development.form!({ view: scene.view("p1"), seat: "p1", about }), (_, key) =>
    key === "effect" ? "joy" : undefined,
  );
  expect(filled.at(-1)?.field).toMatchObject({
    choices: [{ hint: "No effect" }, { hint: "Joy 2 → 3" }],
  });
  scene.act("p1", "apparition", {}, { faces: [20], answers: [pick("joy", "edith"), GOOD_LUCK] });
  expect(scene.edith.joy).toBe(6);
});

test("whoever picks may narrate", () => {
  const answers = [{ ...BAD_LUCK, words: "A door slams." }, GOOD_LUCK];
  const { lines } = house().act("p1", "apparition", {}, { faces: [11], answers });
  expect(lines.filter(({ voice }) => voice === "story")).toMatchObject([{ text: "A door slams.", by: "gm" }]);
});
