import { expect, test } from "vitest";
import { rules } from "../../../src/games/ghostlight/rules.ts";
import { Evening, LOSE, SPEND, WIN } from "./evening.ts";

const act = (evening: Evening, input: object, faces = WIN, answers: unknown[] = [], seat = "p1") =>
  evening.act(seat, "attempt", { against: "standard", emotion: "e1", ...input }, { faces, answers });

test("a place's best matching Pathos aids an Emotion, and its Ethos hinders", () => {
  const evening = new Evening().at({ pathos: { anger: 3, Joy: 5 }, ethos: 2 });
  expect(act(evening, {}).modifiers()).toEqual({ Anger: 4, "Pathos of anger": 3, Ethos: -2 });
});

test("a negative Ethos is a bonus", () => {
  expect(act(new Evening().at({ ethos: -2 }), {}).modifiers().Ethos).toBe(2);
});

test("the GM rules once on a Pathos of another name, and it is remembered", () => {
  const evening = new Evening().at({ pathos: { Vengeance: 3, Joy: 5 } });
  act(evening, { claim: "p1" }, [3, 3, 1, 1], [{ ruling: "akin" }]);
  expect(act(evening, { claim: "p2" }, [3, 3, 1, 1], [{ ruling: "unlike" }]).modifiers()).toEqual({
    Anger: 4,
    "Pathos of Vengeance": 3,
  });
  expect(() => act(evening, { claim: "p2" }, [3, 3, 1, 1])).not.toThrow();
  expect(evening.asked).toEqual([]);
});

test("failing in the Id costs Integrity, which is shown beforehand", () => {
  const evening = new Evening().at({ ethos: 4 });
  expect(evening.offer("p1", "attempt", { against: "standard" }).stakes).toContain("Failure costs 2 Integrity.");
  expect(act(evening, {}, [3, 3]).leonard.integrity).toBe(3);
});

test("a tie makes no progress and does no damage", () => {
  const evening = new Evening().act("gm", "obstacle", { name: "A wall", difficulty: 7 });
  act(evening, { against: evening.state.obstacles[0]!.id }, [3, 3, 1, 2]);
  expect([evening.state.obstacles[0]!.overcome, evening.leonard.integrity]).toEqual([false, 5]);
});

test("the GM may waive the damage for an obstacle or a scene", () => {
  const evening = new Evening().act("gm", "obstacle", { name: "A wall", harmless: true });
  act(evening, { against: evening.state.obstacles[0]!.id }, LOSE);
  evening.state.scene.gentle = true;
  expect(act(evening, {}, LOSE).leonard.integrity).toBe(5);
});

test("the scale of difficulty is the GM's to change", () => {
  const evening = new Evening();
  evening.state.house.difficulties.standard = 6;
  expect(act(evening, {}).modifiers("gm")).toEqual({ Difficulty: 6 });
});

test("each Stimulus that is present adds 1 to its own Emotion, and tugs at the others", () => {
  const evening = new Evening();
  for (const stimulus of ["s2", "s3"]) evening.act("gm", "stir", { who: evening.leonard.id, stimulus });
  expect(act(evening, { emotion: "e2" }).modifiers()).toEqual({
    Protectiveness: 4,
    "Stimulus: Children": 1,
    "Stimulus: Crowds": 1,
  });
  expect(act(evening, {}).modifiers()).toEqual({ Anger: 4 });
  expect(evening.log()).toContain("Protectiveness tugs at Leonard");
  expect(act(evening.act("gm", "scene"), { emotion: "e2" }).modifiers()).not.toHaveProperty("Stimulus: Children");
});

test("spending 1 Will adds all the Will that there was", () => {
  const evening = act(new Evening(), { will: true }, [3, 3, 1, 1]);
  expect([evening.modifiers()["Will spent"], evening.leonard.will]).toEqual([4, 3]);
});

test("as an option, Will is spent after seeing the dice", () => {
  const evening = act(new Evening({ will: "after" }), {}, [2, 2, 2, 2], [SPEND]);
  expect(evening.asked[0]!.about).toMatchObject({ total: 8, will: 4 });
  expect(evening.lines.map(({ sums }) => sums)).toContain("Success by 1.");
  expect(evening.leonard.will).toBe(3);
});

test("channelling 3 of Love 5 into Hate 3 rolls at 6, and Love is 2 until three restorations", () => {
  const evening = act(new Evening(), { emotion: "e2", channel: { e1: 3 } }, WIN, [], "p2");
  expect(evening.modifiers("p2")).toEqual({ Hate: 3, "Channelled Love": 3 });
  expect(evening.log("p2")).toContain("coloured by Love");
  expect(act(evening, {}, WIN, [], "p2").modifiers("p2")).toEqual({ Love: 2 });
  expect(() => act(evening, { emotion: "e2", channel: { e1: 3 } }, WIN, [], "p2")).toThrow("Love takes from 0 to 2");
  expect([1, 2, 3].map(() => evening.wait().may.emotions[0]!.spent)).toEqual([2, 1, 0]);
});

test("an Emotion under half Intensity is tinted by the strongest", () => {
  expect(new Evening().offer("p1", "attempt", { emotion: "e5" }).stakes).toContain(
    "Guilt is faint in Leonard, so Anger shows through it.",
  );
});

test("a Drive adds to a whole scene's rolls for 1 Vitality, which is confirmed first and lost afterwards", () => {
  const evening = new Evening();
  expect(evening.offer("p1", "attempt", { drive: "d1" }).confirm).toContain("lose 1 Vitality for good");
  act(evening, { drive: "d1" }, [3, 3, 1, 1]);
  expect(evening.offer("p1", "attempt").confirm).toBeUndefined();
  expect(act(evening, {}, [3, 3, 1, 1]).modifiers()).toEqual({ Anger: 4, Drive: 4 });
  expect(evening.leonard.vitality).toBe(5);
  expect(evening.act("gm", "scene").leonard).toMatchObject({ vitality: 4, integrity: 4, calling: "" });
});

test("a rival ghost answers a contest with an Emotion of its own, and nobody is hurt", () => {
  const evening = new Evening().at({ ethos: 5 });
  act(evening, { against: evening.may.id }, LOSE, [{ emotion: "e3", will: true }]);
  expect([evening.modifiers("p1"), evening.modifiers("p2")]).toEqual([{ Anger: 4 }, { Fear: 4, "Will spent": 5 }]);
  expect([evening.leonard.integrity, evening.may.will]).toEqual([5, 4]);
});

test("the odds on the roll builder count every modifier", () => {
  const evening = new Evening().at({ pathos: { Anger: 1 }, ethos: 6 });
  const { odds } = evening.offer("p1", "attempt", {
    against: "standard",
    emotion: "e1",
    will: true,
    channel: { e5: 1 },
  });
  expect(odds![0]!.chances.find(({ outcome }) => outcome === "success")!.fraction).toBe("103/648");
});

test("circumstances add to or take from any roll, and show in its odds", () => {
  const evening = new Evening();
  evening.summon();
  const added = (action: string, faces: number[]) =>
    evening.act("p1", action, { circumstance: -1 }, { faces }).modifiers().Circumstances;
  expect([added("view-world", LOSE), added("bind", LOSE), added("reach", [...WIN, ...LOSE])]).toEqual([-1, -1, -1]);
  expect(evening.offer("p1", "attempt", { circumstance: 2 }).odds).toEqual(
    evening.offer("p1", "attempt", { channel: { e2: 2 } }).odds,
  );
});

test("a Stimulus of an unused Emotion is raised on rolls with no Emotion, and after a fight too", () => {
  const raises = (action: string, faces: number[], answers: object[] = [], seat = "p1") => {
    const evening = new Evening();
    evening.state.scene.rounds = 3;
    evening.act("gm", "stir", { who: evening.leonard.id, stimulus: "s2" }).act(seat, action, {}, { faces, answers });
    return evening.log().match(/Protectiveness tugs at Leonard/g)?.length;
  };
  expect([raises("view-world", LOSE), raises("enter-ego", LOSE, [SPEND], "p2")]).toEqual([1, 1]);
  const evening = new Evening();
  evening.state.scene.rounds = 3;
  evening.act("gm", "stir", { who: evening.leonard.id, stimulus: "s2" });
  expect(act(evening, {}).log()).toContain("Protectiveness tugs at Leonard");
});

test("a Pathos may be as low as −6, and then hinders its Emotion", () => {
  expect(act(new Evening().at({ pathos: { Anger: -6 } }), {}).modifiers()).toEqual({ Anger: 4, "Pathos of Anger": -6 });
  expect(() => new Evening().at({ pathos: { Anger: -7 } })).toThrow("Anger is -7. Use a whole number from -6");
});

test("a kindred Pathos that hinders counts beside one that helps", () => {
  const evening = new Evening().at({ pathos: { Anger: 3, Calm: -2 } });
  act(evening, { claim: "p2" }, WIN, [{ ruling: "akin" }]);
  expect(evening.modifiers()).toEqual({ Anger: 4, "Pathos of Anger": 3, "Pathos of Calm": -2 });
});

test("that failure costs Integrity only in the Id is our ruling, and the scale is the author's", () => {
  const evening = new Evening().act("p1", "withdraw");
  expect(act(evening, { against: "extreme" }, [1, 1]).leonard.integrity).toBe(5);
  expect([rules.rules["where-failure-costs"]!.origin, rules.rules["failure-damage"]!.origin]).toEqual([
    "ruling",
    "printed",
  ]);
  expect(rules.rules["failure-damage"]!.text).not.toContain("in the Id");
});
