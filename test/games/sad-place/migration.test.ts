import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { migrate } from "../../../src/engine/game.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { game } from "../../../src/games/sad-place/index.ts";
import stored from "./version-1.json";

// The states were made by the first release, and their casts cut short.

test.each(Object.entries(stored))("a version 1 house keeps all that it held, and bots finish it: %s", (_, old) => {
  const state = migrate(game, structuredClone(old), 1);
  expect(game.schema.parse(state)).toMatchObject(old);
  const seats = [{ id: "gm", bot: "gentle" }, ...state.ghosts.map(({ id }) => ({ id, bot: "playful" }))];
  playUntil(game, { state, seats }, () => undefined, { die: seededDie(1), log: [], before: 999 });
  expect(state.epilogue).not.toBe("");
  const filed = old.phase === "haunted" ? [{ people: old.residents.map(({ name }) => ({ name })) }] : [];
  expect(state.casebook).toMatchObject(filed);
});
