import { expect, test } from "vitest";
import { game } from "../../../src/games/sad-place/index.ts";
import { usualAim } from "../../../src/games/sad-place/story/aim.ts";
import { advisedPick } from "../../../src/games/sad-place/view/advice.ts";
import { playAsNewcomer } from "../../support/newcomer.ts";
import { house } from "./house.ts";

test.each([
  ["Joy for the saddest", { joy: 3 }, { joy: 1 }, "joy", "tobias"],
  ["Courage for the most afraid, with the exorcist near", { fear: 5 }, { fear: 4 }, "courage", "edith"],
  ["the point of Joy that wins, however near he is", { joy: 6, fear: 6 }, { joy: 5, fear: 5 }, "joy", "tobias"],
])("the house highlights %s", (_, edith, tobias, effect, resident) => {
  expect(advisedPick(house(edith, tobias).state)).toEqual({ effect, resident });
});

function highlighted({ view, prompts: [prompt] }) {
  if (prompt) return { type: "answer", prompt: prompt.id, input: advisedPick(view) };
  const choice = view.story.scene?.choices[0].id;
  return choice
    ? { type: "act", action: "choose", input: { choice } }
    : { type: "act", action: "poltergeist", input: usualAim(view) };
}

test("somebody who takes the highlighted pick and the first choice passes on from the first house", () => {
  const played = Array.from({ length: 30 }, (_, seed) => playAsNewcomer(game, seed, highlighted));
  expect(played.filter(({ view }) => view.phase === "passed-on").length).toBeGreaterThanOrEqual(27);
});
