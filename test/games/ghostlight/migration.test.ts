import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { migrate } from "../../../src/engine/game.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { BEINGS } from "../../../src/games/ghostlight/catalogue/beings.ts";
import { PLACES } from "../../../src/games/ghostlight/catalogue/places.ts";
import { game } from "../../../src/games/ghostlight/index.ts";
import { rules } from "../../../src/games/ghostlight/rules.ts";
import { beingOf } from "../../../src/games/ghostlight/sheets/being.ts";
import { Scene } from "../../support/scene.ts";

/** Three ready-made ghosts and a story's chimera, as version 1 stored them. */
const stored = () => JSON.parse(readFileSync("test/fixtures/format-1/ghostlight.json", "utf8")).state;
const opened = (state: object) => rules.schema.parse(migrate(rules, structuredClone(state), 1));

const CROW = {
  name: "The Crow of Guilt",
  look: "It speaks only in Edith's voice, and only the things said at three in the morning.",
};

test("a table of version 1 keeps every value that it had, but for its plot", () => {
  const { plot, ...kept } = stored();
  expect(opened(stored())).toMatchObject(kept);
});

test("only what is still a catalogue's or a story's own may make way afterwards", () => {
  const state = stored();
  state.ghosts[0].ego = "Rewritten";
  state.places[0].look = "Rewritten";
  state.places[1] = { ...state.places[1], ...PLACES[0], pathos: [], explored: false };
  const { ghosts, places, beings } = opened(state);
  const generated = [ghosts, places.slice(0, 3), beings].map((list) => list.map((one) => one.generated));
  expect(generated).toEqual([[false, true, true], [false, false, true], [true]]);
});

test.each([
  ["a story's chimera, made for a ghost that is gone", true, CROW],
  [
    "a story's stray",
    true,
    { name: "The Mitten", look: "It is what a child felt on losing one. It walks on its thumb." },
  ],
  ["a ready-made being that has been met", true, { ...beingOf(BEINGS[5], "b"), met: true }],
  ["one that the GM still has in the wings", false, beingOf(BEINGS[5], "b")],
  ["a story's chimera that was renamed", false, { name: "The Old Eel" }],
  ["one that was described anew", false, { ...CROW, look: `${CROW.look} It limps.` }],
  ["one that was given a Stimulus", false, { stimuli: [{ id: "s1", name: "Rain", emotion: "e1", present: false }] }],
  ["a GM's own", false, { name: "The Lodger", look: "" }],
])("%s may make way afterwards: %s", (_, generated, changes) => {
  const state = stored();
  Object.assign(state.beings[0], changes);
  expect(opened(state).beings[0].generated).toBe(generated);
});

test("a table that stories had filled with chimeras has room for the next, and keeps the GM's own", () => {
  const state = stored();
  const past = (id: string) => ({ ...state.beings[0], id, present: false });
  state.beings = [{ ...past("own"), name: "Mine" }, ...Array.from({ length: 29 }, (_, at) => past(`b${at}`))];
  const scene = new Scene(rules);
  Object.assign(scene.state, opened(state));
  const { beings } = scene.act("gm", "stage", { beat: { being: BEINGS[0] } }).state;
  expect([beings.length, beings[0].id, beings[1].id, beings.at(-1).name]).toEqual([30, "own", "b1", BEINGS[0].name]);
});

test("a bound chimera joins its ghost in the Ego, a stowed artifact stays stowed, and a cairn takes root", () => {
  const state = stored();
  const [first, second] = state.ghosts;
  const [being] = state.beings;
  const bond = { emotion: "", integrity: 10, metres: 0, eager: false };
  first.realm = "ego";
  state.beings = [
    { ...being, id: "a", bond: { ...bond, ghost: first.id, kind: "forced" } },
    { ...being, id: "b", inside: second.id, bond: { ...bond, ghost: second.id, kind: "artifact" } },
    { ...being, id: "c", kind: "cairn", fled: true },
  ];
  expect(opened(state).beings).toMatchObject([
    { inside: first.id, bond: { withheld: true } },
    { inside: second.id, bond: { stowed: true } },
    { place: state.scene.place, fled: false },
  ]);
});

/** Stories in several chapters, as version 1 stored them. */
const UNDER_WAY = readFileSync("test/games/ghostlight/version-1-stories.jsonl", "utf8").trim().split("\n");

describe.each([stored(), ...UNDER_WAY.map((line) => JSON.parse(line))])("a story in its $plot.chapter", (old) => {
  test("becomes an adventure that bots play to its end", () => {
    const state = opened(old);
    const seats = [{ id: "gm", bot: "gentle" }, ...state.players.map(({ id }) => ({ id, bot: "careful" }))];
    playUntil(game, { state, seats }, ({ ending }) => ending || undefined, { die: seededDie(1), before: 1000 });
    expect(rules.schema.parse(state).casebook).toMatchObject([{ title: "What is left to do" }]);
    expect(state.ending).toMatch(/at rest|linger/);
  });

  test("is ended by a person who takes each next step", () => {
    const scene = new Scene(rules);
    Object.assign(scene.state, opened(old));
    for (let steps = 0; steps < 40 && !scene.state.ending; steps++) {
      const answers = scene.state.plot.phase === "heard" ? [{}] : [];
      // Nobody has anything to mend, so a day passes with no question.
      for (const ghost of scene.state.ghosts) {
        ghost.integrity = ghost.vitality;
        for (const emotion of ghost.emotions) emotion.spent = 0;
      }
      for (const being of scene.state.beings) being.bond = null;
      scene.act("gm", "go-on", {}, { answers });
    }
    expect(scene.state.ending).toMatch(/at rest|linger/);
  });
});
