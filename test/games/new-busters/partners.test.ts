import { describe, expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { whatPeaceLacks } from "../../../src/games/new-busters/actions/site/peace.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { noteTried } from "../../../src/games/new-busters/state/job.ts";
import { Firm, scoring } from "./firm.ts";

describe("trying an angle", () => {
  const tried = (firm, intent, hits) => firm.act("p1", "angle", { intent }, { faces: scoring(3, hits) });
  const withClient = () =>
    new Firm().begin({ fee: 5000, places: [{ name: "Hall" }], people: [{ name: "Mr. Ash", at: "Hall" }] });

  test("haggling raises the fee by a fifth or lowers it by a tenth, once a job", () => {
    expect(tried(withClient(), "haggle", 0).state.job.fee).toBe(4500);
    const firm = tried(withClient(), "haggle", 1);
    expect(firm.state.job.fee).toBe(6000);
    expect(() => firm.act("p2", "angle", { intent: "haggle" })).toThrow();
  });

  test("patching up halves the damage, or adds to it", () => {
    const billAfter = (hits) => {
      const firm = new Firm().onJob();
      firm.state.job!.bill = 1000;
      return tried(firm, "patch", hits).state.job.bill;
    };
    expect([billAfter(1), billAfter(0)]).toEqual([500, 1250]);
  });

  test("feeling for a ghost's mood learns it, or costs 2 Cool", () => {
    expect(tried(new Firm().onJob(), "listen", 1).known.mood).toBe("stubborn duty");
    expect(tried(new Firm().onJob(), "listen", 0).ann.coolLost).toBe(2);
  });
});

describe("a partner beside a person", () => {
  const moveOf = (firm, order?) =>
    game.bots.player[0].act({ view: firm.view("p2"), seat: "p2", die: seededDie(1), people: ["p1"], order }).action;

  test("leaves the searching to them, unless told to use their own judgement", () => {
    const firm = new Firm().onJob().act("p1", "pass");
    expect([moveOf(firm), moveOf(firm, "free")]).toEqual(["pass", "search"]);
  });

  test("does not fire before they have, nor afterward if told to hold fire", () => {
    const firm = new Firm().fighting().act("p1", "pass");
    expect([moveOf(firm), moveOf(firm, "free")]).toEqual(["pass", "contain"]);
    noteTried(firm.state, firm.ann, "stream");
    expect([moveOf(firm), moveOf(firm, "hold")]).toEqual(["contain", "pass"]);
  });

  test("leaves the trap to them, unless it is they who hold the ghost", () => {
    const firm = new Firm().fighting().act("p1", "pass");
    noteTried(firm.state, firm.ann, "stream");
    firm.known.holders = [firm.state.busters[2]!.id];
    expect(moveOf(firm)).toBe("contain");
    firm.known.holders = [firm.ann.id];
    expect(moveOf(firm)).toBe("trap");
  });
});

test("the team is told what it lacks to lay a ghost to rest", () => {
  const { known } = new Firm().facing();
  expect(whatPeaceLacks(known)).toBe("To lay it to rest, find out what it is and what it wants.");
  expect(whatPeaceLacks({ ...known, class: "III", motive: "tea" })).toBe("To lay it to rest, find out who it was.");
  expect(whatPeaceLacks({ ...known, class: "IV" })).toBe("To lay it to rest, find out what it wants.");
  expect(whatPeaceLacks({ ...known, class: "IV", motive: "tea" })).toBeUndefined();
  expect(whatPeaceLacks({ ...known, class: "V" })).toBe("It cannot be talked to rest.");
});
