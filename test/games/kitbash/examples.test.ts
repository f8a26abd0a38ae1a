import { expect, test } from "vitest";
import { Crew, DROP, dice, WAND } from "./crew.ts";

// The author's own examples, with his numbers.

test("a Class V mist resists a trap with 3 successes, so the crew needs 6", () => {
  const sprung = (trapper: number) => {
    const crew = new Crew({ ghost: { name: "The Mist", class: 5, intensity: "Mist" } });
    crew.lasso(crew.ann).lasso(crew.bo).turn(crew.cy);
    const faces = [...dice(9, 3), ...dice(DROP, trapper), ...dice(WAND, 2), ...dice(WAND, 2)];
    return crew.act("p3", "trap", {}, { faces }).ghost.status;
  };
  expect([sprung(1), sprung(2)]).toEqual(["present", "trapped"]);
});

test("Slammer puts 3 of his 9 PKE into a 7-dice slam, gets no 6 and two 1s, and defends with 8", () => {
  const abilities = [
    { name: "Psychokinetic Slam", dice: 7 },
    { name: "Physical Slam", dice: 5 },
  ];
  const crew = new Crew({ players: ["Ann", "Bo"], ghost: { pke: 9, ectoplasm: 3, abilities } });
  const targets = [crew.ann.id, crew.bo.id];
  crew.act("gm", "haunt", { targets, boost: 3 }, { faces: [5, 5, 5, 5, 4, 3, 2, 2, 1, 1] });
  expect(crew.inFull()).toContain("Slammer spends 3 PKE, leaving 6.");
  expect([crew.ghost.pke, crew.ann.bumps, crew.bo.bumps, crew.asked]).toEqual([8, 6, 6, []]);
  crew.turn(crew.ann).act("p1", "blast", {}, { faces: [...dice(WAND), ...dice(8)] });
  expect(crew.endRound().ghost.pke).toBe(9);
});

const slimedForThree = () => new Crew().act("gm", "slime", {}, { faces: [6, 6, 6] });

test("slimed for 3, a buster is 3 dice down and gets one back each round", () => {
  const crew = slimedForThree();
  for (const count of [0, 1, 2, 3]) {
    crew.turn(crew.ann).act("p1", "test", { attribute: "contact" }, { faces: dice(count) });
    expect([crew.ann.slime, crew.ann.bumps]).toEqual([3 - count, 6]);
    crew.endRound();
  }
});

test("or, after one round of it, pays 1 Cool for those 3 dice", () => {
  expect(slimedForThree().endRound().act("p1", "shake-off").ann).toMatchObject({ slime: 0, cool: 2 });
});

test("Speedy, with a speed of 6, goes before a crew whose best Athletics is 4 and whose skills do not help", () => {
  const crew = new Crew({ ghost: { name: "Speedy", abilities: [{ name: "Speed", dice: 6, kind: "speed" }] } });
  crew.bo.attributes.athletics = 4;
  expect(crew.lasso(crew.bo).endRound().up).toBe("Speedy");
});

test("Robbie, at Athletics 4, is agreed to be faster than David at 5, and goes first unless the ghost is very fast", () => {
  const opener = (speed: number) => {
    const ghost = { name: "The Ghost", abilities: [{ name: "Speed", dice: speed, kind: "speed" }] };
    const crew = new Crew({ players: ["David", "Robbie"], ghost });
    const [david, robbie] = crew.state.busters;
    david!.attributes.athletics = 5;
    robbie!.attributes.athletics = 4;
    return crew.act("gm", "fastest", { who: robbie!.id }).lasso().endRound().up;
  };
  expect([0, 5, 6].map(opener)).toEqual(["Robbie", "Robbie", "The Ghost"]);
});

test("before the next buster goes, the GM looks in on one who is mending the boiler, and then returns", () => {
  const crew = new Crew().lasso();
  const boiler = { buster: crew.cy.id, attribute: "technology", what: "The boiler is still cold." };
  crew.act("p1", "next", { who: crew.bo.id }).act("gm", "cutaway", boiler, { answers: [{}], faces: dice(3, 1) });
  expect(crew.log()).toMatch(/Cut to Cy.*boiler.*Cy pulls it off.*Back to Bo/s);
  expect(crew.blocked("p2", "blast")).toBeUndefined();
});
