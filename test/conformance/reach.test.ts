import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { RandomPlay } from "./random-play.ts";

const MOST_GAMES = 60;
const STEPS = 400;

test.each(Object.keys(GAMES).filter((id) => id !== "new-busters"))(
  "%s: random play reaches every action and every question",
  async (id) => {
    const game = await GAMES[id]!();
    const unreached = new Set([...game.actions, ...game.questions].map((offer) => offer.id));
    for (let seed = 1; seed <= MOST_GAMES && unreached.size > 0; seed++) {
      const play = new RandomPlay(game, seed);
      play.wanted = unreached;
      for (let i = 0; i < STEPS && unreached.size > 0; i++) play.step();
      expect(game.schema.safeParse(play.state).error).toBeUndefined();
      expect(play.log("gm")).not.toMatch(/undefined|NaN|\[object|is cancelled/);
    }
    expect([...unreached]).toEqual([]);
  },
);
