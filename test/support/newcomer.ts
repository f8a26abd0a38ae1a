import { seededDie } from "../../src/dice/die.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import type { Command } from "../../src/table/commands/index.ts";
import { decide, readCommand } from "../../src/table/decide.ts";
import { type Sight, sightOf } from "../../src/table/sight.ts";
import { createSoloTable, SOLO_SEAT } from "../../src/table/solo.ts";
import { runBots } from "./bot-table.ts";

/** Plays the first story of Play now as somebody who always taps what `tap` gives. Gives their last view, and their taps. */
export function playAsNewcomer<V>(game: WholeGame, seed: number, tap: (sight: Sight<V>, seat: string) => Command) {
  const die = seededDie(seed);
  const me = { seat: SOLO_SEAT, playing: SOLO_SEAT, owner: true };
  let { table } = createSoloTable(game, {}, die, 0);
  for (let taps = 0; taps < 300; taps++) {
    ({ table } = runBots(game, { table, entries: [] }, die));
    const sight = sightOf(game, table, me) as Sight<V>;
    if (game.solo.ending(sight.view)) return { view: sight.view, taps };
    ({ table } = decide(game, table, me, readCommand(tap(sight, SOLO_SEAT)), { die, now: 0 }));
  }
  throw new Error(`The story of seed ${seed} does not end.`);
}
