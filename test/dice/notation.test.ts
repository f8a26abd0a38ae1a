import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { secureDie } from "../../src/dice/die.ts";
import { facesInWords } from "../../src/dice/faces-text.ts";
import { odds } from "../../src/dice/odds.ts";
import { parseFaces, roll } from "../../src/dice/roll.ts";
import { refusalOf, someDice, someRoll } from "./rolls.ts";

describe("totals", () => {
  test.each<[string, number[], number]>([
    ["2d6+3", [4, 5], 12],
    ["d%", [100], 100],
    ["(2d6+1)*2", [1, 2], 8],
    ["2+d6*2", [3], 8],
    ["10-d6-1", [3], 6],
    ["0d6", [], 0],
    ["0d6+2d8", [8, 1], 9],
    ["d6/2", [5], 2],
    ["-1d6/2", [5], -3],
    ["0*-d6", [5], 0],
    ["4d6kh3", [1, 5, 3, 6], 14],
    ["4d6k3", [1, 5, 3, 6], 14],
    ["2d20kh", [4, 17], 17],
    ["2d20kl", [4, 17], 4],
    ["4d6dl1", [1, 5, 3, 6], 14],
    ["4d6d1", [1, 5, 3, 6], 14],
    ["4d6dh", [1, 5, 3, 6], 9],
    ["2d6kh5", [1, 2], 3],
    ["2d6", [6, 6], 12],
    ["3d6!", [6, 1, 2, 6, 3], 18],
    ["3d6x", [6, 1, 2, 3], 12],
    ["3d6!>=5", [5, 6, 1, 2, 3], 17],
    ["2d6!kh1", [6, 2, 5], 6],
    ["2d6!!kh1", [6, 2, 5], 11],
    ["2d6!!on>=5", [5, 1, 2], 8],
    ["1d6>=4!", [6, 3], 1],
    ["1d6>=4!", [6, 4], 2],
    ["3d6cs>=4", [4, 5, 1], 2],
    ["3d6t4", [4, 5, 1], 2],
    ["3d6>4", [4, 5, 1], 1],
    ["3d6<4", [4, 5, 1], 1],
    ["3d6<=4", [4, 5, 1], 2],
    ["3d6=6", [6, 5, 6], 2],
    ["2d6!!>=8", [6, 3, 2], 1],
    ["2d6>=8!!", [6, 6, 1, 2], 1],
    ["2d6>=8!!>=5", [5, 1, 3], 1],
    ["2d6ro1", [1, 4, 1], 5],
    ["2d6rr<=2", [1, 4, 2, 3], 7],
    ["d6ro1!", [1, 6, 1, 2], 8],
    [" 4 D 6 KH 3 + 1 ", [1, 5, 3, 6], 15],
    ["２ｄ６\u00a0−\t1 × 2", [3, 4], 5],
    ["3d6≥4", [4, 5, 1], 2],
  ])("%s with %j comes to %i", (text, faces, total) => {
    expect(roll(text, { faces }).total).toBe(total);
  });

  test("given faces fill the first throw from left to right, then each wave", () => {
    const { dice } = roll("2d6!!+d8ro1", { faces: [6, 6, 1, 6, 2, 8, 3] });
    expect(facesInWords(dice)).toEqual(["d6: 15 (6+6+3), 8 (6+2)", "d8: 8 (rerolled 1)"]);
  });

  test("a roll says which dice exploded, were dropped and count", () => {
    const { dice } = roll("3d6!dl1>=4", { faces: [6, 1, 3, 4] });
    expect(facesInWords(dice)).toEqual(["d6: 6 (exploded, counts), 1 (dropped), 3, 4 (counts)"]);
  });

  test("a label is kept as it was typed", () => {
    expect(roll("2d6 # Łucja 幽霊 👻 <b>#1</b>")).toMatchObject({ notation: "2d6", label: "Łucja 幽霊 👻 <b>#1</b>" });
  });
});

test.each([
  ["2d6>=8!!", "2 six-sided dice, sixes rolled again and added; count those of 8 or more"],
  ["d20+5-1", "1 twenty-sided die plus 5 minus 1"],
  ["(2d6+1)*2", "(2 six-sided dice plus 1) times 2"],
  ["2d6+1*2", "2 six-sided dice plus (1 times 2)"],
  ["3d7/2+1", "(3 seven-sided dice divided by 2, rounded down) plus 1"],
  ["4d6ro1kh3+2", "(4 six-sided dice, ones rerolled once; keep the highest 3) plus 2"],
  ["3d30!>=28dh", "3 dice of 30 sides, faces of 28 or more add a die; drop the highest"],
  ["-1d%rr<3", "minus (1 hundred-sided die, faces of 2 or less rerolled until clear)"],
])("%s is read as: %s", (text, reading) => {
  expect(roll(text).reading).toBe(reading);
});

describe("refusals", () => {
  test.each([
    ["d1!", "never-ends"],
    ["d6!>=1", "never-ends"],
    ["d2rr<=2", "never-ends"],
    ["d6rr<=5!!", "never-ends"],
    ["9999999d6", "too-many-dice"],
    ["600d6+401d6", "too-many-dice"],
    ["100d1000!>=2", "too-many-dice"],
    ["d1001", "too-many-sides"],
    [`${"1+".repeat(250)}1`, "too-long"],
    ["99999999999999999999", "too-large"],
    ["1000000000*1000000000", "too-large"],
    ["6/(d6-1)", "divides-by-zero"],
    ["6/2d6>=4", "divides-by-zero"],
    ["6/2d6dl2", "divides-by-zero"],
  ])("%s is refused as %s, to roll and for odds", (text, code) => {
    expect(refusalOf(() => roll(text))?.code).toBe(code);
    expect(refusalOf(() => odds(text))?.code).toBe(code);
  });

  test("200 nested brackets are answered", () => {
    expect(roll(`${"(".repeat(200)}d6${")".repeat(200)}`, { faces: [4] }).total).toBe(4);
  });

  test.each([
    ["5d6!!>=5", ["5d6>=5!! ", "5d6!!on>=5 "]],
    ["4d6r1", ["4d6ro1 ", "4d6rr1 "]],
    ["2+4d6r<3", ['At character 6, after "2+4d6"', "4d6ro<=2 ", "4d6rr<=2 "]],
    ["3d6x5", ["3d6*5", "3d6x=5"]],
    ["3d6x10", ["3d6*10 to multiply."]],
    ["3d6!>=8", ["3d6>=8!!"]],
    ["", ["At the start", "2d6+3"]],
    ["2d6+", ['At character 5, after "2d6+"', "dice or a number"]],
    ["2d", ["number of sides"]],
    ["d0", ["at least 1 side"]],
    ["2d6 3", ['before "3"']],
    ["3d6 d1", ["+d1"]],
    ["2d6d8", ["+d8"]],
    ["(2d6", ["close the bracket"]],
    ["2d6)", ["never opened"]],
    ["d6*1.5", ["whole numbers"]],
    ["4d6+2kh3", ["straight after its dice"]],
    ["d20 advantage", ["2d20kh"]],
    ["d20 disadvantage", ["2d20kl"]],
    ["5d6kh3kl1", ["already"]],
    ["2d6²", ['"²"']],
  ])("%j says where it went wrong and what to write", (text, parts) => {
    for (const part of parts) expect(refusalOf(() => roll(text))?.message).toContain(part);
  });

  test.each<[string, number[], string]>([
    ["2d6", [3], "too-few-faces"],
    ["d6!", [6], "too-few-faces"],
    ["2d6", [3, 4, 5], "too-many-faces"],
    ["2d6", [3, 7], "impossible-face"],
    ["2d6", [0, 1], "impossible-face"],
    ["2d6", [1.5, 1], "impossible-face"],
  ])("%s with %j is refused as %s", (text, faces, code) => {
    expect(refusalOf(() => roll(text, { faces }))?.code).toBe(code);
  });

  test("faces are typed with commas or spaces, and nothing else", () => {
    expect(parseFaces(" 6, 3  1,")).toEqual([6, 3, 1]);
    expect(refusalOf(() => parseFaces("6,-3"))?.message).toContain('"-3" is not a face');
  });

  test("no string throws anything but a named refusal", () => {
    const pieces = [..."0126d%+-*/()!xkhl<>=t# .", ..."100 1000 d6 d20 2d6 !! ro rr r cs on kh dl >=".split(" ")];
    const jumble = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((all) => all.join(""));
    const slip = fc
      .tuple(someRoll(someDice(4, 6, true)), fc.nat(30), fc.constantFrom("", ...pieces))
      .map(([text, at, piece]) => text.slice(0, at) + piece + text.slice(at + 1));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), jumble, slip), (text) => {
        const refusal = refusalOf(() => expect(Number.isSafeInteger(roll(text, { seed: 1 }).total)).toBe(true));
        expect(refusal?.code).not.toBe("refused");
        if (!/\d\d|[!xr].*[!xr<>]/.test(text)) expect(refusalOf(() => odds(text))?.code).not.toBe("refused");
      }),
      { numRuns: 4000 },
    );
  });
});

describe("chance", () => {
  test("a seed gives the same faces everywhere", () => {
    expect(roll("8d20", { seed: 7 }).dice.map(({ value }) => value)).toMatchInlineSnapshot(`
      [
        20,
        2,
        7,
        6,
        7,
        3,
        2,
        13,
      ]
    `);
  });

  test("seeds that differ only in their high bits give different rolls", () => {
    expect(roll("8d20", { seed: 2 ** 32 + 7 })).not.toEqual(roll("8d20", { seed: 7 }));
  });

  test("the secure die throws away the words that would favour low faces", () => {
    const words = [0, 2 ** 31, 2 ** 32 - 1];
    const source = vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => {
      (array as Uint32Array).set(Array.from(array as Uint32Array, (_, i) => words[i % 3]));
      return array;
    });
    while (source.mock.calls.length === 0) secureDie(6);
    const faces = new Set(Array.from({ length: 30 }, () => secureDie(6)));
    source.mockRestore();
    for (let i = 0; i < 4096; i++) secureDie(6);
    expect([...faces]).toEqual([6]);
  });
});
