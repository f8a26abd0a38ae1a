import { expect, test } from "vitest";
import { busterFileOf } from "../../../src/games/new-busters/sheets/convert.ts";
import { asksOf, bendsOf, reviewRevision } from "../../../src/games/new-busters/sheets/revision.ts";
import { Firm, plain } from "./firm.ts";

const fileOf = (firm: Firm) => busterFileOf(firm.ann, firm.state);
const revise = (firm: Firm, changes: object) => firm.act("p1", "revise", { sheet: { ...fileOf(firm), ...changes } });
const afterAJob = (firm = new Firm()) => firm.onJob().act("gm", "close-job").act("gm", "go-home");
const RICHER = {
  priorities: { mysticism: 1, skills: 5, attributes: 3, equipment: 4, bonus: 2 },
  skills: { "Energy Weapons": 3, Electronics: 3 },
};

test("before the first job a player may rethink their priorities", () => {
  expect(revise(new Firm(), RICHER).ann.cash).toBe(75_000);
});

test("the bonus cannot be raised after play, unless the GM gives leave", () => {
  const firm = afterAJob();
  expect(() => revise(firm, RICHER)).toThrow("Skills goes from rank 2 to 5 after play. That needs the GM's leave.");
  revise(firm, { ...RICHER, leave: true });
  expect(asksOf(firm.state, firm.ann).map(({ message }) => message)).toContain(
    "Bonus goes from rank 5 to 2 after play.",
  );
  const { cash } = firm.ann;
  expect(firm.act("gm", "give-leave").ann.cash).toBe(cash + 65_000);
  expect(bendsOf(firm.ann, firm.state)).toEqual([]);
});

test.each([
  { attributes: { ...plain("").attributes, body: 2, moves: 4 } },
  { priorities: { ...plain("").priorities, mysticism: 5, bonus: 1 }, power: undefined },
])("a revision that the GM sends back changes nothing, and can be dropped: %j", (changes) => {
  const firm = afterAJob();
  const old = fileOf(firm);
  revise(firm, { ...changes, leave: true }).act("gm", "send-back", { why: "No." });
  expect([fileOf(firm), firm.blocked("p1", "invest")]).toEqual([old, undefined]);
  firm.act("p1", "revise", { sheet: old });
  expect([fileOf(firm), firm.ann.sentBack, firm.blocked("gm", "give-leave")]).toEqual([old, null, "Nobody is asking."]);
});

test("what is bought, paid or assigned while a revision waits is still so once leave is given", () => {
  const firm = revise(afterAJob(), { attributes: { ...plain("").attributes, body: 2, moves: 4 }, leave: true });
  firm.act("p1", "buy", { purchase: { item: "GPS" } }).act("gm", "award", { goal: "r0", completed: true });
  const { cash } = firm.act("gm", "assign-goal", { goal: "Save the city" }).ann;
  expect(firm.act("gm", "give-leave").ann).toMatchObject({
    attributes: { body: 2, moves: 4 },
    cash,
    experience: 6,
    gear: [{}, {}, { name: "GPS" }],
    goals: [{ goal: "Goal 3" }, { goal: "Goal 1" }, { goal: "Save the city" }],
  });
});

test("leave waits for a fight to end, and is not given to a name that has been taken meanwhile", () => {
  const firm = revise(new Firm(), { name: "Dee", power: 20, leave: true });
  firm.act("p2", "revise", { sheet: plain("Dee") });
  expect(() => firm.act("gm", "give-leave")).toThrow("Dee is on the books already");
  expect(() => firm.fighting().act("gm", "give-leave")).toThrow("End the fight first");
});

test("going back to a rank of Mysticism brings back the Power that was rolled there", () => {
  const firm = new Firm();
  const [first, second] = [plain("").priorities, { ...plain("").priorities, mysticism: 2, skills: 1 }];
  revise(firm, { priorities: second, power: undefined }).act("p1", "roll-power", {}, { faces: [1, 1] });
  expect(revise(firm, { priorities: first, power: undefined }).ann.power).toBe(15);
  expect(revise(firm, { priorities: second, power: undefined }).ann.power).toBe(10);
});

test.each([
  [{ attributes: { ...plain("").attributes, body: 2, moves: 4 } }, "Body goes down from 3 to 2"],
  [{ knowledge: { Cults: 3 } }, "Metaphysics goes down from 3 to 0"],
  [{ equipment: ["Improved Proton Pack"] }, "The Proton Pack is handed back"],
  [{ flaws: { Deaf: 3 }, merits: { Unshakeable: 3 } }, "Merits, flaws"],
])("after play, spent points stand: %j", (changes, told) => {
  expect(() => revise(afterAJob(), changes)).toThrow(told);
});

test("after play, points that were left over can still be spent", () => {
  expect(revise(afterAJob(), { knowledge: { metaphysics: 4, Cults: 2 } }).ann).toMatchObject({
    leave: "none",
    knowledge: [{ rating: 4 }, { rating: 2 }],
  });
});

test("Power is rolled, never typed: it stays with its rank, and a new rank rolls anew", () => {
  const firm = new Firm();
  expect(() => revise(firm, { power: 20 })).toThrow("Power is set to 20 without a roll");
  expect(revise(firm, { power: undefined }).ann.power).toBe(15);
  const priorities = { ...plain("").priorities, mysticism: 2, skills: 1 };
  expect(() => revise(firm, { priorities })).toThrow("without a roll");
  expect(revise(firm, { priorities, power: undefined }).blocked("p1", "test")).toBe("Roll your Power first.");
});

test("goods that have seen play bring no money back, and the builder's tally says so beforehand", () => {
  const buying = () => new Firm().act("p1", "buy", { purchase: { item: "GPS" } });
  expect(revise(buying(), { goods: [] }).ann.cash).toBe(10_000);
  const firm = afterAJob(buying());
  expect(reviewRevision(firm.state, firm.ann, { ...fileOf(firm), goods: [] }).cash).toBe(9600);
  expect(revise(firm, { goods: [] }).ann).toMatchObject({ cash: 9600, gear: [{}, {}] });
});

test("a player cannot raise, drop or forge a goal from the GM", () => {
  const firm = new Firm().act("gm", "assign-goal", { goal: "Save the city", rating: 3 });
  const [own, , , given] = fileOf(firm).goals;
  expect(() => revise(firm, { goals: [{ ...given, rating: 12 }] })).toThrow(
    '"Save the city" (3) is changed or dropped',
  );
  expect(() => revise(firm, { goals: [own] })).toThrow("changed or dropped");
  expect(() => revise(firm, { goals: [given, { ...own, assigned: true }] })).toThrow("listed as a goal from the GM");
  expect(revise(firm, { goals: [given] }).ann.goals).toHaveLength(1);
});

test("a debt from the month's bills bends no rule, travels in the file, and buys nothing", () => {
  const firm = new Firm().act("p1", "buy", { purchase: { item: "Pager" } }).act("p1", "invest", { amount: 9950 });
  expect([firm.act("gm", "month-end").ann.cash, bendsOf(firm.ann, firm.state)]).toEqual([-10, []]);
  expect(new Firm().act("p1", "enlist", { sheet: fileOf(firm) }).ann).toMatchObject({ cash: -10, leave: "none" });
  expect(revise(firm, { role: "Broke" }).ann.cash).toBe(-10);
  expect(() => revise(firm, { goods: [...fileOf(firm).goods, { item: "GPS" }] })).toThrow("overspent by $400");
});
