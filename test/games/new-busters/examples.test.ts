import { expect, test } from "vitest";
import { conditionOf } from "../../../src/games/new-busters/state/condition.ts";
import { acting } from "../../../src/games/new-busters/state/order.ts";
import { dice, Firm, INITIATIVE, plain, scoring, unaided } from "./firm.ts";

// The author's own examples, with the author's numbers.

const facing = (ghost = {}) => new Firm().facing(ghost).withClerk();
const fight = (firm: Firm) => firm.act("gm", "start-fight", {}, { faces: INITIATIVE });
const signed = (changes: object) => new Firm().act("p1", "enlist", { sheet: { ...plain("Ann"), ...changes } });
const CLERK = { target: "clerk" };

function buying(item: string, grade: string, ...quirks: string[]) {
  const firm = new Firm().onJob().act("p1", "buy", { purchase: { item, grade, quirks } });
  return { firm, gear: firm.ann.gear.at(-1)!.id };
}

test("to know about cars is not to be able to fit an engine", () => {
  const firm = signed({ knowledge: { Cars: 3 } });
  expect(firm.act("p1", "test", { skill: "Cars" }, { faces: dice(3, 2) }).rolled().tn).toBe(4);
  expect(firm.act("p1", "test", { skill: "Repair" }, { faces: dice(3, 2) }).rolled().tn).toBe(8);
});

test("$10,000 of the bonus buys one equipment point", () => {
  const equipment = ["Proton Pack", "Containment Trap", "Shotgun Flashlight"];
  expect(() => signed({ equipment })).toThrow("11 equipment points are spent, of 10");
  expect(signed({ equipment, exchange: 1 }).ann.cash).toBe(0);
});

test("an initiative of 15 acts at 15 and at 5, and not a third time", () => {
  const firm = signed({ attributes: { ...plain("").attributes, moves: 6 } }).facing();
  firm.act("gm", "start-fight", {}, { faces: [4, 5, 3, 2, 1] });
  expect(acting(firm.state)).toMatchObject({ id: firm.ann.id, score: 15 });
  expect(acting(firm.itsGo().act("gm", "pass").state)).toMatchObject({ id: firm.ann.id, score: 5 });
  expect(firm.act("p1", "pass", {}, { faces: [4, 5, 3, 2, 1] }).state.fight?.turn).toBe(2);
});

test("Body 6 is unconscious at 0 hit points, and not dead until −6", () => {
  const firm = signed({ attributes: { ...plain("").attributes, body: 6 } });
  const after = (...faces: number[]) => {
    firm.act("gm", "harm", { kind: "physical", amount: faces.length }, { faces: [...faces, ...dice(6, 2)] });
    return conditionOf(firm.state, firm.ann);
  };
  expect([after(6, 6, 6, 6, 5), after(1), after(5), after(1)]).toEqual([
    undefined,
    "unconscious",
    "unconscious",
    "dead",
  ]);
});

test.each([
  [5, 5, 1],
  [5, 1, 5],
  [5, 3, 2],
  [2, 3, 0],
])("%i successes of Binding on %i people hold them for %i rounds", (hits, count, rounds) => {
  const firm = facing().add("people", { name: "Cook" });
  const targets = [...firm.state.busters, ...firm.state.people].slice(0, count).map(({ id }) => id);
  firm.haunt("Binding", { targets }, scoring(5, hits));
  expect(firm.state.effects.map(({ left }) => left)).toEqual(rounds ? dice(count, rounds) : []);
});

test("two floating heads for two onlookers need 4 successes", () => {
  const firm = facing();
  const heads = { targets: [firm.ann.id, firm.bo.id], illusions: 2, words: "Two heads drift by." };
  expect(firm.haunt("Create Illusion", heads, scoring(5, 3)).log("p2")).not.toContain("heads");
  expect(firm.haunt("Create Illusion", heads, scoring(5, 4)).log("p2")).toContain("heads");
});

test("a step toward a goal rated 3 cannot earn 2 experience", () => {
  expect(() => new Firm().act("gm", "award", { goal: "r1", points: 2 })).toThrow("from 0 to 1");
});

test.each([
  ["An old dog", 2],
  ["An old dog", 3],
  ["A killer", 6],
  ["A killer", 12],
  ["A god", 20],
  ["A god", 30],
])("%s of Power %i has a power for each point", (name, power) => {
  const make = (taken: number) => {
    const enhanced = { brawn: Math.floor((taken - 1) / 2), moves: Math.ceil((taken - 1) / 2) };
    return new Firm().act("gm", "add-ghost", { sheet: { name, power, byHand: true, powers: ["Scare"], enhanced } });
  };
  expect(make(power).ghost.power).toBe(power);
  expect(() => make(power + 1)).toThrow("Take back 1");
});

test.each([
  ["a house where a body was found", 1],
  ["a pirate's cursed cave", 10],
])("%s uses powers at its rating of %i", (_, power) => {
  const firm = facing().act("gm", "charge-room", { room: "hall", power });
  firm.act("gm", "haunt", { by: "hall", power: "Scare", ...CLERK }, { faces: dice(power, 2) });
  expect(firm.rolled().dice).toBe(power);
});

test.each([
  ["a great horror", 2, [2, 1, 1, ...dice(4, 3)], 9],
  ["years of quiet misery", 8, [6, 1, 1, 2], 0],
  ["a quarrel in low voices", 15, [6, 1, 1, 6, 3], 0],
])("%s is relived at TN %i", (_, tn, faces, stun) => {
  const firm = new Firm().onJob().clue("moment", { tn }).cast("Relive the Moment", faces);
  expect([firm.tnOf("Relive"), firm.state.story?.clues.length, firm.ann.stun]).toEqual([tn, 1, stun]);
});

test("the pendulum hangs down over a ghost that is here, and stands straight out after one that has fled", () => {
  const firm = facing().cast("Sense PKE", scoring(3, 1));
  expect(firm.cast("Follow the Invisible Trail").log()).toMatch(/hangs straight down: it is here\.$/);
  expect(firm.act("gm", "flee").cast("Follow the Invisible Trail").log()).toMatch(/straight out.*miles off\.$/);
});

test("a mental fortress of 3 gives a friend 2", () => {
  const firm = facing();
  firm.cast("Harden the Mental Fortress", [], { target: firm.bo.id });
  expect(firm.haunt("Scare", { target: firm.bo.id }, dice(5, 2)).rolled().tn).toBe(3 + 2);
});

test("a pack fired in Mist is at +1", () => {
  const firm = fight(facing().haunt("Mist", {}, scoring(5, 1)).act("p1", "power-up"));
  expect(firm.act("p1", "contain", { pool: 0 }, { faces: dice(3, 2), answers: unaided(1) }).rolled().tn).toBe(6);
});

test.each([
  ["an intricate machine", 4, [4, 4, 2, 2, 2], 20],
  ["a simple one", 10, [6, 5, 5, 5, 5, 4], 10],
])("Electrical Chaos stops %s at TN %i", (_, tn, faces, minutes) => {
  expect(facing().haunt("Electrical Chaos", { target: "vase", tn }, faces).effect("failed")?.left).toBe(minutes);
});

test.each([
  ["dogs", false, 5],
  ["mice", true, 10],
])("a ghost of Power 5 commands %s (small: %s) to the number of %i", (_, small, count) => {
  const firm = fight(facing().haunt("Control Animals", { small })).itsGo();
  firm.act(
    "gm",
    "attack",
    { ...CLERK, weapon: "Animals" },
    { faces: [...dice(count, 2), ...INITIATIVE], answers: unaided(1) },
  );
  expect(firm.lines.find(({ text }) => text === "The animals attack")?.roll?.pools[0]?.faces).toHaveLength(count);
});

test("somebody controlled can be made to walk a ledge, and to attack an officer", () => {
  const firm = facing();
  firm.state.people[0]!.official = true;
  firm.haunt("Control Actions", { target: firm.ann.id }, [...scoring(5, 2), ...dice(3, 2)]);
  fight(firm.act("gm", "dictate", { words: "She walks along the ledge." }));
  firm.act("gm", "attack", { ...CLERK, pool: 0 }, { faces: [...scoring(3, 1), 1, 1, 1], answers: unaided(1) });
  expect([firm.state.people[0]?.stun, firm.effect("controlled")]).toEqual([3, undefined]);
});

test("Influence gives a passer-by a feeling of dread, and leaves their actions their own", () => {
  const firm = facing();
  firm.haunt("Influence", { target: firm.ann.id, words: "Dread." }, [...scoring(5, 1), ...dice(3, 2)]);
  expect([firm.log("p1").includes("Dread."), firm.blocked("p1", "search")]).toEqual([true, undefined]);
});

test("to somebody Confused, the hallway does not end", () => {
  const firm = facing();
  firm.haunt("Confuse", { target: firm.ann.id }, [...scoring(5, 1), ...dice(3, 2)]);
  expect([firm.blocked("p1", "go"), firm.blocked("p1", "search")]).toEqual(["Ann cannot find the way out.", undefined]);
});

test("a possessed table can run, and a possessed house lock its doors", () => {
  const table = facing().haunt("Possession", { target: "vase" }, scoring(5, 1));
  expect(table.act("gm", "place", { who: "vase", room: "cellar" }).ghost.room).toBe("cellar");
  expect(facing().haunt("Possession", { target: "hall" }, [6, 2, 2, 2, 2, 2]).blocked("p1", "go")).toContain(
    "will not open",
  );
});

test("a god's lightning does its Power, and a die for each success over the dodge", () => {
  const firm = facing({ power: 20 });
  firm.haunt("Create/Control Element", CLERK, [...scoring(20, 3), 4, 1, 2], [{ dice: 1 }]);
  expect(firm.state.people[0]?.stun).toBe(23);
});

test("a giant penguin is dealt with by studying its habits", () => {
  const firm = facing({ class: "VI" })
    .clue("books", { tn: 2, tells: "class" })
    .clue("books", { tn: 2, tells: "motive" });
  for (const _ of ["class", "motive"]) firm.act("p1", "research", {}, { faces: scoring(3, 1) });
  expect(firm.act("p1", "reason", {}, { faces: [...dice(3, 5), ...dice(3, 2)] }).known.fate).toBe("rested");
});

test("a laptop can have a long-lived battery, be unpredictable, or be out of date", () => {
  const lasting = buying("Laptop", "average", "Improved Life").firm;
  for (let half = 0; half < 6; half++) lasting.act("p1", "research", {}, { faces: dice(5, 2) });
  expect(lasting.act("p1", "research", {}, { faces: dice(3, 2) }).state.job?.minutes).toBe(180 + 60);
  const { firm, gear } = buying("Laptop", "average", "Unpredictable");
  firm.act("gm", "gear-trouble", { gear }, { faces: [4] });
  expect(firm.act("p1", "research", {}, { faces: dice(3, 2) }).rolled().dice).toBe(3);
  const old = buying("Laptop", "average", "Out Dated").firm.act("p1", "research", {}, { faces: dice(5, 2) });
  expect([old.rolled().tn, old.state.job?.minutes]).toEqual([5, 60]);
});

test("a radio that Just Won't Die survives a fall from a building", () => {
  const { firm, gear } = buying("Headset Radios", "ridiculous", "Just Won't Die");
  expect(firm.act("p1", "lend-radio").act("gm", "gear-trouble", { gear }).blocked("p1", "radio")).toBeUndefined();
});

test("a camera with The Glitch is out for 30 seconds on a 1, and 15 on a 2", () => {
  const { firm, gear } = buying("Digital Camera", "cheap", "The Glitch");
  for (const face of [1, 2]) firm.act("gm", "gear-trouble", { gear }, { faces: [face] });
  expect(firm.log().match(/\d+ seconds/g)).toEqual(["30 seconds", "15 seconds"]);
});

test("matches that are Just what I need double as a small explosive", () => {
  const { firm } = buying("Emergency Kit", "ridiculous", "Just what I need");
  const gear = firm.act("p1", "improvise", { into: "A small charge" }).ann.gear.at(-1)!.id;
  expect(firm.act("p1", "test", { skill: "Demolitions", gear }, { faces: dice(3 + 2, 2) }).rolled().dice).toBe(5);
});
