import { describe, expect, test } from "vitest";
import { odds } from "../../src/dice/odds.ts";
import { parse } from "../../src/dice/parse.ts";
import { parseFaces, roll } from "../../src/dice/roll.ts";
import { freeRollInWords } from "../../src/table/free-roll.ts";
import { refusalOf } from "./rolls.ts";

const fractions = (text: string) => Object.fromEntries(odds(text).outcomes.map((one) => [one.outcome, one.fraction]));

describe("what people type", () => {
  test("2#4d6d1 is two separate rolls, and its odds are those of each", () => {
    const result = roll("2#4d6d1 # stats", { faces: [1, 2, 3, 4, 6, 6, 6, 1] });
    expect(result).toMatchObject({ total: 27, repeats: [{ total: 9 }, { total: 18 }], label: "stats" });
    expect(freeRollInWords(result)).toContain(
      "1 (dropped), 2, 3 and 4, for a total of 9; then 6, 6, 6 and 1 (dropped), for a total of 18.",
    );
    expect(fractions("6 # 4d6d1")).toEqual(fractions("4d6d1"));
    expect(refusalOf(() => roll("30#40d6"))?.code).toBe("too-many-dice");
  });

  test("d66 is one die for tens and one for units", () => {
    expect(roll("D66+1", { faces: [3, 5] }).total).toBe(36);
    const all = fractions("1d66");
    expect(Object.keys(all)).toEqual(
      [1, 2, 3, 4, 5, 6].flatMap((ten) => [1, 2, 3, 4, 5, 6].map((one) => `${ten}${one}`)),
    );
    expect(new Set(Object.values(all))).toEqual(new Set(["1/36"]));
  });

  test("Fate dice show −1, 0 or 1, and are typed so", () => {
    const result = roll("4dF+2", { faces: parseFaces("+ − 0 +1") });
    expect(freeRollInWords(result)).toBe("+, −, 0 and +, for a total of 3.");
    expect(result.reading).toBe("4 Fate dice plus 2");
    expect(fractions("4dF")).toMatchObject({ "-4": "1/81", 0: "19/81", 4: "1/81" });
    expect(refusalOf(() => roll("dF", { faces: [3] }))?.message).toContain("a Fate die shows -1 to 1");
  });

  test("a total in brackets is compared whole", () => {
    expect(roll("(2d6)>=7", { faces: [3, 4] })).toMatchObject({ total: 1, compared: 7 });
    expect(freeRollInWords(roll("2#(d20+5)>15", { faces: [10, 11] }))).toContain(
      "15, a failure; then 11, for a total of 16, a success",
    );
    expect(fractions("(2d6)>=7")).toEqual({ 0: "5/12", 1: "7/12" });
  });

  test.each([
    ["2d6+3 fire damage", "2d6+3", "fire damage"],
    ["d20 to hit", "d20", "to hit"],
    ["2d6 damage", "2d6", "damage"],
    ["3d6! radiant", "3d6!", "radiant"],
    ["2d6 Tür öffnen", "2d6", "Tür öffnen"],
    ["2d6 幽霊", "2d6", "幽霊"],
    ["4dF empathy", "4dF", "empathy"],
    ["2d6 [room 13]", "2d6", "room 13"],
    ["2d6[fire]+d4[cold] the trap", "2d6[fire]+d4", "fire, cold, the trap"],
    ["(2d6)>=7 jump", "(2d6)>=7", "jump"],
  ])("%s is %s, labelled", (text, notation, label) => {
    expect(roll(text)).toMatchObject({ notation, label });
  });

  test("dice of several sizes are counted while any of them can be", () => {
    expect(roll("d6>=7+d12>=7", { faces: [6, 7] }).total).toBe(1);
  });

  test("odds with too many totals to list are refused, unless they are compared", () => {
    expect(refusalOf(() => odds("d1000*1000+d1000"))?.code).toBe("too-costly");
    expect(fractions("(d400*400+d400)>400")).toEqual({ 1: "1/1" });
  });
});

describe("what another tool means differently is refused", () => {
  test.each([
    ["2d6>=7", "(2d6)>=7"],
    ["3d6<=10", "(3d6)<=10"],
    ["d20+5>=15", "(d20+5)>=15"],
    ["3#d20+5>=15", "3#(d20+5)>=15"],
    ["{2d6}>7", "(2d6)>=7"],
    ["3d6==6", "(2d6)=7"],
    ["+d20+5", "2d20kh+5"],
    ["-d20", "2d20kl"],
    ["6x 4d6kh3", "6#4d6kh3"],
    ["6 4d6kh3", "6#4d6kh3"],
    ["4d6kh3 x6", "6#4d6kh3"],
    ["repeat(4d6kh3, 6)", "6#4d6kh3"],
    ["2d66", "2#d66"],
    ["2d6ro<2", "2d6ro<=2"],
    ["3d6!>4", "3d6!>=4"],
    ["5d10cs>7", "5d10cs>=8"],
    ["d20cs20", "d20=20"],
    ["4d6pl1", "4d6dl1"],
    ["4d6e6", "4d6!=6"],
    ["4d6 ie5", "4d6!>=5"],
    ["4d6 ir2", "4d6rr<=2"],
    ["4d6 drop lowest", "4d6dl"],
    ["4d6 keep highest 3", "4d6kh3"],
    ["d20 with advantage", undefined],
    ["4d6sd", "4d6"],
    ["floor(d6/2)", "(d6/2)"],
    ["[[2d6]]", "2d6"],
    ["2W6+1", "2d6+1"],
    ["2к6", "2d6"],
    ["1T20", "1d20"],
    ["k100", "d100"],
    ["d00", "d100"],
    ["2d6 fire +3", undefined],
    ["2d6 plus three", undefined],
    ["2d6 ! fire", undefined],
    ["6#", undefined],
    ["2d6!!=6", undefined],
  ])("%s, offering %s", (text, offered) => {
    const refusal = refusalOf(() => parse(text));
    expect(refusal).toBeDefined();
    if (!offered) return;
    expect(
      refusal.message
        .split(": ")
        .slice(1)
        .join()
        .split(/[.,]?(?: |$)/),
    ).toContain(offered);
    expect(refusalOf(() => parse(offered))).toBeUndefined();
  });

  test.each([
    "4d6r!=5",
    "4d6ro!=5",
    "4d6<>5",
    "4d6k>3",
    "4d6++2",
    "4d6--1",
    "3d6!p",
    "3d6xo",
    "4d6ra1",
    "4d6mi2",
    "5d10>=8f1",
    "{d6,d8}kh1",
    "ceil(d6/2)",
    "4dF.1",
    "d20%2",
  ])("%s, for which there is no spelling", (text) =>
    expect(refusalOf(() => parse(text))?.message).toContain("there is no spelling"),
  );
});
