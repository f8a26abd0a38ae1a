import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFile } from "../../../src/engine/files/parse.ts";
import { readSheet, writeSheet } from "../../../src/engine/files/sheet-file.ts";
import { GHOSTS } from "../../../src/games/ghostlight/catalogue/ghosts.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import { reviewBeing } from "../../../src/games/ghostlight/sheets/being.ts";
import { ghostOf, sheetOfGhost } from "../../../src/games/ghostlight/sheets/ghost.ts";
import { reviewGhost } from "../../../src/games/ghostlight/sheets/ghost-review.ts";
import { ghostSheet } from "../../../src/games/ghostlight/sheets/schemas.ts";
import { stimuliOwed, temperOf } from "../../../src/games/ghostlight/state/stats.ts";
import { Evening, LEONARD, MAY } from "./evening.ts";

const review = (sheet: object) => reviewGhost(ghostSheet.parse({ name: "A", ...sheet }));
const errors = (sheet: object) => review(sheet).problems.filter(({ severity }) => severity === "error");
const withRanks = (ranks: number[]) => ({ emotions: Object.fromEntries(ranks.map((rank, at) => [`E${at}`, rank])) });
const read = (text: string) => readSheet(game, parseFile(text));

test("ranks 4 4 2 1 1 give Intensity 4, Vitality 5 and 4 Stimuli", () => {
  expect(review(LEONARD).derived).toEqual({
    intensity: 4,
    vitality: 5,
    will: 4,
    integrity: 5,
    stimuli: 4,
    drives: [4],
  });
});

test("no more than half of Vitality comes from Emotions under half Intensity", () => {
  const ranks = [[6, 1, 1, 1, 1, 1, 1], [6, 4, 1, 1], Array(12).fill(1), [12]];
  expect(ranks.map((some) => review(withRanks(some)).derived.vitality)).toEqual([2, 4, 12, 1]);
});

test("ranks 3, 5, 7 and 9 give 1, 2, 3 and 4 Stimuli", () => {
  expect([1, 2, 3, 4, 5, 7, 9].map(stimuliOwed)).toEqual([0, 0, 1, 1, 2, 3, 4]);
});

test("only two Stimuli go beyond what the ranks give", () => {
  expect(errors({ ...LEONARD, stimuli: { Guilt: ["a", "b"], Anger: ["c"] } })).toEqual([]);
  expect(errors({ ...LEONARD, stimuli: { Guilt: ["a", "b"], Anger: ["c", "d"] } })).toMatchObject([
    { path: "stimuli" },
  ]);
});

test("two Drives on ranks 6 and 4 are 5 and 3, and one under 1 does not count", () => {
  const drives = (...names: string[]) => ({
    ...withRanks([6, 4, 1, 1]),
    drives: names.map((emotion) => ({ goal: "g", emotion })),
  });
  expect(review(drives("E0", "E1")).derived.drives).toEqual([5, 3]);
  expect(review(drives("E0", "E0")).derived.drives).toEqual([5, 5]);
  expect(review(drives("E0", "E2")).problems).toContainEqual(expect.objectContaining({ path: "drives.1" }));
});

test("there are 12 points: fewer is unfinished and more is illegal", () => {
  expect(review(withRanks([5, 5])).problems[0]).toMatchObject({
    severity: "warning",
    message: "2 points of 12 left to spend.",
  });
  expect(errors(withRanks([7, 6]))).toMatchObject([{ path: "emotions", message: expect.stringContaining("13") }]);
});

test("Objects and Actions count for Intensity but not Vitality, and need a true Emotion beside them", () => {
  expect(review({ emotions: { Joy: 3, Awe: 3 }, objects: { Water: 6 } }).derived).toMatchObject({
    intensity: 6,
    vitality: 2,
  });
  expect(errors({ actions: { Hunting: 12 } })).toMatchObject([{ path: "emotions" }]);
  expect(errors({ emotions: { Joy: 2 }, actions: { Hunting: 10 } })[0]!.message).toContain("Vitality would be 0");
});

test("a table takes Objects and Actions only if it plays with them", () => {
  const sheet = { name: "A", emotions: { Joy: 6 }, objects: { Water: 6 } };
  expect(() => new Evening({}, [sheet])).toThrow("without Objects and Actions");
  expect(new Evening({ objects: true }, [sheet]).leonard.emotions[1]).toMatchObject({ name: "Water", kind: "object" });
});

test("the GM may hold players to a list of Emotions", () => {
  const evening = new Evening().act("p2", "set-aside");
  Object.assign(evening.state.house, { onlyListed: true, emotions: "love, hate, dread" });
  expect(() => evening.act("p2", "make-ghost", { sheet: MAY })).toThrow(`"Fear" is not on the GM's list`);
});

test("twice as much Intensity as Vitality makes a loner, and the reverse a mixer", () => {
  expect([temperOf(6, 3), temperOf(4, 5), temperOf(3, 6)]).toEqual(["loner", undefined, "sociable"]);
});

test("the ready-made ghosts are finished", () => {
  expect(GHOSTS.flatMap((sheet) => reviewGhost(sheet).problems)).toEqual([]);
});

test("the GM is told when a ghost arrives with stats from earlier play", () => {
  const evening = new Evening({}, [{ ...LEONARD, now: { intensity: 9 } }]);
  expect(evening.log()).toContain("unchecked: Intensity 9 and Vitality 5");
});

test("a ghost outlives its player's leaving, and another can take it up", () => {
  const evening = new Evening();
  game.leave(evening.play("p1"));
  evening.act("p2", "set-aside").act("p2", "take-ghost", { ghost: evening.leonard.id });
  expect(evening.view("p2").me?.name).toBe("Leonard");
});

test("a chimera of Fear 4 and Guilt 2 has Intensity 4, Integrity 6, a leash of 16 m and an Ego penalty of 2", () => {
  const { derived } = reviewBeing({
    name: "A",
    nature: "chimera",
    look: "",
    emotions: { Fear: 4, Guilt: 2 },
    stimuli: {},
  });
  expect(derived).toEqual({ intensity: 4, integrity: 6, leash: 16, egoPenalty: 2 });
});

test("a hand-typed file gets every problem at once, each with its place and what would be legal", () => {
  const { ok, problems } = read(`
game: ghostlight
kind: ghost
name: Leonard
emotions: { Anger: 9, Guilt: 0, Pride: 5, anger: 1 }
stimuli: { Angre: [Reckless friends] }
drivs: []
drives:
  - { goal: Find the other driver, emotion: Rage }
`);
  expect(ok).toBe(false);
  const messages = problems.map(({ path, message }) => `${path}: ${message}`).join("\n");
  expect(messages).toMatch(/drivs: .*Did you mean "drives"/);
  expect(messages).toContain("emotions.Guilt: Guilt is 0. Use a whole number from 1 to 12.");
  expect(messages).toMatch(/emotions.anger: .*Keep one/);
  expect(messages).toMatch(/emotions: The ranks add up to 1\d. There are 12 points/);
  expect(messages).toMatch(/stimuli.Angre: .*Did you mean "Anger"/);
  expect(messages).toMatch(/drives.0.emotion: "Rage" is not one of its Emotions/);
});

test("the sample files are legal and finished", () => {
  const files = readdirSync("examples/ghostlight")
    .filter((name) => name !== "adventure.yaml")
    .map((name) => read(readFileSync(`examples/ghostlight/${name}`, "utf8")));
  expect(files.map(({ sheet }) => sheet?.kind).sort()).toEqual(["being", "ghost", "place"]);
  expect(files.flatMap(({ problems }) => problems)).toEqual([]);
});

test("a ghost that play has changed comes back from its file the same", () => {
  const small = fc.integer({ min: 0, max: 14 });
  fc.assert(
    fc.property(fc.constantFrom(...GHOSTS), small, small, small, (sheet, rank, spent, stat) => {
      const ghost = ghostOf({ ...sheet, name: "Łucja 幽霊 👻" }, "g", "p1");
      Object.assign(ghost.emotions[0]!, { rank, spent, forged: 1 });
      Object.assign(ghost, { intensity: stat, will: spent, vitality: rank, integrity: stat });
      ghost.emotions.push({
        id: `e${ghost.emotions.length + 1}`,
        name: "Glee",
        rank,
        spent: 0,
        kind: "emotion",
        first: 0,
        forged: 0,
      });
      const back = read(writeSheet("ghostlight", { kind: "ghost", data: sheetOfGhost(ghost) }));
      expect(back.ok).toBe(true);
      expect(ghostOf(ghostSheet.parse(back.sheet!.data), "g", "p1")).toEqual(ghost);
    }),
    { numRuns: 20 },
  );
});
