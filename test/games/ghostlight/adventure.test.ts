import { describe, expect, test } from "vitest";
import { checkAdventure } from "../../../src/adventure/file/check.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { namesOf } from "../../../src/engine/lists.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import { fieldLabel } from "../../../src/web/editor/labels.ts";
import { gameFieldsInWords } from "../../../src/web/story/words.ts";
import { Evening, LEONARD, LOSE, MAY } from "./evening.ts";

/** A win that is no critical one, so the other side rolls too. */
const WIN = [3, 3, 1, 1];
const YARD = { name: "Yard", text: "It is dark.", obstacles: [{ name: "Climb the wall", difficulty: 4 }] };
const HOUND = { name: "Hound", emotions: { Fear: 4, Guilt: 2 } };
const alone = (fields: object, automatic = true) => new Evening({}, [LEONARD]).begin(fields, automatic);
const goOn = (evening: Evening, input = {}, script = {}) => evening.act("gm", "go-on", input, script);
const face = (evening: Evening, faces = WIN) => evening.act("p1", "attempt", {}, { faces });
const seen = (evening: Evening, seat: string) => ({ view: evening.view(seat), seat, die: seededDie(1), narrate: true });
const gmMove = (evening: Evening) => game.bots.gm[0]!.act(seen(evening, "gm"));

function choosing(choice: object, more: object = {}) {
  return alone({ places: [YARD], scenes: [{ name: "A choice", choices: [{ label: "Try", ...choice }] }], ...more });
}

function choose(evening: Evening, script = {}) {
  return evening.act("p1", "choose", { choice: evening.state.story!.scene!.choices[0]!.id }, script);
}

const after = (then: object[], more = {}) => choose(choosing({ success: { then } }, more));

function byBots(evening: Evening) {
  const seats = [{ id: "gm", bot: "gentle" }, ...evening.state.players.map(({ id }) => ({ id, bot: "careful" }))];
  const playing = { die: seededDie(1), log: evening.lines, before: 1000 };
  return playUntil(game, { state: evening.state, seats }, ({ ending }) => ending || undefined, playing).outcome;
}

describe("places", () => {
  test("are scenes in order, with the spotlight going round, and a secret one only once it is revealed", () => {
    const places = ["A", "B", "C"].map((name) => ({ name, text: `{star} is at ${name}.`, secret: name === "B" }));
    const evening = new Evening().begin({ places });
    goOn(goOn(evening));
    expect(evening.log("p1")).toMatch(/Leonard is at A.*Leonard is at C/s);
    goOn(goOn(evening.act("gm", "show-part", { part: "place-2" })));
    expect(evening.log("p1")).toContain("May is at B.");
  });

  test("take what they leave out from a ready-made place, and answer the star's Emotion", () => {
    const { state } = alone({ places: [{ name: "Mill", like: "The burnt mill", ethos: 1, answers: "faintest" }] });
    expect(state.places).toMatchObject([{ name: "Mill", ethos: 1, logos: "The chimney" }]);
    expect(state.places[0]!.pathos.map(({ name, rank }) => `${name} ${rank}`).join()).toBe(
      "Introspection 5,Anger 4,Sorrow 3",
    );
  });

  test("put nothing on the table until they are reached", () => {
    const { state } = alone({ places: [YARD, { name: "Loft" }], foes: [{ ...HOUND, at: "Loft" }] });
    expect([namesOf(state.places), state.beings, state.plot!.visits.length]).toEqual([["Yard"], [], 1]);
  });

  test("with nothing to win wait for the players to go on", () => {
    const evening = alone({ places: [{ name: "Yard" }, { name: "Loft" }] });
    evening.act("gm", "tell-on", gmMove(evening)!.input);
    expect([evening.view("p1").lull, gmMove(evening)]).toEqual([true, undefined]);
    evening.act("p1", "pass").act("gm", "tell-on", gmMove(evening)!.input);
    expect(evening.state.scene.title).toBe("Loft");
  });
});

describe("with a person as GM", () => {
  const clues = [{ name: "Chalk", at: "Yard", text: "An arrow." }];

  test("obstacles and foes wait for the GM, and so does a clue that is found", () => {
    const evening = alone({ places: [YARD], clues, foes: [{ ...HOUND, hostile: false, at: "Yard" }] }, false);
    expect(JSON.stringify(evening.view("p1"))).not.toMatch(/Climb|Hound|It is dark/);
    face(goOn(evening));
    expect(JSON.stringify([evening.view("p1"), evening.log("p1")])).not.toMatch(/Chalk|An arrow/);
    expect(evening.view("p1").beings).toEqual([]);
    evening.act("gm", "deliver", { item: "clue-1", how: "show" });
    expect(evening.view("p1").scene.told).toBe("An arrow.");
  });

  test("an obstacle of the GM's own wins nothing, and the GM may say that the scene went well", () => {
    const evening = goOn(alone({ places: [YARD], clues })).act("gm", "obstacle", { name: "A gate" });
    evening.act("p1", "attempt", { against: evening.state.obstacles[1]!.id }, { faces: WIN });
    expect(evening.state.story!.clues).toEqual([]);
    expect(namesOf(goOn(evening, { went: "won" }).state.story!.clues)).toEqual(["Chalk"]);
  });

  test("a second tap on a step that has been taken is refused", () => {
    const evening = goOn(alone({ places: [YARD] }), { step: "pose place-1" });
    expect(() => goOn(evening, { step: "pose place-1" })).toThrow("not a choice");
  });

  test("the automated GM takes over from a scene that the person has made up", () => {
    const evening = goOn(alone({ places: [YARD, { name: "Loft" }], clues }, false));
    evening.at({ name: "A detour" }).summon();
    expect(byBots(evening)).toMatch(/^Leonard/);
    expect(evening.log()).toContain("Loft");
  });

  test("a foe that is added in play with only a name can be met", () => {
    const evening = alone({ places: [YARD] }, false).act("gm", "add-part", { kind: "foes", part: { name: "Rex" } });
    expect(goOn(evening).state.beings).toMatchObject([{ name: "Rex", integrity: 3, hostile: true }]);
  });
});

describe("the last reach", () => {
  const lastEffect = (found: number, more = {}) => {
    const clues = ["A", "B", "C", "D"].map((name) => ({ name, secret: true }));
    const evening = alone({ places: [{ name: "Yard" }], clues, ...more });
    for (let at = 1; at <= found; at++) evening.act("gm", "show-part", { part: `clue-${at}` });
    return goOn(goOn(goOn(evening))).state.obstacles[0]!.effect;
  };

  test("takes dialogue with enough clues, a form with half as many, and otherwise force", () => {
    expect([4, 3, 2, 1].map((found) => lastEffect(found))).toEqual(["dialogue", "form", "form", "forceful"]);
    expect(lastEffect(1, { enough: 1 })).toBe("dialogue");
  });

  const reaching = (more = {}) => {
    const reach = { text: "Now.", dialogue: "Say it", triumph: "Heard.", miss: "Nearly.", again: "Again." };
    return goOn(goOn(goOn(alone({ places: [{ name: "Door", reach }], ...more }))));
  };

  test("fulfils the Drive, and the adventure offers a new one", () => {
    const evening = reaching({ offers: "Stay for tea", endings: [{ name: "Good", outcome: "fulfilled" }] });
    evening.act("p1", "reach", {}, { faces: [...WIN, ...WIN] });
    goOn(goOn(evening, {}, { answers: [{}] }));
    expect(evening.log()).toMatch(/Now\..*Say it.*Heard\..*a new Drive: Stay for tea/s);
    expect([evening.state.story!.ending!.name, evening.state.ending]).toEqual([
      "Good",
      "Leonard has done it, and stays for more.",
    ]);
  });

  test("that misses breeds a chimera, and is tried once more after a day", () => {
    const evening = goOn(reaching());
    expect(evening.state.beings).toMatchObject([{ name: "The Almost", inside: evening.leonard.id }]);
    for (let step = 0; step < 5; step++) goOn(evening);
    expect(evening.log()).toMatch(/Nearly\..*A whole day passes.*Again\./s);
    expect(evening.state.story!.ending!.outcome).toBe("unfinished");
  });

  test("is left by a bot to the ghost whose it is", () => {
    const evening = new Evening({}, [LEONARD, MAY]).begin({ places: [{ name: "Door", reach: {} }] });
    for (let step = 0; step < 3; step++) evening.act("gm", "tell-on", { narration: { stern: false } });
    expect(game.bots.player[0]!.act(seen(evening.act("p1", "pass"), "p2"))?.action).toBe("pass");
  });
});

describe("a choice's test", () => {
  const results = { success: { text: "Well done." }, failure: { text: "Badly done." } };

  test("in the Id asks what goes into it, and failure costs Integrity as at an obstacle", () => {
    const evening = choose(choosing({ test: { difficulty: 9 }, ...results }), {
      answers: [{ will: true }],
      faces: LOSE,
    });
    expect([evening.leonard.will, evening.leonard.integrity]).toEqual([3, 4]);
    expect(evening.log()).toContain("Badly done.");
  });

  test("in the World costs 1 Will and takes two rolls, and fails with no Will", () => {
    const fields = { test: { effect: "faint" }, ...results };
    const evening = choose(choosing(fields), { answers: [{}], faces: [...WIN, ...WIN] });
    expect([evening.leonard.will, evening.state.scene.told]).toEqual([3, "Well done."]);
    const spent = choosing(fields);
    spent.leonard.will = 0;
    expect(spent.offer("p1", "choose", { choice: "scene-1.1" }).odds![0]!.chances).toMatchObject([{ probability: 1 }]);
    expect(choose(spent).state.scene.told).toBe("Badly done.");
  });

  test("that nobody can take is passed over by the automated GM", () => {
    const evening = choosing({ success: { text: "Never." } });
    Object.assign(evening.leonard, { realm: "ego", heldBack: true, vitality: 2, integrity: 2 });
    expect(evening.blocked("p1", "choose")).toBe("You must leave the Ego first.");
    evening.act("p1", "pass").act("gm", "tell-on", gmMove(evening)!.input);
    expect(evening.state.story!.scene).toBeNull();
  });
});

describe("effects", () => {
  test("hurt and help the actor, within what a ghost can hold", () => {
    expect(after([{ harm: 3 }, { mend: 1 }, { spend: 9 }, { refill: 1 }]).leonard).toMatchObject({
      integrity: 3,
      will: 1,
    });
    expect(after([{ mend: 5 }, { refill: 5 }, { wither: true }]).leonard).toMatchObject({ integrity: 4, will: 4 });
    expect(after([{ harm: 9 }, { mend: 1 }]).leonard).toMatchObject({ integrity: 0, realm: "ego" });
  });

  test("give Resonance, stir a Stimulus, breed a chimera, leave a keepsake and pass time", () => {
    const { state, leonard } = after([
      { resonance: "home" },
      { stir: true },
      { breed: "Doubt" },
      { keepsake: "A cup" },
    ]);
    expect([leonard.haunts[0]!.tie, leonard.stimuli[0]!.present]).toEqual(["home", true]);
    expect([state.beings[0]!.inside, state.things[0]!.fading?.cause]).toEqual([leonard.id, "destroyed"]);
    expect(after([{ wait: "day" }]).state.sun).toBe(2);
  });

  test.each([
    [[{ weaken: "Hound" }, { reveal: "Hound" }], { integrity: 4, hostile: true }],
    [[{ reveal: "Hound" }, { weaken: "Hound" }], { integrity: 4 }],
    [[{ reveal: "Hound" }, { strengthen: "Hound" }], { integrity: 8 }],
    [[{ calm: "Hound" }, { reveal: "Hound" }], { hostile: false, present: true }],
    [[{ calm: "Hound" }, { fight: "Hound" }], { hostile: true, present: true }],
    [[{ reveal: "Hound" }, { banish: "Hound" }], { present: false }],
  ])("change a foe before or after it comes: %j", (then, being) => {
    expect(after(then, { foes: [HOUND] }).state.beings).toMatchObject([being]);
  });

  test("banish a foe that has not come, of which the players then learn nothing", () => {
    const evening = goOn(after([{ banish: "Hound" }], { foes: [{ ...HOUND, picture: "hound" }] }));
    expect(JSON.stringify([evening.view("p1"), evening.log("p1"), evening.state.beings])).not.toMatch(/hound/i);
  });

  test("end the story, with no word of a thing undone where the ending says otherwise", () => {
    const ending = (outcome: string) => after([{ end: "Done" }], { endings: [{ name: "Done", outcome }] }).state.ending;
    expect(["fulfilled", "unfinished"].map(ending)).toEqual([
      "The candle is out.",
      "Leonard lingers, with the thing undone.",
    ]);
  });

  test("settle a scene, which conditions can then ask about", () => {
    const text = [{ text: "Won.", when: [{ won: "Yard", feels: "anger", hurt: 1, will: 4, bound: false }] }, "Not so."];
    const clues = [{ name: "Chalk", at: "Yard", text }];
    expect(after([{ harm: 1 }, { settle: "won" }], { clues }).state.scene.told).toBe("Won.");
    expect(after([{ settle: "won" }], { clues }).state.scene.told).toBe("Not so.");
  });

  test("fulfil a Drive and end the story", () => {
    const then = [{ fulfil: "actor" }, { end: "Done" }];
    const evening = choose(choosing({ success: { then } }, { endings: [{ name: "Done" }] }), { answers: [{}] });
    expect(evening.state.ending).toBe("Leonard is at rest.");
  });
});

test("a foe that outranks the star is made of the star's own Emotion", () => {
  const foes = [{ name: "The {feeling} Eel", emotions: { "{feeling}": 2, Spite: 1 }, outranks: 1 }];
  const evening = goOn(new Evening().begin({ places: [{ name: "Yard", answers: "drive" }], foes }));
  expect(evening.state.beings).toMatchObject([{ name: "The Anger Eel", emotions: [{ rank: 6 }, { rank: 2 }] }]);
});

test("a ghost that is set aside leaves the story waiting for another", () => {
  const evening = alone({ places: [YARD] }).act("p1", "set-aside");
  expect(gmMove(evening)).toBeUndefined();
  expect(byBots(evening.act("p1", "make-ghost", { sheet: MAY }))).toMatch(/^May/);
});

test("the checker names what the game has no use for, and what breaks its rules", () => {
  const places = [
    { name: "Yard", doors: ["Loft"], pathos: { Fear: 0 } },
    { name: "Loft", obstacles: [{ name: "Both", difficulty: 5, effect: "faint" }] },
  ];
  const { problems } = checkAdventure(game, { name: "Wrong", places, enough: 2 });
  expect(problems.map(({ path }) => path)).toEqual([
    "places.0.doors",
    "places.0.pathos.Fear",
    "places.1.obstacles.0.difficulty",
    "enough",
  ]);
});

test("the GM's screen gives each line of a last reach its own label", () => {
  const place = { name: "Porch", reach: { text: "She waits.", miss: "She goes in." } };
  expect(gameFieldsInWords(game.dialect, "places", place, (owner) => (key) => fieldLabel(game, owner, key))).toEqual({
    "Last reach · What happens": "She waits.",
    [`Last reach · ${game.adventures.labels["reach.miss"].label}`]: "She goes in.",
  });
});
