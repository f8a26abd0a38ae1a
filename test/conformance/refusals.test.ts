import { describe, expect, test } from "vitest";
import { oneOf } from "../../src/engine/chance.ts";
import { applyChanges } from "../../src/engine/changes.ts";
import { isObject } from "../../src/engine/json.ts";
import { Refusal } from "../../src/refusal.ts";
import { decide, readCommand } from "../../src/table/decide.ts";
import { pausedAction } from "../../src/table/table.ts";
import { actorOf } from "../support/table.ts";
import { GAMES } from "./games.ts";
import { RandomPlay, SEEDS } from "./random-play.ts";

/** A schema's message or path, a name from the code, or a value that was never meant to be printed. */
const INTERNAL =
  /Invalid|Too (big|small)|[Ee]xpected|received|undefined|null|NaN|\[object|\b[a-z]+\.[a-z\d]+\b|\b[a-z]+[A-Z]|\bx\d+-\d/;
const WRONG = ["", "w".repeat(6000), -1, 1e9, 0.5];

function leaves(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) =>
    leaves(item, [...path, Array.isArray(value) && isObject(item) && typeof item.id === "string" ? item.id : key]),
  );
}

describe.each(Object.keys(GAMES))("%s", async (id) => {
  const game = await GAMES[id]!();

  test.each(SEEDS)("a wrong value in a move or an override is refused in plain words (seed %i)", (seed) => {
    const play = new RandomPlay(game, seed);
    play.wanted = new Set(game.actions.map((action) => action.id));
    const messages = new Set<string>();
    const attempt = (seat: string, command) => {
      try {
        decide(game, play.table, actorOf(seat), readCommand(command), { die: play.choice, now: 0 });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        messages.add(error.message);
      }
    };
    for (let i = 0; i < 100; i++) {
      const { seat, command } = play.nextStep();
      const paths = pausedAction(play.table) ? [] : leaves(command.input);
      for (let tries = 0; tries < Math.min(8, paths.length); tries++) {
        const change = { path: oneOf(play.choice, paths), now: oneOf(play.choice, WRONG) };
        attempt(seat, { ...command, input: applyChanges(command.input, [change]) });
      }
      attempt("gm", {
        type: "override",
        path: oneOf(play.choice, leaves(play.state)),
        value: oneOf(play.choice, WRONG),
      });
      play.take({ seat, command });
    }
    expect(messages.size).toBeGreaterThan(20);
    expect([...messages].filter((message) => INTERNAL.test(message))).toEqual([]);
  });
});
