import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type RoundEntry, resolveRound } from "../../../src/games/ghostlight/checks/round.ts";
import { Evening, KEEP, LEONARD, LOSE, SPEND, WIN } from "./evening.ts";

const attack = (id: string, target: string, score: number): RoundEntry => ({ id, stance: "attack", target, score });
const defend = (id: string, score: number): RoundEntry => ({ id, stance: "defend", score });
const hits = (...entries: RoundEntry[]) =>
  Object.fromEntries(resolveRound(entries).blows.map(({ target, damage }) => [target, damage]));

describe("a round", () => {
  test("only the highest roll lands, for 1 Integrity", () => {
    expect(hits(attack("a", "b", 12), attack("b", "c", 11), attack("c", "a", 5))).toEqual({ b: 1 });
  });

  test("all who tie for the lead land their attacks", () => {
    expect(hits(attack("a", "b", 12), attack("b", "a", 12))).toEqual({ a: 1, b: 1 });
  });

  test("a winning defender cancels the attacks on it, and the next attacker wins", () => {
    expect(hits(defend("a", 14), attack("b", "a", 13), attack("c", "b", 6))).toEqual({ b: 1 });
  });

  test("a defender that ties counts as winning, and one that is outrolled is hit", () => {
    expect([hits(defend("a", 9), attack("b", "a", 9)), hits(defend("a", 8), attack("b", "a", 9))]).toEqual([
      {},
      { a: 1 },
    ]);
  });

  test("each of several defenders cancels the attacks on it", () => {
    expect(
      hits(defend("a", 14), defend("b", 12), attack("c", "a", 13), attack("d", "b", 11), attack("e", "c", 3)),
    ).toEqual({ c: 1 });
  });

  const gang = (size: number) => Array.from({ length: size }, (_, at) => attack(`g${at}`, "t", 10 + at));

  test("2, 3, 4 and 5 attackers who all outroll an undefended ghost deal 1, 2, 2 and 3", () => {
    expect([2, 3, 4, 5].map((size) => hits(attack("t", "g0", 5), ...gang(size)).t)).toEqual([1, 2, 2, 3]);
  });

  test("ganging up does nothing to a defender, or to one who matches any of the gang", () => {
    expect([hits(defend("t", 5), ...gang(3)).t, hits(attack("t", "g0", 10), ...gang(3)).t]).toEqual([1, 1]);
  });

  test("a gang does no more to a fleeing target that outrolled one of them", () => {
    const fleeing = (score: number): RoundEntry => ({ id: "t", stance: "flee", score });
    expect([hits(fleeing(9), ...gang(4)).t, hits(fleeing(11), attack("low", "t", 5), ...gang(5).slice(2)).t]).toEqual([
      2, 1,
    ]);
  });

  test("tied winners on one target deal 1 each, or the gang's total if that is more", () => {
    expect(hits(attack("t", "a", 5), attack("a", "t", 20), attack("b", "t", 20)).t).toBe(2);
    expect(hits(attack("t", "a", 5), attack("a", "t", 20), attack("b", "t", 20), ...gang(3)).t).toBe(3);
  });

  test("the order in which fighters are listed changes nothing", () => {
    const one = fc.record({
      defends: fc.boolean(),
      offset: fc.integer({ min: 1, max: 4 }),
      score: fc.integer({ min: 5, max: 9 }),
    });
    fc.assert(
      fc.property(fc.array(one, { minLength: 5, maxLength: 5 }), (all) => {
        const entries = all.map(({ defends, offset, score }, at) =>
          defends ? defend(`f${at}`, score) : attack(`f${at}`, `f${(at + offset) % 5}`, score),
        );
        expect(hits(...entries.toReversed())).toEqual(hits(...entries));
      }),
    );
  });
});

describe("at the table", () => {
  const duel = (evening: Evening, mine: object, theirs: object, faces: number[], ...more: object[]) =>
    evening.act("p1", "fight", {}, { faces, answers: [mine, theirs, ...more] });
  const hunted = (options = {}) => {
    const evening = new Evening(options).act("p2", "set-aside");
    return { evening, hound: evening.summon() };
  };

  test("an attack on a ghost suffers its current Will, and defence adds 3", () => {
    const evening = new Evening().at({ ethos: 2 });
    evening.may.will = 2;
    duel(evening, { stance: "attack" }, { stance: "defend" }, WIN);
    expect([evening.modifiers("p1"), evening.modifiers("p2")]).toEqual([
      { Anger: 4, "May's Will": -2 },
      { Love: 5, Defending: 3 },
    ]);
    expect(evening.may.integrity).toBe(2);
  });

  test("an effect in the Id suffers Ethos, and the GM sets its damage", () => {
    const evening = duel(new Evening().at({ ethos: 7 }), { stance: "effect" }, { stance: "watch" }, [6, 6], {
      damage: 2,
    });
    expect(evening.modifiers()).toEqual({ Anger: 4, Ethos: -7 });
    expect(evening.asked[2]).toMatchObject({ seat: "gm", about: { suggested: 2 } });
    expect(evening.may.integrity).toBe(1);
  });

  test("twisting a ghost's Ego suffers its Will", () => {
    const evening = duel(new Evening(), { stance: "ego" }, { stance: "watch" }, [6, 6], { damage: 0 });
    expect([evening.modifiers(), evening.may.integrity]).toEqual([{ Anger: 4, "May's Will": -5 }, 3]);
  });

  test("attacking a chimera suffers nothing or, as an option, its Intensity", () => {
    expect(duel(hunted().evening, {}, {}, WIN).modifiers()).toEqual({ Anger: 4 });
    expect(duel(hunted({ chimeraGuard: "intensity" }).evening, {}, {}, WIN).modifiers()["The Hound's Intensity"]).toBe(
      -4,
    );
  });

  test("a hit takes a chimera's Integrity but no Emotion, and at 0 it is destroyed", () => {
    const { evening, hound } = hunted();
    duel(evening, {}, {}, WIN);
    expect([hound.integrity, hound.emotions.map(({ rank, spent }) => rank - spent)]).toEqual([5, [4, 2]]);
    hound.integrity = 1;
    expect(duel(evening, {}, {}, WIN).state.beings).toEqual([]);
  });

  test("as an option, two sixes win a round whatever the totals", () => {
    const evening = duel(new Evening({ naturals: true }), { emotion: "e5" }, { will: true }, [6, 6, 5, 6]);
    expect([evening.leonard.integrity, evening.may.integrity]).toEqual([5, 2]);
  });

  test("under that option two ones never hit, not even one who stands aside, and never get away", () => {
    const evening = duel(new Evening({ naturals: true }), {}, { stance: "watch" }, [1, 1]);
    duel(evening, {}, {}, [1, 1, 1, 1]);
    duel(evening, { stance: "flee" }, { stance: "watch" }, [1, 1]);
    expect([evening.leonard.integrity, evening.may.integrity, evening.leonard.fled]).toEqual([5, 3, false]);
  });

  test("where Will is spent after the dice, two equal ghosts who both spend it tie, whoever is listed first", () => {
    const evening = new Evening({ will: "after" }, [LEONARD, { ...LEONARD, name: "Twin" }]);
    duel(evening, {}, {}, [3, 3, 3, 3], SPEND, SPEND);
    expect([evening.leonard.integrity, evening.may.integrity]).toEqual([4, 4]);
  });

  test("a defence may be an effect in the Id, which suffers Ethos, or on a rival's Ego, which suffers its Will", () => {
    const evening = new Evening().at({ ethos: 2 });
    duel(evening, { stance: "defend", means: "id" }, {}, WIN);
    expect(evening.modifiers()).toEqual({ Anger: 4, Defending: 3, Ethos: -2 });
    duel(evening, { stance: "defend", means: "ego" }, {}, WIN);
    expect(evening.modifiers()).toEqual({ Anger: 4, Defending: 3, "May's Will": -5 });
    expect([evening.leonard.integrity, evening.may.integrity]).toEqual([5, 3]);
  });

  test("circumstances count in a round, for a being too", () => {
    const evening = duel(hunted().evening, { circumstance: 2 }, { circumstance: -1 }, WIN);
    expect([evening.modifiers().Circumstances, evening.modifiers("gm").Circumstances]).toEqual([2, -1]);
  });

  test("neither side of a fight can slip into an Ego without fleeing, until a round passes with no attack", () => {
    const evening = duel(new Evening(), {}, { stance: "defend" }, LOSE);
    for (const seat of ["p1", "p2"]) {
      for (const action of ["withdraw", "enter-ego"]) expect(evening.blocked(seat, action)).toContain("flee");
    }
    expect(duel(evening, { stance: "watch" }, { stance: "watch" }, []).blocked("p1", "withdraw")).toBeUndefined();
  });

  test("one who flees into its Ego is pursued by entering it, and must flee again to get out", () => {
    const evening = duel(new Evening(), { stance: "flee", way: "ego" }, {}, WIN);
    evening.act("p2", "enter-ego", {}, { faces: [4, 4, 1, 1], answers: [KEEP] });
    expect(duel(evening, { stance: "defend" }, {}, WIN).blocked("p1", "return")).toContain("flee");
    expect(duel(evening, { stance: "flee" }, {}, WIN).leonard).toMatchObject({ realm: "id", fled: true });
  });

  test("a ghost that has fled cannot face the scene's obstacles or touch its things until it goes back", () => {
    const { evening } = hunted();
    evening.act("gm", "obstacle", { name: "A wall" }).act("gm", "obstacle", { name: "A sleeper", realm: "world" });
    evening.act("gm", "add-thing", { name: "A ring", stay: "6" }).act("gm", "disturb-thing", { cause: "removed" });
    const [wall, sleeper] = evening.state.obstacles.map(({ id }) => id);
    duel(evening, { stance: "flee" }, {}, WIN);
    expect(() => evening.offer("p1", "attempt", { against: wall })).toThrow("is not a choice");
    expect(() => evening.offer("p1", "reach", { aim: sleeper })).toThrow("is not a choice");
    for (const action of ["maintain", "keep"]) expect(evening.blocked("p1", action)).toContain("You have fled");
    expect(evening.act("p1", "return").offer("p1", "attempt", { against: wall }).odds).toHaveLength(1);
  });

  test("a fight inside an Ego is not told to those outside it", () => {
    const evening = new Evening().act("p1", "withdraw").act("gm", "breed", { name: "The Almost" });
    duel(evening, {}, {}, WIN);
    expect(evening.log("p1")).toContain("The Almost loses 1 Integrity");
    expect(evening.log("p2")).not.toContain("Almost");
  });

  test("fleeing works unless you are hit", () => {
    const { evening } = hunted();
    expect(duel(evening, { stance: "flee" }, {}, [1, 1, 6, 6]).leonard).toMatchObject({ fled: false, integrity: 4 });
    expect(duel(evening, { stance: "flee" }, { stance: "defend" }, WIN).leonard).toMatchObject({
      fled: true,
      realm: "id",
    });
  });

  test("a fleer who outrolls an attack is not hit by it", () => {
    expect(duel(hunted().evening, { stance: "flee" }, {}, WIN).leonard).toMatchObject({ fled: true, integrity: 5 });
  });

  test("fleeing into the World also takes a Will roll, and no being can follow", () => {
    const { evening } = hunted();
    expect(duel(evening, { stance: "flee", way: "world" }, {}, [...WIN, ...LOSE], KEEP).leonard.fled).toBe(false);
    expect(duel(evening, { stance: "flee", way: "world" }, {}, [...WIN, ...WIN], KEEP).leonard).toMatchObject({
      fled: true,
      realm: "world",
    });
    expect(evening.blocked("gm", "hunt")).toBeDefined();
  });

  test("a chimera can chase a ghost through the Id, or follow it into its Ego", () => {
    const { evening, hound } = hunted();
    duel(evening, { stance: "flee" }, {}, WIN).act("gm", "hunt", {}, { faces: [5, 5, 1, 1], answers: [{}] });
    expect(evening.leonard.fled).toBe(false);
    duel(evening, { stance: "flee", way: "ego" }, {}, WIN).act("gm", "hunt");
    expect(hound.inside).toBe(evening.leonard.id);
  });

  test("a ghost pursues with an Emotion through the Id, and with Will into the World", () => {
    const evening = duel(new Evening(), { stance: "watch" }, { stance: "flee" }, [3, 3]);
    expect(evening.act("p1", "pursue", {}, { faces: WIN, answers: [{}] }).may.fled).toBe(false);
    duel(evening, { stance: "watch" }, { stance: "flee", way: "world" }, [3, 3, ...WIN], KEEP);
    expect(evening.act("p1", "pursue", {}, { faces: WIN }).modifiers()).toEqual({ Will: 4 });
    expect([evening.leonard.realm, evening.may.fled]).toEqual(["world", false]);
  });
});
