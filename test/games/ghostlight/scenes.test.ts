import { expect, test } from "vitest";
import { Evening, WIN } from "./evening.ts";

function split() {
  const evening = new Evening();
  const hound = evening.bound();
  return { evening: evening.act("gm", "scene", { ghosts: [evening.may.id] }), hound };
}

test("a ghost that a scene is not for can neither act in it nor be fought, and nor can its chimera", () => {
  const { evening } = split();
  expect(evening.blocked("p1", "attempt")).toBe("This scene is happening without you.");
  expect(evening.blocked("p2", "fight")).toBe("There is nobody to fight.");
  expect(evening.view("p1").go).toBe("p2");
});

test("it may join the scene, and brings its chimera", () => {
  const { evening, hound } = split();
  evening.act("p1", "join-scene").act("p1", "attempt", { against: "easy" }, { faces: [3, 3, ...WIN.slice(2)] });
  expect(evening.view("p2").figures.find(({ id }) => id === hound.id)).toMatchObject({ elsewhere: false });
});

test("the next scene is for everybody again", () => {
  expect(split().evening.act("gm", "scene").blocked("p1", "attempt")).toBeUndefined();
});

/** Leonard is at the yard, with a wall, a Stimulus, a chimera and his Drive called on, when the GM cuts to May. */
function cutAway() {
  const evening = new Evening().at({});
  const yard = evening.state.scene.place;
  evening.act("gm", "scene", { place: yard, text: "A gate creaks.", ghosts: [evening.leonard.id] });
  evening.act("gm", "obstacle", { name: "A wall", harmless: true }).act("gm", "stir", { stimulus: "s1" });
  const hound = evening.summon();
  evening.act("p1", "attempt", { drive: "d1" }, { faces: [1, 1, 6, 6] });
  evening
    .act("gm", "scene", { place: "The burnt mill", ghosts: [evening.may.id] })
    .act("gm", "obstacle", { name: "A door" });
  const showing = () => [evening.state.obstacles.map(({ name }) => name), hound.present];
  return { evening, yard, showing };
}

test("cutting between the halves of a party keeps each one's scene, and a Drive is paid for once", () => {
  const { evening, showing } = cutAway();
  expect([showing(), evening.leonard.vitality]).toEqual([[["A door"], false], 5]);
  expect(evening.act("gm", "cut") && showing()).toEqual([["A wall"], true]);
  expect([evening.state.scene.told, evening.blocked("p2", "attempt")]).toEqual([
    "A gate creaks.",
    expect.stringContaining("without you"),
  ]);
  evening.act("p1", "attempt", {}, { faces: [3, 3, 1, 1] });
  expect(evening.modifiers()).toEqual({ Anger: 4, "Stimulus: Reckless friends": 1, Drive: 4 });
  expect(evening.act("gm", "cut") && showing()).toEqual([["A door"], false]);
  expect([evening.act("gm", "scene").leonard.vitality, evening.state.waiting]).toEqual([4, []]);
});

test("setting a scene for the same ghosts at the same place is cutting back, unless it has a new title", () => {
  const back = (title: string) => {
    const { evening, yard, showing } = cutAway();
    return [
      evening.act("gm", "scene", { place: yard, title, ghosts: [evening.leonard.id] }).leonard.vitality,
      showing(),
    ];
  };
  expect([back(""), back("Later")]).toEqual([
    [5, [["A wall"], true]],
    [4, [[], false]],
  ]);
});

test("a ghost that joins the other half leaves its own scene, and is told the price first", () => {
  const { evening, showing } = cutAway();
  expect(evening.offer("p1", "join-scene").confirm).toContain("takes 1 Vitality now");
  expect(evening.act("p1", "join-scene").leonard).toMatchObject({ vitality: 4, calling: "", elsewhere: false });
  expect([showing(), evening.blocked("gm", "cut")]).toEqual([[["A door"], false], "No scene is waiting."]);
});

test("a ghost's last minutes end with its own scene, so joining another is the end of it, and it is told so first", () => {
  const { evening } = cutAway();
  evening.act("gm", "fulfil", { ghost: evening.leonard.id }, { answers: [{ choice: "end" }] });
  expect(evening.offer("p1", "join-scene").confirm).toContain("ends for good");
  expect(evening.act("p1", "join-scene").leonard.fate).toBe("fulfilled");
  expect(evening.log()).not.toContain("Leonard arrives");
  expect(evening.state.waiting).toEqual([]);
});

test("time passes for both halves, and ends both scenes", () => {
  const { evening } = cutAway();
  expect([evening.wait().leonard.vitality, evening.state.waiting, evening.state.obstacles]).toEqual([4, [], []]);
});

test("the place of a scene that is waiting cannot be removed", () => {
  const { evening, yard } = cutAway();
  expect(() => evening.act("gm", "remove", { what: yard })).toThrow("is not a choice");
});
