import { GAMES } from "../conformance/games.ts";

const games = await Promise.all(Object.values(GAMES).map((load) => load()));

/** Every game with adventures, the Manor too, as rows for `describe.each`. */
export const STORY_GAMES = games.filter(({ adventures }) => adventures).map((game) => [game.id, game]);

const { SEED = "0", DEPTH = "1" } = process.env;

export function seeds(count: number) {
  return Array.from({ length: count * Number(DEPTH) }, (_, at) => Number(SEED) * 100_000 + at + 1);
}
