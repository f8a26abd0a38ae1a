import { expect, test } from "vitest";
import { mayRead, rollLines, sayLines } from "../../src/engine/lines.ts";
import { throwDice } from "../../src/engine/roll.ts";
import { ALL, GM } from "../../src/engine/seat.ts";

const readBy = (lines, seat) => lines.filter((line) => mayRead(line, seat));

function thrown(more) {
  const roll = { by: "p1", label: "Listen", pools: [{ count: 1, sides: 6, target: 4 }], to: ALL, ...more };
  return rollLines(
    roll,
    throwDice(roll, () => 5),
    false,
  );
}

test("a line's sums are read by its own audience, and not with what the others are told", () => {
  const options = { others: "Ann shivers.", sums: () => "Fear 3 beats Cool 2", routine: "Nerves" };
  const lines = sayLines(["p1"], "You see it.", options);
  for (const seat of ["p1", GM]) expect(readBy(lines, seat)).toMatchObject([{ sums: "Fear 3 beats Cool 2" }]);
  expect(readBy(lines, "p2")).toEqual([{ text: "Ann shivers.", routine: "Nerves", except: ["p1", GM] }]);
});

test("a roll's sums and moment may hang on its dice", () => {
  const lines = thrown({ sums: ({ total }) => `${total} of 1`, moment: ({ total }) => (total ? "caught" : undefined) });
  expect(lines).toMatchObject([{ sums: "1 of 1", moment: "caught" }]);
});

test("a blind roll's public form has no sums, and no moment that hangs on its result", () => {
  const lines = thrown({ blind: true, sums: "Against 4", routine: "Listening", moment: () => "caught" });
  expect(readBy(lines, GM)).toMatchObject([{ sums: "Against 4", moment: "caught" }]);
  const [open] = readBy(lines, "p1");
  expect([open.sums, open.moment, open.routine]).toEqual([undefined, undefined, "Listening"]);
  expect(readBy(thrown({ blind: true, moment: "deciding" }), "p1")).toMatchObject([{ moment: "deciding" }]);
});
