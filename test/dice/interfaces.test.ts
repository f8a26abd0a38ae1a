import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { gameOdds, games, odds, Refusal, roll } from "../../src/index.ts";

function seance(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/seance.js", ...words], { encoding: "utf8" });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

describe("the command line", () => {
  test("reads given faces, and prints what the library returns", () => {
    const printed = seance("roll", "2d6!!>=8", "--faces", "6,3,2", "--json").json();
    expect(printed).toEqual(roll("2d6!!>=8", { faces: [6, 3, 2] }));
    expect(printed.total).toBe(1);
  });

  test("takes a roll in several words, even with a minus first, and repeats it from a seed", () => {
    const { total } = roll("-1d20+4d6kh3", { seed: 9 });
    expect(seance("roll", "-1d20", "+", "4d6kh3", "--seed", "9").stdout).toMatch(
      new RegExp(`^${total}\nd20: \\d+\nd6: .*dropped.*\nRead as: `),
    );
  });

  test("gives the odds of a roll as a chart, or as JSON", () => {
    expect(seance("odds", "2d6").stdout).toMatch(/ 7 +16.67% +58.33% +58.33% +1\/6 +█{24}\n/);
    expect(seance("odds", "d6!", "--json").json()).toEqual(odds("d6!"));
  });

  test("lists a game's checks, and gives the odds of one", async () => {
    expect(seance("odds", "Sad Place").stdout).toContain("seance odds sad-place influence");
    expect(seance("odds", "kitbash", "capture", "dice=6", "PKE=9").stdout).toMatch(/Lassoed +23.93%/);
    expect(seance("odds", "new-busters", "test", "dice=1", "tn=8", "--json").json()).toEqual(
      await gameOdds("new-busters", "test", { dice: 1, tn: 8 }),
    );
  });

  test.each([
    [["roll", "d1!"], "never end"],
    [["roll", "2d6", "--faces", "3"], "Too few faces"],
    [["roll", "2d6", "--sed", "3"], 'Did you mean "--seed"?'],
    [["roll"], "missing required argument"],
    [["odds", "1000d1000"], "too costly"],
    [["odds", "kitbsh"], 'Did you mean "kitbash"?'],
    [["odds", "kitbash", "captur"], 'Did you mean "capture"?'],
    [["rol", "2d6"], 'Did you mean "roll"?'],
  ])("%j exits with 2, names the cause and prints nothing else", (words, cause) => {
    const { status, stdout, stderr } = seance(...words, "--json");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(cause);
    expect(stderr.trim()).not.toContain("\n");
  });
});

describe("the library", () => {
  test("gives odds that add up to 1 for every check of every game", async () => {
    for (const [id, load] of Object.entries(games)) {
      for (const check of (await load()).checks) {
        const { outcomes } = await gameOdds(id, check.id);
        expect(outcomes.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(1, 12);
      }
    }
  });

  test.each([[undefined], [6], ["d6", { seed: 0.5 }], ["d6", { faces: "6" }], ["d6", { faces: [6], seed: 1 }]])(
    "refuses to roll %j with %j",
    (text, options?) => expect(() => roll(text, options)).toThrow(Refusal),
  );
});
