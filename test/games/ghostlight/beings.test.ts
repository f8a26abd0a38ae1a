import { describe, expect, test } from "vitest";
import { intensityOf } from "../../../src/games/ghostlight/state/stats.ts";
import { Evening, KEEP, LOSE, WIN } from "./evening.ts";

const draw = (evening: Evening, ranks: number, faces: number[], emotion = "e1") =>
  evening.act(
    "p1",
    "attempt",
    { against: "easy", emotion, loan: `${evening.state.beings[0]!.id}/e1`, ranks },
    { faces },
  );

describe("binding", () => {
  test("force takes 1 Will and Intensity against current Integrity, and a tie fails", () => {
    const evening = new Evening();
    const hound = evening.summon();
    hound.integrity = 5;
    evening.act("p1", "bind", {}, { faces: [4, 4, 3, 4] });
    expect([evening.modifiers("gm"), hound.bond, evening.leonard.will]).toEqual([{ Integrity: 5 }, null, 3]);
  });

  test("holding a chimera by force costs 1 Intensity and 1 Will until it is freed", () => {
    const evening = new Evening();
    evening.bound();
    expect([intensityOf(evening.state, evening.leonard), evening.leonard.will]).toEqual([3, 2]);
    expect(evening.wait("day", { faces: LOSE, answers: [KEEP] }).leonard.will).toBe(3);
    evening.act("p1", "release");
    expect([intensityOf(evening.state, evening.leonard), evening.leonard.will]).toEqual([4, 4]);
  });

  test("a ghost that binds with its last Will gets none back by freeing the chimera", () => {
    const evening = new Evening();
    evening.leonard.will = 1;
    evening.bound();
    expect(evening.act("p1", "release").leonard.will).toBe(0);
  });

  test("once its Will has refilled, less the chimera's share, freeing it gives that share back", () => {
    const evening = new Evening();
    evening.leonard.will = 1;
    evening.bound();
    expect([evening.wait("day", { faces: LOSE }).leonard.will, evening.act("p1", "release").leonard.will]).toEqual([
      3, 4,
    ]);
  });

  test("a bound chimera goes into the Ego with its ghost, and takes half its Intensity off every roll there", () => {
    const evening = new Evening();
    const hound = evening.bound();
    draw(evening.act("p1", "withdraw"), 1, [...WIN, 3, 3, 1, 1]);
    expect(evening.modifiers()).toEqual({ Anger: 4, "Fear of The Hound": 1, "The Hound, in the Ego": -2 });
    expect(evening.view("p2").figures.map(({ name }) => name)).not.toContain("The Hound");
    evening.act("p1", "return").act("p1", "attempt", { emotion: "e1" }, { faces: [3, 3, 1, 1] });
    expect([hound.inside, evening.modifiers()]).toEqual(["", { Anger: 4 }]);
  });

  test("a guest's chimera weighs on its host, and one that is freed in an Ego stays there", () => {
    const evening = new Evening();
    const hound = evening.bound();
    evening.act("p2", "invite", { guests: [evening.leonard.id] }).act("p1", "enter-ego");
    expect(evening.act("p2", "view-world", {}, { faces: LOSE }).modifiers("p2")["The Hound, in the Ego"]).toBe(-2);
    evening.act("p1", "release").act("p1", "return");
    expect(hound.inside).toBe(evening.may.id);
  });

  test("Will that ties its Intensity makes it channel, which costs it the Emotion and Integrity", () => {
    const evening = new Evening();
    const hound = evening.bound();
    expect(draw(evening, 2, [4, 4, 3, 3, 3, 3, 1, 1]).modifiers()).toEqual({ Anger: 4, "Fear of The Hound": 2 });
    expect([hound.integrity, hound.emotions[0]!.spent]).toEqual([4, 2]);
    expect(evening.log("p1")).toContain("The act is coloured by Fear.");
    evening.wait("turn", { faces: LOSE, answers: [KEEP] });
    expect([hound.integrity, hound.emotions[0]!.spent]).toEqual([5, 1]);
  });

  test("the odds of reaching the World with its help show whether it will obey, and what follows if it does", () => {
    const evening = new Evening();
    const { odds } = evening.offer("p1", "reach", { loan: `${evening.bound().id}/e1`, ranks: 2 });
    expect(odds![0]!.chances.find(({ outcome }) => outcome === "obeys")!.fraction).toBe("155/648");
    expect(odds![1]!.chances).toEqual(evening.offer("p1", "reach", { channel: { e2: 2 } }).odds![0]!.chances);
  });

  test("a chimera that wins that roll gives nothing", () => {
    const evening = new Evening();
    const hound = evening.bound();
    expect([draw(evening, 2, [...LOSE, 3, 3, 1, 1]).modifiers(), hound.integrity]).toEqual([{ Anger: 4 }, 6]);
  });

  test("it is unbound on losing half the Integrity that it was bound with", () => {
    const evening = new Evening();
    const hound = evening.bound();
    draw(evening, 3, [...WIN, 3, 3, 1, 1]);
    expect(hound.bond).toBeNull();
  });

  test("it takes simple commands, and is unbound past its Intensity squared in metres", () => {
    const evening = new Evening();
    const hound = evening.bound();
    expect(evening.act("p1", "command", { order: "Fetch", metres: 16 }).log()).toContain("Fetch");
    expect(hound.bond).not.toBeNull();
    evening.act("p1", "command", { order: "Further", metres: 17 });
    expect(hound.bond).toBeNull();
  });

  test("a forced chimera tries to escape at sunrise only, and a tie changes nothing", () => {
    const evening = new Evening();
    const hound = evening.bound();
    evening.wait("turn", { faces: [3, 3, 3, 4], answers: [KEEP] }).wait();
    expect(hound.bond).not.toBeNull();
    evening.wait("turn", { faces: [5, 5, 1, 1], answers: [KEEP] });
    expect(hound.bond).toBeNull();
  });

  test("another ghost breaks a binding by a contest of Intensity", () => {
    const evening = new Evening();
    const hound = evening.bound();
    evening.act("p2", "break-bond", {}, { faces: [3, 3, 3, 3], answers: [KEEP] });
    expect([evening.modifiers("p2"), evening.modifiers("p1"), hound.bond]).toEqual([
      { Intensity: 5 },
      { Intensity: 3 },
      null,
    ]);
  });

  test("an offered Emotion is 1 lower while the chimera stays, and it does not try to escape", () => {
    const evening = new Evening();
    const hound = evening.summon();
    evening.act("p1", "offer", { emotion: "e1" }, { answers: [{ answer: "no" }] });
    expect(hound.bond).toBeNull();
    evening.act("p1", "offer", { emotion: "e1" }, { answers: [{ answer: "yes" }] }).wait("day");
    expect(evening.act("p1", "attempt", { emotion: "e1" }, { faces: WIN }).modifiers()).toEqual({ Anger: 3 });
    expect(intensityOf(evening.state, evening.leonard)).toBe(4);
  });

  test("an eager symbiont helps with a shared Emotion without a roll", () => {
    const evening = new Evening();
    evening.summon({ Anger: 4, Fear: 3 });
    evening.act("p1", "offer", { emotion: "e5" }, { answers: [{ answer: "eager" }] });
    expect(draw(evening, 1, [3, 3, 1, 1]).modifiers()["Anger of The Hound"]).toBe(1);
    expect(() => draw(evening, 1, [3, 3, 1, 1], "e2")).toThrow("no face");
  });
});

describe("a chimera", () => {
  test("fed half its Intensity, is sated and follows, but still fades a rank a week", () => {
    const evening = new Evening();
    const hound = evening.summon();
    evening.act("p1", "feed", { emotion: "e1", ranks: 1 });
    expect(hound.hostile).toBe(true);
    evening.act("p1", "feed", { emotion: "e1", ranks: 2 }).at({});
    expect([hound.hostile, hound.present, evening.leonard.emotions[0]!.spent]).toEqual([false, true, 3]);
    evening.wait("week");
    expect([hound.emotions[0]!.rank, hound.integrity]).toEqual([3, 5]);
  });

  test("lives off the Ego that it infests, and does not fade there", () => {
    const evening = new Evening().act("p1", "withdraw");
    const hound = evening.summon();
    evening.act("gm", "hunt").act("p1", "return").wait("week").wait("week");
    expect([hound.emotions[0]!.rank, hound.integrity]).toEqual([4, 6]);
  });

  test("does not fade while it waits in the wings", () => {
    const evening = new Evening().act("gm", "add-being", { sheet: { name: "Later", emotions: { Fear: 1 } } });
    expect(evening.wait("week").state.beings[0]!.integrity).toBe(1);
  });

  test("has Stimuli of its own", () => {
    const evening = new Evening().act("gm", "summon", { being: "The Stair Hound" });
    const { id } = evening.state.beings[0]!;
    evening.act("gm", "stir", { who: id }).act("p1", "attempt", { against: id }, { faces: LOSE });
    expect(evening.modifiers("gm")).toEqual({ Fear: 4, "Stimulus: Somebody running": 1 });
  });

  test("in an Ego takes half its Intensity, rounded down, off every roll until it is expelled", () => {
    const evening = new Evening();
    const hound = evening.summon({ Fear: 5 });
    hound.inside = evening.leonard.id;
    expect(evening.act("p1", "view-world", {}, { faces: LOSE }).modifiers()).toEqual({
      Will: 4,
      "The Hound, in the Ego": -2,
    });
    expect(evening.act("p1", "expel", {}, { faces: LOSE }).blocked("p1", "expel")).toContain("dug in");
    evening.act("gm", "scene").act("p1", "expel", {}, { faces: WIN });
    expect(hound.inside).toBe("");
  });

  test("is bred in the Ego by a near miss at a Drive", () => {
    const evening = new Evening().act("gm", "breed", { name: "The Almost" });
    expect(evening.view("p1").beings).toMatchObject([
      { inside: evening.leonard.id, emotions: [{}, { name: "Anger" }] },
    ]);
    expect(evening.log("p2") + JSON.stringify(evening.view("p2"))).not.toContain("Almost");
  });
});

describe("an artifact", () => {
  const forged = () => {
    const evening = new Evening();
    const hound = evening.bound({ Anger: 4, Guilt: 2 });
    evening.act("p1", "forge", { emotion: "e1" }, { faces: [5, 5, 1, 1] });
    return { evening, hound };
  };

  test("is at −3 with an Emotion that the chimera lacks, and costs nothing if it fails", () => {
    const evening = new Evening();
    evening.bound();
    expect(evening.offer("p1", "forge").confirm).toContain("1 Intensity and 1 rank of Anger for good");
    expect(evening.act("p1", "forge", {}, { faces: LOSE }).modifiers()["It does not share this Emotion"]).toBe(-3);
    expect([evening.leonard.intensity, evening.leonard.emotions[0]!.rank]).toEqual([4, 4]);
  });

  test("costs 1 Intensity and 1 rank for good, in place of the binding's penalty, with no refund", () => {
    const { evening, hound } = forged();
    expect([intensityOf(evening.state, evening.leonard), evening.leonard.emotions[0]!.rank]).toEqual([3, 3]);
    expect(evening.act("gm", "remove", { what: hound.id }).leonard.intensity).toBe(3);
  });

  test("stays bound at any distance, but works only within its leash", () => {
    const { evening, hound } = forged();
    evening.act("p1", "command", { order: "Go", metres: 500 });
    expect([hound.bond?.kind, evening.blocked("p1", "command")]).toEqual([
      "artifact",
      expect.stringContaining("leash"),
    ]);
  });

  test("cannot be called from 100 km, nor fed or fought: the ghost goes to it, 20 km a turn of the sun", () => {
    const { evening, hound } = forged();
    evening.act("p2", "set-aside").act("p1", "command", { order: "Go", metres: 100_000 });
    for (const action of ["stow", "feed", "fight"]) expect(evening.blocked("p1", action), action).toBeDefined();
    expect([evening.wait("day") && hound.bond!.metres, evening.act("p1", "seek") && hound.bond!.metres]).toEqual([
      100_000, 99_900,
    ]);
    expect(evening.wait("day").wait("day").blocked("p1", "command")).toContain("leash");
    expect(evening.wait().blocked("p1", "command")).toBeUndefined();
  });

  test("that is a short way off is reached in one go", () => {
    const { evening } = forged();
    evening.act("p1", "command", { order: "Go", metres: 100 }).act("p1", "seek");
    expect(evening.blocked("p1", "stow")).toBeUndefined();
  });

  test("is carried into the Ego at no penalty and out again, unless it is stowed there", () => {
    const { evening, hound } = forged();
    draw(evening.act("p1", "withdraw"), 1, [...WIN, 3, 3, 1, 1]);
    expect(evening.modifiers()).toEqual({ Anger: 3, "Anger of The Hound": 1 });
    expect(evening.act("p1", "return") && hound.inside).toBe("");
    expect(evening.act("p1", "stow").act("p1", "withdraw").act("p1", "return") && hound.inside).toBe(
      evening.leonard.id,
    );
  });

  test("rests in the Ego at no penalty, where a shared Emotion mends twice as fast", () => {
    const { evening, hound } = forged();
    draw(evening, 4, [...WIN, 3, 3, 1, 1])
      .act("p1", "stow")
      .wait();
    expect([hound.integrity, hound.emotions[0]!.spent]).toEqual([4, 2]);
    expect(evening.act("p1", "attempt", { emotion: "e1" }, { faces: LOSE }).modifiers()).toEqual({ Anger: 3 });
  });

  test("may take no more than half of an Emotion, or of Intensity", () => {
    const { evening } = forged();
    const second = evening.bound({ Fear: 5, Joy: 1 });
    expect(() => evening.act("p1", "forge", { chimera: second.id, emotion: "e5" })).toThrow("half");
    evening.act("p1", "forge", { emotion: "e2" }, { faces: WIN }).wait("day").bound({ Fear: 5 });
    expect(evening.blocked("p1", "forge")).toContain("half your Intensity");
  });

  test("is an option", () => {
    expect(new Evening({ artifacts: false }).blocked("p1", "forge")).toContain("without artifacts");
  });
});

describe("greater things", () => {
  test("a spectre has Will, cannot be bound, can be reasoned with, and loses 1 Vitality a month", () => {
    const evening = new Evening().act("p2", "set-aside");
    const spectre = evening.summon({ Pride: 6, Calm: 4 }, "spectre");
    expect([spectre.will, spectre.vitality, evening.blocked("p1", "bind")]).toEqual([6, 2, expect.any(String)]);
    expect(evening.act("p1", "attempt", { against: spectre.id }, { faces: WIN, answers: [{}] }).log()).toContain(
      "never in doubt",
    );
    expect(
      evening.act("p1", "fight", {}, { faces: [3, 3], answers: [{}, { stance: "watch" }] }).modifiers()[
        "The Hound's Will"
      ],
    ).toBe(-6);
    expect([evening.wait("moon").state.beings[0]!.vitality, evening.wait("moon").state.beings]).toEqual([1, []]);
  });

  test("a spectre channels as a ghost does, in a contest or a fight, and mends a spent rank at each turn of the sun", () => {
    const evening = new Evening().act("p2", "set-aside");
    const spectre = evening.summon({ Pride: 6, Calm: 4 }, "spectre");
    evening.act("p1", "attempt", { against: spectre.id }, { faces: WIN, answers: [{ channel: { e2: 3 } }] });
    expect(evening.modifiers("gm")).toEqual({ Pride: 6, "Channelled Calm": 3 });
    evening.act("gm", "fight", {}, { faces: [1, 1], answers: [{ stance: "watch" }, { channel: { e2: 1 } }] });
    expect([spectre.emotions[1]!.spent, evening.wait() && spectre.emotions[1]!.spent]).toEqual([4, 3]);
  });

  test("a spectre at Integrity 0 is scattered, not destroyed, and gathers itself for 2 ranks", () => {
    const evening = new Evening().act("p2", "set-aside");
    const spectre = evening.summon({ Pride: 6, Calm: 4 }, "spectre");
    spectre.integrity = 1;
    evening.act("p1", "fight", {}, { faces: [3, 3], answers: [{}, { stance: "watch" }] });
    expect(() => evening.act("gm", "summon", { being: spectre.id })).toThrow("scattered");
    evening.wait().act("gm", "summon", { being: spectre.id });
    expect(spectre).toMatchObject({ present: true, integrity: 1, vitality: 2, emotions: [{ rank: 4 }, { rank: 4 }] });
  });

  test("a cairn stays where it stands: it cannot flee or be sent away, and is there when the ghosts come back", () => {
    const evening = new Evening().act("p2", "set-aside").at({});
    const yard = evening.state.scene.place;
    const cairn = evening.summon({ Hope: 3 }, "cairn");
    expect(() => evening.act("gm", "fight", {}, { answers: [{}, { stance: "flee" }] })).toThrow("is not a choice");
    expect(evening.blocked("gm", "dismiss")).toBeDefined();
    expect(evening.at({ name: "A road" }) && cairn.present).toBe(false);
    expect(() => evening.act("gm", "summon", { being: cairn.id })).toThrow("It stands at A yard.");
    expect(evening.wait("week").act("gm", "scene", { place: yard }) && cairn.present).toBe(true);
  });

  test("a ghost can enter a cairn, whose Emotions are then a Pathos, and which picks up the visitor's", () => {
    const evening = new Evening().at({});
    const cairn = evening.summon({ Anger: 3 }, "cairn", false);
    const roll = () => evening.act("p1", "attempt", { against: "hard", emotion: "e1" }, { faces: WIN }).modifiers();
    expect(evening.act("p1", "enter-cairn") && roll()).toEqual({ Anger: 4, "Pathos of Anger": 3 });
    expect(evening.wait() && cairn.emotions[1]).toMatchObject({ name: "Protectiveness", rank: 1 });
    expect(evening.act("p1", "return") && roll()).toEqual({ Anger: 4 });
    expect(evening.act("p1", "enter-cairn").at({ name: "A road" }).leonard.cairn).toBe("");
  });

  test("Death, Dragon and Deluge have no stats, and cannot be fought", () => {
    const evening = new Evening().act("p2", "set-aside");
    for (const being of ["Death", "Dragon", "Deluge"]) evening.act("gm", "summon", { being });
    expect([evening.state.beings.flatMap(({ emotions }) => emotions), evening.blocked("p1", "fight")]).toEqual([
      [],
      "There is nobody to fight.",
    ]);
  });

  test("Death comes when it is named, and may want paying", () => {
    expect(new Evening().act("p1", "call-death", {}, { answers: [{ visit: "payment" }] }).leonard.vitality).toBe(4);
  });

  test("Deluge washes a place away", () => {
    expect(new Evening().at({ ethos: 5, pathos: { Joy: 2 } }).act("gm", "deluge").state.places[0]).toMatchObject({
      ethos: -3,
      pathos: [],
    });
  });

  test("a cairn has its ghost's first Emotions, can gain a visitor's, and is drained a rank a hit", () => {
    const evening = new Evening();
    evening.may.emotions[0]!.rank = 1;
    evening.act("p2", "let-go").act("gm", "raise-cairn", { ghost: evening.may.id, name: "The Greenhouse" });
    const cairn = evening.state.beings[0]!;
    const hit = () => evening.act("p1", "fight", {}, { faces: [3, 3], answers: [{}, { stance: "watch" }] });
    evening.act("gm", "grow", { who: cairn.id, name: "Anger", rank: 1 });
    hit();
    expect(cairn.emotions.map(({ rank }) => rank)).toEqual([4, 3, 4, 1]);
    for (let left = 12; left > 0; left--) hit();
    expect(evening.state.beings).toEqual([]);
  });
});
