import { expect, test } from "vitest";
import { SERVER } from "../../src/table/decide.ts";
import { pausedAction } from "../../src/table/table.ts";
import { GAMES } from "./games.ts";
import { RandomPlay } from "./random-play.ts";

const MOST_GAMES = 90;
/** These want only what is unreached. What they leave follows other rare actions, so later games want each action again. */
const NARROW_GAMES = 60;
const STEPS = 400;

/** The bots' GM begins their stories, but runs them as a person does, since some actions are only for that. */
class PlayByHand extends RandomPlay {
  override botAction() {
    const step = super.botAction();
    if (step?.command.action === "let-through") return this.randomAction(undefined, this.seats.slice(1));
    if (step?.command.action === "begin-story") step.command.input.automatic = false;
    return step;
  }
}

/** Some actions are only for a newcomer, or for what a player has left behind. */
function changePlayers(play: RandomPlay) {
  play.send("gm", { type: "removeSeat", seat: play.seats.at(-1)! });
  play.send(SERVER, { type: "join", name: "Dee", role: "player" });
}

test.each(Object.keys(GAMES))(
  "%s: random play reaches every action and every question",
  async (id) => {
    const game = await GAMES[id]!();
    const all = [...game.actions, ...game.questions].map((offer) => offer.id);
    const unreached = new Set(all);
    for (let seed = 1; seed <= MOST_GAMES && unreached.size > 0; seed++) {
      const play = seed % 6 === 2 ? new PlayByHand(game, seed) : new RandomPlay(game, seed);
      play.wanted = new Set(seed > NARROW_GAMES ? all : unreached);
      for (let i = 0; i < STEPS && unreached.size > 0; i++) {
        if (i === STEPS / 2 && !pausedAction(play.table)) changePlayers(play);
        play.step();
        for (const id of unreached) if (!play.wanted.has(id)) unreached.delete(id);
      }
      expect(game.schema.safeParse(play.state).error).toBeUndefined();
      expect(play.log("gm")).not.toMatch(/undefined|NaN|\[object|is cancelled/);
    }
    expect([...unreached]).toEqual([]);
  },
  180_000,
);
