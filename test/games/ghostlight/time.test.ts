import { describe, expect, test } from "vitest";
import { restore } from "../../../src/games/ghostlight/actions/time/restoration.ts";
import { drivesOf, intensityOf } from "../../../src/games/ghostlight/state/stats.ts";
import { Evening, LEONARD, WIN } from "./evening.ts";

describe("sunrise and sunset", () => {
  test("each restores 1 Integrity with no question asked, and points are not banked", () => {
    const evening = new Evening().wait("week");
    evening.leonard.integrity = 2;
    expect([evening.wait().leonard.integrity, evening.asked]).toEqual([3, []]);
  });

  test("a ghost with two kinds of hurt chooses which mends", () => {
    const evening = new Evening();
    evening.leonard.integrity = 2;
    evening.leonard.emotions[0]!.spent = 2;
    evening.wait("turn", { answers: [{ plan: { e1: 1 } }] });
    expect([evening.leonard.integrity, evening.leonard.emotions[0]!.spent]).toEqual([2, 1]);
  });

  test("nobody is asked when there is time to mend everything", () => {
    const evening = new Evening();
    evening.leonard.integrity = 2;
    evening.leonard.emotions[0]!.spent = 2;
    expect([evening.wait("week").leonard.integrity, evening.leonard.emotions[0]!.spent]).toEqual([5, 0]);
  });

  test("Will refills after one of each", () => {
    const evening = new Evening().wait();
    evening.leonard.will = 1;
    expect([evening.wait().leonard.will, evening.wait().leonard.will]).toEqual([1, 4]);
  });

  test("as an option, Will refills only in the Ego", () => {
    const evening = new Evening({ refill: "ego" });
    evening.leonard.will = 1;
    expect([evening.wait("day").leonard.will, evening.act("p1", "withdraw").wait("day").leonard.will]).toEqual([1, 4]);
  });

  test("in the Ego each costs 1 Integrity before its restoration point, and a month asks once", () => {
    const evening = new Evening().act("p1", "withdraw");
    evening.leonard.emotions[0]!.spent = 2;
    evening.act(
      "gm",
      "pass-time",
      { span: "moon", striving: [evening.leonard.id] },
      { answers: [{ plan: { integrity: 54, e1: 2 } }] },
    );
    expect([evening.leonard.integrity, evening.leonard.emotions[0]!.spent, evening.asked.length]).toEqual([3, 0, 1]);
  });

  test("the choice of what mends tells of the Ego's toll, and warns of one that would trap the ghost", () => {
    const evening = new Evening().act("p2", "withdraw");
    Object.assign(evening.may.emotions[0]!, { spent: 3 });
    const seen = { view: evening.view("p2"), seat: "p2", about: { ghost: evening.may.id, points: 14, hurts: [] } };
    expect(restore.stakes!(seen, { plan: { integrity: 13, e1: 1 } })).toEqual([
      "Your Ego takes 1 Integrity at each sunrise and sunset, before you mend.",
      "This leaves you with Integrity 2 of 3.",
    ]);
    const plan = { integrity: 11, e1: 3 };
    expect([restore.confirm!(seen, { plan: { integrity: 14 } }), restore.confirm!(seen, { plan })]).toEqual([
      undefined,
      expect.stringContaining("trap you"),
    ]);
    expect(evening.wait("week", { answers: [{ plan }] }).may.integrity).toBe(0);
  });

  test("a ghost in its Ego on 1 Integrity is trapped, and the GM is warned", () => {
    const evening = new Evening().act("p1", "withdraw");
    evening.leonard.integrity = 1;
    expect(evening.offer("gm", "pass-time").confirm).toBe("Leonard will be trapped in the Ego.");
    expect(evening.wait("day").leonard.integrity).toBe(0);
  });

  test("lost ranks, Vitality and Intensity do not come back with time", () => {
    const evening = new Evening();
    Object.assign(evening.leonard, { vitality: 3, integrity: 1, intensity: 2, will: 0 });
    evening.leonard.emotions[0]!.rank = 1;
    expect(evening.wait("week").leonard).toMatchObject({ vitality: 3, integrity: 3, intensity: 2, will: 2 });
    expect(evening.leonard.emotions[0]!.rank).toBe(1);
  });
});

describe("Drives", () => {
  test("a whole moon with no step towards one costs 1 Vitality, which is confirmed first", () => {
    const evening = new Evening();
    const input = { span: "moon", striving: [evening.may.id] };
    expect(evening.offer("gm", "pass-time", input).confirm).toMatch(/^Leonard will lose 1 Vitality/);
    evening.act("gm", "pass-time", input);
    expect([evening.leonard.vitality, evening.may.vitality]).toEqual([4, 3]);
  });

  test("a ghost with no open Drive has none to neglect", () => {
    const evening = new Evening({}, [{ ...LEONARD, drives: [] }]);
    expect(evening.offer("gm", "pass-time", { span: "moon" }).confirm).toBeUndefined();
    expect(evening.wait("moon").leonard.vitality).toBe(5);
  });

  test("a marked step, or overcoming an obstacle that serves the Drive, starts the moon again", () => {
    const evening = new Evening().wait("week").act("gm", "mark-step");
    evening.act("gm", "obstacle", { name: "A wall", serves: evening.may.id }).act("p2", "attempt", {}, { faces: WIN });
    evening.wait("week").wait("week").wait("week");
    expect([evening.leonard.vitality, evening.may.vitality]).toEqual([5, 3]);
  });

  test("strength follows the permanent rank, and fulfilling one lifts its penalty on the rest", () => {
    const evening = new Evening({}, [
      { ...LEONARD, drives: [...LEONARD.drives, { goal: "Repent", emotion: "Guilt" }] },
    ]);
    evening.leonard.emotions[0]!.spent = 3;
    expect(drivesOf(evening.leonard)).toMatchObject([{ id: "d1", strength: 3 }]);
    expect(drivesOf(evening.act("gm", "fulfil").leonard)).toMatchObject([{ id: "d2", strength: 1 }]);
  });

  test("a ghost that has fulfilled them all may find a new one", () => {
    const evening = new Evening().act(
      "gm",
      "fulfil",
      {},
      { answers: [{ choice: "stay", goal: "Forgive him", emotion: "e2" }] },
    );
    expect([evening.leonard.fate, drivesOf(evening.leonard)]).toMatchObject([
      "here",
      [{ goal: "Forgive him", strength: 4 }],
    ]);
  });

  test("or its Emotions and Intensity double for three minutes a point of Vitality, and then it ends", () => {
    const evening = new Evening().act("gm", "fulfil", {}, { answers: [{ choice: "end" }] });
    expect(evening.log("p1")).toContain("about 15 minutes left");
    expect(intensityOf(evening.state, evening.leonard)).toBe(8);
    expect(evening.act("p1", "attempt", { against: "hard" }, { faces: WIN }).modifiers()).toEqual({ Anger: 8 });
    expect(evening.act("p1", "farewell").leonard.fate).toBe("fulfilled");
  });

  test("the last minutes do not outlast the scene", () => {
    expect(new Evening().act("gm", "fulfil", {}, { answers: [{}] }).wait().leonard.fate).toBe("fulfilled");
  });

  test("the GM can replace one", () => {
    const evening = new Evening().act("gm", "change-drive", { goal: "Rest", emotion: "e3", replaces: "d1" });
    expect(drivesOf(evening.leonard)).toMatchObject([{ goal: "Rest", strength: 2 }]);
  });

  test("a ghost also ends by letting go or by Death, and all that it held comes loose", () => {
    const evening = new Evening();
    const hound = evening.bound();
    evening.act("p1", "let-go").act("gm", "death-takes");
    expect([evening.leonard.fate, evening.may.fate, hound.bond]).toEqual(["let-go", "taken", null]);
    expect(evening.blocked("p1", "take-ghost")).toBeUndefined();
  });
});
