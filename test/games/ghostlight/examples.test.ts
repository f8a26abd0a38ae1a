import { expect, test } from "vitest";
import { presenceOf, STEPS } from "../../../src/games/ghostlight/state/presence.ts";
import { drivesOf } from "../../../src/games/ghostlight/state/stats.ts";
import { Evening, KEEP, LEONARD, MAY, WIN } from "./evening.ts";

// The worked examples of the game's text, with its numbers, played through the table's own actions.

const ghost = (name: string, emotions: object, more = {}) => ({ name, emotions, ...more });
const ranked = (...ranks: number[]) => Object.fromEntries(ranks.map((rank, at) => [`E${at}`, rank]));
const totals = (evening: Evening) => evening.lines.flatMap(({ roll }) => roll?.total ?? []);

test("tennis: 7 and a roll of 5, with 3 for wind and sun, loses 15 to 17 against 9 and a roll of 8", () => {
  const evening = new Evening({}, [ghost("First", { Tennis: 7, Joy: 5 }), ghost("Second", { Tennis: 9, Joy: 3 })]);
  evening.act("p1", "attempt", { against: evening.may.id, circumstance: 3 }, { faces: [2, 3, 4, 4], answers: [{}] });
  expect(totals(evening)).toEqual([15, 17]);
  expect(evening.log()).toContain("First sets Tennis against Second, but fails.");
});

test("the climber: 5 and a roll of 9 beats a cliff of 4 and a roll of 7, by 14 to 11", () => {
  const evening = new Evening({}, [ghost("She", { Climbing: 5, Calm: 4, Joy: 3 })]);
  evening.act("gm", "obstacle", { name: "A cliff", difficulty: 4 }).act("p1", "attempt", {}, { faces: [4, 5, 3, 4] });
  expect([totals(evening), evening.state.obstacles[0]!.overcome]).toEqual([[14, 11], true]);
});

test("Leonard, with ranks 4 4 2 1 1, wakes with Intensity and Will 4, and Vitality and Integrity 5", () => {
  expect(new Evening().leonard).toMatchObject({ intensity: 4, will: 4, vitality: 5, integrity: 5 });
});

test("a 6 and six 1s give Vitality 2, and 6 4 1 1 gives 4; twelve 1s and one 12 are the two extremes", () => {
  const woken = (...ranks: number[]) => new Evening({}, [ghost("A", ranked(...ranks))]).leonard;
  expect([woken(6, 1, 1, 1, 1, 1, 1).vitality, woken(6, 4, 1, 1).vitality]).toEqual([2, 4]);
  expect([woken(...Array(12).fill(1)), woken(12)]).toMatchObject([
    { intensity: 1, vitality: 12 },
    { intensity: 12, vitality: 1 },
  ]);
});

test.each([
  [3, 1],
  [5, 2],
  [7, 3],
  [9, 4],
])("an Emotion of rank %i wakes with %i Stimuli and the 2 free ones, and no more", (rank, owed) => {
  const wake = (count: number) =>
    new Evening({}, [ghost("A", { Joy: rank }, { stimuli: { Joy: [..."abcdefg"].slice(0, count) } })]);
  expect(wake(owed + 2).leonard.stimuli).toHaveLength(owed + 2);
  expect(() => wake(owed + 3)).toThrow("Only 2 may");
});

test("a ghost that would both see her children safe and be avenged has two Drives, each 1 weaker", () => {
  const drives = [
    { goal: "See them safe", emotion: "Love" },
    { goal: "Be avenged", emotion: "Hate" },
  ];
  expect(drivesOf(new Evening({}, [{ ...MAY, drives }]).leonard).map(({ strength }) => strength)).toEqual([4, 2]);
});

test.each([
  ["graveyard", { Sorrow: 4, "Letting Go": 3 }],
  ["chapel", { Joy: 3, Worry: 2 }],
  ["courtroom", { Guilt: 7, Vengeance: 3, Pride: 6 }],
])("each Pathos of the %s aids its own Emotion by its rank", (_, pathos) => {
  for (const [name, rank] of Object.entries(pathos)) {
    const evening = new Evening({}, [ghost("A", { [name]: 4 })]).at({ pathos });
    evening.act("p1", "attempt", { against: "extreme" }, { faces: [4, 4, 1, 1] });
    expect(evening.modifiers()).toEqual({ [name]: 4, [`Pathos of ${name}`]: rank });
  }
});

test("a widow at the funeral is as formed as a thing that has stood for a week", () => {
  const widow = { name: "The widow", stay: "0", human: true, emotional: true, related: true };
  expect(STEPS[presenceOf(new Evening().act("gm", "add-thing", widow).state.things[0]!)]!.stay).toBe("A week");
});

test("a portrait of many years, given away unseen, is as solid as one of a month, and fades in two weeks", () => {
  const evening = new Evening().act("gm", "add-thing", { name: "The portrait", stay: "6" });
  evening.act("gm", "disturb-thing", { cause: "removed" });
  expect(STEPS[presenceOf(evening.state.things[0]!)]!.stay).toBe("A month");
  for (let day = 1; day < 14; day++) evening.wait("day");
  expect([evening.state.things.length, evening.wait("day").state.things.length]).toEqual([1, 0]);
});

test("a friend's rashness gives Leonard +1 to his Anger against the chimera that ambushed her", () => {
  const evening = new Evening();
  const { id } = evening.summon();
  evening.act("gm", "stir", { who: evening.leonard.id, stimulus: "s1" });
  const answers = [{ emotion: "e1", target: id }, { stance: "watch" }, { target: evening.may.id }];
  evening.act("p1", "fight", {}, { faces: WIN, answers });
  expect(evening.modifiers()).toEqual({ Anger: 4, "Stimulus: Reckless friends": 1 });
});

test("a child in distress breaks Leonard's concentration as he follows his friend into her Ego", () => {
  const evening = new Evening();
  evening.may.integrity = 1;
  evening.act("p2", "attempt", { against: "extreme" }, { faces: [1, 1] });
  evening.act("gm", "stir", { who: evening.leonard.id, stimulus: "s2" });
  const tug = "Protectiveness tugs at Leonard: “Children”.";
  expect(evening.offer("p1", "enter-ego").stakes).toEqual([tug]);
  evening.act("p1", "enter-ego", { circumstance: -3 }, { faces: [4, 4, 3, 3], answers: [KEEP] });
  expect([evening.may.realm, evening.leonard.realm]).toEqual(["ego", "id"]);
  expect(evening.log()).toContain(tug);
});

test("3 points of Love 5 make Hate 3 roll at 6, and leave Love at 2 until they wear off", () => {
  const evening = new Evening({}, [MAY]);
  const roll = (input: object) =>
    evening.act("p1", "attempt", { against: "hard", ...input }, { faces: WIN }).modifiers();
  expect(roll({ emotion: "e2", channel: { e1: 3 } })).toEqual({ Hate: 3, "Channelled Love": 3 });
  expect(roll({ emotion: "e1" })).toEqual({ Love: 2 });
  evening.wait("day").wait();
  expect(roll({ emotion: "e1" })).toEqual({ Love: 5 });
});

test.each([
  [2, 1],
  [3, 2],
  [5, 3],
])("%i attackers who all outroll Leonard take %i Integrity", (count, damage) => {
  const gang = Array.from({ length: count }, (_, at) => ({ ...MAY, name: `May ${at}` }));
  const evening = new Evening({}, [LEONARD, ...gang]);
  const answers = [{ target: evening.may.id }, ...gang.map(() => ({ target: evening.leonard.id }))];
  evening.act("gm", "fight", {}, { faces: [1, 1, ...gang.flatMap((_, at) => [6, at + 1])], answers });
  expect(evening.leonard.integrity).toBe(5 - damage);
});

test.each([
  [6, 0],
  [7, 1],
  [11, 2],
  [14, 3],
  [16, 4],
])("failing where Ethos and difficulty come to %i costs %i Integrity", (danger, damage) => {
  const evening = new Evening().at({ ethos: 2 }).act("gm", "obstacle", { name: "A wall", difficulty: danger - 2 });
  evening.act("p1", "attempt", { emotion: "e5" }, { faces: [1, 1] });
  expect(evening.leonard.integrity).toBe(5 - damage);
});
