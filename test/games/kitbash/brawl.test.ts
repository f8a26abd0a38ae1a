import { expect, test } from "vitest";
import { Crew, DODGE, dice, WAND } from "./crew.ts";

function boxer(dice: number, ghost: object | null) {
  const crew = new Crew({ ghost });
  Object.assign(crew.ann.skills[0]!, { name: "Boxing", dice });
  return crew;
}

test("with Athletics 3 and a fighting skill of 2, a punch's base damage is 3", () => {
  const crew = boxer(2, { solid: true, ectoplasm: 8 });
  expect(crew.act("p1", "punch", {}, { faces: [...dice(5, 1), ...dice(9)] }).ghost.ectoplasm).toBe(5);
});

test("each net success after the first adds 1", () => {
  const crew = boxer(1, { solid: true, ectoplasm: 8 });
  expect(crew.act("p1", "punch", {}, { faces: [...dice(4, 4), ...dice(9, 1)] }).ghost.ectoplasm).toBe(4);
});

test("an incorporeal ghost cannot be punched", () => {
  const crew = new Crew();
  expect(() => crew.act("p1", "punch", { target: crew.ghost.id })).toThrow("straight through it");
});

test("a buster who is punched defends, and loses Bumps", () => {
  const crew = boxer(2, null);
  expect(
    crew.act("p1", "punch", { target: crew.bo.id }, { faces: [...dice(5, 2), ...dice(3, 1)], answers: [DODGE] }).bo
      .bumps,
  ).toBe(3);
});

test("against matter or people a wand's base damage is 3", () => {
  const crew = new Crew({ ghost: null });
  expect(crew.act("p1", "beam", { what: "the piano" }, { faces: dice(WAND, 1) }).inFull()).toContain(
    "3 damage to the piano",
  );
  expect(
    crew.act("p1", "beam", { target: crew.cy.id }, { faces: [...dice(WAND, 1), ...dice(3)], answers: [DODGE] }).cy
      .bumps,
  ).toBe(3);
});

test("a stray beam is dodged with one success, and otherwise costs 3 Bumps", () => {
  const bumps = (sixes: number) => {
    const crew = new Crew();
    return crew.act("gm", "stray-beam", { buster: crew.bo.id }, { faces: dice(3, sixes), answers: [DODGE] }).bo.bumps;
  };
  expect([bumps(1), bumps(0)]).toEqual([6, 3]);
});

test("a stream with no success and a 1 on a Stress Die hits the fittings", () => {
  const log = (sixes: number) =>
    new Crew()
      .act("p1", "blast", { gamble: true }, { faces: [...dice(WAND + 1, sixes, 1), ...dice(9, 1), 1] })
      .inFull();
  expect(log(0)).toContain("3 damage to the fittings");
  expect(log(1)).not.toContain("fittings");
});
