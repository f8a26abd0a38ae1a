import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { entrySchema } from "../../src/table/copy/schemas.ts";
import { FaceCounter } from "../../src/table/faces/count.ts";
import { fairnessOf } from "../../src/table/faces/fairness.ts";
import { rollWords } from "../../src/table/roll-words.ts";
import { slashRoll } from "../../src/web/dice/slash-roll.ts";
import { TestTable } from "../support/table.ts";
import { tally } from "../support/tally.ts";
import { BLUE, parlour, RED } from "../table/parlour.ts";
import { refusalOf } from "./rolls.ts";

function rolled(who: string, notation: string, faces: number[], more = {}, table = new TestTable(tally)) {
  table.faces.push(...faces);
  table.send(who, { type: "roll", notation, ...more });
  return table;
}

function facesSeen(table: TestTable, seat: string) {
  const counter = new FaceCounter();
  for (const entry of table.entries) counter.add(entry, table.table.room);
  return counter.seenBy(table.table.room, seat);
}

describe("a free roll", () => {
  test.each([
    ["all", ["gm", "p1", "p2", ""]],
    ["gm", ["gm", "p1"]],
    ["blind", ["gm"]],
  ])("to %s shows its face, and counts it, only for %j", (audience, readers) => {
    const table = rolled("p1", "d1000", [937], { audience });
    for (const seat of ["gm", "p1", "p2", ""]) {
      for (const sent of [table.lines(seat), facesSeen(table, seat)]) {
        expect(JSON.stringify(sent).includes("937"), seat).toBe(readers.includes(seat));
      }
      expect(JSON.stringify(table.sight(seat))).not.toContain("937");
    }
  });

  test("made blind tells its roller alone that it was made", () => {
    const table = rolled("p1", "d6 # listening", [3], { audience: "blind" });
    expect(table.log("p1")).toContain("rolled blind, so only the GM sees the dice: listening (d6)");
    expect(table.log("p2")).not.toContain("listening");
  });

  test("on real dice is marked, and cannot be blind", () => {
    const table = rolled("p1", "2d6kh+1", [], { faces: [2, 5] });
    expect(rollWords(table.lines("p2").at(-1)!)).toBe(
      "2d6kh+1 comes up 2 (dropped) and 5, for a total of 6, on real dice.",
    );
    expect(refusalOf(() => rolled("p1", "d6", [], { faces: [2], audience: "blind" }))?.code).toBe("illegal");
  });

  test.each(["d1!", "9999999d6", "x".repeat(501)])("that is refused leaves nothing in the log", (notation) => {
    const table = new TestTable(tally);
    const before = table.entries.length;
    expect(refusalOf(() => rolled("p1", notation, [], {}, table))).toBeDefined();
    expect(table.entries).toHaveLength(before);
  });

  test("comes through an import whole", () => {
    const entry = rolled("p1", "2d6ro1!!kh>=7", [], { faces: [1, 3, 6, 2] }).entries.at(-1);
    expect(entrySchema.parse(entry)).toEqual(entry);
  });
});

describe("chat", () => {
  test.each([
    ["/roll 2d6+1 # faces 3", "", { notation: "2d6+1 # faces 3", audience: "all" }],
    ["/R2d6", "", { notation: "2d6", audience: "all" }],
    ["/roll d6", "gm", { notation: "d6", audience: "gm" }],
    ["/br d6", "p2", { notation: "d6", audience: "blind" }],
    ["/gmroll 2d6 faces: 3, 4 # lock", "", { notation: "2d6 # lock", audience: "gm", faces: [3, 4] }],
    ["/ gmroll 2d6", "", { notation: "2d6", audience: "gm" }],
    ["\u200b//GMroll\u00a02d6", "", { notation: "2d6", audience: "gm" }],
    ["／br d6", "", { notation: "d6", audience: "blind" }],
    ["/gmroll", "", { notation: "", audience: "gm" }],
  ])("%j, whispered to %j, is a roll", (message, to, command) => {
    expect(slashRoll(message, to)).toEqual({ type: "roll", ...command });
  });

  test.each([
    "/gm roll 2d6",
    "/2d6",
    "\\gmroll 2d6",
    "!gmroll d20",
    ".br 2d6",
    "gmroll 2d6",
    "GM roll 2d6",
    "blindroll",
  ])("%j is refused, and does not go out as chat", (message) =>
    expect(refusalOf(() => slashRoll(message, ""))).toBeDefined(),
  );

  test.each(["brr, it is cold", "...great", "GM rolls well tonight", "gr"])("%j is only chat", (message) => {
    expect(slashRoll(message, "")).toBeUndefined();
  });

  test("what was meant to be private is never sent to all", () => {
    expect(refusalOf(() => slashRoll("/w Bo the key is mine", ""))).toBeDefined();
    expect(refusalOf(() => slashRoll("/roll d6", "p2"))).toBeDefined();
    expect(slashRoll("and/or /roll", "")).toBeUndefined();
  });
});

describe("the faces so far", () => {
  test("include rerolled, compounded and dropped faces, with real dice apart", () => {
    const table = rolled("p1", "2d6ro1!!kh", [1, 3, 6, 6, 2]);
    rolled("p1", "d6", [], { faces: [4] }, table);
    expect(facesSeen(table, "p2")).toEqual([
      { by: "u3", sides: 6, typed: false, times: { 1: 1, 2: 1, 3: 1, 6: 2 } },
      { by: "u3", sides: 6, typed: true, times: { 4: 1 } },
    ]);
  });

  test("take a game's exploded die apart", () => {
    const [counter, { room }] = [new FaceCounter(), parlour().table];
    counter.add(
      { lines: [{ text: "", by: "p1", roll: { pools: [{ sides: 6, explode: true, faces: [14, 6] }] } }] },
      room,
    );
    expect(counter.seenBy(room, "p2")[0].times).toEqual({ 2: 1, 6: 3 });
  });

  test("count dice that a step back kept only once", () => {
    const table = parlour();
    const [{ seq }] = table.act("p1", "light").entries;
    table.answer("p1", RED);
    const before = facesSeen(table, "gm");
    table.send("gm", { type: "back", deed: seq });
    table.answer("p1", BLUE);
    expect(table.lines("gm").some(({ roll }) => roll?.reused)).toBe(true);
    expect(facesSeen(table, "gm")).toEqual(before);
  });

  const judged = (times: number[]) =>
    fairnessOf([{ by: "", sides: times.length, typed: false, times: { ...[0, ...times] } }], times.length).asUneven;

  test("are judged by Pearson's test", () => {
    expect(judged([60, 40])).toBeCloseTo(0.0455003, 6);
    expect(judged([20, 10, 0])).toBeCloseTo(Math.exp(-10), 10);
    expect(judged([10, 10, 10, 10, 10, 10])).toBe(1);
    expect(judged([1e6, 0, 0, 0, 0, 0])).toBeLessThan(1e-100);
    expect(judged([1, 0, 9, 0, 0, 0])).toBeUndefined();
  });

  test("of fair dice look uneven one time in twenty", () => {
    const die = seededDie(1);
    const evening = () => {
      const times = new Array(6).fill(0);
      for (let i = 0; i < 120; i++) times[die(6) - 1]++;
      return judged(times)!;
    };
    expect(Array.from({ length: 4000 }, evening).filter((chance) => chance < 0.05).length / 4000).toBeCloseTo(
      0.05,
      1.7,
    );
  });
});
