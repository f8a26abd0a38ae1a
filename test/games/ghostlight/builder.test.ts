import { expect, test } from "vitest";
import { ghostOf, sheetOfGhost } from "../../../src/games/ghostlight/sheets/ghost.ts";
import { reviewGhost } from "../../../src/games/ghostlight/sheets/ghost-review.ts";
import { ghostSheet } from "../../../src/games/ghostlight/sheets/schemas.ts";
import { draftOf, type GhostDraft, sheetOf, withoutRow } from "../../../src/web/games/ghostlight/builders/draft.ts";
import { Evening, LEONARD } from "./evening.ts";

const woken = (draft: GhostDraft) => ghostOf(sheetOf(draft), "g", "p1");
const errors = (draft: GhostDraft) =>
  reviewGhost(sheetOf(draft)).problems.flatMap(({ severity, message }) => (severity === "error" ? message : []));

function played() {
  const evening = new Evening();
  evening.act("gm", "grow", { who: evening.leonard.id, name: "Hope", rank: 2 });
  Object.assign(evening.leonard, { vitality: 4, integrity: 3, will: 2 });
  Object.assign(evening.leonard.emotions[0]!, { rank: 3, spent: 1 });
  return sheetOfGhost(evening.leonard);
}

test("a played ghost that is loaded and left alone wakes as it was saved", () => {
  expect(woken(draftOf(played()))).toEqual(ghostOf(played(), "g", "p1"));
});

test("a saved ghost that is loaded and edited wakes with the stats of its new ranks", () => {
  const draft = draftOf(sheetOfGhost(new Evening().leonard));
  const rows = [8, 4].map((rank, at) => ({ ...draft.rows[at]!, rank }));
  expect(woken({ ...draft, rows })).toMatchObject({ intensity: 8, will: 8, vitality: 2, integrity: 2 });
});

test("what play has cost follows an Emotion through a change of name and rank", () => {
  const draft = draftOf(played());
  const edited = { ...draft, rows: draft.rows.with(0, { ...draft.rows[0]!, name: "Rage", rank: 5 }).slice(0, 4) };
  expect(errors(edited)).toEqual([]);
  expect(woken(edited).emotions.map(({ name, rank, spent }) => `${name} ${rank} ${spent}`)).toEqual([
    "Rage 4 1",
    "Protectiveness 4 0",
    "Sense of Duty 2 0",
    "Introspection 1 0",
    "Hope 2 0",
  ]);
  expect(reviewGhost(sheetOf(edited)).derived).toMatchObject({ intensity: 5, will: 3, vitality: 3, integrity: 2 });
});

test("removing an Emotion leaves its Drive waiting for another, and moves no other", () => {
  const drives = [...LEONARD.drives, { goal: "Repent", emotion: "Protectiveness" }];
  const draft = withoutRow(draftOf(ghostSheet.parse({ ...LEONARD, drives })), 0);
  expect(errors(draft)).toEqual(["Choose the Emotion behind the Drive “Find the other driver”."]);
  expect(sheetOf(draft).drives[1]!.emotion).toBe("Protectiveness");
});

test("an unfinished ghost wakes only after a warning that says what is missing", () => {
  const { confirm } = new Evening().offer("gm", "make-ghost", { sheet: { name: "A", emotions: { Joy: 5, Awe: 3 } } });
  expect(confirm).toMatch(/4 points of 12 left to spend.*Give it a Drive/);
});

test("a sheet is refused in the game's words", () => {
  const evening = new Evening();
  const refusal = (action: string, sheet: object) => () =>
    evening.act("gm", action, { sheet: { name: "A", ...sheet } });
  expect(refusal("make-ghost", { emotions: { Joy: 0 } })).toThrow(/^Joy is 0. Use a whole number from 1 to 12.$/);
  expect(refusal("add-being", {})).toThrow(/^Give it at least one Emotion/);
  expect(refusal("add-place", { ethos: 10 })).toThrow(/^Ethos is 10./);
});
