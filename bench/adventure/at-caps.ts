import * as z from "zod";
import { MOST_KEPT } from "../../src/adventure/state.ts";
import { seededDie } from "../../src/dice/die.ts";
import { applyChanges, valueAt } from "../../src/engine/changes.ts";
import type { JsonObject } from "../../src/engine/json.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import { MOST as KITBASH } from "../../src/games/kitbash/state/bounds.ts";
import { soloStory } from "../../test/support/bot-table.ts";

/** The lists that a long campaign fills in each game, with what keeps an item out of the story that is being played. */
const FILLED: Record<string, Record<string, JsonObject>> = {
  "sad-place": { cast: {}, ghosts: { present: false } },
  kitbash: { busters: { seat: "", out: false }, ghosts: { status: "trapped" } },
  ghostlight: { ghosts: { seat: "" }, beings: { present: false }, places: {} },
  "new-busters": { busters: { seat: null }, "franchise.ledger": {} },
};

/** Left free in each list, for the players' own characters and what the story brings. */
const ROOM = 4;

function mostIn({ id, schema }: WholeGame, path: string[]): number {
  // The rest of that list is kept for the foes of a job that has begun.
  if (id === "kitbash" && path[0] === "ghosts") return KITBASH.ghosts;
  const list = path.reduce((outer, key) => (outer as z.ZodObject).shape[key], schema);
  return z.toJSONSchema(list, { unrepresentable: "any", io: "input" }).maxItems as number;
}

/** The game, with its tables starting where a long campaign would have brought them. */
export function atCaps(game: WholeGame): WholeGame {
  const { state: played } = soloStory(game, 1).table;
  const die = seededDie(1);
  const lists = Object.entries({ ...FILLED[game.id], casebook: {} }).map(([list, aside]) => {
    const path = list.split(".");
    const sample = (valueAt(played, path) as JsonObject[]).at(-1);
    const now = Array.from({ length: mostIn(game, path) - ROOM }, (_, i) => {
      return { ...sample, ...aside, id: `kept-${i}`, ...(sample?.name ? { name: `Kept ${i}` } : {}) };
    });
    return { path, now };
  });
  const words = (most: number): string[] => Array.from({ length: most - ROOM }, () => `Long ago, ${die(1e9)}`);
  const memory = {
    seed: 0,
    facts: words(MOST_KEPT.facts),
    met: words(MOST_KEPT.names),
    played: words(MOST_KEPT.names),
    dealt: Object.fromEntries(words(MOST_KEPT.dealt).map((key) => [key, 1])),
  };
  const setup = (options: unknown): unknown => {
    const state = applyChanges(game.setup(options), [...lists, { path: ["memory"], now: memory }]);
    game.schema.parse(state);
    return state;
  };
  return { ...game, id: `${game.id}-at-caps`, setup };
}
