import { describe, expect, test } from "vitest";
import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import { Crew, dice } from "./crew.ts";

function onJob(fields = {}) {
  const crew = new Crew({ ghost: null });
  const job = { name: "A job", fee: 4000, time: 3, foes: [{ name: "Rattler" }], ...fields };
  return crew.begin(readBuiltIn(game.dialect, job));
}

describe("trying something", () => {
  test("haggling raises the fee by a quarter or lowers it by a tenth, and takes the time of a lead", () => {
    const haggled = (sixes) => onJob().act("p1", "test", { intent: "haggle" }, { faces: dice(3, sixes) }).state.job;
    expect(haggled(1)).toMatchObject({ fee: 5000, time: 2 });
    expect(haggled(0)).toMatchObject({ fee: 3600, time: 2 });
  });

  test("getting ready wins an edge, and failing is a scare", () => {
    const crew = onJob().act("p1", "test", { intent: "prepare" }, { faces: dice(3, 1) });
    crew.act("p1", "test", { intent: "prepare" }, { faces: dice(3) });
    expect([crew.state.job.edge, crew.ann.stress]).toEqual([1, 1]);
    expect(crew.act("p2", "test", { intent: "steady" }, { faces: dice(3, 1) }).ann.stress).toBe(0);
  });

  test("under the automated GM it is always for something, and with no time left it cannot be done", () => {
    expect(() => onJob().act("p1", "test", { intent: "other" })).toThrow();
    expect(() => onJob({ time: 0 }).act("p1", "test", {})).toThrow("no time");
  });

  test("in a fight it finds out what a ghost wants, or tires it at the risk of a Bump", () => {
    const crew = new Crew();
    crew.turn(crew.ann).act("p1", "test", { intent: "fathom" }, { faces: dice(3, 1) });
    expect(crew.log()).toContain("He wants his parole hearing.");
    crew.turn(crew.bo).act("p2", "test", { intent: "distract" }, { faces: dice(3, 1) });
    crew.turn(crew.cy).act("p3", "test", { intent: "distract" }, { faces: dice(3) });
    expect([crew.ghost.pke, crew.cy.bumps]).toEqual([8, 5]);
  });
});

describe("a partner beside a person", () => {
  const moveOf = (crew, order?) =>
    game.bots.player[0].act({ view: crew.view("p2"), seat: "p2", die: seededDie(1), people: ["p1"], order });
  const turnOf = (crew, order?) => moveOf(crew.turn(crew.bo), order).action;
  const listening = () => {
    const crew = new Crew({ ghost: { listens: true } });
    crew.ghost.motiveKnown = true;
    return crew;
  };

  test("takes its turn at a lead that wins an advantage, and leaves a discovery", () => {
    const offered = (gain) => {
      const crew = onJob({ clues: [{ name: "A clue", gain }] });
      crew.state.job.last = crew.ann.id;
      return moveOf(crew)?.action;
    };
    expect([offered("drain"), offered("motive")]).toEqual(["follow-lead", undefined]);
  });

  test("follows any lead, out of its turn too, when it is told to do the legwork", () => {
    const crew = onJob({ clues: [{ name: "A clue", gain: "motive" }] });
    expect([moveOf(crew)?.action, moveOf(crew, "legwork")?.action]).toEqual([undefined, "follow-lead"]);
  });

  test("holds its fire at a ghost that might listen, until the person has chosen", () => {
    expect(turnOf(listening())).toBe("hold");
  });

  test("joins in the talking, and leaves the last word", () => {
    const crew = listening();
    crew.ghost.calm = 0;
    expect(turnOf(crew)).toBe("parley");
    crew.ghost.calm = 1;
    expect(moveOf(crew)).toMatchObject({ action: "test", input: { intent: "distract" } });
  });

  test("drops the trap only on a ghost that the person has lassoed", () => {
    const heldBy = (holder) => {
      const crew = new Crew({ ghost: { pke: 2 } });
      return turnOf(crew.lasso(crew[holder]));
    };
    expect([heldBy("cy"), heldBy("ann")]).toEqual(["capture", "trap"]);
  });

  test("does as it is ordered", () => {
    const orders = ["hold-fire", "talk", "blast"];
    expect(orders.map((order) => turnOf(listening(), order))).toEqual(["hold", "parley", "blast"]);
    const crew = new Crew({ ghost: { pke: 2 } });
    expect(turnOf(crew.lasso(crew.cy), "trap")).toBe("trap");
    expect(moveOf(crew, "talk").input.intent).toBe("fathom");
  });
});
