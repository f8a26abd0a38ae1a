import { expect, test } from "vitest";
import { conditionOf } from "../../../src/games/new-busters/state/condition.ts";
import { nameOf } from "../../../src/games/new-busters/state/names.ts";
import { acting } from "../../../src/games/new-busters/state/order.ts";
import { dice, Firm, INITIATIVE, scoring } from "./firm.ts";

const actor = (firm: Firm) => nameOf(firm.state, acting(firm.state)?.id ?? null);

test("Moves 6 with a 6 and a 2 is initiative 14, with no further die; Moves under 3 rolls nothing", () => {
  const firm = new Firm().facing();
  firm.ann.attributes.moves = 6;
  firm.bo.attributes.moves = 2;
  firm.act("gm", "start-fight", {}, { faces: [6, 2, 5, 1] });
  expect(firm.state.fight?.order.map(({ score }) => score)).toEqual([14, 8, 4, 2]);
});

test("15 and 11 act twice and 10 once; then all roll again, and Action Pools refresh", () => {
  const firm = new Firm().facing();
  for (const buster of firm.state.busters) buster.attributes.moves = 6;
  firm.act("gm", "start-fight", {}, { faces: [4, 5, 2, 2, 2, 3, 1] });
  firm.ann.actionUsed = 3;
  const order = [1, 2, 3, 4, 5].map(() => [actor(firm), firm.act("gm", "pass")][0]);
  expect([...order, actor(firm)]).toEqual(["Ann", "Cy", "Bo", "The Night Porter", "Ann", "Cy"]);
  firm.act("gm", "pass", {}, { faces: [1, 1, 1, 2, 1, 3, 1] });
  expect([firm.state.fight?.turn, firm.ann.actionUsed]).toEqual([2, 0]);
});

test("a tie goes to Moves, and then to a die", () => {
  const firm = new Firm().facing();
  firm.ghost.attributes.moves = 4;
  firm.act("gm", "start-fight", {}, { faces: [3, 3, 1, 2, 1, 6] });
  expect(firm.state.fight?.order.map(({ id }) => nameOf(firm.state, id))).toEqual([
    "The Night Porter",
    "Bo",
    "Ann",
    "Cy",
  ]);
});

test("the slowest declares first, and a declaration binds while it is possible", () => {
  const firm = new Firm({ declarations: true }).fighting();
  expect(firm.blocked("p1", "declare")).toBe("The Night Porter declares first.");
  firm
    .act("gm", "declare")
    .act("p3", "declare")
    .act("p2", "declare", { deed: "trap" })
    .act("p1", "declare", { deed: "attack" });
  expect([firm.blocked("p1", "contain"), firm.blocked("p2", "contain")]).toEqual([
    'You declared "Attack".',
    "It is Ann's go.",
  ]);
  expect(firm.act("p1", "pass").blocked("p2", "contain")).toBeUndefined();
});

test("a declaration binds to its target, and one whose target is gone may do anything", () => {
  const declared = () =>
    new Firm({ declarations: true })
      .fighting()
      .act("gm", "declare")
      .act("p3", "declare")
      .act("p2", "declare")
      .act("p1", "declare", { deed: "attack", target: new Firm().state.busters[2]!.id });
  const firm = declared();
  expect(firm.log("p2")).toContain("Ann means to attack (Cy).");
  expect(() => firm.act("p1", "attack", { target: firm.bo.id })).toThrow("not a choice");
  expect(firm.blocked("p1", "contain")).toBe('You declared "Attack".');
  firm.act("gm", "place", { who: firm.state.busters[2]!.id, room: "stairs" });
  expect([firm.blocked("p1", "contain"), firm.blocked("p1", "attack")]).toEqual([undefined, undefined]);
});

test("with two ghosts, a stream goes at the one declared", () => {
  const firm = new Firm({ declarations: true }).facing();
  firm.state.hidden.ghosts.push({ ...structuredClone(firm.ghost), id: "twin", alias: "The Twin" });
  firm.act("gm", "manifest", { ghost: "twin" }).act("p1", "power-up");
  firm.act("p1", "engage", {}, { faces: [...INITIATIVE, 2] });
  firm.act("gm", "declare").act("gm", "declare").act("p3", "declare").act("p2", "declare");
  firm.act("p1", "declare", { deed: "contain", target: "twin" });
  expect(() => firm.act("p1", "contain", { ghost: "ghost" })).toThrow("not a choice");
  firm.act("p1", "contain", { pool: 0 }, { faces: dice(3, 5), answers: [{ dice: 0 }] });
  expect(firm.state.sightings.map(({ holders }) => holders.length)).toEqual([0, 1]);
});

test("the GM's modifier changes the TN of that action", () => {
  const firm = new Firm().fighting();
  firm.state.fight!.order[0]!.modifier = 2;
  expect(firm.act("p1", "test", {}, { faces: dice(3, 2) }).rolled().tn).toBe(6);
});

test("the GM's modifier applies to a ghost's power too, and not to its victim's resistance", () => {
  const firm = new Firm().fighting().itsGo();
  for (const place of firm.state.fight!.order) place.modifier = 2;
  firm.haunt("Mind Probe", { target: firm.ann.id }, [...dice(5 + 3, 2), ...INITIATIVE]);
  expect([firm.tnOf("Mind Probe"), firm.tnOf("Ann resists")]).toEqual([3 + 2, 5]);
});

test.each([
  ["Fists", 3, "stun"],
  ["Blade", 3, "wounds"],
  ["Pistol", 4, "wounds"],
  ["Rifle", 6, "wounds"],
  ["Shotgun", 8, "wounds"],
  ["Proton Wand", 10, "wounds"],
] as const)("a hit with %s does %id6 to %s", (weapon, count, track) => {
  const firm = new Firm().fighting();
  firm.give(weapon);
  firm.ann.skills.push({ id: "edge", name: "Edged Weapons", rating: 3, link: "brawn" });
  firm.act(
    "p1",
    "attack",
    { weapon, pool: 0 },
    { answers: [{ dice: 0 }], faces: [...scoring(3, 1), ...dice(count + (track === "wounds" ? 3 : 0), 1)] },
  );
  expect(firm.bo[track]).toBe(count);
});

test("a tie misses, every 2 net successes after the first add a die, and only melee is parried", () => {
  const punch = (faces: number[]) =>
    new Firm().fighting().act("p1", "attack", { pool: 3 }, { answers: [{ dice: 1, how: "parry" }], faces });
  expect(punch([...scoring(6, 1), 4]).bo).toMatchObject({ stun: 0, actionUsed: 1 });
  expect(punch([...scoring(6, 3), 4, ...dice(3, 1)]).bo.stun).toBe(3);
  expect(punch([...scoring(6, 6), 4, ...dice(5, 1)]).log()).toContain("Bo parries");
  const shot = new Firm()
    .fighting()
    .act("p1", "attack", { weapon: "Proton Wand", pool: 0 }, { answers: [{ dice: 0 }], faces: dice(3, 2) });
  expect(shot.asked[0]?.about).toMatchObject({ melee: false });
});

test("pool dice at most double the skill, and a ghost cannot be attacked", () => {
  expect(() => new Firm().fighting().act("p1", "attack", { pool: 4 })).toThrow("from 0 to 3");
  expect(() => new Firm().fighting().act("p1", "attack", { target: "ghost" })).toThrow("not a choice");
});

test("armor takes its dice off Physical damage only, and a fall is a d6 per 10 feet, rounded up", () => {
  const firm = new Firm();
  firm.ann.armor = 2;
  firm
    .act("gm", "harm", { kind: "fall", amount: 21 }, { faces: [6, 6, 1, 3, 4, ...dice(3, 2)] })
    .act("gm", "harm", { kind: "mental" }, { faces: [6] });
  expect(firm.ann).toMatchObject({ wounds: 6, stun: 6 });
});

test("Body soaks Physical damage at TN 4, a point a success, unless the table turns that off", () => {
  const firm = new Firm().act("gm", "harm", { kind: "physical" }, { faces: [6, 4, 5, 3] });
  expect(firm.ann.wounds).toBe(4);
  firm.state.house.soakTn = 0;
  expect(firm.act("gm", "harm", { kind: "physical" }, { faces: [6] }).ann.wounds).toBe(10);
});

test("Body 6 is out at 0, alive at −5 and dead at −6; past −Will is a coma", () => {
  const { ann, state } = new Firm();
  ann.attributes.body = 6;
  expect([29, 30, 35, 36].map((wounds) => conditionOf(state, { ...ann, wounds }))).toEqual([
    undefined,
    "unconscious",
    "unconscious",
    "dead",
  ]);
  expect([14, 15, 18, 19].map((stun) => conditionOf(state, { ...ann, stun }))).toEqual([
    undefined,
    "passed out",
    "passed out",
    "in a coma",
  ]);
});

test("at Cool 0 a buster is out of the scene; a night restores all but wounds, which heal by Body", () => {
  const firm = new Firm().act("gm", "harm", { kind: "cool", amount: 20 });
  expect(firm.blocked("p1", "test")).toBe("Ann is out of the scene.");
  Object.assign(firm.ann, { wounds: 7, stun: 9, pointsUsed: 4 });
  expect(firm.act("gm", "night").ann).toMatchObject({ wounds: 4, stun: 0, coolLost: 0, pointsUsed: 0 });
});

test("the fallen lose their go, and the fight ends when nobody stands", () => {
  const firm = new Firm().fighting();
  const fell = (who: string) => firm.act("gm", "harm", { who, kind: "cool", amount: 15 });
  expect(actor(fell(firm.ann.id))).toBe("Bo");
  fell(firm.bo.id);
  expect(fell(firm.state.busters[2]!.id).state.fight).toBeNull();
});

test("a ghost with Telekinesis hurls things for its strength, in secret dice", () => {
  const firm = new Firm()
    .facing()
    .haunt("Telekinesis", {}, scoring(5, 3))
    .act("gm", "start-fight", {}, { faces: [1, 2, 3, 6] });
  firm.act(
    "gm",
    "attack",
    { weapon: "Hurled object", pool: 0 },
    { answers: [{ dice: 0 }], faces: [...scoring(4, 1), ...dice(4, 2)] },
  );
  expect([firm.ann.stun, firm.log("p1").includes("attacks")]).toEqual([8, false]);
});

test("somebody possessed acts for the GM, on their own go", () => {
  const firm = new Firm().facing();
  firm.haunt("Possession", { target: firm.ann.id }, dice(5, 5)).act("gm", "start-fight", {}, { faces: INITIATIVE });
  expect(firm.blocked("p1", "attack")).toBe("Ann is possessed.");
  firm.act("gm", "attack", { pool: 0 }, { answers: [{ dice: 0 }], faces: [...scoring(4, 1), 2, 2, 2] });
  expect(firm.bo.stun).toBe(6);
});

test("a buster who has fled the room is offered the way back, and not the stream", () => {
  const firm = new Firm({ declarations: true }).fighting().act("gm", "declare");
  firm.act("gm", "place", { who: firm.state.busters[2]!.id, room: "stairs" });
  for (const deed of ["contain", "trap"])
    expect(() => firm.act("p3", "declare", { deed })).toThrow("No ghost is in this room");
  expect(firm.act("p3", "declare").log()).toContain("Cy means to move.");
});
