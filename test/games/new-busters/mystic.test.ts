import { expect, test } from "vitest";
import { powerOf } from "../../../src/games/new-busters/state/ghosts.ts";
import { dice, Firm, plain, scoring } from "./firm.ts";

test("Sense PKE is TN 5 at Power 5: one success tells where, and a second the mood, for no points", () => {
  const firm = new Firm().onJob().cast("Sense PKE", scoring(3, 1));
  expect([firm.rolled().tn, firm.rolled("p1").tn, firm.ann.pointsUsed]).toEqual([5, undefined, 0]);
  expect(firm.known).toMatchObject({ room: "cellar", mood: null, power: null });
  expect(firm.cast("Sense PKE", scoring(3, 2)).known.mood).toBe("stubborn duty");
});

test("Power Pool dice at most double a power, and come back with a new scene", () => {
  const firm = new Firm().onJob();
  expect(() => firm.cast("Sense PKE", [2], { pool: 4 })).toThrow("from 0 to 3");
  expect(firm.cast("Sense PKE", dice(6, 2), { pool: 3 }).ann.powerUsed).toBe(3);
  expect(firm.act("gm", "new-scene").ann.powerUsed).toBe(0);
});

test("a Trance takes 10 minutes, shows hidden ghosts for 20 a success, and ends with a fight", () => {
  const firm = new Firm().onJob().act("p1", "go", { room: "cellar" }).cast("Trance", scoring(3, 2));
  expect([firm.effect("trance")?.left, firm.view("p1").glimpses.length, firm.view("p2").glimpses.length]).toEqual([
    40, 1, 0,
  ]);
  expect(firm.act("p1", "engage", {}, { faces: [6, 5, 4, 3] }).view("p1").glimpses).toEqual([]);
});

test("Exorcise is opposed by half the ghost's Power, rounded up, and costs 2", () => {
  const firm = new Firm().facing().withClerk().haunt("Possession", { target: "clerk" }, dice(5, 5));
  firm.cast("Exorcise", [...scoring(3, 1), ...scoring(3, 1)]);
  expect([firm.tnOf("Ann calls on Exorcise"), firm.effect("possessed")?.on]).toEqual([3, "clerk"]);
  firm.cast("Exorcise", [...scoring(3, 2), ...scoring(3, 1)]);
  expect([firm.effect("possessed"), firm.known.manifest, firm.ann.pointsUsed]).toEqual([undefined, true, 4]);
});

test("Relive the Moment finds what marked a place, and a terrible one hurts, less Will", () => {
  const firm = new Firm()
    .onJob()
    .clue("moment", { tn: 4 })
    .cast("Relive the Moment", [...scoring(3, 1), 6, 4]);
  expect([firm.state.story?.clues.length, firm.ann.stun, firm.ann.pointsUsed]).toEqual([1, 7, 1]);
});

test("the pendulum follows only a ghost that has been seen and Sensed", () => {
  const firm = new Firm().onJob().cast("Sense PKE", scoring(3, 1));
  expect(() => firm.cast("Follow the Invisible Trail")).toThrow("seen and Sensed");
  firm.act("gm", "manifest").act("gm", "vanish").act("gm", "drift", { room: "stairs" });
  expect(firm.known.room).toBe("cellar");
  expect(firm.cast("Follow the Invisible Trail").known.room).toBe("stairs");
});

test("Harden 3 gives its owner 3 and a friend 2: on the TN, or as dice when opposed", () => {
  const firm = new Firm().facing();
  firm.cast("Harden the Mental Fortress", [], { target: firm.bo.id });
  expect(firm.haunt("Scare", { target: firm.ann.id }, dice(5, 2)).rolled().tn).toBe(6);
  expect(firm.haunt("Scare", { target: firm.bo.id }, dice(5, 2)).rolled().tn).toBe(5);
  expect(firm.haunt("Influence", { target: firm.bo.id }, dice(5 + 6, 2), [{ dice: 1 }]).rolled().dice).toBe(6);
});

test("Forebode brings a vision at TN 4, for 2 points", () => {
  const firm = new Firm().onJob().clue("vision").cast("Forebode", [4, 2, 2]);
  expect([firm.state.story?.clues.length, firm.ann.pointsUsed]).toEqual([1, 2]);
});

test("Empathy, at TN Will, tells its user alone", () => {
  const firm = new Firm()
    .onJob()
    .add("people", { name: "Clerk", rating: 5, thoughts: "The till is short.", story: "lying" });
  firm.cast("Empathy", scoring(3, 1));
  expect([firm.rolled().tn, firm.log("p2").includes("till")]).toEqual([5, false]);
  expect(firm.log("p1")).toContain("The till is short. They are hiding something.");
});

test("Cleanse takes 1 Power per 2 successes for a week, disrupts at 0, and clears residue", () => {
  const firm = new Firm().facing({ power: 2 }).cast("Cleanse the Blight", dice(3, 5));
  expect([powerOf(firm.ghost), firm.ann.pointsUsed]).toEqual([1, 3]);
  expect(powerOf(firm.act("gm", "pass-time", { minutes: 7 * 24 * 60 }).ghost)).toBe(2);
  expect(firm.cast("Cleanse the Blight", dice(4, 5), { pool: 1 }).known.fate).toBe("disrupted");
  firm.act("gm", "charge-room", { room: "hall", residue: 5 });
  expect(firm.cast("Cleanse the Blight", scoring(3, 1)).state.hidden.spots[0]?.residue).toBe(0);
});

test("a power cannot be used without its points", () => {
  const firm = new Firm().onJob();
  firm.ann.pointsUsed = 14;
  expect(() => firm.cast("Forebode", [2])).toThrow("None of your powers");
});

test("Sense PKE feels each ghost at its own TN", () => {
  const felt = (faces: number[]) => {
    const firm = new Firm().onJob({ power: 7 });
    firm.act("gm", "add-ghost", { sheet: { class: "I", power: 2, mood: "shy" }, room: "hall" });
    return firm.cast("Sense PKE", faces).state.sightings.map(({ room, mood }) => [room, mood]);
  };
  expect(felt([5, 5, 5])).toEqual([["cellar", "stubborn duty"]]);
  expect(felt([6, 5, 5, 2])).toEqual([
    ["cellar", "stubborn duty"],
    ["hall", null],
  ]);
});

test.each(["clerk", "vase"])("Relive the Moment and Cleanse the Blight work on the %s as on a room", (on) => {
  const firm = new Firm().onJob().withClerk().clue("moment", { at: on, tn: 6 }).act("gm", "taint", { on, residue: 5 });
  expect(firm.cast("Relive the Moment", [6, 2, 2, 1]).state.story?.clues).toEqual([]);
  expect(firm.cast("Relive the Moment", [6, 2, 2, 1], { target: on }).state.story?.clues).toHaveLength(1);
  expect(firm.cast("Cleanse the Blight", scoring(3, 1)).state.hidden.spots[0]?.residue).toBe(5);
  firm.cast("Cleanse the Blight", scoring(3, 1), { target: on });
  expect([firm.rolled().tn, firm.state.hidden.spots[0]?.residue]).toEqual([5, 0]);
});

test("possession leaves its ghost's residue on the host", () => {
  const firm = new Firm()
    .facing()
    .withClerk()
    .haunt("Possession", { target: "vase" }, dice(5, 5))
    .act("gm", "manifest");
  expect(firm.cast("Cleanse the Blight", scoring(3, 1), { target: "vase" }).log()).toContain("lifts from the vase");
});

test("a blow ends a Trance", () => {
  const firm = new Firm().onJob().cast("Trance", scoring(3, 2));
  expect(firm.act("gm", "harm", { kind: "mental" }, { faces: [1] }).effect("trance")).toBeUndefined();
});

test("somebody with no gift cannot learn a power, but can use a charm that they find", () => {
  const priorities = { mysticism: 5, skills: 2, attributes: 3, equipment: 4, bonus: 1 };
  const firm = new Firm().act("p1", "enlist", { sheet: { ...plain("Ann"), priorities, power: 7, experience: 50 } });
  expect(() => firm.act("p1", "advance", { of: "power", name: "Trance" })).toThrow("Only mystics and psychics");
  firm.act("gm", "invent", { kind: "item", name: "A Charm", dice: 2 }).act("gm", "issue", { item: "A Charm" });
  firm.act("p1", "test", { skill: "will", gear: firm.ann.gear.at(-1)!.id }, { faces: dice(5, 2) });
  expect(firm.rolled().dice).toBe(3 + 2);
});
