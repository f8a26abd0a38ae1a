import { expect, test } from "vitest";
import { keysOf } from "../../../src/engine/records.ts";
import { ghostPowerOf } from "../../../src/games/new-busters/actions/ghosts/power-tests.ts";
import { GHOST_POWERS } from "../../../src/games/new-busters/catalogue/ghost-powers.ts";
import { dice, Firm, INITIATIVE, plain, scoring } from "./firm.ts";

const facing = (ghost = {}) => new Firm().facing(ghost).withClerk();
const fight = (firm: Firm) => firm.act("gm", "start-fight", {}, { faces: INITIATIVE });
const CLERK = { target: "clerk" };
const OVERCOME = [...scoring(5, 3), ...scoring(3, 1)];
const UNDEFENDED = [{ dice: 0 }];

test.each(keysOf(GHOST_POWERS).filter((name) => name !== "Enhanced" && name !== "Telepathy"))(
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
  const firm = fight(facing({ traits: ["Vapor"] }).haunt("Control Animals")).itsGo();
  const faces = [...scoring(5, 1), 3, 4, ...dice(3, 2), ...INITIATIVE];
  firm.act("gm", "attack", { ...CLERK, weapon: "Animals" }, { faces, answers: UNDEFENDED });
  expect([firm.state.people[0]?.wounds, firm.log("p1").includes("A wave of animals hits Clerk")]).toEqual([7, true]);
});

test("animals and hurled things reach as far as the ghost's Power allows", () => {
  const firm = facing().haunt("Control Animals").haunt("Telekinesis", {}, scoring(5, 1));
  fight(firm.act("gm", "place", { who: "clerk", room: "cellar" })).itsGo();
  expect(() => firm.act("gm", "attack", { ...CLERK, weapon: "Hurled object" })).toThrow("not a choice");
  firm.act(
    "gm",
    "attack",
    { ...CLERK, weapon: "Animals" },
    { faces: [...dice(5, 2), ...INITIATIVE], answers: UNDEFENDED },
  );
  expect(firm.log()).toContain("A wave of animals misses Clerk");
});

test.each([
  [1, ["hall"]],
  [2, ["hall", "stairs"]],
  [5, ["hall", "stairs", "cellar"]],
])("Mist with %i successes fills %j", (hits, rooms) => {
  expect(
    facing()
      .haunt("Mist", {}, scoring(5, hits))
      .state.effects.map(({ on }) => on),
  ).toEqual(rooms);
});

test("Silence reaches a yard a point of Power, and Telepathy a mile", () => {
  const silent = (power: number) =>
    facing({ power })
      .haunt("Silence", {}, dice(power, 5))
      .state.effects.map(({ on }) => on);
  expect([silent(10), silent(11)]).toEqual([["hall"], ["hall", "stairs"]]);
  const firm = facing({ power: 2 }).add("places", { name: "Docks", doors: ["Cellar"], away: 4000 });
  firm.act("gm", "place", { who: "clerk", room: firm.idOf("Docks") });
  expect(() => firm.haunt("Telepathy", CLERK)).toThrow("not a choice");
  firm.ghost.power = 3;
  expect(firm.haunt("Telepathy", CLERK).log()).toContain("Clerk hears a voice");
});

test("through Eyes of the Pack, a power that fills a place can be used where the victim is", () => {
  const firm = facing().haunt("Eyes of the Pack", CLERK).act("gm", "drift", { room: "cellar" });
  firm.haunt("Mist", { room: "hall" }, scoring(4, 1)).haunt("Create Illusion", { targets: ["clerk"] }, dice(4, 5));
  expect([firm.effect("mist")?.on, firm.effect("illusion")?.on]).toEqual(["hall", "hall"]);
  expect(() => firm.haunt("Silence", { room: "stairs" })).toThrow("not a choice");
});

test("a Class VII uses its powers through a lesser ghost", () => {
  const scares = (kind: string) => {
    const firm = new Firm().onJob({ class: kind }).withClerk().act("gm", "manifest");
    firm.act("gm", "add-ghost", { sheet: { class: "I", power: 1 }, room: "hall" });
    return firm.haunt("Scare", CLERK, scoring(5, 1)).state.people[0]?.coolLost;
  };
  expect(scares("VII")).toBe(1);
  expect(() => scares("VI")).toThrow("Nobody is within reach");
});

test("a concealed buster is lost to their friends' sight and help, but not to their own", () => {
  const firm = facing();
  firm.haunt("Conceal", { target: firm.bo.id }, scoring(5, 1)).bo.wounds = 3;
  expect(["gm", "p1", "p2"].map((seat) => firm.view(seat).busters[1]?.room)).toEqual(["hall", null, "hall"]);
  expect(() => firm.use("Emergency Kit")).toThrow("of use now");
  expect(firm.act("p2", "go", { room: "stairs", together: false }).log("p1")).not.toContain("Bo goes");
  expect(firm.act("gm", "new-scene").view("p1").busters[1]?.room).toBe("stairs");
});

test("a ghost that conceals itself is harder for a meter wherever it goes", () => {
  const firm = facing().haunt("Conceal", { target: "ghost" }, scoring(5, 2)).act("gm", "drift", { room: "cellar" });
  expect(firm.use("PKE Meter", dice(3, 2)).rolled().tn).toBe(7 + 2);
});

test("Telekinesis hurls things for its strength in dice", () => {
  const firm = fight(facing().haunt("Telekinesis", {}, scoring(5, 1))).itsGo();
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
  const firm = fight(facing().haunt("Manipulate Dream", CLERK, OVERCOME)).itsGo();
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

const controlling = (firm: Firm, target: string) => firm.haunt("Control Actions", { target }, OVERCOME);

test("outside a fight, control outlasts whatever others do, and ends when its actions have been dictated", () => {
  const firm = facing();
  controlling(firm, firm.ann.id).act("p2", "pass").act("gm", "pass-time", { minutes: 30 });
  expect(firm.blocked("p1", "search")).toBe("Ann is not in control.");
  firm.act("gm", "dictate", { order: "move", room: "cellar" }).act("gm", "dictate", { words: "She sings." });
  expect([firm.ann.room, firm.effect("controlled"), firm.blocked("p1", "search")]).toEqual([
    "cellar",
    undefined,
    undefined,
  ]);
});

test("a ghost can make a buster use their gear: a pack, an instrument or a full trap", () => {
  const firm = facing();
  const goggles = firm.give("Thermographic Goggles");
  controlling(firm, firm.ann.id)
    .act("gm", "dictate", { order: "pack" })
    .act("gm", "dictate", { order: "use", gear: goggles });
  expect([firm.ann.packOn, firm.log().includes("a pocket of cold")]).toEqual([true, true]);
  firm.state.hidden.ghosts.push({ ...structuredClone(firm.ghost), id: "mate", room: null });
  firm.ann.gear[1]!.caught = ["mate"];
  expect(controlling(firm, firm.ann.id).act("gm", "dictate", { order: "open" }).log()).toContain(
    "slips out of the trap",
  );
});

test("a bystander who is taken over in a fight rolls for a place in it, and has one while the control lasts", () => {
  const firm = fight(facing()).itsGo();
  firm.haunt("Control Actions", CLERK, [...scoring(5, 2), ...scoring(3, 1), 2]);
  expect(firm.state.fight?.order.at(-1)).toMatchObject({ id: "clerk", score: 5 });
  firm.act("gm", "attack", { pool: 0 }, { faces: [...scoring(3, 1), 1, 1, 1, ...INITIATIVE], answers: UNDEFENDED });
  expect([firm.ann.stun, firm.state.fight?.order.length]).toEqual([3, 4]);
});

test("control ends when the ghost is gone", () => {
  expect(controlling(facing(), "clerk").act("gm", "flee").effect("controlled")).toBeUndefined();
});

test.each([
  ["Fists", 6, "stun"],
  ["Pistol", 4, "wounds"],
] as const)("a possessor has its host's Brawn and weapon: %s does %id6", (weapon, count, track) => {
  const firm = facing({ skills: { Brawl: 4, Gunnery: 4 } });
  Object.assign(firm.state.people[0]!, { weapon: "Pistol" }).attributes.brawn = 6;
  fight(firm.haunt("Possession", CLERK, dice(5, 5))).itsGo();
  const faces = [...scoring(4, 1), ...dice(count + (track === "wounds" ? 3 : 0), 1), ...INITIATIVE];
  expect(firm.act("gm", "attack", { weapon, pool: 0 }, { faces, answers: UNDEFENDED }).ann[track]).toBe(count);
  expect(firm.log("p1")).toContain("Clerk hits Ann");
});

test("a possessed witness has no memories to share until they are freed", () => {
  const firm = facing().clue("interview").haunt("Possession", CLERK, dice(5, 5));
  expect(firm.act("p1", "interview", {}, { faces: dice(3, 5) }).state.story?.clues).toEqual([]);
  expect(firm.act("gm", "manifest").log("p1")).toContain("pouring out of Clerk");
  expect(firm.act("p1", "interview", {}, { faces: dice(3, 5) }).state.story?.clues).toHaveLength(1);
});

test("a possessed object fights for its ghost, and a possessed room locks its doors", () => {
  const firm = fight(facing().haunt("Possession", { target: "vase" }, dice(5, 5))).itsGo();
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
  ["wound", [3, 4, 2, 2, 2], { wounds: 12 }],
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

test("from Class II up a ghost can strike and hurl things, and a Class I cannot", () => {
  const armed = (kind: string) => fight(facing({ class: kind }).haunt("Telekinesis", {}, scoring(5, 1))).itsGo();
  expect([armed("I").blocked("gm", "attack"), armed("II").blocked("gm", "attack")]).toEqual([
    expect.stringContaining("cannot strike"),
    undefined,
  ]);
});

test("a possessed buster attacks with the ghost's skill, and their own Brawn", () => {
  const firm = new Firm().facing({ skills: { Brawl: 6 }, attributes: { ...plain("").attributes, brawn: 5 } });
  firm.haunt("Possession", { target: firm.ann.id }, dice(5, 5)).act("gm", "start-fight", {}, { faces: INITIATIVE });
  const blow = { target: firm.bo.id, weapon: "Fists", pool: 4 };
  firm.act("gm", "attack", blow, { faces: [...scoring(6 + 4, 1), ...dice(3, 2)], answers: [{ dice: 0 }] });
  expect([firm.bo.stun, firm.ann.actionUsed]).toEqual([6, 4]);
});

test("in a fight, a possessed bystander takes an order on the possessor's go, and uses it up", () => {
  const firm = new Firm().facing().withClerk().haunt("Possession", { target: "clerk" }, dice(5, 5));
  firm.act("gm", "start-fight", {}, { faces: INITIATIVE });
  expect(firm.blocked("gm", "dictate")).toBe("It is Ann's go.");
  firm.itsGo().act("gm", "dictate", { order: "move", room: "stairs" }, { faces: INITIATIVE });
  expect([firm.state.people[0]!.room, firm.ghost.room, firm.state.fight!.turn]).toEqual(["stairs", "stairs", 2]);
});

test("a concealed buster is heard on the radio while in range, and the caller cannot tell whether they are", () => {
  const firm = new Firm().facing();
  firm.give("Headset Radios", { lentTo: firm.bo.id });
  firm.haunt("Conceal", { target: firm.bo.id }, dice(5, 5));
  expect(firm.act("p1", "radio", { words: "Near?" }).log("p2")).toContain("Near?");
  Object.assign(firm.state.rooms[2]!, { away: 5000 });
  firm.bo.room = "cellar";
  expect(firm.act("p1", "radio", { words: "Far?" }).log("p1")).toContain("Far?");
  expect(firm.log("p2")).not.toContain("Far?");
});

test("nobody sees a concealed buster lead the way, or follow", () => {
  const concealed = () => {
    const firm = new Firm().facing();
    return firm.haunt("Conceal", { target: firm.bo.id }, dice(5, 5));
  };
  const led = concealed().act("p2", "go", { room: "cellar" });
  expect(led.log("p2")).toContain("Bo leads the way to the Cellar.");
  expect(led.log("p1")).toContain("Ann and Cy go to the Cellar.");
  expect(led.log("p1")).not.toContain("Bo leads");
  const followed = concealed().act("p3", "go", { room: "stairs", together: false }).act("p1", "go", { room: "cellar" });
  expect(followed.log("p3")).toContain("Ann goes to the Cellar.");
});
