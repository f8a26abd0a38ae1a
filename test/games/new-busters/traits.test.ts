import { expect, test } from "vitest";
import { conditionOf } from "../../../src/games/new-busters/state/condition.ts";
import { derivedOf } from "../../../src/games/new-busters/state/derived.ts";
import { dice, Firm } from "./firm.ts";

function having(id: string, points = 2, options = {}) {
  const firm = new Firm(options);
  firm.ann.traits.push({ id, points });
  return firm;
}

test.each([
  ["Genius", { skill: "Metaphysics" }, 5, 4],
  ["Hot Shot", { skill: "Energy Weapons" }, 4, 4],
  ["Acute Sense", { skill: "brains", purpose: "sight" }, 5, 4],
  ["Sexy", { skill: "cool", purpose: "charm" }, 5, 4],
  ["Ignorant", { skill: "Metaphysics" }, 3, 5],
  ["Old Injury", { skill: "Athletics" }, 3, 5],
  ["Criminal Record", { skill: "cool", purpose: "officials" }, 3, 6],
  ["Shaky Hands", { skill: "Electronics", purpose: "fine" }, 3, 5],
])("%s changes the tests that it names, and no other", (trait, input, count, tn) => {
  const firm = having(trait);
  expect(firm.act("p1", "test", input, { faces: dice(count, 2) }).rolled()).toMatchObject({ dice: count, tn });
  expect(firm.act("p1", "test", { skill: "Brawl" }, { faces: dice(3, 2) }).rolled().tn).toBe(4);
});

test("a table can switch the effects off, or change their size", () => {
  expect(
    having("Genius", 4, { traits: false })
      .act("p1", "test", { skill: "Metaphysics" }, { faces: dice(3, 2) })
      .rolled().dice,
  ).toBe(3);
  const firm = having("Genius");
  firm.state.house.traits.Genius = 5;
  expect(firm.act("p1", "test", { skill: "Metaphysics" }, { faces: dice(8, 2) }).rolled().dice).toBe(8);
});

test("Huge and Power Buffer grow with their points", () => {
  const [huge, buffer] = [having("Huge", 6), having("Power Buffer", 4)];
  expect([derivedOf(huge.state, huge.ann).hitPoints, derivedOf(buffer.state, buffer.ann).powerPoints]).toEqual([
    30, 17,
  ]);
});

test("two hours into a job an Addiction costs dice, until it is indulged", () => {
  const firm = having("Addiction", 4).onJob();
  const rolls = (count: number) => firm.act("p1", "test", { skill: "Brawl" }, { faces: dice(count, 2) }).rolled().dice;
  expect(rolls(3)).toBe(3);
  firm.state.job!.minutes = 120;
  expect(rolls(1)).toBe(1);
  expect(firm.act("p1", "indulge").state.job!.minutes).toBeGreaterThanOrEqual(150);
  expect(rolls(3)).toBe(3);
});

test("Bargain Boy/Girl pays a quarter less", () => {
  expect(having("Bargain Boy/Girl").act("p1", "buy", { purchase: { item: "GPS" } }).ann.cash).toBe(9700);
});

test("Danger Sense warns its owner alone of a hidden ghost", () => {
  const firm = having("Danger Sense").onJob().act("p2", "go", { room: "cellar" });
  expect([firm.log("p1").includes("hair rises"), firm.log("p2").includes("hair rises")]).toEqual([true, false]);
});

test.each([
  ["drifts in", "drift", { room: "hall" }],
  ["is put there", "place", { who: "ghost", room: "hall" }],
  ["is new", "add-ghost", { sheet: { power: 3 }, room: "hall" }],
])("Danger Sense warns when a hidden ghost %s", (_, action, input) => {
  expect(having("Danger Sense").onJob().act("gm", action, input).log("p1")).toContain("hair rises");
});

test("Danger Sense warns when a ghost walks in inside somebody", () => {
  const firm = having("Danger Sense").onJob().withClerk().act("gm", "place", { who: "clerk", room: "cellar" });
  firm.act("gm", "manifest").haunt("Possession", { target: "clerk" }, dice(5, 5));
  expect(firm.log("p1")).not.toContain("hair rises");
  expect(firm.act("gm", "place", { who: "clerk", room: "hall" }).log("p1")).toContain("hair rises");
});

test("a Fast Reader does research in half the time", () => {
  expect(
    having("Fast Reader")
      .onJob()
      .act("p1", "research", {}, { faces: dice(3, 2) }).state.job?.minutes,
  ).toBe(30);
});

test("a Guardian Angel turns one killing blow a job into 0", () => {
  const firm = having("Guardian Angel");
  const blow = () => firm.act("gm", "harm", { kind: "physical", amount: 4 }, { faces: [...dice(4, 6), ...dice(3, 2)] });
  expect([blow().ann.wounds, conditionOf(firm.state, firm.ann)]).toEqual([15, "unconscious"]);
  expect(conditionOf(firm.state, blow().ann)).toBe("dead");
});

test("Unshakeable loses 1 less Cool, and Nightmares start a job 3 down", () => {
  expect(having("Unshakeable").act("gm", "harm", { kind: "cool", amount: 3 }).ann.coolLost).toBe(2);
  expect(having("Nightmares").onJob().ann.coolLost).toBe(3);
});

test("the Blind cannot look and aim at +4; the Deaf cannot listen or use radios", () => {
  expect(() => having("Blind").act("p1", "test", { purpose: "sight" })).toThrow("cannot see");
  expect(
    having("Blind")
      .fighting()
      .act("p1", "contain", { pool: 0 }, { faces: dice(3, 2), answers: [{ dice: 0 }] })
      .rolled().tn,
  ).toBe(9);
  const deaf = having("Deaf").onJob();
  deaf.give("Voice Recorder");
  deaf.give("PKE Meter");
  expect(() => deaf.use("Boom Microphone")).toThrow("cannot hear");
  deaf.give("Headset Radios");
  expect(deaf.act("p1", "lend-radio").blocked("p2", "radio")).toBe("Ann cannot hear.");
});

test("the Color Blind read no mood from an aura", () => {
  const firm = having("Color Blind").facing();
  expect(firm.act("p1", "use", { gear: firm.give("Kirlian Goggles") }).known.mood).toBeNull();
});

test("the fringe media follow their quarry to each job", () => {
  const firm = having("Dogged by Fringe Media").act("gm", "new-job", { title: "A job" });
  expect(firm.state.people).toMatchObject([{ name: "Dex Farrow", room: firm.ann.room }]);
  expect(firm.state.story?.people).toMatchObject([{ about: "a reporter, hounding Ann" }]);
});

test("a Slow Learner pays 1 more", () => {
  const firm = having("Slow Learner");
  firm.ann.experience = 13;
  expect(firm.act("p1", "advance", { of: "attribute", name: "body" }).ann.experience).toBe(0);
});
