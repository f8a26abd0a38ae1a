import { expect, test } from "vitest";
import { Crew, DODGE, DROP, dice, WAND } from "./crew.ts";

/** Ann holds the lasso, and Bo drops the trap. */
function trapped(ghost: number, trapper: number, holder: number) {
  const crew = new Crew().lasso();
  return crew
    .turn(crew.bo)
    .act("p2", "trap", {}, { faces: [...dice(9, ghost), ...dice(DROP, trapper), ...dice(WAND, holder)] });
}

test("a Capture Stream lassoes with more successes than the ghost, and does no damage", () => {
  const streamed = (mine: number) =>
    new Crew().act("p1", "capture", {}, { faces: [...dice(WAND, mine), ...dice(9, 1)] });
  expect(streamed(1).ann.lasso).toBeNull();
  const { ann, ghost } = streamed(4);
  expect([ann.lasso?.ghost, ghost.pke, ghost.ectoplasm]).toEqual([ghost.id, 9, 3]);
});

test("as an option, its net successes drain PKE", () => {
  const crew = new Crew({ options: { captureDrains: true } });
  expect(crew.act("p1", "capture", {}, { faces: [...dice(WAND, 4), ...dice(9, 1)] }).ghost.pke).toBe(6);
});

test("once it is lassoed, another buster may Blast, Capture or drop a trap", () => {
  const crew = new Crew().lasso();
  crew.turn(crew.bo);
  expect(["blast", "capture", "trap"].map((action) => crew.blocked("p2", action))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("against 3 successes, 6 trap it and 5 do not", () => {
  expect(trapped(3, 3, 3).ghost.status).toBe("trapped");
  expect(trapped(3, 2, 3).ghost.status).toBe("present");
});

test("0 against 0 leaves it free, and 1 against 0 traps it", () => {
  expect(trapped(0, 0, 0).ghost.status).toBe("present");
  expect(trapped(0, 0, 1).ghost.status).toBe("trapped");
});

test("every holder rolls afresh, against one roll of the ghost's", () => {
  const crew = new Crew();
  crew.lasso(crew.ann).lasso(crew.cy).turn(crew.bo);
  crew.act("p2", "trap", {}, { faces: [...dice(9, 2), ...dice(DROP, 1), ...dice(WAND, 1), ...dice(WAND, 2)] });
  expect(crew.inFull()).toContain("The trap needs 4 successes and gets 4.");
});

test("as an option, the trapper rolls alone", () => {
  const crew = new Crew({ options: { trapDice: "trapper" } }).lasso();
  expect(crew.turn(crew.bo).act("p2", "trap", {}, { faces: [...dice(9, 1), ...dice(DROP, 2)] }).ghost.status).toBe(
    "trapped",
  );
});

test("a trap with no lasso is not offered, and is refused with its reason", () => {
  const crew = new Crew();
  expect(crew.blocked("p1", "trap")).toBe("Slammer must be lassoed first.");
  expect(() => crew.act("p1", "trap")).toThrow("Slammer must be lassoed first.");
});

test("the lasso must be another buster's, unless the table says otherwise", () => {
  const ownLasso = (lassoFirst: string) => {
    const crew = new Crew({ options: { lassoFirst } }).lasso().endRound();
    return crew.turn(crew.ann).blocked("p1", "trap");
  };
  expect(ownLasso("another")).toContain("Another buster must hold the lasso");
  expect(ownLasso("anyone")).toBeUndefined();
  expect(new Crew({ options: { lassoFirst: "no" } }).blocked("p1", "trap")).toBeUndefined();
});

test("a failed trap ends every lasso", () => {
  expect(trapped(3, 0, 0).ann.lasso).toBeNull();
});

test("a lassoed ghost can attack but cannot leave", () => {
  const crew = new Crew().lasso();
  crew.turn(crew.ghost);
  expect([crew.blocked("gm", "haunt"), crew.blocked("gm", "flee")]).toEqual([
    undefined,
    "Slammer is lassoed and cannot leave.",
  ]);
  expect(new Crew().act("gm", "flee").ghost.status).toBe("escaped");
});

test("a lasso lasts while its holder holds steady, and ends when they do something else", () => {
  const crew = new Crew().lasso().endRound().endRound();
  expect(crew.ann.lasso).not.toBeNull();
  expect(crew.turn(crew.ann).act("p1", "test", {}, { faces: dice(3) }).ann.lasso).toBeNull();
});

test("a lasso ends when its holder is hit, unless the GM changes that", () => {
  const hit = (onHit: boolean, defended: number) => {
    const crew = new Crew().lasso();
    crew.state.house.lassoEnds.onHit = onHit;
    return crew
      .turn(crew.ghost)
      .act("gm", "haunt", {}, { faces: [...dice(7, 1), ...dice(3, defended)], answers: [DODGE] }).ann.lasso;
  };
  expect(hit(true, 0)).toBeNull();
  expect(hit(true, 1)).not.toBeNull();
  expect(hit(false, 0)).not.toBeNull();
});

test("with several ghosts, a lasso counts only for the one that it holds, and the fight goes on", () => {
  const crew = new Crew();
  const other = crew.summon({ name: "Rattler" });
  crew.lasso().turn(crew.bo);
  expect(() => crew.act("p2", "trap", { ghost: other.id })).toThrow("Rattler must be lassoed first.");
  crew.act("p2", "trap", {}, { faces: [...dice(9), ...dice(DROP, 1), ...dice(WAND)] });
  expect([crew.ghost.status, other.status, crew.state.fight.on]).toEqual(["trapped", "present", true]);
});

test.each([
  [1, ["deciding", "caught"]],
  [0, ["deciding"]],
])("a trap with %i sixes marks the moments %j", (sixes, moments) => {
  const crew = new Crew().lasso();
  crew.turn(crew.bo).act("p2", "trap", {}, { faces: [...dice(9), ...dice(DROP, sixes), ...dice(WAND)] });
  expect(crew.lines.flatMap(({ moment }) => moment ?? [])).toEqual(moments);
});
