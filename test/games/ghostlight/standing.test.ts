import { expect, test } from "vitest";
import { chimerasOf, driveStanding, rankStanding, resonancesOf } from "../../../src/games/ghostlight/view/standing.ts";
import { Evening, LEONARD } from "./evening.ts";

test("a sheet names every Drive, each chimera with its cost, and each Resonance", () => {
  const more = [
    { goal: "Repent", emotion: "Guilt" },
    { goal: "Say sorry", emotion: "Anger", fulfilled: true },
  ];
  const evening = new Evening({}, [{ ...LEONARD, drives: [...LEONARD.drives, ...more] }]).at({});
  evening.act("gm", "resonate", { tie: "home" }).bound();
  evening.summon();
  evening.act("p1", "offer", { emotion: "e2" }, { answers: [{}] }).act("gm", "breed", { name: "The Almost" });
  const [view, me] = [evening.view("p1"), evening.leonard];
  expect(me.drives.map((drive) => driveStanding(me, drive))).toEqual([
    "Anger +3",
    "Guilt, too weak to count",
    "Fulfilled",
  ]);
  expect(chimerasOf(view, me)).toEqual([
    "The Hound (bound by force: Intensity and Will −1)",
    "The Hound 2 (bound willingly: Protectiveness −1)",
    "The Almost (in the Ego: every roll −1)",
  ]);
  expect([resonancesOf(view, me), rankStanding(view, me, me.emotions[1]!)]).toEqual([["A yard 5 (home)"], "3 of 4"]);
});
