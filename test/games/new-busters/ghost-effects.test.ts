import { expect, test } from "vitest";
import { namesOf } from "../../../src/games/new-busters/catalogue/entries.ts";
import { GHOST_POWERS } from "../../../src/games/new-busters/catalogue/ghosts.ts";
import { ghostPowerOf } from "../../../src/games/new-busters/ghosts/powers.ts";
import { dice, Firm, INITIATIVE, scoring } from "./firm.ts";

const facing = (ghost = {}) => new Firm().facing(ghost).withClerk();
const itsGo = (firm: Firm) => firm.act("p1", "pass").act("p2", "pass").act("p3", "pass");
const fight = (firm: Firm) => firm.act("gm", "start-fight", {}, { faces: INITIATIVE });
const CLERK = { target: "clerk" };
const OVERCOME = [...scoring(5, 3), ...scoring(3, 1)];
const UNDEFENDED = [{ dice: 0 }];

test.each(namesOf(GHOST_POWERS).filter((name) => name !== "Enhanced" && name !== "Telepathy"))(
  "%s changes the table",
  (name) => {
    const firm = facing();
    const { on, roll } = ghostPowerOf(firm.state, name);
    const aim = {
      nobody: {},
      one: CLERK,
      anything: CLERK,
      many: { targets: ["clerk"] },
      machine: { target: "vase", tn: 4 },
    };
    const element = name === "Create/Control Element";
    const faces = roll === "opposed" ? OVERCOME : roll ? [...scoring(5, 3), ...dice(element ? 3 : 0, 1)] : [];
    const table = () => JSON.stringify([firm.state.effects, firm.state.hidden.effects, firm.state.people]);
    const before = table();
    firm.haunt(name, aim[on], faces, element ? UNDEFENDED : []);
    expect(table()).not.toBe(before);
  },
);

test("controlled animals attack with a die a point of Power, even for a ghost that cannot strike", () => {
  const firm = itsGo(fight(facing({ traits: ["Vapor"] }).haunt("Control Animals")));
  const faces = [...scoring(5, 1), 3, 4, ...INITIATIVE];
  firm.act("gm", "attack", { ...CLERK, weapon: "Animals" }, { faces, answers: UNDEFENDED });
  expect([firm.state.people[0]?.wounds, firm.log("p1").includes("A wave of animals hits Clerk")]).toEqual([7, true]);
});

test("Telekinesis hurls things for its strength in dice", () => {
  const firm = itsGo(fight(facing().haunt("Telekinesis", {}, scoring(5, 1))));
  const faces = [...scoring(4, 1), 3, 4, ...INITIATIVE];
  firm.act("gm", "attack", { ...CLERK, weapon: "Hurled object", pool: 0 }, { faces, answers: UNDEFENDED });
  expect(firm.state.people[0]?.stun).toBe(7);
});

test("Mind Probe shows the GM a victim's memories, and takes 1 off the TN to Scare them", () => {
  const firm = facing();
  const at = { target: firm.ann.id };
  firm.ann.details.past = "She lost a dog.";
  firm.haunt("Mind Probe", at, OVERCOME, UNDEFENDED);
  expect([firm.log().includes("lost a dog"), firm.log("p2").includes("lost a dog")]).toEqual([true, false]);
  expect(firm.haunt("Scare", at, [2, 1, 1, 1, 1]).ann.coolLost).toBe(1);
  expect(firm.haunt("Scare", { target: firm.bo.id }, [2, 1, 1, 1, 1]).bo.coolLost).toBe(0);
});

test("each feeling planted in a witness is a secret +1 TN to question them", () => {
  const firm = facing()
    .haunt("Influence", CLERK, OVERCOME)
    .act("p1", "interview", {}, { faces: dice(3, 2) });
  expect([firm.rolled().tn, JSON.stringify(firm.lines.at(-2)).includes("Influenced")]).toEqual([6, false]);
});

test("what happens in one mind is told to that one alone, and only when it works", () => {
  const firm = facing().act("gm", "vanish");
  const seen = () => JSON.stringify([firm.view("p2"), firm.log("p2")]);
  const before = seen();
  firm.haunt("Influence", { ...CLERK, words: "Dread." }, OVERCOME).haunt("Manipulate Dream", CLERK, OVERCOME);
  expect(seen()).toBe(before);
  firm.act("gm", "manifest");
  firm.haunt("Create Illusion", { targets: [firm.ann.id], words: "A pit." }, dice(5, 2));
  firm.haunt("Create Illusion", { targets: [firm.ann.id], words: "A tiger." }, dice(5, 5));
  expect([firm.log("p1").match(/A (pit|tiger)/g), firm.log("p2").includes("tiger")]).toEqual([["A tiger"], false]);
});

test("a fight wakes a dreamer, and nobody dreams in one", () => {
  const firm = itsGo(fight(facing().haunt("Manipulate Dream", CLERK, OVERCOME)));
  expect(firm.effect("dreaming")).toBeUndefined();
  expect(() => firm.haunt("Manipulate Dream", CLERK)).toThrow("daydreaming");
});

test("a concealed bystander is gone for the scene, except to second sight; a concealed room is harder to search", () => {
  const firm = facing().haunt("Conceal", CLERK, scoring(5, 1)).haunt("Conceal", { target: "hall" }, scoring(5, 2));
  firm.give("Kirlian Goggles");
  expect(["gm", "p1", "p2"].map((seat) => firm.view(seat).people.length)).toEqual([1, 1, 0]);
  expect(firm.act("p2", "search", {}, { faces: dice(3, 2) }).rolled().tn).toBe(6);
  expect(firm.act("gm", "new-scene").view("p2").people).toHaveLength(1);
});

test.each([
  ["Containment Trap", 5],
  ["Improved Containment Trap", 3],
])("under a Levitating ghost, a %s is thrown at TN %i", (name, tn) => {
  const firm = fight(facing().haunt("Levitate").act("p1", "power-up"));
  firm.bo.gear[1]!.name = name;
  firm.act("p1", "contain", { pool: 0 }, { faces: dice(3, 5), answers: UNDEFENDED });
  expect(firm.act("p2", "trap", { pool: 0 }, { faces: dice(3, 5) }).rolled().tn).toBe(tn);
});

test("Control Actions lasts by the victim's actions, however many passes go by without one", () => {
  const firm = facing();
  firm.ghost.attributes.moves = 12;
  firm.act("gm", "start-fight", {}, { faces: [6, 5, 4, ...dice(4, 3)] });
  firm.haunt("Control Actions", { target: firm.ann.id }, OVERCOME, UNDEFENDED);
  expect(firm.blocked("p1", "pass")).toBe("It is the GM's go.");
  firm.act("gm", "pass").act("p2", "pass").act("p3", "pass").act("gm", "pass");
  firm.act("gm", "pass", {}, { faces: [6, 5, 4, ...dice(4, 1)] });
  expect(firm.effect("controlled")?.left).toBe(1);
  expect(firm.act("gm", "pass").act("gm", "pass").effect("controlled")).toBeUndefined();
});

test("a possessed witness has no memories to share until they are freed", () => {
  const firm = facing().clue("interview").haunt("Possession", CLERK, dice(5, 5));
  expect(firm.act("p1", "interview", {}, { faces: dice(3, 5) }).state.job?.found).toEqual([]);
  expect(firm.act("gm", "manifest").log("p1")).toContain("pouring out of Clerk");
  expect(firm.act("p1", "interview", {}, { faces: dice(3, 5) }).state.job?.found).toHaveLength(1);
});

test("a possessed object fights for its ghost, and a possessed room locks its doors", () => {
  const firm = itsGo(fight(facing().haunt("Possession", { target: "vase" }, dice(5, 5))));
  const faces = [...scoring(4, 1), 1, 2, 3, ...INITIATIVE];
  firm.act("gm", "attack", { ...CLERK, pool: 0 }, { faces, answers: UNDEFENDED });
  expect([firm.state.people[0]?.stun, firm.log("p1").includes("The vase hits Clerk")]).toEqual([6, true]);
  const locked = facing().haunt("Possession", { target: "hall" }, [6, 2, 2, 2, 2, 3]);
  expect(locked.blocked("p1", "go")).toContain("doors will not open");
});

test("a ghost goes where its host runs", () => {
  const firm = facing()
    .haunt("Possession", CLERK, dice(5, 5))
    .haunt("Scare", CLERK, [...dice(5, 5), 1]);
  expect(firm.ghost.room).toBe("stairs");
});

test("Eyes of the Pack on a buster outlasts the ghost's flight, and the job", () => {
  const firm = facing().haunt("Eyes of the Pack", { target: new Firm().ann.id });
  expect(firm.act("gm", "flee").act("gm", "close-job").act("gm", "go-home").effect("marked")).toBeDefined();
});

test.each([
  [7, 0],
  [8, 1],
])("in a place of power %i, anybody glimpses %i hidden ghosts", (power, count) => {
  expect(
    facing().act("gm", "vanish").act("gm", "charge-room", { room: "hall", power }).view("p1").glimpses,
  ).toHaveLength(count);
});

const ADDED = [
  ["stun", [3, 4], { stun: 7 }],
  ["wound", [3, 4], { wounds: 12 }],
  ["chill", [], { coolLost: 7 }],
  ["heal", [], { wounds: 3 }],
  ["calm", [], { coolLost: 3 }],
  ["bind", [], { kind: "bound", left: 2 }],
  ["shield", [], { kind: "shielded", amount: 2 }],
] as const;

test.each(ADDED)(
  "two successes of an added power that can %s are applied, by ghost or mystic",
  (result, more, after) => {
    for (const kind of ["ghost-power", "power"]) {
      const firm = facing().act("gm", "invent", { kind, name: "Slime", text: "Everything drips.", tn: 5, result });
      const clerk = Object.assign(firm.state.people[0]!, { wounds: 5, coolLost: 5 });
      const faces = [5, 5, 4, 4, 4, ...more];
      firm.ann.powers.push({ id: "own", name: "Slime", rating: 5 });
      if (kind === "power") fight(firm).act("p1", "power", { power: "Slime", pool: 0, ...CLERK }, { faces });
      else firm.haunt("Slime", CLERK, faces);
      expect({ ...clerk, ...firm.state.effects[0] }).toMatchObject(after);
      expect(firm.log("p2").includes("\nEverything drips.")).toBe(kind === "power");
    }
  },
);
