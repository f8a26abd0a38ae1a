import { describe, expect, test } from "vitest";
import { checkAdventure } from "../../../src/adventure/file/check.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { readForm } from "../../../src/engine/forms.ts";
import { namesOf } from "../../../src/engine/lists.ts";
import { playOut } from "../../../src/engine/play-out.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import type { State } from "../../../src/games/ghostlight/state/state.ts";
import type { View } from "../../../src/games/ghostlight/view/view.ts";
import { Scene } from "../../support/scene.ts";
import { Evening, LEONARD, LOSE } from "./evening.ts";

/** From here on, the automated GM makes its stories up. */
function afterTheSeason<S extends Scene<State, View>>(scene: S): S {
  scene.state.memory.played = namesOf(game.adventures.season()!.adventures);
  return scene;
}

function tell(scene: Scene<State, View>, seed: number, gm = "gentle") {
  afterTheSeason(scene);
  const seats = [{ id: "gm", bot: gm }, ...scene.state.players.map(({ id }) => ({ id, bot: "careful" }))];
  return playOut(game, { state: scene.state, seats }, seededDie(seed), scene.lines, ({ ending }) => ending || undefined)
    .outcome;
}

const seeds = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

test("the story is made of the player's own Drive, Emotions and Stimuli", () => {
  const evening = new Evening({}, [LEONARD]);
  tell(evening, 1);
  expect(evening.log("p1")).toContain("Find the other driver");
  expect(evening.log("p1")).toMatch(/stirs .*“(Reckless friends|Children|Crowds)”/);
  for (const { pathos } of evening.state.places) expect(Object.keys(LEONARD.emotions)).toContain(pathos[0]!.name);
});

test("stories end with any number of players and any options, leaving no blank in their words", () => {
  for (const seed of seeds(24)) {
    const options = {
      refill: seed % 3 ? "anywhere" : "ego",
      will: seed % 4 ? "before" : "after",
      naturals: seed % 5 === 0,
    };
    const scene = new Scene(game, { players: seeds(seed === 24 ? 12 : 1 + (seed % 4)).map(String), options });
    expect(tell(scene, seed, seed % 2 ? "gentle" : "stern")).toBeDefined();
    expect(scene.log()).not.toMatch(/[{}]|undefined| {2}/);
    game.schema.parse(scene.state);
  }
});

test("ten stories in a row at one table are all different, and both endings happen", () => {
  const scene = afterTheSeason(new Scene(game));
  const endings: string[] = [];
  const seats = [
    { id: "gm", bot: "stern" },
    { id: "p1", bot: "careful" },
  ];
  playOut(game, { state: scene.state, seats }, seededDie(1), scene.lines, ({ ending }) => {
    if (!ending) return undefined;
    endings.push(ending);
    scene.act("p1", "next-story");
    return endings.length === 20 ? "done" : undefined;
  });
  const stories = scene.log("p1").split("another light is left burning").slice(0, 10);
  expect(new Set(stories.map((story) => story.match(/^What must be done: .*$/gm)?.join())).size).toBe(10);
  expect(endings.join()).toMatch(/at rest/);
  expect(endings.join()).toMatch(/lingers|unfinished/);
});

test("every generated story checks, names the helper before a twist speaks of them, finds the place, and rests last", () => {
  for (const seed of seeds(24)) {
    const party = seeds(1 + (seed % 6)).map((at) => ({ ...LEONARD, name: `Leonard ${at}` }));
    const { adventure } = game.adventures.generate(seededDie(seed), new Evening({}, party).view("gm"));
    expect(checkAdventure(game, adventure).problems).toEqual([]);
    const order = adventure.places.map(({ name }) => adventure.clues.find(({ at }) => at === name)?.name);
    expect(order).toEqual(expect.arrayContaining(["Who can help", "Where it lies"]));
    expect(order.slice(0, order.indexOf("Who can help"))).not.toContain("How to be heard");
    const finales = adventure.places.filter(({ reach }) => reach);
    expect(finales.map(({ rest, text }) => [rest, text])).toEqual(party.slice(0, 4).map(() => [true, undefined]));
  }
});

test("an adventure with only a name is given a story, and one with a foe of its own no other", () => {
  const view = new Evening().view("gm");
  const complete = (fields: object) =>
    game.adventures.complete(checkAdventure(game, { name: "Mine", ...fields }).adventure, seededDie(1), view);
  expect(complete({ pitch: "My words." })).toMatchObject({ name: "Mine", pitch: "My words." });
  expect(complete({}).clues.length).toBeGreaterThan(3);
  expect(namesOf(complete({ foes: [{ name: "Rex", like: "Kettleback" }] }).foes)).toEqual(["Rex"]);
  expect(namesOf(complete({ places: [{ name: "Here" }] }).places)).toEqual(["Here"]);
});

test("a Drive that wins the finale is fulfilled before its price falls due", () => {
  const evening = new Evening({}, [LEONARD]);
  expect(tell(evening, 1)).toBe("Leonard is at rest.");
  expect(evening.log()).toMatch(/calls on a Drive(?!.*loses 1 Vitality).*has fulfilled a Drive/s);
});

test("bots channel when their Drive is at stake", () => {
  const evening = new Evening({}, [LEONARD]);
  tell(evening, 1);
  expect(evening.log()).toMatch(/calls on a Drive.*The act is coloured by/s);
});

test("a player who only ever lets the moment pass still reaches an ending", () => {
  const evening = afterTheSeason(new Evening({}, [LEONARD]));
  const seen = (seat: string) => ({
    view: evening.view(seat),
    seat,
    die: seededDie(evening.lines.length),
    narrate: true,
  });
  for (let steps = 0; steps < 100 && !evening.state.ending; steps++) {
    const move = game.bots.gm[0]!.act(seen("gm"));
    const script = move?.action === "fight" ? { answers: [{ stance: "watch" }, {}], faces: [3, 3] } : {};
    if (move) evening.act("gm", move.action, move.input, script);
    else evening.act("p1", "pass");
  }
  expect(evening.state.ending).toBe("Leonard lingers, with the thing undone.");
});

test("in a story a scene's obstacles share two tries, until a person takes over as GM", () => {
  const evening = new Evening({}, [LEONARD]);
  const obstacles = ["A wall", "A door"].map((name) => ({ name, difficulty: 4 }));
  evening.begin({ places: [{ name: "A yard", obstacles }] }).act("gm", "tell-on", { narration: { stern: false } });
  const [wall, door] = evening.state.obstacles.map(({ id }) => ({ against: id }));
  evening.act("p1", "attempt", wall, { faces: LOSE }).act("p1", "attempt", door, { faces: LOSE });
  expect(() => evening.act("p1", "attempt", wall)).toThrow("is not a choice");
  evening.act("gm", "obstacle", { name: "A person's own" });
  expect(evening.offer("p1", "attempt", wall).odds).toHaveLength(1);
});

test("a bot waits while it is a person's go", () => {
  const evening = new Evening().act("gm", "obstacle", { name: "A wall" });
  const move = () =>
    game.bots.player[0]!.act({ view: evening.view("p2"), seat: "p2", die: seededDie(1), narrate: true });
  expect(move()).toBeUndefined();
  evening.act("p1", "pass");
  expect(move()?.action).toBe("attempt");
});

test("each of the GM's generators gives words, and a move that the table takes", () => {
  for (const evening of [new Evening(), new Evening({}, [])]) {
    for (const inspiration of game.inspirations) {
      const { text, move } = inspiration.make(seededDie(3), evening.view("gm"));
      expect(text).toMatch(/^[^{}]{40,}$/);
      if (move) evening.act("gm", move.action, move.input);
    }
    expect(evening.state.places).toHaveLength(7);
  }
});

test("a stronger chimera wins the lab's encounter more often", () => {
  const wins = (intensity: number) => {
    const fresh = game.encounter.stage(readForm(game.encounter.keys([]), { intensity }), readForm(game.options), []);
    const outcomes = seeds(60).map((seed) => playOut(game, fresh(seededDie(seed)), seededDie(seed)).outcome);
    expect(outcomes).not.toContain(undefined);
    return outcomes.filter((outcome) => game.encounter.wins.includes(outcome!)).length;
  };
  expect(wins(4)).toBeGreaterThan(wins(12) + 30);
});

test("the lab's fight with a spectre is won by scattering it", () => {
  const cast = [
    { kind: "being", data: { name: "A", nature: "spectre", look: "", emotions: { Calm: 1 }, stimuli: {} } },
  ];
  const fresh = game.encounter.stage(readForm(game.encounter.keys(cast)), readForm(game.options), cast);
  expect(playOut(game, fresh(seededDie(1)), seededDie(1)).outcome).toBe("destroyed");
});

describe("a bot", () => {
  const next = (evening: Evening) =>
    game.bots.player[0]!.act({ view: evening.view("p1"), seat: "p1", die: seededDie(1), narrate: true });

  test("spends Will to leave an Ego that clings, and passes once it is held back", () => {
    const evening = new Evening({}, [LEONARD]).act("p1", "withdraw").act("gm", "obstacle", { name: "A wall" });
    Object.assign(evening.leonard, { vitality: 2, integrity: 2 });
    expect(next(evening)).toMatchObject({ action: "return", input: { will: true } });
    expect(next(evening.act("p1", "return", {}, { faces: LOSE }))?.action).toBe("pass");
  });

  test("goes into a cairn that shares one of its Emotions, and into no other", () => {
    const near = (emotions: object) => {
      const evening = new Evening({}, [LEONARD]);
      return evening.summon(emotions, "cairn") && next(evening)?.action;
    };
    expect([near({ Guilt: 3 }), near({ Joy: 3 })]).toEqual(["enter-cairn", undefined]);
  });

  test("sets out after an artifact that is out of reach", () => {
    const evening = new Evening({}, [LEONARD]);
    Object.assign(evening.bound().bond!, { kind: "artifact", metres: 5000 });
    expect([next(evening)?.action, next(evening.act("p1", "seek"))]).toEqual(["seek", undefined]);
  });
});
