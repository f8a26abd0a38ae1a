import { describe, expect, test } from "vitest";
import { presenceOf, STEPS } from "../../../src/games/ghostlight/state/presence.ts";
import { Evening, KEEP, LOSE, WIN } from "./evening.ts";

describe("the World", () => {
  const home = () => {
    const evening = new Evening().at({ ethos: 5, pathos: { Anger: 1 } });
    return evening.act("gm", "resonate", { ghost: evening.leonard.id, tie: "home" });
  };
  const rolls = (evening: Evening) =>
    evening.lines.flatMap(({ roll }) =>
      roll?.total === undefined ? [] : [roll.modifiers!.map(({ label, value }) => `${label} ${value}`).join(", ")],
    );

  test("Viewing is current Will against Corpus, and leaves the Id usable", () => {
    const evening = new Evening();
    evening.leonard.will = 3;
    evening.act("p1", "view-world", {}, { faces: WIN });
    expect(rolls(evening)).toEqual(["Will 3", "Corpus 7"]);
    expect([evening.leonard.realm, evening.blocked("p1", "attempt")]).toEqual(["world", undefined]);
  });

  test("Corpus is 9 as an option, and a place can have its own", () => {
    const evening = new Evening({ corpus: "9" });
    expect(evening.act("p1", "view-world", {}, { faces: LOSE }).modifiers("gm")).toEqual({ Corpus: 9 });
    expect(evening.at({ corpus: 4 }).act("p1", "view-world", {}, { faces: LOSE }).modifiers("gm")).toEqual({
      Corpus: 4,
    });
  });

  test("reaching in is 1 Will, Intensity against Corpus and then an Emotion, with Resonance split between them", () => {
    const evening = home().act(
      "p1",
      "reach",
      { aim: "dialogue", resonance: 2, words: "Look behind you" },
      { faces: [...WIN, 3, 3, 1, 1] },
    );
    expect(rolls(evening)).toEqual([
      "Intensity 4, Resonance 2",
      "Corpus 7",
      "Anger 4, Pathos of Anger 1, Resonance 3",
      "Difficulty 7",
    ]);
    expect(evening.leonard.will).toBe(3);
    expect(evening.log("p2")).toContain("Look behind you");
  });

  test("a ghost that is shut out loses the Will, but nothing that it would have channelled and no Integrity", () => {
    const evening = home().act("p1", "reach", { resonance: 0, channel: { e2: 2 } }, { faces: LOSE });
    expect([evening.leonard.will, evening.leonard.integrity, evening.leonard.emotions[1]!.spent]).toEqual([3, 5, 0]);
  });

  test("it cannot be done without Will", () => {
    const evening = new Evening();
    evening.leonard.will = 0;
    expect(evening.blocked("p1", "reach")).toContain("costs 1 Will");
  });

  test("a Drive adds to both rolls, and more Will can be spent on each", () => {
    const evening = new Evening().act(
      "p1",
      "reach",
      { aim: "violent", drive: "d1", crossingWill: true, will: true },
      { faces: [3, 3, 1, 1, 3, 3, 1, 1] },
    );
    expect([rolls(evening)[0], rolls(evening)[2]]).toEqual([
      "Intensity 4, Will spent 3, Drive 4",
      "Anger 4, Will spent 2, Drive 4",
    ]);
    expect(evening.leonard.will).toBe(1);
  });

  test("a few seconds lowers the difficulty by 1 and an instant by 2", () => {
    const brief = (length: string) =>
      rolls(new Evening().act("p1", "reach", { length }, { faces: [...WIN, ...LOSE] }))[3];
    expect([brief("seconds"), brief("instant")]).toEqual(["Difficulty 5, Brief -1", "Difficulty 5, Brief -2"]);
  });

  test("Resonance cannot help the Emotion to move a thing newer than the ghost's life", () => {
    const evening = home().act("p1", "reach", { touch: "new", resonance: 0 }, { faces: [3, 3, 1, 1, ...LOSE] });
    expect([rolls(evening)[0], rolls(evening)[2]]).toEqual(["Intensity 4, Resonance 5", "Anger 4, Pathos of Anger 1"]);
  });

  test("an Emotion under Intensity is at −1 in the World, and not in the Id", () => {
    const evening = new Evening();
    const reach = (emotion: string) =>
      evening.act("p1", "reach", { emotion }, { faces: [...WIN, ...LOSE] }).modifiers();
    expect([reach("e3"), reach("e2")]).toEqual([{ "Sense of Duty": 2, "Under Intensity": -1 }, { Protectiveness: 4 }]);
    expect(evening.act("p1", "attempt", { emotion: "e3" }, { faces: WIN }).modifiers()).toEqual({ "Sense of Duty": 2 });
  });

  test("the GM may cap what a ghost can do", () => {
    const evening = new Evening();
    evening.state.house.strongestEffect = "dialogue";
    expect(() => evening.act("p1", "reach", { aim: "form" })).toThrow("nothing so strong");
  });

  test("as an option, Pathos in the World is always −3", () => {
    const evening = new Evening({ worldPathos: "glossary" }).at({ pathos: { Anger: 4 } });
    expect(rolls(evening.act("p1", "reach", {}, { faces: [...WIN, ...LOSE] }))[2]).toBe(
      "Anger 4, Pathos of the World -3",
    );
  });
});

describe("the Ego", () => {
  const trapped = () => {
    const evening = new Evening();
    evening.leonard.integrity = 1;
    return evening.act("p1", "attempt", { against: "standard" }, { faces: LOSE });
  };

  test("at Integrity 0 a ghost is trapped in its Ego, and nothing heals", () => {
    const evening = trapped().wait("day");
    expect(evening.leonard).toMatchObject({ realm: "ego", integrity: 0 });
    expect(evening.blocked("p1", "return")).toContain("trapped");
  });

  test("the price of Integrity 1 is a Vitality, an Intensity or two ranks, and is confirmed first", () => {
    const pay = (input: object) => trapped().act("p1", "pay-price", input).leonard;
    expect(trapped().offer("p1", "pay-price").confirm).toBe("You lose 1 Vitality for good.");
    expect(pay({ price: "vitality" })).toMatchObject({ vitality: 4, integrity: 1, realm: "id" });
    expect(pay({ price: "intensity" })).toMatchObject({ intensity: 3, will: 3, vitality: 5 });
    const poorer = pay({ price: "ranks", ranks: { e1: 1, e2: 1 } });
    expect([poorer.emotions.map(({ rank }) => rank), poorer.intensity]).toEqual([[3, 3, 2, 1, 1], 4]);
  });

  test("at Vitality 0 a ghost is trapped until the GM restores some", () => {
    const evening = new Evening();
    Object.assign(evening.leonard, { vitality: 1, integrity: 1, calling: "d1" });
    expect(evening.act("gm", "scene").blocked("p1", "pay-price")).toContain("only the GM");
    expect(evening.leonard.realm).toBe("ego");
  });

  test("under Vitality 3, leaving the Ego is a roll of Vitality against 3, with one try a scene", () => {
    const evening = new Evening();
    Object.assign(evening.leonard, { vitality: 2, integrity: 2 });
    expect(evening.offer("p1", "withdraw").confirm).toContain("it will take a roll");
    const success = evening
      .act("p1", "withdraw")
      .offer("p1", "return")
      .odds![0]!.chances.find(({ outcome }) => outcome === "success");
    expect(success!.fraction).toBe("145/432");
    expect(evening.act("p1", "return", {}, { faces: LOSE }).modifiers()).toEqual({ Vitality: 2 });
    expect([evening.blocked("p1", "return"), evening.blocked("p1", "enter-ego")]).toEqual([
      "Your Ego holds you until the next scene.",
      "You must get out of your own Ego first.",
    ]);
    expect(evening.act("gm", "scene").act("p1", "return", {}, { faces: [5, 5, 1, 1] }).leonard.realm).toBe("id");
    expect(evening.act("p2", "withdraw").act("p2", "return").may.realm).toBe("id");
  });

  test("entering another's Ego takes 1 Will and beating its Intensity", () => {
    const evening = new Evening().act("p1", "enter-ego", {}, { faces: LOSE, answers: [KEEP] });
    expect(evening.leonard).toMatchObject({ realm: "id", will: 3 });
    evening.act("p1", "enter-ego", {}, { faces: WIN, answers: [KEEP] });
    expect([evening.modifiers("p1"), evening.modifiers("p2")]).toEqual([{ Intensity: 4 }, { Intensity: 5 }]);
    expect(evening.leonard).toMatchObject({ realm: "ego", host: evening.may.id, will: 2 });
  });

  test("an invited guest goes in freely, sees the Ego, and has only the host's Emotions", () => {
    const evening = new Evening();
    evening.act("p2", "invite", { guests: [evening.leonard.id] }).act("p1", "enter-ego");
    expect([evening.leonard.will, evening.view("p1").host?.ego]).toEqual([4, "A greenhouse in winter"]);
    expect(evening.act("p1", "attempt", { against: "standard" }, { faces: LOSE }).modifiers()).toEqual({ Love: 5 });
    expect(JSON.stringify(evening.view("p1"))).not.toContain("wedding");
  });
});

describe("things in the Id", () => {
  const withThing = (input: object, cause?: string) => {
    const evening = new Evening().at({}).act("gm", "add-thing", { name: "A portrait", ...input });
    if (cause) evening.act("gm", "disturb-thing", { cause });
    return { evening, thing: evening.state.things[0]! };
  };
  const stepOf = (input: object, cause?: string) => STEPS[presenceOf(withThing(input, cause).thing)]!.stay;

  test("a grieving widow who has been there under an hour is at the one-week step", () => {
    expect(stepOf({ stay: "0", human: true, emotional: true, related: true })).toBe("A week");
  });

  test("a Human is a step ahead, and never Logos", () => {
    expect([stepOf({ stay: "2", human: true }), stepOf({ stay: "6", human: true })]).toEqual(["A week", "A season"]);
  });

  test("a thing forms as time passes", () => {
    const { evening, thing } = withThing({ stay: "0" });
    expect([
      presenceOf(thing),
      evening.wait("day") && presenceOf(thing),
      evening.wait("week") && presenceOf(thing),
    ]).toEqual([0, 2, 3]);
  });

  test("a thing that has stood for a year is Logos, and players are shown a place's Logos", () => {
    const evening = new Evening().at({ logos: "The gatepost" }).act("gm", "add-thing", { name: "An oak", stay: "6" });
    expect(evening.log("p1")).toContain("Logos: nothing in the Id can change it");
    expect(evening.view("p1").places[0]!.logos).toBe("The gatepost");
  });

  test("a moved thing drops one step", () => {
    expect([stepOf({ stay: "6" }, "moved"), stepOf({ stay: "0" }, "moved")]).toEqual(["A season", "Under an hour"]);
  });

  test("a portrait of many years that is taken away is at the one-month step, and gone in two weeks", () => {
    expect(stepOf({ stay: "6" }, "removed")).toBe("A month");
    const { evening } = withThing({ stay: "6" }, "removed");
    expect([evening.wait("week").state.things.length, evening.wait("week").state.things.length]).toEqual([1, 0]);
  });

  test("a destroyed thing drops three steps and fades in a third of that step's time", () => {
    expect(withThing({ stay: "6" }, "destroyed").thing.fading).toMatchObject({ step: 3, hours: 56 });
  });

  test("a thing that is followed does not fade", () => {
    const { evening } = withThing({ stay: "4" }, "removed");
    expect(evening.act("p1", "keep", { how: "follow" }).wait("week").state.things).toHaveLength(1);
  });

  test("an Emotion starts its fading over, against a difficulty that rises each time", () => {
    const { evening, thing } = withThing({ stay: "6" }, "destroyed");
    expect(evening.wait("day").act("p1", "maintain", {}, { faces: WIN }).modifiers("gm")).toEqual({ Difficulty: 5 });
    expect(thing.fading!.hours).toBe(56);
    expect(evening.act("p1", "maintain", {}, { faces: WIN }).modifiers("gm")).toEqual({ Difficulty: 6 });
  });

  test("Will that is locked in a thing keeps it, and does not refill until it is let go", () => {
    const { evening } = withThing({ stay: "6" }, "destroyed");
    evening.act("p1", "keep").wait("week");
    expect([evening.state.things.length, evening.leonard.will]).toEqual([1, 3]);
    expect(evening.act("p1", "let-fade").wait("day").leonard.will).toBe(4);
  });

  test("a thing that enough ghosts remember becomes a Fold", () => {
    const { evening } = withThing({ stay: "6" }, "destroyed");
    expect(evening.act("gm", "fold").wait("week").state.places[0]!.folds).toEqual(["A portrait"]);
  });
});
