import { expect, test } from "vitest";
import { Evening, KEEP, SPEND, WIN } from "./evening.ts";

test("where Will is spent after the dice, the ghost that answers a contest may spend it too", () => {
  const evening = new Evening({ will: "after" });
  evening.act("p1", "attempt", { against: evening.may.id }, { faces: [4, 4, 2, 2], answers: [{}, KEEP, SPEND] });
  expect(evening.asked.at(-1)).toMatchObject({ seat: "p2", about: { total: 9, will: 5 } });
  expect(evening.log()).toContain("against May, but fails.");
  expect([evening.leonard.will, evening.may.will]).toEqual([4, 4]);
});

test("one who may yet add Will rolls even against a total that would be critical", () => {
  const evening = new Evening({ will: "after" });
  evening.act("p1", "attempt", { against: evening.may.id }, { faces: [6, 6, 6, 6], answers: [{}, SPEND, SPEND] });
  expect(evening.log()).toContain("against May, but fails.");
});

test("Will can be spent on making a chimera obey, which leaves less for the Emotion", () => {
  const evening = new Evening();
  const hound = evening.bound();
  const input = { against: "standard", loan: `${hound.id}/e1`, loanWill: true, will: true };
  evening.act("p1", "attempt", input, { faces: [3, 3, 3, 3, ...WIN] });
  expect(evening.modifiers()).toEqual({ Anger: 4, "Fear of The Hound": 1, "Will spent": 1 });
  expect(evening.leonard.will).toBe(0);
});

test("Will spent on a chimera's obedience shows in the odds", () => {
  const evening = new Evening();
  const input = { aim: "faint", loan: `${evening.bound().id}/e1` };
  const obeys = (loanWill: boolean) => evening.offer("p1", "reach", { ...input, loanWill }).odds![0]!.chances;
  expect(obeys(true)).not.toEqual(obeys(false));
});

test("a ghost may spend Will to keep another out of its Ego, and is not asked when it has none", () => {
  const evening = new Evening().act("p1", "enter-ego", {}, { faces: [4, 4, 2, 2], answers: [SPEND] });
  expect(evening.modifiers("p2")).toEqual({ Intensity: 5, "Will spent": 5 });
  expect(evening.may.will).toBe(4);
  evening.may.will = 0;
  expect(evening.act("p1", "enter-ego", {}, { faces: WIN }).asked).toEqual([]);
});

test("a ghost may spend Will to hold its chimera at sunrise", () => {
  const evening = new Evening();
  const hound = evening.bound();
  evening.wait("turn", { faces: [4, 4, 4, 4], answers: [SPEND] });
  expect([hound.bond?.kind, evening.leonard.will]).toEqual(["forced", 1]);
});

test("a ghost that flees into the World may spend Will on getting there", () => {
  const answers = [{ stance: "flee", way: "world" }, { stance: "watch" }, SPEND];
  const evening = new Evening().act("p1", "fight", {}, { faces: [3, 3, 3, 3, 3, 3], answers });
  expect(evening.leonard).toMatchObject({ realm: "world", will: 3 });
});

test("a spectre spends Will after the dice as a ghost does", () => {
  const evening = new Evening({ will: "after" }).act("p2", "set-aside");
  const spectre = evening.summon({ Pride: 6, Calm: 4 }, "spectre");
  evening.act("gm", "fight", {}, { faces: [1, 1], answers: [{ stance: "watch" }, {}, SPEND] });
  expect(spectre.will).toBe(5);
});
