import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { migrate } from "../../../src/engine/game.ts";
import { PLACES } from "../../../src/games/ghostlight/catalogue/places.ts";
import { rules } from "../../../src/games/ghostlight/rules.ts";

/** Three ready-made ghosts and a story's chimera, as version 1 stored them. */
const stored = () => JSON.parse(readFileSync("test/fixtures/format-1/ghostlight.json", "utf8")).state;
const opened = (state: object) => rules.schema.parse(migrate(rules, structuredClone(state), 1));

test("a table of version 1 keeps every value that it had", () => {
  expect(opened(stored())).toMatchObject(stored());
});

test("only what is still a catalogue's own may make way afterwards", () => {
  const state = stored();
  state.ghosts[0].ego = "Rewritten";
  state.places[0].look = "Rewritten";
  state.places[1] = { ...state.places[1], ...PLACES[0], pathos: [], explored: false };
  const { ghosts, places, beings } = opened(state);
  const generated = [ghosts, places.slice(0, 3), beings].map((list) => list.map((one) => one.generated));
  expect(generated).toEqual([[false, true, true], [false, false, true], [false]]);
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
