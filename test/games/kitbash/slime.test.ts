import { expect, test } from "vitest";
import { slime } from "../../../src/games/kitbash/actions/ghosts/slime.ts";
import { reviewGhost, sheetOfGhost } from "../../../src/games/kitbash/sheets/ghost.ts";
import { Crew, dice } from "./crew.ts";

function slimed(sixes: number) {
  const crew = new Crew({ ghost: { ectoplasm: 8 } });
  return crew.act("gm", "slime", { buster: crew.ann.id }, { faces: dice(8, sixes) });
}

test("only a ghost that is marked as able to can Slime", () => {
  expect(new Crew({ ghost: { slimes: false } }).blocked("gm", "slime")).toBe("Slammer cannot Slime.");
});

test("it rolls its present Ectoplasm with no defence, uses its turn, and feeds on the 1s", () => {
  const crew = new Crew();
  Object.assign(crew.ghost, { ectoplasm: 2, pke: 5 });
  crew.act("gm", "slime", { buster: crew.bo.id }, { faces: [6, 1] });
  expect([crew.bo.slime, crew.asked, crew.ghost.acted, crew.ghost.pke]).toEqual([1, [], true, 6]);
});

test("slimed for 3 is −3, −2, −1 and 0 over the rounds, with no Bumps lost", () => {
  const crew = slimed(3);
  const lost = [crew.ann.slime, crew.endRound().ann.slime, crew.endRound().ann.slime, crew.endRound().ann.slime];
  expect([lost, crew.ann.bumps]).toEqual([[3, 2, 1, 0], 6]);
});

test("with attribute 3 and Stress 2, slimed for 4, the 2 Stress Dice are still rolled", () => {
  const crew = slimed(4);
  crew.ann.stress = 2;
  expect(
    crew
      .turn(crew.ann)
      .act("p1", "test", {}, { faces: [6, 3] })
      .log(),
  ).toContain("Ann pulls it off");
});

test("skill and pack dice remain", () => {
  const crew = slimed(5);
  expect(crew.turn(crew.ann).act("p1", "blast", {}, { faces: [...dice(3, 1), ...dice(9)] }).ghost.ectoplasm).toBe(7);
});

test("it stacks", () => {
  const crew = slimed(3).endRound();
  expect(crew.turn(crew.ghost).act("gm", "slime", { buster: crew.ann.id }, { faces: dice(8, 2) }).ann.slime).toBe(4);
});

test("it cannot be shaken off in the round that it lands", () => {
  expect(() => slimed(3).act("p1", "shake-off")).toThrow("until the next round");
});

test.each([
  [3, 1],
  [4, 1],
  [5, 2],
  [8, 3],
])("slimed for %i, it is shaken off next round for %i Cool, and takes no turn", (sixes, cost) => {
  expect(slimed(sixes).endRound().act("p1", "shake-off").ann).toMatchObject({ slime: 0, cool: 3 - cost, acted: false });
});

test("it cannot be shaken off without the Cool", () => {
  const crew = slimed(5).endRound();
  crew.ann.cool = 1;
  expect(crew.blocked("p1", "shake-off")).toBe("That takes 2 Cool, and you have 1.");
});

test.each([
  [3, "", false],
  [6, "Colossus", false],
  [1, "mist", false],
  [7, "Mass", false],
  [2, "Flicker", true],
  [7, "", true],
])("a slimer of Class %i and Intensity '%s' is pointed out as unusual: %s", (rank, intensity, unusual) => {
  const crew = new Crew({ ghost: { class: rank, intensity } });
  const warnings = unusual ? [expect.stringContaining("generally of Class III to VI")] : [];
  const seen = { view: crew.view("gm"), seat: "gm", about: undefined };
  expect(slime.stakes?.(seen, { ghost: crew.ghost.id, buster: crew.ann.id, words: "" })).toEqual(warnings);
  expect(reviewGhost(sheetOfGhost(crew.ghost)).problems.map(({ message }) => message)).toEqual(warnings);
  expect(crew.act("gm", "slime", {}, { faces: dice(3, 1) }).ann.slime).toBe(1);
});
