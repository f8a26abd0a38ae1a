import { expect, test } from "vitest";
import { oneOf } from "../../src/engine/chance.ts";
import { applyChanges, type Change, diff } from "../../src/engine/changes.ts";
import { changesFit } from "../../src/table/changes-fit.ts";
import { GAMES } from "./games.ts";
import { RandomPlay, SEEDS } from "./random-play.ts";

/** A change somewhere in the state, which is as often illegal as not. */
function wildChanges(state, die): Change[] {
  const path = [];
  let node = state;
  while (
    typeof node === "object" &&
    node !== null &&
    Object.keys(node).length > 0 &&
    (path.length === 0 || die(5) > 1)
  ) {
    const key = oneOf(die, Object.keys(node));
    path.push(Array.isArray(node) ? (node[key]?.id ?? key) : key);
    node = node[key];
  }
  if (node?.[0]?.id && die(2) === 1) {
    const ids = Array.from({ length: oneOf(die, [1, 70]) }, (_, i) => `wild-${i}`);
    return ids.map((id) => ({ path: [...path, id], now: { ...node[0], id }, at: 0 }));
  }
  return [{ path, now: oneOf(die, [undefined, null, 0, 1, -1, 1e12, "", "boo", true, [], {}, node]) }];
}

test.each(Object.keys(GAMES))("in %s, checking only what changed agrees with checking the whole state", async (id) => {
  const game = await GAMES[id]();
  const verdicts = [];
  for (const seed of SEEDS) {
    const play = new RandomPlay(game, seed, 8);
    for (let step = 0; step < 30; step++) {
      const { seat, command } = play.nextStep();
      play.send(seat, command);
      for (let i = 0; i < 5; i++) {
        const after = applyChanges(play.state, wildChanges(play.state, play.choice));
        const changes = diff(play.state, after);
        const fits = game.schema.safeParse(after).success;
        expect(changesFit(game.schema, after, changes), JSON.stringify(changes[0])).toBe(fits);
        verdicts.push(fits);
      }
    }
  }
  expect(new Set(verdicts).size).toBe(2);
});
