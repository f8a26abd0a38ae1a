import { describe, expect, test } from "vitest";
import { checkSeason } from "../../../src/adventure/file/check.ts";
import { requireAdventures } from "../../../src/adventure/library.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { botAnswer } from "../../../src/engine/bots.ts";
import { namesOf } from "../../../src/engine/lists.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import { Evening, LEONARD } from "./evening.ts";

const YARD = { name: "A yard", obstacles: [{ name: "A wall" }] };

function seenBy(evening: Evening, seat: string, order?: string) {
  return { view: evening.view(seat), seat, die: seededDie(1), narrate: true, people: ["p1"], order };
}

/** Lets the automated GM move until it waits. */
function tellOn(evening: Evening) {
  const next = () => game.bots.gm[0]!.act(seenBy(evening, "gm"));
  for (let move = next(); move; move = next()) evening.act("gm", move.action, move.input);
  return evening;
}

describe("the season", () => {
  test("checks with no problem", () => {
    expect(checkSeason(game, JSON.parse(JSON.stringify(game.adventures.season()))).problems).toEqual([]);
  });

  test.each([1, 3, 6])("is what Play now gives %i players, with a written ending each evening", (players) => {
    const stories = playSitting(requireAdventures(game), { stories: 6, players, tell: true }, players);
    expect(stories.map(({ title }) => title)).toEqual(namesOf(game.adventures.season()!.adventures));
    for (const { ending } of stories) expect(ending?.text).toMatch(/^[^{}]{100,}$/);
    expect(stories.slice(0, 5).map(({ ending }) => ending?.outcome)).toEqual(Array(5).fill("onward"));
  });
});

test("a generated story brings back the season's people, and follows up an earlier choice", () => {
  const evening = new Evening();
  const generated = (seed: number) => game.adventures.generate(seededDie(seed), evening.view("gm")).adventure;
  const scenes = () => [1, 2, 3].flatMap((seed) => namesOf(generated(seed).scenes));
  expect(scenes().filter((name) => /Office hours|Lot ninety/.test(name))).toEqual([]);
  Object.assign(evening.state.memory, { met: ["Juno Adeyemi"], facts: ["owes the Broker"] });
  expect(scenes().filter((name) => /Office hours|Lot ninety/.test(name))).toHaveLength(6);
});

test("an adventure with no last reach ends after its last scene, and the Drive waits", () => {
  const evening = tellOn(new Evening({}, [LEONARD]).begin({ lastReach: false, places: [YARD] }));
  tellOn(evening.act("p1", "attempt", { against: evening.state.obstacles[0]!.id }, { faces: [6, 6] }));
  expect([evening.state.ending, evening.leonard.drives[0]!.fulfilled]).toEqual(["Leonard stays on.", false]);
});

test("a Stimulus is present before the scene's choice, so it counts in that roll", () => {
  const scenes = [{ name: "A fork", at: "A yard", choices: [{ label: "Left" }] }];
  const evening = new Evening({}, [LEONARD]).begin({ places: [YARD], scenes });
  expect(evening.state.story?.scene).toBeTruthy();
  expect(evening.leonard.stimuli.filter(({ present }) => present)).toHaveLength(1);
});

describe("a partner", () => {
  const partner = game.bots.player[0]!;
  const next = (evening: Evening, order?: string) => partner.act(seenBy(evening, "p2", order))?.action;
  const at = (fields: object) => {
    const evening = tellOn(new Evening().begin(fields));
    evening.state.go = "p2";
    return evening;
  };
  const fought = () => at({ places: [{ name: "A yard" }], foes: [{ name: "Rex", like: "Kettleback", at: "A yard" }] });
  const stance = (evening: Evening, order?: string) => {
    const about = { fighter: evening.may.id, others: [evening.state.beings[0]!.id] };
    return (botAnswer(partner, seenBy(evening, "p2", order), "declare", about) as { stance: string }).stance;
  };

  test("leaves an obstacle to a person, until they pass or tell it to lead", () => {
    const evening = at({ places: [YARD] });
    expect([next(evening), next(evening, "lead")]).toEqual([undefined, "attempt"]);
    expect(next(evening.act("p1", "pass"))).toBe("attempt");
  });

  test("starts no fight unless it is told to lead", () => {
    expect([next(fought()), next(fought(), "hold"), next(fought(), "lead")]).toEqual(["pass", "pass", "fight"]);
  });

  test("only defends when told to harm nothing, and leaves the last blow to a person", () => {
    const evening = fought();
    expect([stance(evening), stance(evening, "hold")]).toEqual(["attack", "defend"]);
    evening.state.beings[0]!.integrity = 1;
    expect([stance(evening), stance(evening, "lead")]).toEqual(["defend", "attack"]);
  });
});

describe("when a story goes badly", () => {
  const struck = (effects: object[], fields: object = {}) =>
    new Evening({}, [LEONARD]).begin({
      places: [{ name: "A lane" }, YARD],
      scenes: [{ name: "A fall", at: "A lane", then: effects }],
      ...fields,
    });

  test("the automated GM waits for a trapped ghost to pay", () => {
    const evening = struck([{ harm: 12 }, { settle: "lost" }]);
    expect(tellOn(evening).state.scene.title).toBe("A lane");
    expect(tellOn(evening.act("p1", "pay-price", { price: "vitality" })).state.scene.title).toBe("A yard");
  });

  test("it helps a ghost that has no Vitality", () => {
    const evening = struck(Array(5).fill({ wither: true }));
    expect(evening.leonard).toMatchObject({ vitality: 0, realm: "ego" });
    expect(tellOn(evening).leonard).toMatchObject({ vitality: 1, integrity: 1, realm: "id" });
  });

  test("the next story begins rested, and without the chimeras that the last one bred", () => {
    const blows = [{ breed: "The Almost" }, { spend: 12 }, { harm: 12 }, { end: "Lost" }];
    const evening = struck(blows, { endings: [{ name: "Lost" }] });
    expect([evening.leonard.integrity, evening.leonard.will, evening.state.beings.length]).toEqual([0, 0, 1]);
    evening.act("p1", "next-story");
    expect(evening.leonard).toMatchObject({ integrity: 5, will: 4, realm: "id" });
    expect(evening.state.beings).toEqual([]);
  });
});
