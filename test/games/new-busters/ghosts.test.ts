import { expect, test } from "vitest";
import { powerOf } from "../../../src/games/new-busters/state/ghosts.ts";
import { dice, Firm, INITIATIVE, scoring } from "./firm.ts";

const facing = (ghost = {}) => new Firm().facing(ghost).withClerk();
const CLERK = { target: "clerk" };
/** The ghost scores 3 and its victim 1. */
const OVERCOME = [...scoring(5, 3), ...scoring(3, 1)];

test("an unseen ghost has only Telepathy, Influence and Manipulate Dream, and powers through a host", () => {
  const firm = facing().act("gm", "vanish");
  expect(() => firm.haunt("Scare", CLERK)).toThrow("must manifest");
  firm.haunt("Telepathy", CLERK).haunt("Influence", CLERK, OVERCOME).haunt("Manipulate Dream", CLERK, OVERCOME);
  firm.act("gm", "manifest").haunt("Possession", { target: "vase" }, dice(5, 5)).haunt("Scare", CLERK, scoring(5, 1));
  expect([firm.known.manifest, firm.state.people[0]?.coolLost]).toEqual([false, 1]);
});

test("no player sees a ghost's dice, nor the TN at which they resist it", () => {
  const firm = facing();
  firm.haunt("Mind Probe", { target: firm.ann.id }, OVERCOME, [{ dice: 0 }]);
  expect(firm.rolled().tn).toBe(5);
  expect(firm.rolled("p1")).toEqual({ dice: 3, tn: undefined, total: undefined });
  expect(firm.log("p1")).not.toContain("Ambrose");
});

test("Absorption needs a place of power, works once an hour, and its excess fades hourly", () => {
  const firm = facing();
  expect(firm.blocked("gm", "absorb")).toContain("place of power");
  firm.ghost.drained = 1;
  firm.ghost.drainedFor = 9999;
  firm.act("gm", "charge-room", { room: "hall" }).act("gm", "absorb", {}, { faces: scoring(4, 3) });
  expect([powerOf(firm.ghost), firm.blocked("gm", "absorb")]).toEqual([7, "It has absorbed within the hour."]);
  expect(powerOf(firm.act("gm", "pass-time", { minutes: 60 }).ghost)).toBe(6);
  expect(powerOf(firm.act("gm", "pass-time", { minutes: 600 }).ghost)).toBe(5);
});

test("excess Power fades an hour after it was gained, and not on the clock's hour", () => {
  const firm = facing().act("gm", "charge-room", { room: "hall" }).act("gm", "pass-time", { minutes: 55 });
  firm.act("gm", "absorb", {}, { faces: scoring(5, 3) });
  const after = (minutes: number) => powerOf(firm.act("gm", "pass-time", { minutes }).ghost);
  expect([after(59), after(1), after(89), after(30), after(1)]).toEqual([8, 7, 6, 6, 5]);
});

test("a ghost rolls its skills and its knowledge, in secret", () => {
  const firm = facing({ knowledge: { Theology: 2 } });
  const before = firm.log("p1");
  expect(firm.act("gm", "test", { who: "ghost", skill: "Athletics" }, { faces: scoring(4, 3) }).rolled().total).toBe(3);
  expect(firm.act("gm", "test", { who: "ghost", skill: "Theology" }, { faces: dice(2, 2) }).log("p1")).toBe(before);
});

test("the Power Pool defends against a power that is not opposed, each success at TN 4 cancelling one", () => {
  const firm = facing();
  firm.haunt("Scare", { target: firm.ann.id }, [...scoring(5, 3), 4, 4, 3], [{ dice: 3 }]);
  expect(firm.ann).toMatchObject({ coolLost: 1, powerUsed: 3 });
  firm.haunt("Possession", { target: firm.ann.id }, [...scoring(5, 2), 4, 4, 3], [{ dice: 3 }]);
  expect([firm.effect("possessed"), firm.haunt("Scare", { target: firm.ann.id }, dice(5, 2), []).asked]).toEqual([
    undefined,
    [],
  ]);
});

test("of several victims, the best ward counts", () => {
  const firm = facing();
  firm.haunt("Binding", { targets: [firm.ann.id, firm.bo.id] }, [...dice(5, 5), 4, 4, 4], [{ dice: 1 }, { dice: 2 }]);
  expect(firm.state.effects.map(({ left }) => left)).toEqual([2, 2]);
});

test("a ghost that got away can be brought back to the site", () => {
  expect(
    facing().act("gm", "flee").act("gm", "place", { who: "ghost", room: "cellar" }).blocked("gm", "manifest"),
  ).toBeUndefined();
});

test("a place of power uses powers at its rating", () => {
  const firm = facing().act("gm", "charge-room", { room: "hall", power: 8 });
  firm.act("gm", "haunt", { by: "hall", power: "Scare", ...CLERK }, { faces: scoring(8, 2) });
  expect(firm.state.people[0]?.coolLost).toBe(2);
});

test.each([
  [50, "fleeing", "stairs"],
  [51, "frozen", "hall"],
])("each 5 Cool lost to Scare in a scene terrifies: on %i, %s", (face, kind, room) => {
  const firm = facing();
  const at = { target: firm.ann.id };
  expect(firm.haunt("Scare", at, scoring(5, 3)).state.effects).toEqual([]);
  firm.haunt("Scare", at, [...scoring(5, 2), face]);
  expect([firm.ann.coolLost, firm.ann.room, firm.blocked("p1", "search")]).toEqual([
    5,
    room,
    `Ann is ${kind} in terror.`,
  ]);
});

test("terror costs its victim one turn", () => {
  const firm = new Firm().fighting().act("p1", "pass").act("p2", "pass").act("p3", "pass");
  firm.haunt("Scare", { target: firm.ann.id }, [...dice(5, 5), 99, ...INITIATIVE]);
  expect(firm.blocked("p2", "pass")).toBeUndefined();
  firm.act("p2", "pass").act("p3", "pass").act("gm", "pass", {}, { faces: INITIATIVE });
  expect(firm.blocked("p1", "contain")).toBeUndefined();
});

test("Binding is against the best Moves, and its victims can neither move nor dodge", () => {
  const firm = facing();
  firm.bo.attributes.moves = 5;
  firm.haunt("Binding", { targets: [firm.ann.id, firm.bo.id] }, dice(5, 5));
  expect([firm.rolled().tn, firm.blocked("p1", "go")]).toEqual([5, "Ann is bound to the spot."]);
  expect(firm.haunt("Create/Control Element", { target: firm.ann.id }, dice(5, 2)).asked).toMatchObject([
    { question: "resist" },
  ]);
});

test.each([
  ["mental", { stun: 12, wounds: 0 }],
  ["physical", { stun: 0, wounds: 12 }],
])("an element does Power and a d6 a net success, as %s damage", (element, harm) => {
  const firm = new Firm({ element }).facing();
  firm.haunt(
    "Create/Control Element",
    { target: firm.ann.id },
    [...scoring(5, 3), 4, 3, 4, ...dice(harm.wounds ? 3 : 0, 2)],
    [{ dice: 1 }, { dice: 0 }],
  );
  expect(firm.ann).toMatchObject(harm);
});

test("a frightening illusion costs 1 Cool to those who keep their nerve, and a d3 a success to the rest", () => {
  const firm = facing();
  firm.haunt("Create Illusion", { targets: [firm.ann.id, firm.bo.id], fear: 2 }, [
    ...dice(5, 5),
    ...scoring(3, 1),
    ...dice(3, 2),
    3,
    2,
  ]);
  expect([firm.ann.coolLost, firm.bo.coolLost]).toEqual([1, 5]);
});

test.each([
  ["clerk", 3, scoring(5, 2), 20],
  ["hall", 8, [6, 6, 2, 2, 2, 2, 2], 120],
  ["vase", 4, scoring(5, 2), 2880],
])("possessing the %s is TN %i, and lasts by the chart", (target, tn, faces, minutes) => {
  const firm = facing().haunt("Possession", { target }, faces);
  expect(firm.rolled().tn).toBe(tn);
  expect(firm.act("gm", "pass-time", { minutes: minutes - 1 }).effect("possessed")).toBeDefined();
  expect(firm.act("gm", "pass-time", { minutes: 1 }).effect("possessed")).toBeUndefined();
});

test.each([
  ["Confuse", { kind: "lost", left: 20 }],
  ["Mind Probe", { kind: "probed" }],
  ["Control Actions", { kind: "controlled", unit: "actions", left: 2 }],
  ["Influence", { kind: "influenced", amount: 2 }],
  ["Manipulate Dream", { kind: "dreaming" }],
])("%s is opposed by Will, and a tie changes nothing", (power, effect) => {
  const firm = facing().haunt(power, CLERK, [...scoring(5, 1), ...scoring(3, 1)]);
  expect(firm.effect(effect.kind)).toBeUndefined();
  expect(firm.haunt(power, CLERK, OVERCOME).effect(effect.kind)).toMatchObject({ ...effect, on: "clerk" });
});

test("the GM can give Confuse a fixed TN instead", () => {
  const firm = facing();
  firm.state.house.confuseTn = 5;
  expect(firm.haunt("Confuse", CLERK, scoring(5, 1)).effect("lost")).toBeDefined();
});

test.each([
  ["Control Animals", [], "5 animals, within 50 yards"],
  ["Levitate", [], "5 mph"],
  ["Telepathy", [], "within 5 miles"],
  ["Telekinesis", scoring(5, 2), "strength 3, within 5 yards"],
  ["Mist", scoring(5, 2), "20 cubic feet"],
  ["Silence", scoring(5, 2), "within 5 yards"],
])("%s tells its reach to the GM alone", (power, faces, reach) => {
  const firm = facing().haunt(power, {}, faces);
  expect([firm.log().includes(reach), firm.log("p1").includes(reach)]).toEqual([true, false]);
});

test("Telepathy's words reach one mind", () => {
  const firm = new Firm().onJob();
  firm.haunt("Telepathy", { target: firm.bo.id, words: "Come down." });
  expect([firm.log("p2").includes("Come down"), firm.log("p1").includes("Come down")]).toEqual([true, false]);
});

test("Silence lasts a round a success, and stops all talk", () => {
  const firm = facing().haunt("Silence", {}, scoring(5, 2));
  expect([firm.effect("silence")?.left, firm.blocked("p1", "interview")]).toEqual([
    2,
    "There is no sound here at all.",
  ]);
});

test("Conceal raises a meter's TN, Static the successes needed, and neither stops infrared", () => {
  const firm = facing().haunt("Conceal", { target: "hall" }, scoring(5, 2)).haunt("Spirit Static", {}, scoring(5, 2));
  const meter = { gear: firm.give("Improved PKE Meter") };
  expect([firm.act("p1", "use", meter, { faces: scoring(5, 2) }).rolled().tn, firm.known.power]).toEqual([5, null]);
  expect(firm.act("p1", "use", meter, { faces: scoring(5, 3), answers: [{ facts: ["power"] }] }).known.power).toBe(5);
  expect(firm.act("p1", "use", { gear: firm.give("Thermographic Goggles") }).log()).toContain("a pocket of cold");
});

test("Eyes of the Pack costs a point of Power for good, and carries powers to the victim's room", () => {
  const firm = facing().haunt("Eyes of the Pack", CLERK).act("gm", "drift", { room: "cellar" });
  expect(firm.haunt("Scare", { target: firm.ann.id }, scoring(4, 1)).ann.coolLost).toBe(1);
});

test("Electrical Chaos stops one machine for 10 minutes a success", () => {
  const firm = facing().haunt("Electrical Chaos", { target: new Firm().ann.gear[0]!.id, tn: 5 }, scoring(5, 2));
  expect([firm.effect("failed")?.left, firm.blocked("p1", "power-up")]).toEqual([20, "You have no working pack."]);
});

test("a Focused ghost cannot flee, and only a Free Floating one ignores doors in a fight", () => {
  expect(facing({ traits: ["Focused"] }).blocked("gm", "flee")).toContain("Focused");
  const itsGo = (traits: string[]) =>
    new Firm().fighting({ traits }).act("p1", "pass").act("p2", "pass").act("p3", "pass");
  expect(() => itsGo([]).act("gm", "drift", { room: "cellar" })).toThrow("not a choice");
  expect(itsGo(["Free Floating"]).act("gm", "drift", { room: "cellar" }, { faces: INITIATIVE }).ghost.room).toBe(
    "cellar",
  );
  expect(itsGo(["Vapor"]).blocked("gm", "attack")).toContain("cannot strike");
});

test("Class III becomes IV when it is named, and with its motive is laid to rest by 3 net successes that add up", () => {
  const firm = facing().clue("search", { tells: "identity" }).clue("interview", { tells: "motive" });
  firm.act("p1", "search", {}, { faces: scoring(3, 1) });
  expect(firm.known).toMatchObject({ name: "Ambrose Finch", class: "IV" });
  expect(firm.blocked("p1", "reason")).toContain("and what it wants");
  firm
    .act("p1", "interview", {}, { faces: scoring(3, 1) })
    .act("p1", "reason", {}, { faces: [...scoring(3, 2), ...scoring(3, 1)] });
  expect(firm.known).toMatchObject({ fate: null, calm: 1 });
  expect(firm.act("p2", "reason", {}, { faces: [...scoring(3, 0), ...scoring(3, 2)] }).known.calm).toBe(1);
  expect(firm.act("p3", "reason", {}, { faces: [...scoring(3, 2), ...scoring(3, 0)] }).known.fate).toBe("rested");
});

test.each([
  [true, 0],
  [false, 1],
])("a Repeater whose source is stopped (%s) leaves %i ghosts to come back", (stopped, left) => {
  const firm = facing({ traits: ["Repeater"], source: "the bell" }).clue("search", { tells: "source" });
  firm.act("gm", "show-part", { part: firm.idOf("Clue 1") });
  if (stopped) firm.act("p1", "stop-source");
  firm.known.fate = "trapped";
  expect(firm.act("gm", "close-job").state.hidden.ghosts.filter(({ ended }) => !ended)).toHaveLength(left);
});

test("what the GM prepares, and what an unseen ghost does out of sight, leaves no trace for a player", () => {
  const firm = new Firm().onJob();
  const seen = () => JSON.stringify([firm.view("p1"), firm.log("p1")]);
  const before = seen();
  firm.clue("search").act("gm", "charge-room", { room: "stairs" }).act("gm", "drift", { room: "stairs" });
  firm.act("gm", "absorb", {}, { faces: dice(5, 5) }).act("gm", "revise-ghost", { sheet: { class: "V", power: 20 } });
  expect([seen(), powerOf(firm.ghost), firm.ghost.room]).toEqual([before, 25, "stairs"]);
});

test("the GM can redraw a room's doors, and a room with none cannot be reached", () => {
  const firm = new Firm().onJob().act("gm", "set-doors", { room: "stairs", doors: ["hall"] });
  expect(() => firm.act("p1", "go", { room: "cellar" })).toThrow("not a choice");
});
